"""Play-outs beside the game."""

import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from ...analysis import Analysis, deepen
from ...game import Position

PLAYOUTS = 2000


class Deepening:
    """Deepens one position's analysis on a thread of its own, until it is done or stopped.

    Each result is stored inside `changing()`, which must hold the lock that callers of `stop` hold. So nothing is
    stored once `stop` has returned.
    """

    def __init__(
        self,
        position: Position,
        changing: Callable[[], AbstractContextManager[None]],
        report: Callable[[Exception], None],
    ) -> None:
        self.analysis: Analysis | None = None
        self.running = True
        self.playouts = PLAYOUTS
        self._changing = changing
        self._report = report
        threading.Thread(target=self._run, args=(position,), name="golf-look-deeper", daemon=True).start()

    def stop(self) -> None:
        self.running = False

    def _run(self, position: Position) -> None:
        try:
            for analysis in deepen(position, self.playouts):
                if not self.running:
                    return
                with self._changing():
                    if self.running:
                        self.analysis = analysis
            with self._changing():
                self.running = False
        except Exception as error:  # Raised on this thread, it would show nowhere.
            self.running = False
            self._report(error)

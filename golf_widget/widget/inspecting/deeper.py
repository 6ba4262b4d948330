"""Play-outs beside the game."""

import asyncio
import operator
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from ...analysis import Analysis, deepen
from ...game import Position

PLAYOUTS = 2000


def _courier() -> Callable[..., object]:
    """Calls a function that reports to the browser. marimo drops such reports from any thread but its own."""
    if "marimo" in sys.modules:
        with suppress(RuntimeError):
            return asyncio.get_running_loop().call_soon_threadsafe
    return operator.call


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
        self._deliver = _courier()
        threading.Thread(target=self._run, args=(position,), name="golf-look-deeper", daemon=True).start()

    def stop(self) -> None:
        self.running = False

    def _run(self, position: Position) -> None:
        try:
            for analysis in deepen(position, self.playouts):
                if not self.running:
                    return
                self._deliver(self._store, analysis)
            self._deliver(self._finish)
        except Exception as error:  # Raised on this thread, it would show nowhere.
            self.running = False
            self._deliver(self._report, error)

    def _store(self, analysis: Analysis) -> None:
        with self._changing():
            if self.running:
                self.analysis = analysis

    def _finish(self) -> None:
        with self._changing():
            self.running = False

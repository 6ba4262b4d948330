"""Look deeper, which can be stopped and taken up again."""

import threading
from collections.abc import Iterator

from ...analysis import Analysis


class Deepening:
    """One position's play-outs. They outlast the job that runs them, so the next job goes on from where it was."""

    def __init__(self, analyses: Iterator[Analysis]) -> None:
        self._analyses = analyses
        self._deepest: Analysis | None = None
        self._one_at_a_time = threading.Lock()  # A stopped job may still be in its last slice.

    def __iter__(self) -> Iterator[Analysis]:
        finished = False
        while not finished:
            with self._one_at_a_time:
                deeper = next(self._analyses, None)
                self._deepest, finished = deeper or self._deepest, deeper is None
            if self._deepest:
                yield self._deepest

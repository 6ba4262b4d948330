"""Long work, done in slices beside the game, with threads or without."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from typing import TypeVar

from ..support import runtime

_T = TypeVar("_T")

Soon = Callable[[Callable[[], None]], object]
"""A host has such a function, which runs some work shortly after its caller has returned."""

WORKER = ThreadPoolExecutor(1, "golf-scheduler")
"""One thread does every screen's slices in turn, since ipykernel opens a socket for each thread that sends."""


def soon(work: Callable[[], None]) -> None:
    """Run the work on the worker's thread or, in Pyodide, which has none, on the event loop."""
    if runtime.IN_BROWSER:
        asyncio.get_event_loop().call_later(0, work)
    else:
        WORKER.submit(work)


class Job:
    running = True

    def stop(self) -> None:
        """Stop the job. Call this inside a change, and no later slice's result is kept."""
        self.running = False


class Scheduler:
    """The scheduler works each slice out with the screen unlocked, and keeps its result inside `changing()`."""

    def __init__(
        self, soon: Soon, changing: Callable[[], AbstractContextManager[None]], failed: Callable[[Exception], None]
    ) -> None:
        self._soon, self._changing, self._failed = soon, changing, failed
        self._closed = False

    def start(self, slices: Iterator[_T], keep: Callable[[_T], None]) -> Job:
        """Each step of `slices` should take a fraction of a second: with no threads, clicks wait for it."""
        job = Job()
        self._soon(lambda: self._work(job, slices, keep))
        return job

    def close(self) -> None:
        self._closed = True

    def _work(self, job: Job, slices: Iterator[_T], keep: Callable[[_T], None]) -> None:
        try:
            if not self._wanted(job):
                return
            result = next(slices, None)
            if not self._wanted(job):
                return
            with self._changing():
                if result is None:
                    job.stop()
                elif self._wanted(job):
                    keep(result)
        except Exception as error:  # Raised here, it would show nowhere.
            job.stop()
            self._failed(error)
        if job.running:
            self._soon(lambda: self._work(job, slices, keep))

    def _wanted(self, job: Job) -> bool:
        return job.running and not self._closed

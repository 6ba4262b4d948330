"""Spreads work over any `concurrent.futures` executor, with results in the order of the work."""

from __future__ import annotations

import multiprocessing
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from typing import TypeVar

from . import IN_BROWSER

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_QUEUED = 256
_IDLE_SECONDS = 60


def in_order(
    work: Callable[[_Task], _Result], tasks: Iterable[_Task], executor: Executor | None
) -> Generator[_Result, None, None]:
    """`map`, here or on the executor. A reader who stops early cancels what has not begun."""
    if executor is None:
        yield from map(work, tasks)
        return
    queue: deque[Future[_Result]] = deque()
    try:
        for task in tasks:
            queue.append(executor.submit(work, task))
            if len(queue) == _QUEUED:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    finally:
        for future in queue:
            future.cancel()


def every_core() -> Executor | None:
    """Shared worker processes, which end when left idle. None in a browser, on one core, and inside a worker."""
    if IN_BROWSER or multiprocessing.parent_process():
        return None
    import loky

    if loky.cpu_count() == 1:
        return None
    # Workers ignore an interrupt: this process hears it, and cancels their work.
    ignoring = (signal.SIGINT, signal.SIG_IGN)
    shared: Executor = loky.get_reusable_executor(timeout=_IDLE_SECONDS, initializer=signal.signal, initargs=ignoring)
    return shared

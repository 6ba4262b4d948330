"""What differs between a computer and Pyodide in a browser: processes, progress bars and where files lie."""

from __future__ import annotations

import multiprocessing
import os
import signal
import sys
import warnings
from collections import deque
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import Executor, Future
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

if TYPE_CHECKING:
    from tqdm import tqdm


IN_BROWSER = sys.platform == "emscripten"

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_MOST_QUEUED = 256
_IDLE_SECONDS = 60


def data_folder() -> Path:
    """The user's data lies in `$GOLF_WIDGET_HOME`, or else where their system keeps such things."""
    import platformdirs  # Much that imports this module stores nothing.

    home = os.environ.get("GOLF_WIDGET_HOME")
    return Path(os.path.expanduser(home)) if home else platformdirs.user_data_path("golf-widget", appauthor=False)


def shipped_notebooks() -> Path:
    """The notebooks lie inside the package when it comes from a wheel, and beside it in a checkout."""
    package = Path(__file__).resolve().parents[1]
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def progress_bar(items: Iterable[object] | None = None, **options: Any) -> tqdm[Any]:
    """Return a tqdm bar that clears itself when it is done."""
    with warnings.catch_warnings(action="ignore"):
        from tqdm.auto import tqdm  # In a notebook this loads ipywidgets.

    if IN_BROWSER:
        tqdm.monitor_interval = 0  # The monitor is a thread.
    bar: tqdm[Any] = tqdm(items, leave=False, **options)
    return bar


def in_order(
    work: Callable[[_Task], _Result], tasks: Iterable[_Task], executor: Executor | None
) -> Generator[_Result, None, None]:
    """Map `work` over the tasks, here or on the executor. A reader who stops early cancels what has not begun."""
    if executor is None:
        yield from map(work, tasks)
        return
    queue: deque[Future[_Result]] = deque()
    try:
        for task in tasks:
            queue.append(executor.submit(work, task))
            if len(queue) == _MOST_QUEUED:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    finally:
        for future in queue:
            future.cancel()


def every_core() -> Executor | None:
    """Return the shared worker processes, which end when left idle.

    There are none in a browser, on one core, or inside a worker.
    """
    if IN_BROWSER or multiprocessing.parent_process():
        return None
    import loky

    if loky.cpu_count() == 1:
        return None
    # Workers ignore an interrupt: this process hears it, and cancels their work.
    ignoring = (signal.SIGINT, signal.SIG_IGN)
    shared: Executor = loky.get_reusable_executor(timeout=_IDLE_SECONDS, initializer=signal.signal, initargs=ignoring)
    return shared

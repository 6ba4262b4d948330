"""Some kernels drop whatever is sent from another thread, so there our work stays on the kernel's own."""

import asyncio
import contextvars
import sys
from collections.abc import Callable
from contextlib import suppress

from ...screens.scheduler import Soon, soon

_ONE_THREAD_ONLY = ("marimo", "google.colab")


def way_to_kernels_thread() -> Soon | None:
    """Return a way back to the calling thread from any other, or None if this kernel needs none."""
    if any(name in sys.modules for name in _ONE_THREAD_ONLY):
        with suppress(RuntimeError):  # No event loop is running.
            loop, context = asyncio.get_running_loop(), contextvars.copy_context()
            return lambda work: loop.call_soon_threadsafe(work, context=context)
    return None


def soon_in_notebook(work: Callable[[], None]) -> None:
    """Run the work shortly, on a thread whose messages reach the browser."""
    (way_to_kernels_thread() or soon)(work)

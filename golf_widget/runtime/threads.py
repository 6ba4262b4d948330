"""NumPy's threads."""

from contextlib import AbstractContextManager, nullcontext

from . import IN_BROWSER


def one_thread() -> AbstractContextManager[object]:
    """Holds NumPy's linear algebra to one thread."""
    if IN_BROWSER:
        return nullcontext()
    from threadpoolctl import threadpool_limits

    limits: AbstractContextManager[object] = threadpool_limits(1)
    return limits

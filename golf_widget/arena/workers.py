"""Spreads batches of deals over worker processes, or over an executor."""

from __future__ import annotations

import signal
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor
from functools import partial

from ..game import BotError, GolfError
from ..runtime import IN_BROWSER
from ..runtime.executors import in_order
from .duplicate import Played, Schedule, play_deals


def usable_workers(schedule: Schedule, asked: int | None) -> int:
    """Every core unless a number is asked for, but one in a browser or where a bot cannot be sent to a process."""
    if asked == 1 or (IN_BROWSER and asked is None):
        return 1
    if IN_BROWSER:
        raise GolfError(f"Python in a browser cannot start {asked} worker processes: use workers=1")

    import cloudpickle
    from loky import cpu_count

    for entrant in schedule.entrants:
        try:
            cloudpickle.dumps(entrant)
        except Exception as error:
            if asked is None:
                return 1
            raise GolfError(f"{entrant.name} cannot be sent to a worker process ({error}): use workers=1") from error
    return asked or int(cpu_count())


def play_batches(
    schedule: Schedule, batches: Iterable[range], workers: int, executor: Executor | None
) -> Generator[Played, None, None]:
    """Each batch in order, so that neither a result nor an error depends on which worker is quickest."""
    if executor is None and workers == 1:
        yield from (play_deals(schedule, batch) for batch in batches)
        return

    import loky

    # With cloudpickle inside, a bot from a notebook reaches the workers of any executor.
    work = loky.wrap_non_picklable_objects(partial(play_deals, schedule))
    # Our own workers ignore an interrupt: this process hears it, and ends them.
    ignoring = (signal.SIGINT, signal.SIG_IGN)
    pool = executor or loky.ProcessPoolExecutor(workers, initializer=signal.signal, initargs=ignoring)
    try:
        yield from in_order(work, batches, pool)
    except BrokenExecutor as error:
        names = ", ".join(entrant.name for entrant in schedule.entrants)
        raise BotError(f"a worker process died while playing {names}: run with one worker to see why") from error
    finally:
        if executor is None:
            pool.shutdown(kill_workers=True)  # type: ignore[call-arg]

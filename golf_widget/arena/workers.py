"""Spreads batches of deals over worker processes."""

from __future__ import annotations

import signal
from collections import deque
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future

from ..game import BotError, GolfError
from ..runtime import IN_BROWSER
from .duplicate import Schedule, play_deals
from .measures import DealSums

_QUEUED_A_WORKER = 4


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


def play_batches(schedule: Schedule, batches: Iterable[range], workers: int) -> Generator[DealSums, None, None]:
    """Each batch's sums, in order, so that neither a result nor an error depends on which worker is quickest."""
    if workers == 1:
        yield from (play_deals(schedule, batch) for batch in batches)
        return

    from loky import ProcessPoolExecutor

    # Workers ignore an interrupt: this process hears it, and ends them.
    pool = ProcessPoolExecutor(workers, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    queue: deque[Future[DealSums]] = deque()
    try:
        for batch in batches:
            queue.append(pool.submit(play_deals, schedule, batch))
            if len(queue) >= workers * _QUEUED_A_WORKER:
                yield queue.popleft().result()
        while queue:
            yield queue.popleft().result()
    except BrokenExecutor as error:
        names = ", ".join(entrant.name for entrant in schedule.entrants)
        raise BotError(f"a worker process died while playing {names}: run with one worker to see why") from error
    finally:
        pool.shutdown(kill_workers=True)

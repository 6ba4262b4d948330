"""Runs a contest from its arguments to its result."""

from __future__ import annotations

import math
import signal
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor
from contextlib import closing
from functools import partial

import numpy as np

from ...analysis.analyzing import check_executor
from ...game import BotError, GolfError, Rules
from ...game.deal import MAX_SEED
from ...game.errors import whole_number
from ...game.rules import MAX_HOLES, checked_rules
from ...support.runtime import IN_BROWSER, in_order, progress_bar
from .. import Bot
from .duplicate import Played, Schedule, play_deals
from .entrants import enter
from .measures import MAX_ROWS, DealRows, DealSums, Measure
from .result import ArenaResult

HOLES, MATCH_HOLES = 1000, 9
_MAX_ARENA_HOLES = 100_000_000
_MAX_WORKERS = 256

_BATCH_HOLES = 40
"""Batches are cut the same way for any number of workers, so the result is the same too."""


def arena(
    bots: Iterable[str | Bot],
    holes: int = HOLES,
    *,
    seed: int = 0,
    match_holes: int | None = MATCH_HOLES,
    rules: Rules = Rules(),
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> ArenaResult:
    """Measure two to six bots against each other, playing every deal with each bot in each seat.

    bots: levels, `"file.py:Class"`, or objects with a `choose(position)` method.
    holes: how many to play in all, rounded up to whole rotations of a deal.
    seed: the same seed gives the same result.
    match_holes: the length of a match, or None for plain holes, each played for margin alone.
    rules: any house rules.
    workers: how many processes play; by default one for each core. In a browser there is only one.
    executor: any from `concurrent.futures`, to play in place of those processes. The result is the same.
    progress: whether to show a progress bar.

    An interrupt ends the run and returns what it has.
    """
    holes = whole_number("holes", holes, 1, _MAX_ARENA_HOLES)
    schedule = Schedule(
        enter(bots),
        whole_number("seed", seed, 0, MAX_SEED),
        None if match_holes is None else whole_number("match_holes", match_holes, 1, MAX_HOLES),
        checked_rules(rules),
    )
    schedule.rules.check_table(len(schedule.entrants))
    check_executor(executor)
    if executor is not None and workers is not None:
        raise GolfError("give workers or an executor, not both: an executor has its own workers")
    asked = None if workers is None else whole_number("workers", workers, 1, _MAX_WORKERS)
    workers = 1 if executor else _usable_workers(schedule, asked)
    deals = math.ceil(holes / schedule.holes_a_deal)
    sums, rows = _run(schedule, deals, workers, executor, progress)
    return ArenaResult.of(schedule, sums, interrupted=sums.deals < deals, rows=rows)


def _run(
    schedule: Schedule, deals: int, workers: int, executor: Executor | None, progress: bool
) -> tuple[DealSums, DealRows | None]:
    size = max(1, _BATCH_HOLES // schedule.holes_a_deal)
    starts = range(0, deals, size)
    batches = (range(start, min(start + size, deals)) for start in starts)
    seats = len(schedule.entrants)
    sums = DealSums.of(np.zeros((0, seats, len(Measure))))
    by_seat = [np.zeros((0, schedule.rotations, seats, len(Measure)))]
    keeps_rows = deals * schedule.rotations * seats <= MAX_ROWS
    with (
        progress_bar(total=deals * schedule.holes_a_deal, unit=" holes", disable=not progress) as bar,
        closing(_play_batches(schedule, batches, min(workers, len(starts)), executor)) as played,
    ):
        try:
            for batch in played:
                if keeps_rows:
                    by_seat.append(batch.by_seat)
                sums += batch.sums
                bar.update(batch.sums.deals * schedule.holes_a_deal)
        except KeyboardInterrupt:
            pass
    names = tuple(entrant.name for entrant in schedule.entrants)
    rows = DealRows(names, np.concatenate(by_seat)[: sums.deals], schedule.match_holes is not None)
    return sums, rows if keeps_rows else None


def _usable_workers(schedule: Schedule, asked: int | None) -> int:
    """Use every core unless a number is asked for, but one in a browser or if a bot cannot be sent to a process."""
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


def _play_batches(
    schedule: Schedule, batches: Iterable[range], workers: int, executor: Executor | None
) -> Generator[Played, None, None]:
    """Yield each batch in order, so that neither a result nor an error depends on which worker is quickest."""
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

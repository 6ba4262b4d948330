"""Runs a contest from its arguments to its result."""

from __future__ import annotations

import math
from collections.abc import Iterable
from contextlib import closing

import numpy as np

from ..bots import Bot
from ..game import Rules
from ..game.deal import MAX_SEED
from ..game.errors import known_keywords, whole_number
from ..game.rules import MAX_HOLES, checked_rules
from ..runtime.progress import progress_bar
from .duplicate import Schedule
from .entrants import enter
from .measures import DealSums, Measure
from .result import ArenaResult
from .workers import play_batches, usable_workers

HOLES, MATCH_HOLES = 1000, 9
MAX_ARENA_HOLES = 100_000_000
MAX_WORKERS = 256

_BATCH_HOLES = 40
"""Batches are cut the same way for any number of workers, so the result is the same too."""


@known_keywords
def arena(
    bots: Iterable[str | Bot],
    holes: int = HOLES,
    *,
    seed: int = 0,
    match_holes: int | None = MATCH_HOLES,
    rules: Rules = Rules(),
    workers: int | None = None,
    progress: bool = True,
) -> ArenaResult:
    """Measure two to four bots against each other, playing every deal with each bot in each seat.

    bots: levels, `"file.py:Class"`, or objects with a `choose(position)` method.
    holes: how many to play in all, rounded up to whole rotations of a deal.
    seed: the same seed gives the same result.
    match_holes: the length of a match, or None for plain holes, each played for margin alone.
    rules: any house rules.
    workers: how many processes play; by default one for each core. In a browser there is only one.
    progress: whether to show a progress bar.

    An interrupt ends the run and returns what it has.
    """
    holes = whole_number("holes", holes, 1, MAX_ARENA_HOLES)
    schedule = Schedule(
        enter(bots),
        whole_number("seed", seed, 0, MAX_SEED),
        None if match_holes is None else whole_number("match_holes", match_holes, 1, MAX_HOLES),
        checked_rules(rules),
    )
    workers = usable_workers(schedule, None if workers is None else whole_number("workers", workers, 1, MAX_WORKERS))
    deals = math.ceil(holes / schedule.holes_a_deal)
    sums = _run(schedule, deals, workers, progress)
    return ArenaResult.of(schedule, sums, interrupted=sums.deals < deals)


def _run(schedule: Schedule, deals: int, workers: int, progress: bool) -> DealSums:
    size = max(1, _BATCH_HOLES // schedule.holes_a_deal)
    starts = range(0, deals, size)
    batches = (range(start, min(start + size, deals)) for start in starts)
    sums = DealSums.of(np.zeros((0, len(schedule.entrants), len(Measure))))
    with (
        progress_bar(total=deals * schedule.holes_a_deal, unit=" holes", disable=not progress) as bar,
        closing(play_batches(schedule, batches, min(workers, len(starts)))) as played,
    ):
        try:
            for batch in played:
                sums += batch
                bar.update(batch.deals * schedule.holes_a_deal)
        except KeyboardInterrupt:
            pass
    return sums

"""Samples positions as they arise when bots play."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterator, Sequence
from itertools import count as counting

from ...game import GolfError, Position, Rules
from ...game.deal import MAX_SEED
from ...game.errors import brief, whole_number
from ...game.rules import MAX_HOLES, checked_rules
from ...game.seats import MAX_SEATS, MIN_SEATS
from ...support.runtime import progress_bar
from .. import Bot
from .duplicate import Schedule, play_matches
from .entrants import enter

_MAX_POSITIONS = 1_000_000
_BATCH_HOLES = 8


def sample_positions(
    count: int,
    players: int = 2,
    bots: str | Bot | Sequence[str | Bot] = "hard",
    where: Callable[[Position], object] | None = None,
    seed: int = 0,
    *,
    rules: Rules = Rules(),
    match_holes: int | None = None,
    patience: int = 500,
    progress: bool = True,
) -> list[Position]:
    """Pick positions from play, each from a hole of its own. A larger count begins with the same ones.

    bots: a level or a bot for every seat, or a list with one for each.
    where: a function of a position, true for those that may be picked.
    match_holes: the length of a match, or None for plain holes, with no totals.
    patience: how many holes in a row may have nothing that `where` accepts.
    """
    count = whole_number("count", count, 0, _MAX_POSITIONS)
    players = whole_number("players", players, MIN_SEATS, MAX_SEATS)
    patience = whole_number("patience", patience, 1, _MAX_POSITIONS)
    seated = list(bots) if isinstance(bots, Sequence) and not isinstance(bots, str) else [bots] * players
    if len(seated) != players:
        raise GolfError(f"bots must be one bot, or a list of {players} as players={players}, not of {len(seated)}")
    if where is not None and not callable(where):
        raise GolfError(f"where must be a function of a position, such as lambda p: p.drawn, not {brief(where)}")
    schedule = Schedule(
        enter(seated),
        whole_number("seed", seed, 0, MAX_SEED),
        None if match_holes is None else whole_number("match_holes", match_holes, 1, MAX_HOLES),
        checked_rules(rules),
    )
    picker, holes = random.Random(schedule.seed), _holes(schedule)
    with progress_bar(range(count), unit=" positions", disable=not progress) as bar:
        return [picker.choice(_next_accepted(holes, where, patience)) for _ in bar]


def _holes(schedule: Schedule) -> Iterator[list[Position]]:
    """Yield the positions of hole after hole. The bots move round the seats from deal to deal."""
    size = max(1, _BATCH_HOLES // (schedule.match_holes or 1))
    for start in counting(step=size):
        for match in play_matches(schedule, [(deal, deal) for deal in range(start, start + size)]):
            hole = []
            for decision in match.history:
                hole.append(decision.position)
                if decision.result:
                    yield hole
                    hole = []


def _next_accepted(
    holes: Iterator[list[Position]], where: Callable[[Position], object] | None, patience: int
) -> list[Position]:
    for _ in range(patience):
        if accepted := list(filter(where, next(holes))):
            return accepted
    raise GolfError(
        f"where accepted no position in {patience:,} holes in a row. Raise patience if such positions are rare, "
        "or give match_holes if they need a match's totals"
    )

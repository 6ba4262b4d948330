"""What each seat plays for: margin or, on a hole that can end the match, the match.

The search has one figure for both, a seat's equity. In play for margin it is the margin. In play for the match it is
the chance of winning, less an even share, with a trace of margin to break ties. The seats' equities add up to 0.
"""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...game import Position
from ..batch.arrays import Flags, Floats, Ints, margins
from ..batch.showdown import Endings
from ..evaluator import Evaluator, Outlook, TurnValues
from .race import Race
from .racing import Racing

TIE_BREAK = 1e-5
"""A point of margin adds this much equity in play for the match, so it only settles moves of all but equal chances."""
_CHANCE_PER_POINT_AT_EVENS = 1 / 24


def closeness(chances: Floats) -> Floats:
    """Return 1 for an even chance of the match, falling to 0 for a sure result."""
    return (4 * chances * (1 - chances)).clip(0)


def chance_per_point(chances: Floats) -> Floats:
    """Return about how much equity a point is worth, at these chances of the match."""
    return closeness(chances) * _CHANCE_PER_POINT_AT_EVENS + TIE_BREAK


def can_end_match(position: Position) -> bool:
    """Say whether this hole is the last, or somebody could reach the total that ends the match."""
    return position.is_last_hole or Race.of(position) is not None


def aimed(evaluator: Evaluator, position: Position) -> Evaluator:
    """Return the evaluator as it must judge this position: for the race, if there is one."""
    return Racing(evaluator, race) if (race := Race.of(position)) else evaluator


def totals_of(positions: Sequence[Position], firsts: Sequence[int] | None = None) -> Ints | None:
    """Return the (rows, seats) totals, counted from each mover or from `firsts`, or None in play for margin.

    Either all of the positions can end their matches, or none can.
    """
    if not can_end_match(positions[0]):
        return None
    firsts = [position.turn for position in positions] if firsts is None else firsts
    return np.array([np.roll(each.totals or (), -first) for each, first in zip(positions, firsts, strict=True)])


def equity(scores: Floats, chances: Floats | None) -> Floats:
    """Return each seat's equity, from (..., seats) scores and any chances of the match."""
    margin = margins(scores.astype(np.float64))
    return margin if chances is None else chances - np.float64(1 / scores.shape[-1]) + TIE_BREAK * margin


def chances_in(equities: Floats, scores: Floats) -> Floats:
    """Return the chances of the match that gave these equities."""
    chances: Floats = equities + 1 / scores.shape[-1] - TIE_BREAK * margins(scores)
    return chances


def by_option(by_start: TurnValues) -> Floats:
    """Return the values as (rows, options, seats). A turn's options are to take each rank, and then to draw."""
    return np.concatenate((by_start.taking, by_start.drawing[:, None]), axis=1)


def option_equities(outlook: Outlook) -> Floats:
    """Return the (rows, options, seats) equities."""
    return equity(by_option(outlook), by_option(outlook.match) if outlook.match else None)


def ending_chances(endings: Endings, totals: Ints, evaluator: Evaluator) -> tuple[Floats, Flags]:
    """Return the (endings, seats) chances of the match that an `aimed` evaluator plays, and whether each is exact."""
    return evaluator.race.wins(endings, totals) if isinstance(evaluator, Racing) else endings.wins(totals)


def ending_equities(endings: Endings, totals: Ints | None, evaluator: Evaluator) -> tuple[Floats, Flags]:
    """Return the (endings, seats) equities, and whether each is exact."""
    scores, exact = endings.scores()
    if totals is None:
        return equity(scores, None), exact
    chances, enumerated = ending_chances(endings, totals, evaluator)
    return equity(scores, chances), exact & enumerated

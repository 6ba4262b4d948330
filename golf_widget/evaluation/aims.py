"""What each seat plays for: margin or, on a match's last hole, the match."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..game import Position
from .evaluator import Outlook, Worths
from .ranks import Flags, Floats, Ints, margins
from .showdown import Ends

POINT_OF_MATCH = 1e-5
"""On a match's last hole, margin only settles moves whose chances are all but the same."""
_POINT_AT_EVENS = 1 / 24


def closeness(chances: Floats) -> Floats:
    """1 for an even chance of the match, and 0 for a sure result."""
    return (4 * chances * (1 - chances)).clip(0)


def point_of(chances: Floats) -> Floats:
    """About what a point is worth, at these chances of the match."""
    return closeness(chances) * _POINT_AT_EVENS + POINT_OF_MATCH


def totals_of(positions: Sequence[Position], firsts: Sequence[int] | None = None) -> Ints | None:
    """(rows, seats) counted from each mover or from `firsts`, if these are last holes. All are, or none is."""
    if not positions[0].is_last_hole:
        return None
    firsts = [position.turn for position in positions] if firsts is None else firsts
    return np.array([np.roll(each.totals or (), -first) for each, first in zip(positions, firsts, strict=True)])


def worth(scores: Floats, chances: Floats | None) -> Floats:
    """What each seat wants as much of as possible, given any chances of the match. The seats add up to 0."""
    margin = margins(scores.astype(np.float64))
    return margin if chances is None else chances - np.float64(1 / scores.shape[-1]) + POINT_OF_MATCH * margin


def chances_in(worths: Floats, scores: Floats) -> Floats:
    """The chances of the match that gave these worths."""
    chances: Floats = worths + 1 / scores.shape[-1] - POINT_OF_MATCH * margins(scores)
    return chances


def by_option(figures: Worths) -> Floats:
    """(rows, options, seats) where a turn's options are to take each rank, and then to draw."""
    return np.concatenate((figures.taking, figures.drawing[:, None]), axis=1)


def option_worths(outlook: Outlook) -> Floats:
    return worth(by_option(outlook), by_option(outlook.match) if outlook.match else None)


def end_worths(ends: Ends, totals: Ints | None) -> tuple[Floats, Flags]:
    """(places, seats), and whether each is exact."""
    scores, exact = ends.scores()
    if totals is None:
        return worth(scores, None), exact
    chances, enumerated = ends.wins(totals)
    return worth(scores, chances), exact & enumerated

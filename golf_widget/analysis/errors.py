"""How wrong a searched figure may be: from the evaluator's own doubt, and from how far looking deeper moved it.

`scripts/measure/errors.py` fits the multiples below to long play-outs.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..evaluation.moves import SAMPLED, MoveValues
from ..evaluation.ranks import Floats
from ..evaluation.search import QUICK
from .grades import MATCH_IN_POINTS


class Multiples(NamedTuple):
    """Of the doubt and of the surprise, which add up to a 95% half-width."""

    doubt: float
    surprise: float

    def of(self, doubt: Floats, surprise: Floats) -> Floats:
        return self.doubt * doubt + self.surprise * surprise


MARGIN = Multiples(1.2, 3.0)
LOSS = Multiples(0.3, 2.25)
QUICK_WIDENING = 4.0
"""With no look ahead there is no surprise to go by."""

_SAMPLED_CHANCE = 0.005
"""The 95% error of a chance that comes from a sample of the last cards."""


class Errors(NamedTuple):
    """95% half-widths, by move."""

    margin: Floats
    loss: Floats
    match: Floats
    """Of the chance of the match given up, as points."""


def signs(found: MoveValues) -> tuple[Floats, Floats]:
    """Each move's doubt and surprise, in points."""
    return found.figures.doubt, found.figures.surprise * (MATCH_IN_POINTS if found.for_match else 1)


def against(best: int, by_move: Floats) -> Floats:
    """A gap between two moves is as unsure as both of them."""
    both: Floats = np.hypot(by_move, by_move[best])
    return both


def searched_errors(found: MoveValues) -> Errors:
    (doubt, surprise), sampled = signs(found), (found.method == SAMPLED) * _SAMPLED_CHANCE
    widening = QUICK_WIDENING if found.depth == QUICK else 1
    penalty = sampled * found.position.rules.going_out_penalty

    def of_gap(best: int, doubt: Floats, sampling: Floats) -> Floats:
        return widening * LOSS.of(against(best, doubt), against(best, surprise)) + against(best, sampling)

    return Errors(
        margin=widening * MARGIN.of(doubt, surprise) + penalty,
        loss=of_gap(int(found.margins.argmax()), doubt, penalty),
        match=of_gap(int(found.utility.argmax()), found.figures.aim_doubt * MATCH_IN_POINTS, sampled * MATCH_IN_POINTS),
    )

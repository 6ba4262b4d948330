"""What each move costs on the scale of the grades, and how much of that is beyond doubt.

On a hole that can end the match, a move costs the larger of two things: the chance that it gives up, and the points.
Points count for nothing while the match is open, and in full once it is decided or this hole is unlikely to end it.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..evaluation.batch.arrays import Flags, Floats
from .grades import MATCH_IN_POINTS, OPEN_FROM, SETTLED_WITHIN, THRESHOLDS, WIDEST_TIE

_OF_WINNING, _OF_LOSING = 1 / 4, 1 / 3
"""A blunder in points is never right if it also takes this share off the chance of winning, or adds it to losing."""


class Costs(NamedTuple):
    """Each array has an entry for each legal move."""

    cost: Floats
    sure: Floats
    """This is the cost again, leaving out whatever is within its error."""
    in_points: Flags
    """The cost comes from the points that the move gives up, and not from the chance of the match."""

    @property
    def tied(self) -> Flags:
        unclear = (self.sure < np.minimum(self.cost, THRESHOLDS["best"])) & (self.cost < WIDEST_TIE)
        tied: Flags = (self.cost == 0) | unclear
        return tied

    @property
    def unsure(self) -> Flags:
        """These moves cost as much as a mistake, but only by a figure that is within its error."""
        unsure: Flags = (self.cost >= THRESHOLDS["doubtful"]) & (self.sure < THRESHOLDS["doubtful"])
        return unsure


class Measure(NamedTuple):
    """A measure has a figure for each move, and the 95% half-width of its gap from the top row."""

    figures: Floats
    errors: Floats

    def behind(self, top: int) -> Floats:
        gaps: Floats = (self.figures[top] - self.figures).clip(0)
        return gaps


def margin_costs(top: int, margins: Measure) -> Costs:
    behind = margins.behind(top)
    return Costs(behind, behind * (behind > margins.errors), np.ones(len(behind), bool))


def match_costs(top: int, margins: Measure, chances: Measure, ends_match: float) -> Costs:
    """Return the costs on a hole that ends the match with the chance `ends_match`."""
    behind, given_up, worth = margins.behind(top), chances.behind(top), _as_points(chances.figures)
    best = float(chances.figures[top].clip(0, 1))
    for_chance = (worth[top] - worth).clip(0)
    # A move that buys a real chance with its points is not charged for them, unless the mover is far ahead anyway.
    gamble = ((worth - worth[margins.figures.argmax()]) / THRESHOLDS["fine"]).clip(0, 1)
    weight = np.maximum(_decidedness(best) * (1 - gamble * (best < 0.5)), (1 - ends_match) * (1 - gamble))
    wasteful = (given_up / max(min(_OF_WINNING * best, _OF_LOSING * (1 - best)), 1e-9)).clip(max=1)
    least = WIDEST_TIE * ((behind / THRESHOLDS["mistake"]).clip(max=1) * wasteful).round(3)
    for_points = np.maximum(weight * behind, least)
    cost = np.maximum(for_chance, for_points)
    sure = np.maximum(for_chance * (given_up > chances.errors), for_points * (behind > margins.errors))
    # No move is called a mistake on a cost that its row's own error covers.
    sure *= (cost < THRESHOLDS["doubtful"]) | (cost > margins.errors)
    # A move that costs nothing is shown in the unit that most of the others have.
    in_points, costly = for_points > for_chance, cost > 0
    return Costs(cost, sure, np.where(costly, in_points, 2 * in_points.sum() > costly.sum()))


def _as_points(chances: Floats) -> Floats:
    """Stretch chances towards their ends, so that a last 1% weighs more than 1% of a level match.

    The arcsine does that and stays finite. The padding keeps a chance that is next to none from weighing much.
    """
    squeeze = 1 - 2 * SETTLED_WITHIN
    points: Floats = MATCH_IN_POINTS / squeeze * np.arcsin(np.sqrt((SETTLED_WITHIN + squeeze * chances).clip(0, 1)))
    return points


def _decidedness(chance: float) -> float:
    """Return 0 for a match that is open, rising smoothly to 1 for one that is settled."""
    share = (OPEN_FROM - min(chance, 1 - chance)) / (OPEN_FROM - SETTLED_WITHIN)
    return min(max(share, 0.0), 1.0) ** 2

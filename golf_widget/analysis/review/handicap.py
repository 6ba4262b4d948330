"""The handicap: the points that a player's own choices give up in nine holes."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from ...game import Move
from ..table import Analysis

ROUND = 9
"""The holes that a handicap is counted over."""

_SLIP, _FLOOR = 5.0, 1.0
"""A few holes usually miss the rare dear slip, so their spread is widened by `_SLIP` times their mean, and by `_FLOOR`.
scripts/measure/handicap.py checks the coverage that this gives."""


def given_up(analysis: Analysis, move: Move) -> float:
    """The points by which a move falls short of the best one.

    A last hole counts in points too: what a slip costs in chance of the match depends on the totals, and so on luck.
    But the best move there is the best for the match, so points that are rightly spent on winning it are not charged.
    """
    return max(0.0, analysis.best.margin - analysis.row(move).margin)


class Handicap(NamedTuple):
    """The sums behind a handicap. Those of several matches add up, field by field."""

    holes: int
    lost: float
    squares: float
    """The sum of the squares of what each hole lost."""

    @classmethod
    def of(cls, lost_by_hole: Iterable[float]) -> Handicap:
        holes = list(lost_by_hole)
        return cls(len(holes), sum(holes), sum(lost * lost for lost in holes))

    @classmethod
    def pooled(cls, handicaps: Iterable[Handicap]) -> Handicap:
        return cls(*map(sum, zip(cls(0, 0.0, 0.0), *handicaps, strict=True)))

    @property
    def points(self) -> float:
        return ROUND * self.lost / self.holes

    @property
    def error(self) -> float:
        """The 95% half-width of `points`."""
        mean = self.lost / self.holes
        spread = max(0.0, self.squares - self.lost * mean) + _SLIP * mean + _FLOOR
        return ROUND * 1.96 * math.sqrt(spread / max(self.holes - 1, 1) / self.holes)


def in_words(points: float | None, error: float | None) -> str:
    return "–" if points is None or error is None else f"{points:.0f} ± {error:.0f}"

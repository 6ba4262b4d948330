"""The handicap: the points that a player's choices lose in nine holes, and the level that they play like."""

from __future__ import annotations

import math
from collections.abc import Iterable
from typing import NamedTuple

from ...game import Move, Rules
from ..move_table import Analysis

ROUND = 9
"""A handicap is counted over this many holes."""

_SLIP, _FLOOR = 5.0, 1.0
"""A few holes usually miss the rare dear slip, so their spread is widened by `_SLIP` times their mean, and by `_FLOOR`.
`tools.measure.levels` checks the coverage that this gives."""

_FIRM_WITHIN = 15.0
"""A handicap is mostly noise while its error is over half of it, and over this many points, which part two levels."""

_HANDICAPS = {
    ("2x3", 2): {"easy": 71, "standard": 52, "hard": 12, "expert": 0},
    ("2x3", 3): {"easy": 60, "standard": 37, "hard": 17, "expert": 0},
    ("2x3", 4): {"easy": 66, "standard": 36, "hard": 19, "expert": 0},
    ("2x4", 2): {"easy": 96, "standard": 64, "hard": 31, "expert": 0},
    ("2x4", 4): {"easy": 86, "standard": 50, "hard": 24, "expert": 0},
    ("3x3", 2): {"easy": 124, "standard": 97, "hard": 41, "expert": 0},
    ("3x3", 4): {"easy": 65, "standard": 62, "hard": 26, "expert": 0},
}
"""These are the levels' handicaps in each named game, by layout and seats. `tools.measure.levels` measures them."""


def given_up(analysis: Analysis, move: Move) -> float:
    """Return the points by which a move falls short of the best one.

    A last hole counts in points too: what a slip costs in chance of the match depends on the totals, and so on luck.
    But the best move there is the best for the match, so points that are rightly spent on winning it are not charged.
    """
    return max(0.0, analysis.best.margin - analysis.row(move).margin)


class Handicap(NamedTuple):
    """A handicap is kept as sums over its holes. Those of several matches add up, field by field."""

    holes: int
    lost: float
    squares: float
    """This is the sum of the squares of what each hole lost."""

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
        """The error is the 95% half-width of `points`."""
        mean = self.lost / self.holes
        spread = max(0.0, self.squares - self.lost * mean) + _SLIP * mean + _FLOOR
        return ROUND * 1.96 * math.sqrt(spread / max(self.holes - 1, 1) / self.holes)


def holes_wanted(points: float, error: float, holes: int) -> int:
    """Return how many more holes a handicap needs before it is more than noise. Its error falls with their root."""
    return max(0, math.ceil(holes * (error / max(points / 2, _FIRM_WITHIN)) ** 2) - holes)


def doubt_in_words(points: float, error: float, holes: int) -> str:
    """Say how sure a handicap is, after its figure."""
    if wanted := holes_wanted(points, error, holes):
        return f"rough: {wanted} more {'hole' if wanted == 1 else 'holes'} to be sure"
    return f"give or take {error:.0f}"


def in_words(points: float | None, error: float | None, holes: int) -> str:
    return "–" if points is None or error is None else f"{points:.0f} ({doubt_in_words(points, error, holes)})"


def plays_like(handicap: float, seats: int, rules: Rules = Rules()) -> str:
    """Name the level whose handicap is nearest."""
    levels = handicaps(seats, rules)
    return min(levels, key=lambda level: abs(levels[level] - handicap))


def handicaps(seats: int, rules: Rules = Rules()) -> dict[str, int]:
    """Return each level's handicap at the measured table of this layout that is nearest in size."""
    nearest = min(_HANDICAPS, key=lambda table: (table[0] != rules.layout, abs(table[1] - seats), -table[1]))
    return dict(_HANDICAPS[nearest])

"""Running sums over deals, and the 95% intervals that they give."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
from numpy.typing import NDArray

_Z = 1.959964
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


class Measure(IntEnum):
    """What is measured for each bot on each deal, as a mean over the deal's rotations and holes."""

    SCORE = 0
    RAW = 1
    LUCK = 2
    ADJUSTED = 3
    HOLE_WINS = 4
    MATCH_WINS = 5


@dataclass(frozen=True)
class DealSums:
    """Its size does not grow with the run. `totals` and `squares` are by bot and `Measure`."""

    deals: int
    totals: NDArray[np.float64]
    squares: NDArray[np.float64]
    turn_limit_holes: int

    @classmethod
    def of(cls, measures: NDArray[np.float64], turn_limit_holes: int = 0) -> DealSums:
        """From measures by deal, bot and `Measure`."""
        return cls(len(measures), measures.sum(axis=0), (measures**2).sum(axis=0), turn_limit_holes)

    def __add__(self, other: DealSums) -> DealSums:
        return DealSums(
            self.deals + other.deals,
            self.totals + other.totals,
            self.squares + other.squares,
            self.turn_limit_holes + other.turn_limit_holes,
        )

    def mean(self, bot: int, measure: Measure) -> float | None:
        return float(self.totals[bot, measure]) / self.deals if self.deals else None

    def error(self, bot: int, measure: Measure, games: int | None = None) -> float | None:
        """The 95% half-width of the mean. One deal gives none.

        For a win rate, `games` is how many make a deal. The spread of two upsets is then added, so that a short
        clean sweep does not look certain.
        """
        if self.deals < 2:
            return None
        spread = max(0.0, float(self.squares[bot, measure] - self.totals[bot, measure] ** 2 / self.deals))
        variance = (spread + (2 / games**2 if games else 0)) / (self.deals - 1)
        error = _student(self.deals - 1) * math.sqrt(variance / self.deals)
        return min(error, 1.0) if games else error


def _student(freedom: int) -> float:
    """The 97.5% point of Student's t: from a table, then by Fisher's expansion."""
    terms = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96, (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3) / 384
    return _STUDENT.get(freedom, _Z + sum(term / freedom**power for power, term in enumerate(terms, 1)))

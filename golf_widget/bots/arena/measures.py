"""A contest's figures by deal and by seat, and the 95% intervals that they give."""

from __future__ import annotations

import math
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

MAX_ROWS = 1_000_000
"""A longer run keeps only its sums, so that its memory does not grow."""

_Z = 1.959964
"""This is the 97.5% point of the normal distribution."""
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776, 5: 2.571}


class Measure(IntEnum):
    """These are measured for each bot on each deal, as a mean over the deal's rotations and holes."""

    SCORE = 0
    RAW_MARGIN = 1
    LUCK = 2
    MARGIN = 3
    HOLE_WINS = 4
    MATCH_WINS = 5


_COLUMNS = {
    "margin": Measure.MARGIN,
    "raw_margin": Measure.RAW_MARGIN,
    "luck": Measure.LUCK,
    "score": Measure.SCORE,
    "hole_win_rate": Measure.HOLE_WINS,
    "match_win_rate": Measure.MATCH_WINS,
}


@dataclass(frozen=True)
class DealSums:
    """The sums over deals do not grow with the run. `totals` and `squares` have the shape (bots, measures)."""

    deals: int
    totals: NDArray[np.float64]
    squares: NDArray[np.float64]
    turn_limit_holes: int

    @classmethod
    def of(cls, measures: NDArray[np.float64], turn_limit_holes: int = 0) -> DealSums:
        """Sum an array of the shape (deals, bots, measures)."""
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
        """Return the 95% half-width of the mean. One deal gives none.

        For a win rate, `games` is how many make a deal. The spread of two upsets is then added, so that a short
        clean sweep does not look certain.
        """
        if self.deals < 2:
            return None
        spread = max(0.0, float(self.squares[bot, measure] - self.totals[bot, measure] ** 2 / self.deals))
        variance = (spread + (2 / games**2 if games else 0)) / (self.deals - 1)
        error = _student(self.deals - 1) * math.sqrt(variance / self.deals)
        return min(error, 1.0) if games else error


@dataclass(frozen=True, eq=False)
class DealRows:
    """The rows keep every deal's figures. Seats count from 0, which leads the first hole."""

    bots: tuple[str, ...]
    measures: NDArray[np.float64]
    """The shape is (deals, rotations, seats, measures)."""
    in_matches: bool

    @property
    def _columns(self) -> dict[str, Measure]:
        return {name: each for name, each in _COLUMNS.items() if self.in_matches or each is not Measure.MATCH_WINS}

    def by_deal(self) -> list[dict[str, Any]]:
        columns = self._columns
        return [
            {"deal": deal, "rotation": rotation, "seat": seat, "bot": self.bots[(seat + rotation) % len(self.bots)]}
            | {name: float(self.measures[deal, rotation, seat, measure]) for name, measure in columns.items()}
            for deal, rotation, seat in np.ndindex(self.measures.shape[:3])
        ]

    def by_seat(self) -> list[dict[str, Any]]:
        """Every bot has sat in every seat, so what is left is the worth of the seat."""
        sums = DealSums.of(self.measures.mean(axis=1))
        rows: list[dict[str, Any]] = [{"seat": seat} for seat in range(len(self.bots))]
        for seat, row in enumerate(rows):
            for name, measure in self._columns.items():
                row[name], row[f"{name}_error"] = sums.mean(seat, measure), sums.error(seat, measure)
        return rows


def _student(freedom: int) -> float:
    """Return the 97.5% point of Student's t, from a table or else by Fisher's expansion."""
    terms = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96, (3 * _Z**7 + 19 * _Z**5 + 17 * _Z**3) / 384
    return _STUDENT.get(freedom, _Z + sum(term / freedom**power for power, term in enumerate(terms, 1)))

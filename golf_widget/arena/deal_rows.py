"""A contest's figures by deal and by seat."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .measures import DealSums, Measure

MAX_ROWS = 1_000_000
"""A longer run keeps only its sums, so that its memory does not grow."""

_COLUMNS = {
    "margin": Measure.ADJUSTED,
    "raw_margin": Measure.RAW,
    "luck": Measure.LUCK,
    "score": Measure.SCORE,
    "hole_win_rate": Measure.HOLE_WINS,
    "match_win_rate": Measure.MATCH_WINS,
}


@dataclass(frozen=True, eq=False)
class DealRows:
    """Seats count from 0, which leads the first hole."""

    bots: tuple[str, ...]
    measures: NDArray[np.float64]
    """By deal, rotation, seat and `Measure`."""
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

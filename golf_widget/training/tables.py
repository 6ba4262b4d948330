"""Holes in training, each with what it is played for."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..evaluation.features import Features
from ..evaluation.holes import Holes
from ..evaluation.ranks import Flags, Floats, Ints, margin_weights
from ..evaluation.viewpoint import NEXT, as_seen_by
from .compiled_features import features

_POINTS_A_MATCH = 25
"""About the margin that would make up a whole match's chance, at the rate of a close one."""
_MARGIN_IN_A_MATCH = 0.02


class Tables(NamedTuple):
    """One hole a row, with seats counted from the mover."""

    holes: Holes
    totals: Ints
    """(rows, seats) zeros in play for margin."""
    for_match: Flags

    @classmethod
    def joined(cls, parts: Sequence[Tables]) -> Tables:
        holes, totals, for_match = zip(*parts, strict=True)
        arrays = zip(*(each[:-1] for each in holes), strict=True)
        every = Holes._make([*map(np.concatenate, arrays), holes[0].rules])
        return cls(every, np.concatenate(totals), np.concatenate(for_match))

    @property
    def rows(self) -> int:
        return self.holes.rows

    def pick(self, rows: Ints) -> Tables:
        return Tables(self.holes.pick(rows), self.totals.take(rows, axis=0), self.for_match.take(rows))

    def features(self) -> Features:
        return features(*self)

    def drawing(self, drawn: Ints) -> Tables:
        return self._replace(holes=self.holes.drawing(drawn))

    def placing(self, places: Ints, shown: Ints | None = None) -> Tables:
        return Tables(self.holes.placing(places, shown), as_seen_by(NEXT, self.totals), self.for_match)

    def utility(self, values: Floats) -> Floats:
        """What the mover makes of (rows, …, 2, seats) scores and chances, on about the scale of points."""
        seats = self.holes.seats
        aims = np.zeros((2, 2, seats), np.float32)
        aims[:, 0] = np.outer([1, _MARGIN_IN_A_MATCH], margin_weights(seats))
        aims[1, 1, 0] = _POINTS_A_MATCH
        for_margin, for_match = aims.reshape(2, -1) @ values.reshape(-1, 2 * seats).T
        shape = values.shape[:-2]
        which = self.for_match.reshape(-1, *[1] * (len(shape) - 1))
        worth: Floats = np.where(which, for_match.reshape(shape), for_margin.reshape(shape))
        return worth

"""The chance of winning a match that has holes still to come, between equal players."""

import numpy as np

from ..game import Position
from .ranks import Floats

# A standard normal: the chance of lying below each point of a fine grid, and a few points to average over.
_GRID = np.linspace(-6, 6, 1201)
_DENSITY = np.exp(-(_GRID**2) / 2)
_BELOW = (_DENSITY.cumsum() - _DENSITY / 2) / _DENSITY.sum()
_LUCKS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(16)


def left_of_hole(position: Position) -> float:
    """About the share of this hole's luck that is still to come."""
    cards_down = sum(layout.count(None) for layout in position.layouts)
    return min(cards_down / ((position.rules.shape.slots - 1) * len(position.names)), 1)


def _lowest(leads: Floats) -> Floats:
    """From (rows, seats, rivals) leads, in standard deviations of one seat's luck."""
    seats = np.arange(leads.shape[1])
    # By (row, seat, rival, the seat's own luck): the chance that the rival ends higher.
    higher = np.interp(leads[..., None] + _LUCKS, _GRID, _BELOW)
    higher[:, seats, seats] = 1
    chances: Floats = higher.prod(2) @ _WEIGHTS
    chances /= chances.sum(1, keepdims=True)
    return chances


def among_all(pairs: Floats) -> Floats:
    """(rows, seats) chances of being lowest, from (rows, seats, rivals) chances of ending below each rival."""
    return _lowest(np.interp(pairs, _BELOW, _GRID) * np.sqrt(2))


def normal_match_chances(position: Position, scores: Floats, hole_spread: float) -> Floats:
    """(rows, seats) for an evaluator with no table: from the hole's expected scores, taking the rest to be normal."""
    assert position.totals is not None
    assert position.hole is not None
    assert position.holes is not None
    spread = hole_spread * np.sqrt(position.holes - position.hole + left_of_hole(position))
    ends = (scores + position.totals) / spread
    return _lowest(ends[:, None] - ends[:, :, None])

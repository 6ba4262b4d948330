"""The chance of winning a match that has holes still to come, between equal players."""

import numpy as np

from ..game import Position
from .ranks import Floats, Ints

# A standard normal: the chance of lying above each point of a fine grid, and a few points to average over.
_GRID = np.linspace(-6, 6, 1201)
_DENSITY = np.exp(-(_GRID**2) / 2)
_ABOVE = 1 - (_DENSITY.cumsum() - _DENSITY / 2) / _DENSITY.sum()
_LUCKS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(16)


def chances_ahead(totals: Floats, holes_to_come: int, cards_down: Ints, hole_spread: float) -> Floats:
    """(rows, seats) from totals that include this hole's expected scores. The rest is taken to be normal."""
    seats = totals.shape[1]
    still_open = np.minimum(cards_down / (5 * seats), 1)
    spread = hole_spread * np.sqrt(holes_to_come + still_open)
    ends = totals / spread[:, None]
    behind = ends[:, :, None] - ends[:, None]
    # By (row, seat, rival, the seat's own luck): the chance that the rival ends higher.
    higher = np.interp(behind[..., None] + _LUCKS, _GRID, _ABOVE)
    higher[:, np.arange(seats), np.arange(seats)] = 1
    chances: Floats = higher.prod(2) @ _WEIGHTS
    chances /= chances.sum(1, keepdims=True)
    return chances


def normal_match_chances(position: Position, scores: Floats, hole_spread: float) -> Floats:
    """The same from expected scores, in a position whose hole and totals are known."""
    assert position.totals is not None
    assert position.hole is not None
    assert position.holes is not None
    cards_down = np.array([sum(layout.count(None) for layout in position.layouts)])
    return chances_ahead(scores + position.totals, position.holes - position.hole, cards_down, hole_spread)

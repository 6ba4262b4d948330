"""The chance of winning a match that has holes still to come."""

import numpy as np

from ..game import Position
from .ranks import Floats

SPREAD = {2: 6.6, 3: 7.2, 4: 7.6}
"""By seats, the standard deviation of one player's hole score against the others', in Expert's self-play."""

_GRID = np.linspace(-6, 6, 241)
_DENSITY = np.exp(-(_GRID**2) / 2) / np.exp(-(_GRID**2) / 2).sum()
_ABOVE = 1 - _DENSITY.cumsum() + _DENSITY / 2


def match_chances(position: Position, scores: Floats) -> Floats | None:
    """(moves, seats) from this hole's expected scores, between equal players; None where the match is not known."""
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    seats = len(position.names)
    still_open = min(sum(layout.count(None) for layout in position.layouts) / (5 * seats), 1)
    ends = (scores + position.totals) / (SPREAD[seats] * (position.holes - position.hole + still_open) ** 0.5)
    # By (move, seat, rival, the seat's own luck): the chance that the rival ends higher.
    higher = np.interp((ends[:, :, None] - ends[:, None])[..., None] + _GRID, _GRID, _ABOVE)
    higher[:, np.arange(seats), np.arange(seats)] = 1
    chances: Floats = higher.prod(2) @ _DENSITY
    chances /= chances.sum(1, keepdims=True)
    return chances

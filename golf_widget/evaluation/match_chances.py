"""The chance of winning a match that has holes still to come, between equal players."""

import numpy as np

from ..game import Position
from .ranks import Floats, Ints

SPREAD = {2: 6.8, 3: 7.4, 4: 7.6}
"""By seats, the standard deviation of one player's hole score against the others', in Expert's self-play."""

_FINE = np.linspace(-6, 6, 1201)
_ABOVE = 1 - (np.exp(-(_FINE**2) / 2).cumsum() - np.exp(-(_FINE**2) / 2) / 2) / np.exp(-(_FINE**2) / 2).sum()
_LUCKS, _WEIGHTS = np.polynomial.hermite_e.hermegauss(16)


def chances_ahead(totals: Floats, holes_to_come: int, cards_down: Ints) -> Floats:
    """(rows, seats) from totals that include this hole's expected scores. The rest is taken to be normal."""
    seats = totals.shape[1]
    still_open = np.minimum(cards_down / (5 * seats), 1)
    ends = totals / (SPREAD[seats] * np.sqrt(holes_to_come + still_open))[:, None]
    # By (row, seat, rival, the seat's own luck): the chance that the rival ends higher.
    higher = np.interp((ends[:, :, None] - ends[:, None])[..., None] + _LUCKS, _FINE, _ABOVE)
    higher[:, np.arange(seats), np.arange(seats)] = 1
    chances: Floats = higher.prod(2) @ _WEIGHTS
    chances /= chances.sum(1, keepdims=True)
    return chances


def match_chances(position: Position, scores: Floats) -> Floats | None:
    """The same for each move's expected scores; None where the match is not known."""
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    cards_down = np.array([sum(layout.count(None) for layout in position.layouts)])
    return chances_ahead(scores + position.totals, position.holes - position.hole, cards_down)

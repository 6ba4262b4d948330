"""The figures that are fitted to a network after its training. Its file carries them."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..ranks import Floats, Ints


class Calibration(NamedTuple):
    boldness_level: float
    """The power that win chances are raised to among level players, where a softmax is too timid."""
    boldness_apart: float
    """The same among players whose totals are far apart, where it is too bold."""
    boldness_reach: float
    """The spread of the totals, in points, over which the one gives way to the other."""
    error_base: float
    error_slope: float
    """The 95% error of a move's loss is base + slope·√loss, against long play-outs."""
    hole_spread: float
    """The standard deviation of one player's hole score against the others', in self-play."""

    def corrected(self, chances: Floats, head_start: Floats | Ints) -> Floats:
        levelness = np.exp(-head_start.std(-1, keepdims=True) / self.boldness_reach)
        boldness = self.boldness_apart + (self.boldness_level - self.boldness_apart) * levelness
        odds: Floats = chances**boldness
        odds /= odds.sum(-1, keepdims=True)
        return odds


_USUAL = {
    2: Calibration(1.0, 1.0, 6.0, 0.15, 0.27, 6.8),
    3: Calibration(1.05, 0.87, 6.0, 0.2, 0.33, 7.4),
    4: Calibration(1.08, 0.82, 6.0, 0.3, 0.55, 7.6),
}


def usual_calibration(seats: int, house: bool = False) -> Calibration:
    """What fits a full run of `golf-widget train`. A new network starts with it, and a version 1 file is given it."""
    usual = _USUAL[seats]
    return usual._replace(error_base=2 * usual.error_base, error_slope=2 * usual.error_slope) if house else usual

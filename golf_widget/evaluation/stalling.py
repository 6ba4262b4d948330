"""The charge that breaks a loop.

Two players can pass pile cards for ever, each time expecting a gain that never comes. A rising toll sends them to the
stock, which runs out. Once somebody is out there is no need.
"""

import numpy as np

from .holes import Holes
from .ranks import Floats

_FREE_TURNS = 60
_TOLL_A_TURN = np.float32(0.2)


def stalling_toll(holes: Holes) -> Floats:
    """Points charged for taking the pile in a very long hole."""
    turns_over = np.maximum(holes.turns - _FREE_TURNS, 0)
    return np.where(holes.out == 0, turns_over, 0) * _TOLL_A_TURN

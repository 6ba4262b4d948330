"""The one scale on which moves are graded."""

import math
from typing import Literal, get_args

from ..game import GolfError
from ..game.errors import brief

Grade = Literal["best", "fine", "doubtful", "mistake", "blunder"]
GRADES: tuple[Grade, ...] = get_args(Grade)

THRESHOLDS: dict[Grade, float] = {"best": 0.1, "fine": 0.5, "doubtful": 1.5, "mistake": 3.0}
"""Each grade is for a cost, in points, under its figure. docs/reference/analysis.md says where they come from."""

MATCH_IN_POINTS = 24.0
"""In a level two-player match, a point on the last hole moves the chance of winning by about one part in this many."""

WIDEST_TIE = 1.0
"""A move that costs this many points is no tie, however wide the error is."""

SETTLED_WITHIN = 0.005
"""A match is settled for the mover when every move leaves their chance this close to none, or to certain."""
ALL_BUT_SETTLED_WITHIN = 0.02


def grade(cost: float) -> Grade:
    """The grade of a move that gives up `cost` points."""
    if not hasattr(cost, "__float__") or math.isnan(cost):
        raise GolfError(f"a grade is for a number of points, such as row.cost, not {brief(cost)}")
    return next((name for name, limit in THRESHOLDS.items() if cost < limit), "blunder")


def is_right(name: Grade) -> bool:
    """Whether a drill, a puzzle or a lesson accepts a move of this grade."""
    return name in ("best", "fine")

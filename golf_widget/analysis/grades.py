"""The one scale on which moves are graded, and the one verdict that every screen, drill and lesson shows."""

import math
from dataclasses import dataclass
from typing import Any, Literal, get_args

from ..game import GolfError, Move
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
"""Within this wider limit a match is all but settled."""
OPEN_FROM = 0.15
"""A match is open while the mover's chance is at least this far from none and from certain."""

SCALE = 2
"""Stored grades carry this number. It rises whenever one evaluator's figures would be graded differently."""

Unit = Literal["points", "match"]


@dataclass(frozen=True)
class Verdict:
    """A verdict says whether a move is right, and what it costs against the top row of its analysis."""

    move: Move
    right: bool
    """A drill, a puzzle or a lesson accepts a right move, and the tutor lets it pass."""
    grade: Grade
    """A tie is graded "best", and a cost that is within its error is at worst "doubtful"."""
    tied: bool
    """The move is not the top row, but cannot be told from it."""
    cost: float
    """The cost is in `unit`: points, or the chance of the match from 0 to 1."""
    unit: Unit
    """The unit is that of whichever the grade goes by, so it may differ among the moves of a one-sided match."""
    settled: bool
    """No move can change who wins the match, so this hole is graded by points."""
    exact: bool
    """Both this row and the top one were worked out exactly."""

    @property
    def label(self) -> str:
        return "tie" if self.tied else self.grade

    @property
    def figure(self) -> str:
        """A badge or a column shows the cost as "1.3" or "14.7%", with no sign."""
        return f"{self.cost:.1%}" if self.unit == "match" else f"{self.cost:.1f}"

    @property
    def amount(self) -> str:
        """A sentence gives the cost in these words, after "loses"."""
        return f"{self.cost:.1%} in winning chance" if self.unit == "match" else f"{self.cost:.1f} points"

    def to_row(self) -> dict[str, Any]:
        """Return the verdict's part of a move's plain dict."""
        return {"grade": self.grade, "label": self.label, "right": self.right, "given_up": self.cost, "unit": self.unit}


def grade(cost: float) -> Grade:
    """Return the grade of a move that gives up `cost` points."""
    if not hasattr(cost, "__float__") or math.isnan(cost):
        raise GolfError(f"a grade is for a number of points, such as row.cost, not {brief(cost)}")
    return next((name for name, limit in THRESHOLDS.items() if cost < limit), "blunder")


def is_right(name: Grade) -> bool:
    """Say whether a drill, a puzzle or a lesson accepts a move of this grade."""
    return name in ("best", "fine")

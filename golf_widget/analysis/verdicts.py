"""The one verdict on a move, which every screen, drill and lesson shows."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, Literal, Protocol

from ..game import Move
from .grades import Grade, is_right
from .rows import Row

Unit = Literal["points", "match"]


@dataclass(frozen=True)
class Verdict:
    move: Move
    right: bool
    """What a drill, a puzzle or a lesson accepts, and the tutor lets pass."""
    grade: Grade
    """A tie is graded "best"."""
    tied: bool
    """Not the top row, but cannot be told from it."""
    cost: float
    """In `unit`: points, or the chance of the match from 0 to 1."""
    unit: Unit
    settled: bool
    """A last hole whose winner no move can change. It is graded by points."""
    exact: bool

    @property
    def label(self) -> str:
        return "tie" if self.tied else self.grade

    @property
    def figure(self) -> str:
        """For a badge or a column: "0.0", "−1.3" or "−14.7%"."""
        size = f"{self.cost:.1%}" if self.unit == "match" else f"{self.cost:.1f}"
        return size if size.rstrip("%") == "0.0" else f"\N{MINUS SIGN}{size}"

    @property
    def amount(self) -> str:
        """For a sentence, after "costs" or "gives up"."""
        return f"{self.cost:.1%} of the match" if self.unit == "match" else f"{self.cost:.1f} points"

    def to_row(self) -> dict[str, Any]:
        """Its part of a move's plain dict."""
        return {"grade": self.grade, "label": self.label, "right": self.right, "given_up": self.cost, "unit": self.unit}


class Ranked(Protocol):
    """What a verdict needs of an `Analysis`."""

    @property
    def objective(self) -> Literal["margin", "match"]: ...
    @property
    def settled(self) -> bool: ...
    @property
    def best(self) -> Row: ...
    def row(self, move: Move | str) -> Row: ...


def verdict(analysis: Ranked, move: Move | str) -> Verdict:
    """Whether a move is right, its grade, and what it costs against the analysis's top row."""
    row, best = analysis.row(move), analysis.best
    unit: Unit = "match" if analysis.objective == "match" else "points"
    cost = max(0.0, (best.match_win or 0.0) - (row.match_win or 0.0)) if unit == "match" else row.cost
    return Verdict(
        move=row.move,
        right=is_right(row.grade),
        grade=row.grade,
        tied=row.tied and row is not best,
        cost=cost,
        unit=unit,
        settled=analysis.settled,
        exact=row.method == best.method == "exact",
    )

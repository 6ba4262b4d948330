"""One decision, graded."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from ...evaluation.match_chances import match_chances
from ...evaluation.moves import MoveValues, move_values
from ...evaluation.ranks import Floats, margins
from ...evaluation.search import HOLE_WIN, MATCH_WIN, SCORE
from ...game import Decision, Move, Position
from ...game.match import Aid
from ..grades import Grade, is_right
from ..rows import quick_rows
from ..table import Analysis

BIG_LUCK = 5.0
"""A card that moves somebody's margin by this many points is a big turn of luck."""


@dataclass(frozen=True, repr=False)
class GradedDecision:
    index: int
    """In `Match.history`."""
    decision: Decision
    analysis: Analysis
    chances: tuple[float, ...]
    """Each seat's chance of winning the match, just before the move."""
    luck: tuple[float, ...]
    """What the cards that the move showed did to each seat's margin."""
    skill: tuple[float, ...]
    """What the choice did to each seat's margin: minus the loss for the mover, which the others share."""

    @property
    def hole(self) -> int:
        return self.decision.hole

    @property
    def seat(self) -> int:
        return self.decision.seat

    @property
    def name(self) -> str:
        return self.position.names[self.seat]

    @property
    def position(self) -> Position:
        return self.decision.position

    @property
    def played(self) -> Move:
        return self.decision.move

    @property
    def best(self) -> Move:
        return self.analysis.best.move

    @property
    def loss(self) -> float:
        return self.analysis.row(self.played).loss

    @property
    def cost(self) -> float:
        """What is graded: the loss, or on a match's last hole the match chances given up, as points."""
        return self.analysis.row(self.played).cost

    @property
    def grade(self) -> Grade:
        return self.analysis.row(self.played).grade

    @property
    def is_costly(self) -> bool:
        """Whether a drill would turn the move down."""
        return not is_right(self.grade)

    @property
    def reason(self) -> str:
        return self.analysis.reason(self.played).text

    @property
    def aids(self) -> tuple[Aid, ...]:
        return self.decision.aids

    @property
    def luckiest(self) -> int | None:
        """The seat whose margin the cards moved furthest, if that was a big turn of luck. The mover wins a tie."""
        seat = max(range(len(self.luck)), key=lambda seat: (round(abs(self.luck[seat]), 3), seat == self.seat))
        return seat if abs(self.luck[seat]) >= BIG_LUCK else None

    def to_row(self) -> dict[str, Any]:
        return {
            "hole": self.hole,
            "seat": self.seat,
            "name": self.name,
            "position": self.position.to_text(),
            "played": str(self.played),
            "best": str(self.best),
            "loss": self.loss,
            "cost": self.cost,
            "grade": self.grade,
            "reason": self.reason,
            "luck": self.luck[self.seat],
            "chance": self.chances[self.seat],
            "after_hint": "hint" in self.aids,
            "after_undo": "undo" in self.aids,
        }

    def __repr__(self) -> str:
        instead = f", {self.cost:.1f} points behind {self.best}" if self.is_costly else ""
        return f"<Hole {self.hole}, {self.name}: {self.played} ({self.grade}{instead})>"


def graded(index: int, decision: Decision, luck: Iterable[float]) -> GradedDecision:
    position = decision.position
    found = move_values(position, wins=True)
    by_move = margins(found.values[:, SCORE])
    skill = by_move[position.legal_moves().index(decision.move)] - by_move[by_move[:, decision.seat].argmax()]
    by_seat = (tuple(map(float, each)) for each in (_chances(found), luck, skill))
    return GradedDecision(index, decision, Analysis(position, quick_rows(found)), *by_seat)


def _chances(found: MoveValues) -> Floats:
    """With the best move. A hole that belongs to no known match is a match by itself."""
    best: Floats = found.values[found.utility.argmax()]
    in_match = None if found.position.is_last_hole else match_chances(found.position, best[None, SCORE])
    chances: Floats = best[MATCH_WIN if found.position.is_last_hole else HOLE_WIN] if in_match is None else in_match[0]
    return chances

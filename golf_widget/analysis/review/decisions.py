"""One decision, graded."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from types import MappingProxyType
from typing import Any

import numpy as np

from ...evaluation.default import evaluator_for
from ...evaluation.luck import luck
from ...evaluation.moves import HOLE_WIN, SCORE, MoveValues, match_chances, move_values, values_together
from ...evaluation.ranks import Floats, margins
from ...game import Decision, Match, Move, Position
from ...game.match import Aid
from ..grades import Grade
from ..reasons import Reason
from ..table import Analysis, quick_analysis
from ..verdicts import Verdict
from .played import HasMainLine, decisions_of

NONE_KNOWN: Mapping[Position, Analysis] = MappingProxyType({})

BIG_LUCK = 5.0
"""A card that moves somebody's margin by this many points is a big turn of luck."""
_AT_ONCE = 32
"""Decisions that are searched together, in a fraction of a second."""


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
        """For sorting and sums: the loss, or where the match is at stake the chance of it given up, as points."""
        return self.analysis.row(self.played).cost

    @cached_property
    def verdict(self) -> Verdict:
        return self.analysis.verdict(self.played)

    @property
    def grade(self) -> Grade:
        return self.verdict.grade

    @property
    def is_costly(self) -> bool:
        """Whether a drill would turn the move down."""
        return not self.verdict.right

    @cached_property
    def explanation(self) -> Reason:
        """The move played against the best one or, if it is the best, against the tempting one."""
        return self.analysis.reason(self.played)

    @property
    def reason(self) -> str:
        return self.explanation.text

    @property
    def principle(self) -> str | None:
        """A key of `PRINCIPLES`: the one that a mistake went against, or that the best move followed."""
        return self.explanation.principle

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
            **self.verdict.to_row(),
            "settled": self.verdict.settled,
            "reason": self.reason,
            "principle": self.principle,
            "luck": self.luck[self.seat],
            "chance": self.chances[self.seat],
            "after_hint": "hint" in self.aids,
            "after_undo": "undo" in self.aids,
        }

    def __repr__(self) -> str:
        instead = f", {self.verdict.amount} behind {self.best}" if self.is_costly else ""
        return f"<Hole {self.hole}, {self.name}: {self.played} ({self.verdict.label}{instead})>"


def graded_decisions(
    match: Match | HasMainLine, known: Mapping[Position, Analysis] = NONE_KNOWN, *, part: slice = slice(None)
) -> Iterator[GradedDecision]:
    """The decisions made by now, or a `part` of them, each graded when it is asked for.

    `known` holds any deeper analyses at hand.
    """
    history, known = decisions_of(match), dict(known)
    return (
        _graded(index, decision, found, lucky, known.get(decision.position))
        for index, (decision, found, lucky) in enumerate(_with_figures(history[part]), part.start or 0)
    )


def _with_figures(history: Sequence[Decision]) -> Iterator[tuple[Decision, MoveValues, Floats]]:
    """Luck is worked out a hole at a time and values in batches, which is quick and keeps each step short."""
    for _, decisions in groupby(history, lambda each: (each.hole, each.position.names, each.position.rules)):
        hole = list(decisions)
        positions, evaluator = [decision.position for decision in hole], evaluator_for(hole[0].position)
        batches = (positions[start : start + _AT_ONCE] for start in range(0, len(hole), _AT_ONCE))
        values = (found for batch in batches for found in values_together(batch, evaluator))
        yield from zip(hole, values, luck(hole, evaluator), strict=True)


def _graded(
    index: int, decision: Decision, found: MoveValues, lucky: Iterable[float], known: Analysis | None
) -> GradedDecision:
    position = decision.position
    by_move = margins(found.values[:, SCORE])
    skill = by_move[position.legal_moves().index(decision.move)] - by_move[by_move[:, decision.seat].argmax()]
    by_seat = (tuple(map(float, each)) for each in (_chances(found), lucky, skill))
    return GradedDecision(index, decision, known or quick_analysis(found), *by_seat)


def chances_after(decision: Decision) -> tuple[float, ...]:
    """Each seat's chance of a match that this decision does not end."""
    after, evaluator = decision.after, evaluator_for(decision.after)
    if decision.result:
        return tuple(evaluator.match_chances(after, np.array([decision.result.scores], float))[0].tolist())
    return tuple(_chances(move_values(after, evaluator)).tolist())


def _chances(found: MoveValues) -> Floats:
    """With the best move. A hole that belongs to no known match is a match by itself."""
    best: Floats = found.values[found.utility.argmax()]
    in_match = match_chances(found.position, found.evaluator, best[None])
    chances: Floats = best[HOLE_WIN] if in_match is None else in_match[0]
    return chances

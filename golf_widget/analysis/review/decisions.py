"""Grading each decision of a match: its verdict, its luck and skill, and everybody's chances at that moment."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from types import MappingProxyType
from typing import Any, Protocol, runtime_checkable

import numpy as np

from ...evaluation.batch.arrays import Floats, margins
from ...evaluation.search.luck import luck
from ...evaluation.search.values import (
    HOLE_WIN,
    SCORE,
    MoveValues,
    later_chances,
    match_chances,
    move_values,
    values_together,
)
from ...evaluation.weights import evaluator_for
from ...game import Decision, GolfError, Match, Move, Position
from ...game.errors import brief
from ...game.history import Aid
from ...support.runtime import every_core, in_order
from ..analyzing import values_and_analysis
from ..grades import Grade, Verdict
from ..move_table import Analysis
from ..reasons import Reason

NONE_KNOWN: Mapping[Position, Analysis] = MappingProxyType({})

_BIG_LUCK = 5.0
"""A card that moves somebody's margin by this many points is a big turn of luck."""
_AT_ONCE = 32
"""This many decisions are searched together, which takes a fraction of a second."""
_WORTH_WORKERS = 200
"""Fewer decisions than this are graded before other processes could start."""

_Batch = list[tuple[int, Decision]]
"""A batch holds some decisions, each with its index in the match."""


@runtime_checkable
class HasMainLine(Protocol):
    """This stands for a `Lesson`, which the analysis cannot import."""

    @property
    def main_line(self) -> tuple[Decision, ...]: ...


@dataclass(frozen=True, repr=False)
class GradedDecision:
    """A graded decision is a move with its analysis. `chances`, `luck` and `skill` have a figure for each seat."""

    index: int
    """The decision has this index in `Match.history`."""
    decision: Decision
    analysis: Analysis
    chances: tuple[float, ...]
    """Each seat had this chance of winning the match, just before the move."""
    luck: tuple[float, ...]
    """The cards that the move showed changed each seat's margin by this much."""
    skill: tuple[float, ...]
    """The choice changed each seat's margin by this much: the mover bears the loss, and the others share the gain."""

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
        """The cost is what the grade goes by: the loss, unless the match is at stake."""
        return self.analysis.row(self.played).cost

    @cached_property
    def verdict(self) -> Verdict:
        return self.analysis.verdict(self.played)

    @property
    def grade(self) -> Grade:
        return self.verdict.grade

    @property
    def is_costly(self) -> bool:
        """A move is costly if a drill would turn it down."""
        return not self.verdict.right

    @cached_property
    def explanation(self) -> Reason:
        """This sets the move against the best one or, if it is the best, the tempting one. It names the mover."""
        return self.analysis.reason(self.played).named

    @property
    def reason(self) -> str:
        return self.explanation.text

    @property
    def principle(self) -> str | None:
        """Name the key of `PRINCIPLES` that a mistake went against, or that the best move followed."""
        return self.explanation.principle

    @property
    def aids(self) -> tuple[Aid, ...]:
        return self.decision.aids

    @property
    def luckiest(self) -> int | None:
        """Name the seat whose margin the cards moved furthest, if that was a big turn of luck. The mover wins a tie."""
        seat = max(range(len(self.luck)), key=lambda seat: (round(abs(self.luck[seat]), 3), seat == self.seat))
        return seat if abs(self.luck[seat]) >= _BIG_LUCK else None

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
    """Grade the decisions made by now, or a `part` of them, each when it is asked for.

    `known` holds any deeper analyses at hand.
    """
    batches, known = _batches(decisions_of(match)[part], part.start or 0), dict(known)
    return (graded for batch in batches for graded in _grading(batch, known))


def graded_on_every_core(match: Match | HasMainLine) -> Iterator[GradedDecision]:
    """Do as `graded_decisions` does, but share a long match out among the cores."""
    history = decisions_of(match)
    executor = every_core() if len(history) >= _WORTH_WORKERS else None
    with closing(in_order(_graded_batch, _batches(history, 0), executor)) as batches:
        for batch in batches:
            yield from batch


def decisions_of(played: Match | HasMainLine) -> tuple[Decision, ...]:
    if isinstance(played, Match):
        return played.complete_history
    if not isinstance(played, HasMainLine):
        raise GolfError(
            f"review needs a Match, such as table.match or Match.load(path), or a Lesson, not {brief(played)}"
        )
    if not (line := played.main_line):
        raise GolfError("this lesson has no `Move:` on its main line, so there is nothing to review")
    return line


def chances_after(decision: Decision) -> tuple[float, ...]:
    """Return each seat's chance of a match that this decision does not end."""
    after, evaluator = decision.after, evaluator_for(decision.after)
    if decision.result:
        chances = later_chances(after, evaluator, np.array([decision.result.scores], float))
        assert chances is not None
        return tuple(chances[0].tolist())
    return tuple(_chances(move_values(after, evaluator)).tolist())


def _batches(history: Sequence[Decision], first_index: int) -> Iterator[_Batch]:
    """Cut the decisions into short batches, each from one hole at one table."""

    def hole_of(numbered: tuple[int, Decision]) -> object:
        _, decision = numbered
        return decision.hole, decision.position.names, decision.position.rules

    for _, numbered in groupby(enumerate(history, first_index), hole_of):
        hole = list(numbered)
        yield from (hole[start : start + _AT_ONCE] for start in range(0, len(hole), _AT_ONCE))


def _grading(batch: _Batch, known: Mapping[Position, Analysis]) -> Iterator[GradedDecision]:
    decisions = [decision for _, decision in batch]
    evaluator = evaluator_for(decisions[0].position)
    values = values_together([decision.position for decision in decisions], evaluator)
    for (index, decision), found, lucky in zip(batch, values, luck(decisions, evaluator), strict=True):
        yield _graded(index, decision, found, lucky, known.get(decision.position))


def _graded_batch(batch: _Batch) -> list[GradedDecision]:
    return list(_grading(batch, NONE_KNOWN))


def _graded(
    index: int, decision: Decision, found: MoveValues, lucky: Iterable[float], known: Analysis | None
) -> GradedDecision:
    position, (found, analysis) = decision.position, values_and_analysis(found)
    by_move = margins(found.values[:, SCORE])  # The shape is (moves, seats).
    skill = by_move[position.legal_moves().index(decision.move)] - by_move[by_move[:, decision.seat].argmax()]
    by_seat = (tuple(map(float, each)) for each in (_chances(found), lucky, skill))
    return GradedDecision(index, decision, known or analysis, *by_seat)


def _chances(found: MoveValues) -> Floats:
    """Return each seat's chance after the best move. A hole that belongs to no known match is a match by itself."""
    best: Floats = found.values[found.utility.argmax()]
    in_match = match_chances(found.position, found.evaluator, best[None])
    chances: Floats = best[HOLE_WIN] if in_match is None else in_match[0]
    return chances

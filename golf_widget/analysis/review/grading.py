"""The grader of one seat's play, which the review, the store and the class report share."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from ...evaluation.weights import evaluator_for
from ...game import Decision, Match, Move, Position, Rules
from ...game.shapes import SHAPES
from ..analyzing import analyze_many, analyze_together
from ..coach.principles.argument import Theme
from ..grades import SCALE
from ..hints import theme_of
from ..move_table import Analysis
from .handicap import Handicap, given_up

_KINDS_OF_TABLE = [
    *((names, rules) for names in ("AB", "ABC", "ABCD") for rules in (Rules(), Rules(jokers=2))),
    *(("AB", Rules(layout=layout, decks=2)) for layout in SHAPES),
]
"""Every shipped evaluator serves one of these tables."""


class Slip(NamedTuple):
    """A slip is a move whose verdict was not right. It names the principle that it went against, if there is one."""

    position: Position
    played: Move
    cost: float
    theme: Theme
    principle: str | None

    @classmethod
    def of(cls, analysis: Analysis, move: Move) -> Slip | None:
        """Describe what was wrong with a move, or return None if it was right."""
        if analysis.verdict(move).right:
            return None
        cost, principle = analysis.row(move).cost, analysis.reason(move).principle
        return cls(analysis.position, move, cost, theme_of(analysis, move), principle)


class Losses(NamedTuple):
    """The losses are what one seat's decisions gave away.

    `cost` adds up `Row.cost` over all the decisions. `by_hole` has the points given up in each finished hole.
    """

    decisions: int
    cost: float
    by_hole: tuple[float, ...]

    @classmethod
    def of(cls, history: Sequence[Decision], seat: int, analyses: Sequence[Analysis]) -> Losses:
        """`history` has everybody's decisions, and `analyses` has one analysis for each of the seat's own."""
        finished = history[: count_in_finished_holes(history)]
        by_hole = {decision.hole: 0.0 for decision in finished}
        for decision, analysis in zip(_own(finished, seat), analyses, strict=False):
            by_hole[decision.hole] += given_up(analysis, decision.move)
        costs = [analysis.row(each.move).cost for each, analysis in zip(_own(history, seat), analyses, strict=True)]
        return cls(len(costs), sum(costs), tuple(by_hole.values()))

    @property
    def handicap(self) -> Handicap:
        return Handicap.of(self.by_hole)


class SeatGrades(NamedTuple):
    """A seat's grades are its losses and slips in one match, with the version of the grader that judged them."""

    seat: int
    losses: Losses
    slips: tuple[Slip, ...]
    evaluator: str | None


def grade_seat(match: Match, seat: int) -> SeatGrades:
    """Grade one seat. A whole review searches the other seats' moves too, and takes three times as long."""
    own = _own(match.complete_history, seat)
    analyses = analyze_many([decision.position for decision in own], progress=False)
    return _seat_grades(match, seat, analyses, _slips(own, analyses))


def grade_in_steps(match: Match, seat: int) -> Iterator[SeatGrades | None]:
    """Do as `grade_seat` does, but yield None after each hole, so that a screen can answer in between."""
    analyses, slips = [], []
    for _, hole in groupby(match.complete_history, lambda decision: decision.hole):
        own = _own(hole, seat)
        of_hole = analyze_together([decision.position for decision in own])
        analyses += of_hole
        slips += _slips(own, of_hole)
        yield None
    yield _seat_grades(match, seat, analyses, slips)


def count_in_finished_holes(history: Sequence[Decision]) -> int:
    """Count the decisions up to the last that ended a hole."""
    return max((count for count, decision in enumerate(history, 1) if decision.result), default=0)


def grader_version(position: Position) -> str:
    """Name the evaluator and the scale by which this position is graded."""
    return f"{evaluator_for(position).version}-scale{SCALE}"


def outdated_evaluators(versions: Iterable[str]) -> set[str]:
    """Pick out the versions that are not a present `grader_version`. Grades that they made are to be made again."""
    outdated = set(versions)
    for names, rules in _KINDS_OF_TABLE:
        if outdated:  # An evaluator is loaded only while some version is unaccounted for.
            outdated.discard(grader_version(Match(list(names), 1, 0, rules).position))
    return outdated


def _own(decisions: Iterable[Decision], seat: int) -> list[Decision]:
    return [decision for decision in decisions if decision.seat == seat]


def _slips(own: Sequence[Decision], analyses: Sequence[Analysis]) -> list[Slip]:
    return [slip for each, analysis in zip(own, analyses, strict=True) if (slip := Slip.of(analysis, each.move))]


def _seat_grades(match: Match, seat: int, analyses: Sequence[Analysis], slips: Iterable[Slip]) -> SeatGrades:
    losses = Losses.of(match.complete_history, seat, analyses)
    return SeatGrades(seat, losses, tuple(slips), grader_version(match.position))

"""Grades a student's match. The result is small and plain, as it comes back from another process."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis import Analysis, analyze_many
from ...analysis.grades import THRESHOLDS
from ...analysis.review.handicap import given_up
from ...bots.seating import seat_levels
from ...evaluation.default import evaluator_for
from ...evaluation.luck import luck
from ...game import Match, Move, Position
from ...runtime.executors import every_core, in_order
from ...runtime.progress import progress_bar

_WORTH_PROCESSES = 2_000
"""Decisions. Fewer are graded in the time that other processes take to start."""
_BY_NETWORK = ("expert", "playouts")


class Slip(NamedTuple):
    """A costly move, or a wrong answer, that went against a principle."""

    principle: str
    cost: float
    position: Position
    played: Move

    @classmethod
    def of(cls, analysis: Analysis, move: Move) -> Slip | None:
        principle = None if analysis.verdict(move).right else analysis.reason(move).principle
        return cls(principle, analysis.row(move).cost, analysis.position, move) if principle else None


class Played(NamedTuple):
    """The student's side of one match, over its finished holes."""

    lost_by_hole: tuple[float, ...]
    score: int
    luck: float
    helped: int
    slips: tuple[Slip, ...]
    has_odd_opponents: bool


def grade_matches(matches: Sequence[tuple[Match, bool]], progress: bool) -> list[Played]:
    """Each comes with whether its computer players are to be checked."""
    is_long = sum(len(match.history) for match, _ in matches) > _WORTH_PROCESSES
    tasks = ((match.to_text(), checked) for match, checked in matches)
    graded = in_order(_grade, tasks, every_core() if is_long else None)
    if progress:
        return list(progress_bar(graded, total=len(matches), desc="Grading", unit=" matches", delay=0.3))
    return list(graded)


def _grade(task: tuple[str, bool]) -> Played:
    """The figures of `review`, for one seat. Searching the others' moves too would take three times as long."""
    record, checks_opponents = task
    match = Match.from_text(record)
    seat, history = match.levels.index(None), match.complete_history
    own = [each for each in history if each.seat == seat]
    graded = list(zip(own, analyze_many([each.position for each in own], progress=False), strict=True))
    lost = {result.hole: 0.0 for result in match.results}
    for each, analysis in graded:
        if each.hole in lost:
            lost[each.hole] += given_up(analysis, each.move)
    scored = [each for each in history if each.hole in lost]
    return Played(
        lost_by_hole=tuple(lost.values()),
        score=sum(result.scores[seat] for result in match.results),
        luck=float(luck(scored, evaluator_for(scored[0].position))[:, seat].sum()) if scored else 0.0,
        helped=sum(bool(each.aids) for each in own),
        slips=tuple(filter(None, (Slip.of(analysis, each.move) for each, analysis in graded))),
        has_odd_opponents=checks_opponents and _has_odd_opponents(match),
    )


def _has_odd_opponents(match: Match) -> bool:
    """A level always makes the same move. Expert may break a near tie another way, so it need only have played well."""
    for seat, (_, bot) in enumerate(seat_levels(match.levels)):
        moves = [each for each in match.history if each.seat == seat]
        if match.levels[seat] in _BY_NETWORK:
            analyses = analyze_many([each.position for each in moves], depth=0, progress=False)
            cost = sum(analysis.row(each.move).cost for each, analysis in zip(moves, analyses, strict=True))
            if cost > THRESHOLDS["mistake"] + THRESHOLDS["best"] * len(moves):
                return True
        elif bot and any(bot.choose(each.position) != each.move for each in moves):
            return True
    return False

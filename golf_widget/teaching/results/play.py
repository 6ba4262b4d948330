"""Grading the students' matches, on every core when there are many, and checking their computer players."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ...analysis import analyze_many
from ...analysis.grades import THRESHOLDS
from ...analysis.review.grading import Slip, count_in_finished_holes, grade_seat
from ...bots.seating import seat_levels
from ...evaluation.search.luck import luck
from ...evaluation.weights import evaluator_for
from ...game import Match
from ...support.runtime import every_core, in_order, progress_bar

_WORTH_PROCESSES = 2_000
"""Fewer decisions than this are graded in the time that other processes take to start."""
_BY_NETWORK = ("expert", "playouts")


class Played(NamedTuple):
    """This is the student's side of one match. It is small and plain, since it comes back from another process."""

    lost_by_hole: tuple[float, ...]
    score: int
    luck: float
    helped: int
    slips: tuple[Slip, ...]
    has_odd_opponents: bool


def grade_matches(matches: Sequence[tuple[Match, int | None, bool]], progress: bool) -> list[Played]:
    """Each match comes with the student's seat, if it has a choice, and whether to check its computer players."""
    is_long = sum(len(match.history) for match, _, _ in matches) > _WORTH_PROCESSES
    tasks = ((match.to_text(), seat, checked) for match, seat, checked in matches)
    graded = in_order(_grade, tasks, every_core() if is_long else None)
    if progress:
        return list(progress_bar(graded, total=len(matches), desc="Grading", unit=" matches", delay=0.3))
    return list(graded)


def _grade(task: tuple[str, int | None, bool]) -> Played:
    record, given, checks_opponents = task
    match = Match.from_text(record)
    seat, history = match.levels.index(None) if given is None else given, match.complete_history
    graded, scored = grade_seat(match, seat), history[: count_in_finished_holes(history)]
    return Played(
        lost_by_hole=graded.losses.by_hole,
        score=sum(result.scores[seat] for result in match.results),
        luck=float(luck(scored, evaluator_for(scored[0].position))[:, seat].sum()) if scored else 0.0,
        helped=sum(bool(each.aids) for each in history if each.seat == seat),
        slips=graded.slips,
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

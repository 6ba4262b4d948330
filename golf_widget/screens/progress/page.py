"""One player's progress, as its page draws it."""

import time

from ...analysis import PRINCIPLES
from ...lessons.course import course_names
from ...storage import Progress, Store, learning, mistakes
from ..drawing.wording import counted
from .after_match import level_handicaps
from .plan import MOST_MISTAKES, Plan, ten_minutes
from .views import CostView, HandicapPoint, OwnHandicap, ProgressView


def plan_for(store: Store, progress: Progress) -> Plan:
    due = store._database.read(lambda db: mistakes.count_due(db, progress.player, time.time(), MOST_MISTAKES))
    return ten_minutes(progress, due)


def progress_view(store: Store, player: str) -> ProgressView:
    found = store.progress(player, grade=False)
    players = store._database.read(learning.players)
    return ProgressView(
        players=players if player in players else [player, *players],
        handicap=None if found.handicap is None else OwnHandicap(player, found.handicap, found.handicap_error or 0.0),
        basis=_basis(found),
        trend=[HandicapPoint(1000 * each.ended.timestamp(), *each[1:]) for each in found.trend],
        levels=level_handicaps(found.seats),
        costs=[
            CostView(PRINCIPLES[key].name, PRINCIPLES[key].rule, lately, list(trend))
            for key, lately, trend in found.costs
        ],
        lessons=[name in found.lessons for name in course_names()],
        ratings=list(found.ratings),
        puzzles=found.puzzles,
        solved=found.solved,
        plan=plan_for(store, found).steps,
        ungraded=found.ungraded,
    )


def _basis(found: Progress) -> str:
    holes = f"From the last {counted(found.holes, 'hole')}"
    return (
        f"{holes}, unaided." if found.unaided else f"{holes}, with help or house rules. An unaided match replaces it."
    )

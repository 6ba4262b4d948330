"""Grades finished matches, once for each version of the evaluator, and keeps their mistakes."""

from __future__ import annotations

import sqlite3
from typing import NamedTuple

from ..analysis import Theme, analyze, theme_of
from ..evaluation.default import evaluator_for
from ..game import Match, Rules

_TABLES = [(seats, rules) for seats in ("AB", "ABC", "ABCD") for rules in (Rules(), Rules(jokers=2))]
"""One of each kind that has an evaluator of its own."""


class Grading(NamedTuple):
    """One person's decisions in one match."""

    seat: int
    decisions: int
    lost: float
    mistakes: list[tuple[str, str, float, Theme]]
    evaluator: str
    """The version of the one that judged them."""


def owed(db: sqlite3.Connection) -> str:
    """The condition on `results` that picks those with no grades, or with another evaluator's."""
    used = {version for (version,) in db.execute("SELECT DISTINCT evaluator FROM results WHERE evaluator NOT NULL")}
    for names, rules in _TABLES:
        if used:  # An evaluator is loaded only while some version is unaccounted for.
            used.discard(evaluator_for(Match(list(names), 1, 0, rules).position).version)
    if not used:
        return "decisions IS NULL"  # It has an index.
    db.create_function("outdated", 1, used.__contains__)
    return "(decisions IS NULL OR outdated(evaluator))"


def grade_seat(match: Match, seat: int) -> Grading:
    evaluator = evaluator_for(match.position)
    costs, mistakes = [], []
    for decision in match.history:
        if decision.seat == seat:
            analysis = analyze(decision.position, evaluator=evaluator)
            row = analysis.row(decision.move)
            costs.append(row.cost)
            if not analysis.verdict(row.move).right:
                mistakes.append((decision.position.to_text(), str(row.move), row.cost, theme_of(analysis, row.move)))
    return Grading(seat, len(costs), sum(costs), mistakes, evaluator.version)


def keep(db: sqlite3.Connection, number: int, grading: Grading, now: float) -> None:
    """A mistake that is still one keeps its place in the drill's schedule."""
    whose, which = "match = ? AND seat = ?", (number, grading.seat)
    update = f"UPDATE results SET decisions = ?, lost = ?, evaluator = ? WHERE {whose}"
    if not db.execute(update, (grading.decisions, grading.lost, grading.evaluator, *which)).rowcount:
        return  # The match was deleted while it was being graded.
    before = {position for (position,) in db.execute(f"SELECT position FROM mistakes WHERE {whose}", which)}
    cleared = before - {position for position, *_ in grading.mistakes}
    db.executemany(f"DELETE FROM mistakes WHERE {whose} AND position = ?", [(*which, each) for each in cleared])
    db.executemany(
        "INSERT INTO mistakes VALUES (NULL, ?, ?, ?, ?, ?, ?, NULL, ?) ON CONFLICT (match, seat, position) "
        "DO UPDATE SET played = excluded.played, cost = excluded.cost, theme = excluded.theme",
        [(*which, *mistake, now) for mistake in grading.mistakes],
    )


def give_up(db: sqlite3.Connection, number: int) -> None:
    """A match whose record cannot be read keeps any grades that it has, and is owed no more."""
    db.execute(
        "UPDATE results SET decisions = coalesce(decisions, 0), lost = coalesce(lost, 0), evaluator = NULL "
        "WHERE match = ?",
        (number,),
    )

"""Grades finished matches, once for each version of the evaluator, and keeps their mistakes."""

from __future__ import annotations

import json
import sqlite3
import time
import warnings
from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from ..analysis import Theme, theme_of
from ..analysis.review.handicap import Handicap, given_up
from ..analysis.table import analyze_together
from ..evaluation.default import evaluator_for
from ..game import Match, RecordError, Rules
from ..game.shapes import SHAPES
from . import matches
from .database import Database, StoreWarning

_TABLES = [(seats, rules) for seats in ("AB", "ABC", "ABCD") for rules in (Rules(), Rules(jokers=2))]
_TABLES += [("AB", Rules(layout=layout, decks=2)) for layout in SHAPES]
"""One of each kind that has an evaluator of its own."""


class Slip(NamedTuple):
    position: str
    played: str
    cost: float
    theme: Theme
    principle: str | None


class Grading(NamedTuple):
    """One person's decisions in one match."""

    seat: int
    decisions: int
    lost: float
    handicap: Handicap
    mistakes: list[Slip]
    evaluator: str | None
    """The version of the one that judged them."""


def owed(db: sqlite3.Connection) -> str:
    """The condition on `results` that picks those with no grades, or with another evaluator's."""
    used = {version for (version,) in db.execute("SELECT DISTINCT evaluator FROM results WHERE evaluator NOT NULL")}
    for names, rules in _TABLES:
        if used:  # An evaluator is loaded only while some version is unaccounted for.
            used.discard(evaluator_for(Match(list(names), 1, 0, rules).position).version)
    if not used:
        return "graded_holes IS NULL"  # It has an index.
    db.create_function("outdated", 1, used.__contains__)
    return "(graded_holes IS NULL OR outdated(evaluator))"


def grading(match: Match, seat: int) -> Iterator[Grading | None]:
    """None after each hole, which is a slice of work, and then the whole."""
    evaluator = evaluator_for(match.position)
    costs, by_hole, mistakes = [], [], []
    for _, hole in groupby(match.history, lambda decision: decision.hole):
        own = [decision for decision in hole if decision.seat == seat]
        by_hole.append(0.0)
        for decision, analysis in zip(own, analyze_together([each.position for each in own]), strict=True):
            row = analysis.row(decision.move)
            costs.append(row.cost)
            by_hole[-1] += given_up(analysis, row.move)
            if not analysis.verdict(row.move).right:
                about = theme_of(analysis, row.move), analysis.reason(row.move).principle
                mistakes.append(Slip(decision.position.to_text(), str(row.move), row.cost, *about))
        yield None
    yield Grading(seat, len(costs), sum(costs), Handicap.of(by_hole), mistakes, evaluator.version)


def grading_next(database: Database) -> Iterator[bool]:
    """Grades the latest match that is owed, if any: False after each slice, and True once it is kept."""
    if not (found := database.read(_next_owed)):
        return
    number, seat, text = found
    try:
        match = Match.from_text(text)
    except RecordError as error:  # One damaged record must not hold up the rest.
        warnings.warn(StoreWarning(f"Stored match {number} is damaged, so it is not graded: {error}"), stacklevel=2)
        database.write(lambda db: _give_up(db, number))
    else:
        for graded in grading(match, seat):
            if graded:
                keep_for_record(database, number, text, graded)
            else:
                yield False
    yield True


def keep_for_record(database: Database, number: int, text: str, graded: Grading) -> None:
    """Keep grades, unless the match was deleted or played otherwise while they were being made."""

    def write(db: sqlite3.Connection) -> None:
        if (stored := matches.record(db, number)) and stored[0] == text:
            keep(db, number, graded, time.time())

    database.write(write)


def keep(db: sqlite3.Connection, number: int, graded: Grading, now: float) -> None:
    """A mistake that is still one keeps its place in the drill's schedule."""
    whose, which = "match = ? AND seat = ?", (number, graded.seat)
    leaks = defaultdict[str, float](float)
    for slip in graded.mistakes:
        if slip.principle:
            leaks[slip.principle] += slip.cost
    columns = "decisions, lost, evaluator, graded_holes, given_up, squares, leaks"
    values = (graded.decisions, graded.lost, graded.evaluator, *graded.handicap, json.dumps(leaks))
    if not db.execute(f"UPDATE results SET ({columns}) = (?, ?, ?, ?, ?, ?, ?) WHERE {whose}", values + which).rowcount:
        return
    before = {position for (position,) in db.execute(f"SELECT position FROM mistakes WHERE {whose}", which)}
    cleared = before - {slip.position for slip in graded.mistakes}
    db.executemany(f"DELETE FROM mistakes WHERE {whose} AND position = ?", [(*which, each) for each in cleared])
    db.executemany(
        f"INSERT INTO mistakes (match, seat, {', '.join(Slip._fields)}, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (match, seat, position) DO UPDATE SET "
        "(played, cost, theme, principle) = (excluded.played, excluded.cost, excluded.theme, excluded.principle)",
        [(*which, *slip, now) for slip in graded.mistakes],
    )


def _next_owed(db: sqlite3.Connection) -> tuple[int, int, str] | None:
    row = db.execute(f"SELECT match, seat FROM results WHERE {owed(db)} ORDER BY match DESC LIMIT 1").fetchone()
    if row is None:
        return None
    text, _ = matches.record(db, row[0]) or ("", 0)
    return row[0], row[1], text


def _give_up(db: sqlite3.Connection, number: int) -> None:
    """A match whose record cannot be read keeps any grades that it has, and is owed no more."""
    db.execute(
        "UPDATE results SET decisions = coalesce(decisions, 0), lost = coalesce(lost, 0), evaluator = NULL, "
        "graded_holes = coalesce(graded_holes, 0) WHERE match = ?",
        (number,),
    )

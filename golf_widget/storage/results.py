"""The table `results`: each person's score in a finished match, and their grades once the match is graded.

Grades are stored with the version of the evaluator that made them. The caller says which versions are `outdated`,
and a result with such grades counts as ungraded until they are remade.
"""

from __future__ import annotations

import json
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ..game import Match
from . import matches, mistakes
from .matches import HandedOver, MatchKind
from .mistakes import OF_PLAYER, MistakeRow

_PLAYED_OUT = "handed_over IS NULL"


class Score(NamedTuple):
    """These are the columns that follow from the match. `first` marks the first person at the table.

    A person who left their seat has the scores of the holes that they finished, and is `handed_over` after that many
    of the match's decisions. Such a result counts in their progress, but not as a match won or lost.
    """

    seat: int
    player: str
    first: bool
    seats: int
    holes: int
    total: int
    best_hole: int
    won: bool
    layout: str
    handed_over: int | None


class Grades(NamedTuple):
    """These are the columns that grading fills. The last three are the sums behind a handicap."""

    decisions: int
    lost: float
    evaluator: str | None
    graded_holes: int
    given_up: float
    squares: float


def scores_of(match: Match, handed_over: HandedOver = ()) -> list[Score]:
    left = dict(handed_over)
    people = [seat for seat, level in enumerate(match.levels) if level is None or seat in left]
    found = []
    for seat in people:
        name, count = match.names[seat], left.get(seat)
        by_hole = [decision.result.scores[seat] for decision in match.history[:count] if decision.result]
        figures = (len(match.names), len(by_hole), sum(by_hole), min(by_hole, default=0))
        won = name in match.winners and count is None
        found.append(Score(seat, name, seat == people[0], *figures, won, match.rules.layout, count))
    return found


def own_kind(match: Match, seat: int, kind: MatchKind) -> MatchKind:
    """A match with help is one only for the people who had it. If its record no longer shows who did, it is for all."""
    helped = {decision.seat for decision in match.history if decision.aids}
    return "unaided" if kind == "helped" and helped and seat not in helped else kind


def add(db: sqlite3.Connection, id: int, score: Score, ended: float, kind: MatchKind, level: str) -> None:
    db.execute(
        f"INSERT INTO results (match, ended, kind, level, {', '.join(Score._fields)}) VALUES ({'?, ' * 13}?)",
        (id, ended, kind, level, *score),
    )


def clear(db: sqlite3.Connection, id: int) -> None:
    db.execute("DELETE FROM results WHERE match = ?", (id,))


def usual_player(db: sqlite3.Connection) -> str | None:
    """Name whoever has played most of late. Only the latest results are counted, as every new table may ask."""
    latest = "SELECT player FROM results ORDER BY match DESC LIMIT 200"
    row = db.execute(f"SELECT player FROM ({latest}) GROUP BY player ORDER BY count(*) DESC, player").fetchone()
    return row[0] if row else None


def players(db: sqlite3.Connection) -> list[str]:
    query = "SELECT player FROM results GROUP BY player ORDER BY count(*) DESC, player"
    return [name for (name,) in db.execute(query)]


def rows(
    db: sqlite3.Connection,
    columns: Sequence[str],
    player: str | None,
    kinds: Collection[MatchKind],
    *,
    played_out: bool = False,
) -> list[tuple[Any, ...]]:
    """Return some columns of a player's results of these kinds, oldest first: all, or those `played_out`."""
    where = f"{OF_PLAYER} AND {_of_kinds(kinds)} AND {_PLAYED_OUT if played_out else 'TRUE'}"
    query = f"SELECT {', '.join(columns)} FROM results WHERE {where} ORDER BY ended, match"
    return db.execute(query, {"player": player}).fetchall()


def count_by_kind(db: sqlite3.Connection, player: str | None) -> dict[MatchKind, int]:
    query = f"SELECT kind, count(*) FROM results WHERE {OF_PLAYER} AND {_PLAYED_OUT} GROUP BY kind"
    return dict(db.execute(query, {"player": player}))


def evaluators(db: sqlite3.Connection) -> set[str]:
    """Return the versions of the evaluators that made the stored grades."""
    return {version for (version,) in db.execute("SELECT DISTINCT evaluator FROM results WHERE evaluator NOT NULL")}


def count_ungraded(db: sqlite3.Connection, outdated: Collection[str]) -> int:
    return int(db.execute(f"SELECT count(*) FROM results WHERE {_ungraded(db, outdated)}").fetchone()[0])


def count_ungraded_of(
    db: sqlite3.Connection, player: str | None, kinds: Collection[MatchKind], outdated: Collection[str]
) -> int:
    query = f"SELECT count(*) FROM results WHERE {OF_PLAYER} AND {_of_kinds(kinds)} AND {_ungraded(db, outdated)}"
    return int(db.execute(query, {"player": player}).fetchone()[0])


def latest_ungraded(db: sqlite3.Connection, outdated: Collection[str]) -> tuple[int, int, int | None, str] | None:
    """Return the match's id, the seat, any hand-over and the record of the latest result that is to be graded."""
    query = f"SELECT match, seat, handed_over FROM results WHERE {_ungraded(db, outdated)} ORDER BY match DESC LIMIT 1"
    if not (row := db.execute(query).fetchone()):
        return None
    id, seat, handed_over = row
    record, _ = matches.record(db, id) or ("", 0)
    return id, seat, handed_over, record


def save_grades(db: sqlite3.Connection, id: int, seat: int, grades: Grades, made: Sequence[MistakeRow]) -> None:
    """Store a seat's grades and the mistakes that it made. The column `leaks` gets the cost of each principle."""
    leaks = defaultdict[str, float](float)
    for mistake in made:
        if mistake.principle:
            leaks[mistake.principle] += mistake.cost
    columns = ", ".join(Grades._fields)
    update = f"UPDATE results SET ({columns}, leaks) = (?, ?, ?, ?, ?, ?, ?) WHERE match = ? AND seat = ?"
    if db.execute(update, (*grades, json.dumps(leaks), id, seat)).rowcount:
        mistakes.replace(db, id, seat, made)


def give_up_grading(db: sqlite3.Connection, id: int) -> None:
    """A match whose record cannot be read keeps any grades that it has, and no longer counts as ungraded."""
    db.execute(
        "UPDATE results SET decisions = coalesce(decisions, 0), lost = coalesce(lost, 0), evaluator = NULL, "
        "graded_holes = coalesce(graded_holes, 0) WHERE match = ?",
        (id,),
    )


def _of_kinds(kinds: Collection[MatchKind]) -> str:
    return f"kind IN ({', '.join(map(repr, kinds))})"


def _ungraded(db: sqlite3.Connection, outdated: Collection[str]) -> str:
    if not outdated:
        return "graded_holes IS NULL"  # This condition has an index.
    db.create_function("outdated", 1, outdated.__contains__)
    return "(graded_holes IS NULL OR outdated(evaluator))"

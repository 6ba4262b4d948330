"""The tables `mistakes` and `retries`: each person's mistakes, and when each is to be asked again."""

from __future__ import annotations

import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from ..game import Move, Position

OF_PLAYER = "CASE WHEN :player IS NULL THEN first ELSE player = :player END"
"""This condition picks the results of a named player, or else of the first person at each table."""


@dataclass(frozen=True)
class Mistake:
    """A mistake is a stored decision whose verdict was not right.

    `cost` is the `Row.cost` of the move, which serves for sorting and sums. A drill shows the verdict's amount.
    """

    id: int
    position: Position
    played: Move
    cost: float
    theme: str


class ThemeCount(NamedTuple):
    theme: str
    mistakes: int
    due: int


class MistakeRow(NamedTuple):
    """These are the columns that grading fills. The position and the move are in their text forms."""

    position: str
    played: str
    cost: float
    theme: str
    principle: str | None


def replace(db: sqlite3.Connection, id: int, seat: int, made: Sequence[MistakeRow]) -> None:
    """Replace a seat's mistakes in a match. One that is still a mistake keeps its place in the schedule."""
    where, now = "match = ? AND seat = ?", time.time()
    before = {position for (position,) in db.execute(f"SELECT position FROM mistakes WHERE {where}", (id, seat))}
    cleared = before - {mistake.position for mistake in made}
    db.executemany(f"DELETE FROM mistakes WHERE {where} AND position = ?", [(id, seat, each) for each in cleared])
    db.executemany(
        f"INSERT INTO mistakes (match, seat, {', '.join(MistakeRow._fields)}, due) VALUES (?, ?, ?, ?, ?, ?, ?, ?) "
        "ON CONFLICT (match, seat, position) DO UPDATE SET "
        "(played, cost, theme, principle) = (excluded.played, excluded.cost, excluded.theme, excluded.principle)",
        [(id, seat, *mistake, now) for mistake in made],
    )
    query = f"SELECT id, position, solved, answered FROM mistakes JOIN retries USING (position) WHERE {where}"
    for mistake_id, position, solved, answered in db.execute(query, (id, seat)).fetchall():
        reschedule(db, mistake_id, solved, answered)
        db.execute("DELETE FROM retries WHERE position = ?", (position,))


def retry(db: sqlite3.Connection, position: str, right: bool, now: float) -> None:
    """Count an answer to the mistake that was made in a position. If its match is not graded yet, the answer waits.

    A position names the player whose turn it is, so the answer counts for nobody else.
    """
    found = db.execute("SELECT id FROM mistakes WHERE position = ?", (position,)).fetchall()
    for (id,) in found:
        reschedule(db, id, right, now)
    if not found:
        db.execute("REPLACE INTO retries VALUES (?, ?, ?)", (position, now, right))


def count_by_theme(db: sqlite3.Connection, player: str | None, now: float) -> list[ThemeCount]:
    rows = db.execute(
        "SELECT theme, count(*), sum(due <= :now) FROM mistakes JOIN results USING (match, seat) "
        f"WHERE {OF_PLAYER} GROUP BY theme ORDER BY 2 DESC, theme",
        {"player": player, "now": now},
    )
    return [ThemeCount(*row) for row in rows]


def count_due(db: sqlite3.Connection, player: str, now: float, most: int) -> int:
    query = "SELECT 1 FROM mistakes CROSS JOIN results USING (match, seat) WHERE due <= ? AND player = ? LIMIT ?"
    return len(db.execute(query, (now, player, most)).fetchall())


def next_up(db: sqlite3.Connection, player: str | None, theme: str | None, count: int, now: float) -> list[Mistake]:
    """Pick those answered wrongly, then the others that are due, dearest first, then those that are due soonest.

    A mistake that has been drilled comes before one that has not, or new ones would keep it from its repeats.
    The picked mistakes are returned with those of one theme together.
    """
    rows = db.execute(
        "SELECT id, position, played, cost, theme FROM mistakes JOIN results USING (match, seat) "
        f"WHERE {OF_PLAYER} AND theme = coalesce(:theme, theme) "
        "ORDER BY streak IS NOT 0, max(due, :now), streak IS NULL, cost DESC LIMIT :count",
        {"player": player, "theme": theme, "count": count, "now": now},
    ).fetchall()
    themes = [row[4] for row in rows]
    return [
        Mistake(id, Position.from_text(position), Move.from_text(played), cost, theme)
        for id, position, played, cost, theme in sorted(rows, key=lambda row: themes.index(row[4]))
    ]


def reschedule(db: sqlite3.Connection, id: int, right: bool, now: float) -> None:
    """FSRS decides how long a right answer rests a mistake. A wrong one makes it due at once."""
    import fsrs  # It is slow to load, and only an answer needs it.

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    query = "SELECT coalesce(streak, 0), stability, difficulty, reviewed FROM mistakes WHERE id = ?"
    for streak, stability, difficulty, reviewed in db.execute(query, (id,)).fetchall():
        card = fsrs.Card(id)
        if reviewed is not None:
            card = fsrs.Card(id, fsrs.State.Review, None, stability, difficulty, last_review=_when(reviewed))
        card, _ = scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, _when(now))
        streak, due = (streak + 1, card.due.timestamp()) if right else (0, now)
        db.execute(
            "UPDATE mistakes SET (streak, due, stability, difficulty, reviewed) = (?, ?, ?, ?, ?) WHERE id = ?",
            (streak, due, card.stability, card.difficulty, now, id),
        )


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)

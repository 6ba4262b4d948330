"""Stored mistakes, and when each is to be asked again."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

from ..analysis import THEMES, Theme
from ..game import Move, Position

WHOSE = "CASE WHEN :player IS NULL THEN first ELSE player = :player END"
"""Picks the results of a named player, or else of the first person at each table."""


@dataclass(frozen=True)
class Mistake:
    """A decision whose verdict was not right."""

    id: int
    position: Position
    played: Move
    cost: float
    """As `Row.cost`: for sorting and sums. A drill shows the verdict's."""
    theme: Theme


class ThemeCount(NamedTuple):
    theme: Theme
    mistakes: int
    due: int


def counts(db: sqlite3.Connection, player: str | None, now: float) -> list[ThemeCount]:
    rows = db.execute(
        "SELECT theme, count(*), sum(due <= :now) FROM mistakes JOIN results USING (match, seat) "
        f"WHERE {WHOSE} GROUP BY theme ORDER BY 2 DESC, theme",
        {"player": player, "now": now},
    )
    return [ThemeCount(*row) for row in rows if row[0] in THEMES]


def count_due(db: sqlite3.Connection, player: str, now: float, most: int) -> int:
    query = "SELECT 1 FROM mistakes CROSS JOIN results USING (match, seat) WHERE due <= ? AND player = ? LIMIT ?"
    return len(db.execute(query, (now, player, most)).fetchall())


def next_up(db: sqlite3.Connection, player: str | None, theme: str | None, count: int, now: float) -> list[Mistake]:
    """Those answered wrongly; then the others that are due, dearest first; then those that will be due soonest.

    A mistake that has been drilled comes before one that has not, or new ones would keep it from its repeats.
    """
    rows = db.execute(
        "SELECT id, position, played, cost, theme FROM mistakes JOIN results USING (match, seat) "
        f"WHERE {WHOSE} AND theme = coalesce(:theme, theme) "
        "ORDER BY streak IS NOT 0, max(due, :now), streak IS NULL, cost DESC LIMIT :count",
        {"player": player, "theme": theme, "count": count, "now": now},
    ).fetchall()
    themes = [row[4] for row in rows]
    return [
        Mistake(number, Position.from_text(position), Move.from_text(played), cost, theme)
        for number, position, played, cost, theme in sorted(rows, key=lambda row: themes.index(row[4]))
    ]


def reschedule(db: sqlite3.Connection, number: int, right: bool, now: float) -> None:
    """FSRS decides how long a right answer rests a mistake. A wrong one makes it due at once."""
    import fsrs  # It is slow to load, and only an answer needs it.

    scheduler = fsrs.Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    query = "SELECT coalesce(streak, 0), stability, difficulty, reviewed FROM mistakes WHERE id = ?"
    for streak, stability, difficulty, reviewed in db.execute(query, (number,)).fetchall():
        card = fsrs.Card(number)
        if reviewed is not None:
            card = fsrs.Card(number, fsrs.State.Review, None, stability, difficulty, last_review=_when(reviewed))
        card, _ = scheduler.review_card(card, fsrs.Rating.Good if right else fsrs.Rating.Again, _when(now))
        streak, due = (streak + 1, card.due.timestamp()) if right else (0, now)
        db.execute(
            "UPDATE mistakes SET (streak, due, stability, difficulty, reviewed) = (?, ?, ?, ?, ?) WHERE id = ?",
            (streak, due, card.stability, card.difficulty, now, number),
        )


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)

"""Stored mistakes, and when each is to be asked again."""

from __future__ import annotations

import sqlite3
from dataclasses import dataclass
from typing import NamedTuple

from ..analysis import THEMES, Theme
from ..game import Move, Position

REST_DAYS = (1, 3, 7, 21, 60)
"""How long a mistake rests after one, two, three... right answers in a row. A wrong answer makes it due at once."""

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


def next_up(db: sqlite3.Connection, player: str | None, theme: str | None, count: int, now: float) -> list[Mistake]:
    """Those answered wrongly; then the others that are due, dearest first; then those that will be due soonest."""
    rows = db.execute(
        "SELECT id, position, played, cost, theme FROM mistakes JOIN results USING (match, seat) "
        f"WHERE {WHOSE} AND theme = coalesce(:theme, theme) "
        "ORDER BY streak IS NOT 0, max(due, :now), cost DESC LIMIT :count",
        {"player": player, "theme": theme, "count": count, "now": now},
    ).fetchall()
    themes = [row[4] for row in rows]
    return [
        Mistake(number, Position.from_text(position), Move.from_text(played), cost, theme)
        for number, position, played, cost, theme in sorted(rows, key=lambda row: themes.index(row[4]))
    ]


def reschedule(db: sqlite3.Connection, number: int, right: bool, now: float) -> None:
    for streak, due in db.execute("SELECT coalesce(streak, 0), due FROM mistakes WHERE id = ?", (number,)).fetchall():
        if not right:
            streak, due = 0, now
        elif due <= now:  # Practice ahead of time earns no longer rest.
            streak, due = streak + 1, now + REST_DAYS[min(streak, len(REST_DAYS) - 1)] * 86_400
        db.execute("UPDATE mistakes SET streak = ?, due = ? WHERE id = ?", (streak, due, number))

"""What each named player has done away from the table: lessons and puzzles."""

import sqlite3
from collections.abc import Iterable

from ..lessons.puzzles.rating import Rating

_FORGOTTEN = 30 * 86_400
"""Seconds after which a puzzle counts as new again."""


def players(db: sqlite3.Connection) -> list[str]:
    """Everybody who has finished a match, done a lesson or a puzzle, or is chosen, in order of name."""
    query = " UNION ".join(f"SELECT player FROM {table}" for table in ("results", "lessons", "answers"))
    return sorted((name for (name,) in db.execute(f"{query} UNION SELECT name FROM chosen")), key=str.casefold)


def chosen(db: sqlite3.Connection) -> str | None:
    """The player who was chosen last."""
    row = db.execute("SELECT name FROM chosen").fetchone()
    return row[0] if row else None


def choose(db: sqlite3.Connection, player: str) -> None:
    """Only the latest is kept, so a mistyped name with nothing to it goes away."""
    db.execute("DELETE FROM chosen")
    db.execute("INSERT INTO chosen VALUES (?)", (player,))


def lessons_done(db: sqlite3.Connection, player: str) -> tuple[str, ...]:
    return tuple(name for (name,) in db.execute("SELECT lesson FROM lessons WHERE player = ? ORDER BY 1", (player,)))


def finish_lesson(db: sqlite3.Connection, player: str, lesson: str, now: float) -> bool:
    """Says whether this is the first time."""
    return db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", (player, lesson, now)).rowcount > 0


def rating(db: sqlite3.Connection, player: str) -> Rating:
    query = "SELECT rating, deviation FROM answers WHERE player = ? ORDER BY answered DESC, rowid DESC LIMIT 1"
    return Rating(*db.execute(query, (player,)).fetchone() or ())


def recent_puzzles(db: sqlite3.Connection, player: str, now: float) -> set[str]:
    """The positions whose answers the player may remember."""
    query = "SELECT position FROM answers WHERE player = ? AND answered > ?"
    return {position for (position,) in db.execute(query, (player, now - _FORGOTTEN))}


def add_answers(db: sqlite3.Connection, player: str, answers: Iterable[tuple[float, str, float, bool]]) -> int:
    """Add those that are new, each as (time, position, the puzzle's rating, solved), and rate from the earliest on."""
    insert = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, 0, 0)"
    times = [answer[0] for answer in answers if db.execute(insert, (player, *answer)).rowcount]
    if not times:
        return 0
    query = "SELECT rowid, answered, puzzle_rating, solved, rating, deviation FROM answers WHERE player = ?"
    current, start = Rating(), min(times)
    for number, answered, puzzle, solved, *stored in db.execute(f"{query} ORDER BY 2, 1", (player,)).fetchall():
        if answered < start:
            current = Rating(*stored)
        else:
            current = current.after(puzzle, solved=solved)
            db.execute("UPDATE answers SET (rating, deviation) = (?, ?) WHERE rowid = ?", (*current, number))
    return len(times)

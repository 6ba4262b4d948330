"""The tables `chosen`, `lessons` and `answers`: who the players are, and what they have done away from the table."""

import sqlite3
from collections.abc import Callable, Iterable
from typing import NamedTuple

_FORGOTTEN = 30 * 86_400
"""A puzzle counts as new again after this many seconds."""

StoredRating = tuple[float, float]
"""A stored rating is a value and its deviation."""


class Answer(NamedTuple):
    """An answer is a player's first try at a puzzle. `answered` is in seconds since 1970."""

    answered: float
    position: str
    puzzle_rating: float
    solved: bool


Rate = Callable[[StoredRating | None, Answer], StoredRating]
"""The caller says how an answer moves a rating. A newcomer's rating is None."""


def everybody(db: sqlite3.Connection) -> list[str]:
    """List everybody who has finished a match, done a lesson or a puzzle, or is chosen, in order of name."""
    query = " UNION ".join(f"SELECT player FROM {table}" for table in ("results", "lessons", "answers"))
    return sorted((name for (name,) in db.execute(f"{query} UNION SELECT name FROM chosen")), key=str.casefold)


def chosen(db: sqlite3.Connection) -> str | None:
    row = db.execute("SELECT name FROM chosen").fetchone()
    return row[0] if row else None


def choose(db: sqlite3.Connection, player: str) -> None:
    """Only the latest choice is kept, so a mistyped name with nothing to it goes away."""
    db.execute("DELETE FROM chosen")
    db.execute("INSERT INTO chosen VALUES (?)", (player,))


def lessons_done(db: sqlite3.Connection, player: str) -> dict[str, float]:
    """Return the time at which each lesson was done, in order of the lessons' names."""
    return dict(db.execute("SELECT lesson, done FROM lessons WHERE player = ? ORDER BY lesson", (player,)))


def finish_lesson(db: sqlite3.Connection, player: str, lesson: str, now: float) -> bool:
    """Note that a lesson is done, and say whether this is the first time."""
    return db.execute("INSERT OR IGNORE INTO lessons VALUES (?, ?, ?)", (player, lesson, now)).rowcount > 0


def rating(db: sqlite3.Connection, player: str) -> StoredRating | None:
    query = "SELECT rating, deviation FROM answers WHERE player = ? ORDER BY answered DESC, rowid DESC LIMIT 1"
    latest: StoredRating | None = db.execute(query, (player,)).fetchone()
    return latest


def rating_history(db: sqlite3.Connection, player: str) -> list[tuple[float, bool]]:
    """List the rating after each answer, and whether that puzzle was solved, oldest first."""
    query = "SELECT rating, solved FROM answers WHERE player = ? ORDER BY answered, rowid"
    return db.execute(query, (player,)).fetchall()


def answers(db: sqlite3.Connection, player: str) -> list[Answer]:
    query = f"SELECT {', '.join(Answer._fields)} FROM answers WHERE player = ? ORDER BY answered, rowid"
    rows = db.execute(query, (player,))
    return [Answer(answered, position, puzzle, bool(solved)) for answered, position, puzzle, solved in rows]


def recent_puzzles(db: sqlite3.Connection, player: str, now: float) -> set[str]:
    """Return the positions whose answers the player may remember."""
    query = "SELECT position FROM answers WHERE player = ? AND answered > ?"
    return {position for (position,) in db.execute(query, (player, now - _FORGOTTEN))}


def add_answers(db: sqlite3.Connection, player: str, given: Iterable[Answer], rate: Rate) -> int:
    """Add the answers that are new and count them. The player is rated again from the earliest of them on."""
    insert = "INSERT OR IGNORE INTO answers VALUES (?, ?, ?, ?, ?, 0, 0)"
    times = [answer.answered for answer in given if db.execute(insert, (player, *answer)).rowcount]
    if not times:
        return 0
    query = f"SELECT rowid, rating, deviation, {', '.join(Answer._fields)} FROM answers WHERE player = ?"
    current, earliest = None, min(times)
    for rowid, value, deviation, *fields in db.execute(f"{query} ORDER BY answered, rowid", (player,)).fetchall():
        if (answer := Answer(*fields)).answered < earliest:
            current = value, deviation
        else:
            current = rate(current, answer)
            db.execute("UPDATE answers SET (rating, deviation) = (?, ?) WHERE rowid = ?", (*current, rowid))
    return len(times)

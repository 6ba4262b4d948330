"""A finished match's row for each person in it."""

import sqlite3
from typing import NamedTuple

from ..game import Match
from .matches import Kind


class Scored(NamedTuple):
    seat: int
    player: str
    first: bool
    """Whether this is the first person at the table."""
    seats: int
    holes: int
    total: int
    best_hole: int
    won: bool


def of(match: Match) -> list[Scored]:
    people = [seat for seat, level in enumerate(match.levels) if level is None]
    found = []
    for seat in people:
        name, scores = match.names[seat], [result.scores[seat] for result in match.results]
        figures = (len(match.names), len(scores), sum(scores), min(scores))
        found.append(Scored(seat, name, seat == people[0], *figures, name in match.winners))
    return found


def add(db: sqlite3.Connection, number: int, scored: Scored, ended: float, kind: Kind, level: str) -> None:
    db.execute(
        f"INSERT INTO results (match, ended, kind, level, {', '.join(Scored._fields)}) VALUES ({'?, ' * 11}?)",
        (number, ended, kind, level, *scored),
    )

"""Exporting progress, and merging an export into a store."""

from __future__ import annotations

import secrets
import sqlite3
import time
from collections.abc import Iterator
from typing import NamedTuple

import msgspec
from msgspec.structs import astuple

from ..analysis.review.handicap import Handicap
from ..formats.record_parts import write_ending, write_header, write_holes
from ..game import GolfError, Match, Position
from ..game.errors import located
from ..game.rules import check_name
from . import grades, learning, matches, results
from .database import Database
from .progress_file import VERSION, Answered, Drilled, Finished, Graded, Learner, ProgressFile, read_progress

_RESULT = ", ".join(Graded.__struct_fields__[1:])
_MISTAKE = ", ".join(Drilled.__struct_fields__)


class Imported(NamedTuple):
    """Whose progress a file had, and how much of it was new to the store."""

    players: tuple[str, ...]
    matches: int
    lessons: int
    puzzles: int


class _Checked(NamedTuple):
    """A match that has been replayed, as the rows that it will take."""

    source: Finished
    seed: str
    level: str
    summary: str
    header: str
    ending: str
    holes: dict[int, str]
    results: list[results.Scored]


def exported(db: sqlite3.Connection, player: str | None) -> bytes:
    names = learning.players(db) if player is None else [player]
    query = (
        "SELECT id, saved, kind FROM matches WHERE id IN (SELECT match FROM results WHERE player = coalesce(?, player))"
    )
    finished = [_finished(db, player, *row) for row in db.execute(f"{query} ORDER BY id", (player,)).fetchall()]
    return msgspec.json.encode(ProgressFile(VERSION, [_learner(db, name) for name in names], finished))


def _learner(db: sqlite3.Connection, name: str) -> Learner:
    lessons = dict(db.execute("SELECT lesson, done FROM lessons WHERE player = ?", (name,)))
    query = "SELECT answered, position, puzzle_rating, solved FROM answers WHERE player = ? ORDER BY answered, rowid"
    rows = db.execute(query, (name,))
    return Learner(name, lessons, [Answered(when, text, rating, bool(solved)) for when, text, rating, solved in rows])


def _finished(db: sqlite3.Connection, player: str | None, number: int, saved: float, kind: matches.Kind) -> Finished:
    graded = []
    query = f"SELECT {_RESULT} FROM results WHERE match = ? AND player = coalesce(?, player)"
    for row in db.execute(query, (number, player)).fetchall():
        mistakes = db.execute(f"SELECT {_MISTAKE} FROM mistakes WHERE match = ? AND seat = ?", (number, row[0]))
        graded.append(Graded([Drilled(*each) for each in mistakes], *row))
    record, _ = matches.record(db, number) or ("", 0)
    return Finished(saved, kind, record, graded)


def importing(database: Database, text: str) -> Iterator[float | Imported]:
    """The share that is checked, after each match, and at last what was added. Nothing is written until all is."""
    file, checked = read_progress(text), []
    for learner in file.players:
        check_name(learner.name)
    for number, each in enumerate(file.matches, 1):
        with located(f"match {number}"):
            checked.append(_checked(each))
        yield number / len(file.matches)
    yield database.write(lambda db: _merge(db, file.players, checked))


def _checked(source: Finished) -> _Checked:
    match = Match.from_text(source.record)
    if not match.is_over:
        raise GolfError("it is not finished")
    scored = results.of(match)
    for graded in source.results:
        if graded.seat not in [each.seat for each in scored]:
            raise GolfError(f"it has grades for seat {graded.seat}, where no person sits")
        for mistake in graded.mistakes:
            Position.from_text(mistake.position).legal(mistake.played)
    seed = "" if match.seed is None else str(match.seed)
    parts = write_header(match), write_ending(match), write_holes(match, 0)
    return _Checked(source, seed, matches.opposition(match), matches.summary(match), *parts, scored)


def _merge(db: sqlite3.Connection, players: list[Learner], checked: list[_Checked]) -> Imported:
    added = lessons = puzzles = 0
    for match in checked:
        known = db.execute("SELECT id FROM matches WHERE saved = ? AND header = ?", (match.source.saved, match.header))
        numbers = [number for (number,) in known]
        added += not numbers
        number = numbers[0] if numbers else _add_match(db, match)
        for graded in match.source.results:
            _merge_grades(db, number, graded)
    for player in players:
        lessons += sum(learning.finish_lesson(db, player.name, *each) for each in player.lessons.items())
        puzzles += learning.add_answers(db, player.name, map(astuple, player.puzzles))
    return Imported(tuple(player.name for player in players), added, lessons, puzzles)


def _add_match(db: sqlite3.Connection, match: _Checked) -> int:
    saved, kind = match.source.saved, match.source.kind
    number = db.execute(
        "INSERT INTO matches (stamp, saved, seed, kind, level, finished, summary, header, ending) "
        "VALUES (?, ?, ?, ?, ?, TRUE, ?, ?, ?)",
        (secrets.randbits(63), saved, match.seed, kind, match.level, match.summary, match.header, match.ending),
    ).lastrowid
    assert number is not None
    db.executemany("INSERT INTO holes VALUES (?, ?, ?)", [(number, *hole) for hole in match.holes.items()])
    kinds = {graded.seat: graded.kind for graded in match.source.results}
    for scored in match.results:
        results.add(db, number, scored, saved, kinds.get(scored.seat, kind), match.level)
    return number


def _merge_grades(db: sqlite3.Connection, number: int, graded: Graded) -> None:
    """The store's own grades stand. Of a mistake's two schedules, the one answered later does."""
    whose, which = "match = ? AND seat = ?", (number, graded.seat)
    ungraded = db.execute(f"SELECT 1 FROM results WHERE {whose} AND decisions IS NULL", which).fetchall()
    if ungraded and graded.decisions is not None:
        handicap = Handicap(graded.graded_holes or 0, graded.given_up or 0.0, graded.squares or 0.0)
        slips = [
            grades.Slip(each.position, each.played, each.cost, each.theme, each.principle) for each in graded.mistakes
        ]
        # Grades from before the handicap are shown, and owed again.
        evaluator = graded.evaluator if handicap.holes else "unrecorded"
        grading = grades.Grading(graded.seat, graded.decisions, graded.lost or 0.0, handicap, slips, evaluator)
        grades.keep(db, number, grading, time.time())
    db.executemany(
        "UPDATE mistakes SET (streak, due, stability, difficulty, reviewed) = (?1, ?2, ?3, ?4, ?5) "
        "WHERE match = ?6 AND seat = ?7 AND position = ?8 AND coalesce(reviewed, 0) < ?5",
        [
            (each.streak, each.due, each.stability, each.difficulty, each.reviewed, *which, each.position)
            for each in graded.mistakes
            if each.stability and each.difficulty
        ],
    )

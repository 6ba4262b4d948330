"""The JSON file that carries progress from one store to another: its format, its export and its import."""

from __future__ import annotations

import re
import secrets
import sqlite3
from collections.abc import Collection, Iterator
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import astuple

from ..game import GolfError, Match, Position
from ..game.errors import brief, located
from ..game.files import FileKind
from ..game.record import write_holes
from ..game.seats import check_name
from . import matches, players, results
from .database import Database
from .matches import HandedOver, MatchKind, MatchRow
from .mistakes import MistakeRow

MAX_PROGRESS_FILE = 250_000_000
"""A file of more bytes than this is refused."""
KIND = FileKind(
    "a progress file",
    re.compile(r'\W*golf_progress"').match,
    re.compile(r'"(record|answered)":|"lessons":\s*\{\s*"').search,
)
_VERSION = 2

_Time = Annotated[float, Meta(ge=0, le=1e11)]
"""A time is in seconds since 1970."""
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Points = Annotated[float, Meta(ge=0, le=1e9)]
_Word = Annotated[str, Meta(max_length=200)]


class _MistakeEntry(Struct):
    """A mistake comes with its place in the schedule. The fields are named as the store's columns are."""

    position: str
    played: str
    cost: _Points
    theme: _Word
    principle: _Word | None
    streak: _Count | None
    due: _Time
    stability: Annotated[float, Meta(ge=0.001, le=1e6)] | None
    difficulty: Annotated[float, Meta(ge=1, le=10)] | None
    reviewed: _Time | None


class _ResultEntry(Struct):
    """A result is one person's part in a match. Its figures are null until it is graded."""

    mistakes: list[_MistakeEntry]
    seat: _Count
    kind: MatchKind
    decisions: _Count | None
    lost: _Points | None
    evaluator: _Word | None
    graded_holes: _Count | None
    given_up: _Points | None
    squares: _Points | None


class _MatchEntry(Struct):
    """A match is known by when it was `begun`, which a correction leaves alone. Version 1 has only `saved`."""

    saved: _Time
    kind: MatchKind
    record: str
    results: list[_ResultEntry]
    begun: _Time | None = None
    handed_over: tuple[tuple[_Count, _Count], ...] = ()


class _AnswerEntry(Struct):
    answered: _Time
    position: Annotated[str, Meta(max_length=2_000)]
    puzzle_rating: Annotated[float, Meta(ge=0, le=4_000)]
    solved: bool


class _PlayerEntry(Struct):
    """`lessons` has the time at which each was done."""

    name: str
    lessons: dict[_Word, _Time]
    puzzles: list[_AnswerEntry]


class _Header(Struct):
    """The version comes first, and is read by itself, so that a later format is not taken for damage."""

    golf_progress: int


class _ProgressFile(_Header):
    players: list[_PlayerEntry]
    matches: list[_MatchEntry]


class Imported(NamedTuple):
    """An import says whose progress the file had, and how much of it was new to the store."""

    players: tuple[str, ...]
    matches: int
    lessons: int
    puzzles: int


class _ReplayedMatch(NamedTuple):
    """A match of the file has been replayed, and taken apart into the rows that it will fill."""

    entry: _MatchEntry
    row: MatchRow
    holes: dict[int, str]
    scores: list[results.Score]
    kinds: dict[int, MatchKind]


def export(db: sqlite3.Connection, player: str | None) -> str:
    """Write the file for one player, or with None for everybody."""
    names = players.everybody(db) if player is None else [player]
    theirs = "SELECT match FROM results WHERE player = coalesce(?, player)"
    rows = db.execute(f"SELECT id FROM matches WHERE id IN ({theirs}) ORDER BY id", (player,)).fetchall()
    entries = [_player_entry(db, name) for name in names], [_match_entry(db, player, *row) for row in rows]
    return msgspec.json.encode(_ProgressFile(_VERSION, *entries)).decode()


def import_in_steps(
    database: Database, text: str, themes: Collection[str], rate: players.Rate
) -> Iterator[float | Imported]:
    """Yield the share that is checked after each match, and then what was added. Nothing is written before that."""
    file, replayed = _read(text), []
    for player in file.players:
        check_name(player.name)
    for number, entry in enumerate(file.matches, 1):
        with located(f"match {number}"):
            replayed.append(_replay(entry, themes))
        yield number / len(file.matches)
    yield database.write(lambda db: _merge(db, file.players, replayed, rate))


def _player_entry(db: sqlite3.Connection, name: str) -> _PlayerEntry:
    puzzles = [_AnswerEntry(*answer) for answer in players.answers(db, name)]
    return _PlayerEntry(name, players.lessons_done(db, name), puzzles)


def _match_entry(db: sqlite3.Connection, player: str | None, id: int) -> _MatchEntry:
    saved, kind, begun = db.execute("SELECT saved, kind, begun FROM matches WHERE id = ?", (id,)).fetchone()
    result_columns = ", ".join(_ResultEntry.__struct_fields__[1:])
    of_match = f"SELECT {result_columns} FROM results WHERE match = ? AND player = coalesce(?, player)"
    of_seat = f"SELECT {', '.join(_MistakeEntry.__struct_fields__)} FROM mistakes WHERE match = ? AND seat = ?"
    entries = [
        _ResultEntry([_MistakeEntry(*mistake) for mistake in db.execute(of_seat, (id, seat))], seat, *rest)
        for seat, *rest in db.execute(of_match, (id, player)).fetchall()
    ]
    record, _ = matches.record(db, id) or ("", 0)
    return _MatchEntry(saved, kind, record, entries, begun, matches.handed_over(db, id))


def _read(text: str) -> _ProgressFile:
    text = text.removeprefix("\ufeff")
    try:
        if not 1 <= (version := msgspec.json.decode(text, type=_Header).golf_progress) <= _VERSION:
            raise GolfError(f"this progress file is version {version}, and this release reads up to version {_VERSION}")
        return msgspec.json.decode(text, type=_ProgressFile)
    except (msgspec.DecodeError, RecursionError) as error:
        if '"golf_progress"' in text[:100]:
            raise GolfError(f"this progress file is damaged or cut short: {error}") from None
        raise GolfError("this is not a progress file: choose one that was made by Export, under Progress") from None


def _replay(entry: _MatchEntry, themes: Collection[str]) -> _ReplayedMatch:
    match = Match.from_text(entry.record)
    if not match.is_over:
        raise GolfError("it is not finished")
    handed_over: HandedOver = entry.handed_over
    if any(seat >= len(match.names) or count > len(match.history) for seat, count in handed_over):
        raise GolfError("it has a hand-over of a seat or a move that the match lacks")
    scores = results.scores_of(match, handed_over)
    for result in entry.results:
        if result.seat not in [score.seat for score in scores]:
            raise GolfError(f"it has grades for seat {result.seat}, where no person sits")
        for mistake in result.mistakes:
            Position.from_text(mistake.position).legal(mistake.played)
            if mistake.theme not in themes:
                raise GolfError(f"it has a mistake of the unknown theme {brief(mistake.theme)}")
    kinds = {score.seat: results.own_kind(match, score.seat, entry.kind) for score in scores}
    kinds |= {result.seat: result.kind for result in entry.results}
    return _ReplayedMatch(entry, MatchRow.of(match, handed_over), write_holes(match, 0), scores, kinds)


def _merge(
    db: sqlite3.Connection, people: list[_PlayerEntry], replayed: list[_ReplayedMatch], rate: players.Rate
) -> Imported:
    added = lessons = puzzles = 0
    for match in replayed:
        added += _merge_match(db, match)
    for player in people:
        lessons += sum(players.finish_lesson(db, player.name, *done) for done in player.lessons.items())
        answers = [players.Answer(*astuple(entry)) for entry in player.puzzles]
        puzzles += players.add_answers(db, player.name, answers, rate)
    return Imported(tuple(player.name for player in people), added, lessons, puzzles)


def _merge_match(db: sqlite3.Connection, match: _ReplayedMatch) -> bool:
    """Say whether the match is new. Of two copies that a correction has made different, the later one stands."""
    entry, stamp = match.entry, secrets.randbits(63)
    begun = entry.saved if entry.begun is None else entry.begun
    query = "SELECT id FROM matches WHERE header = ? AND (begun = ? OR saved = ?)"
    known = db.execute(query, (match.row.header, begun, entry.saved)).fetchall()
    id = known[0][0] if known else matches.add(db, match.row, entry.kind, begun, entry.saved, stamp)
    ours = _match_entry(db, None, id)
    is_alike = ours.record == "".join([match.row.header, *match.holes.values(), match.row.ending])
    replaces = not known or (not is_alike and entry.saved > ours.saved)
    if replaces:
        matches.update(db, id, match.row, entry.kind, entry.saved, stamp)
        matches.replace_holes(db, id, match.holes)
        results.clear(db, id)
        for score in match.scores:
            results.add(db, id, score, entry.saved, match.kinds[score.seat], match.row.level)
    for result in entry.results if replaces or is_alike else ():
        _merge_grades(db, id, result)
    for result in (*ours.results, *entry.results):
        _merge_schedule(db, id, result)
    return not known


def _merge_grades(db: sqlite3.Connection, id: int, result: _ResultEntry) -> None:
    """The store's own grades stand."""
    query = "SELECT 1 FROM results WHERE match = ? AND seat = ? AND decisions IS NULL"
    if result.decisions is None or not db.execute(query, (id, result.seat)).fetchall():
        return
    # Grades from before the handicap are shown until they are remade.
    evaluator = result.evaluator if result.graded_holes else "unrecorded"
    handicap = result.graded_holes or 0, result.given_up or 0.0, result.squares or 0.0
    made = [MistakeRow(each.position, each.played, each.cost, each.theme, each.principle) for each in result.mistakes]
    grades = results.Grades(result.decisions, result.lost or 0.0, evaluator, *handicap)
    results.save_grades(db, id, result.seat, grades, made)


def _merge_schedule(db: sqlite3.Connection, id: int, result: _ResultEntry) -> None:
    """Of a mistake's two schedules, the one that was answered later stands."""
    db.executemany(
        "UPDATE mistakes SET (streak, due, stability, difficulty, reviewed) = (?1, ?2, ?3, ?4, ?5) "
        "WHERE match = ?6 AND seat = ?7 AND position = ?8 AND coalesce(reviewed, 0) < ?5",
        [
            (each.streak, each.due, each.stability, each.difficulty, each.reviewed, id, result.seat, each.position)
            for each in result.mistakes
            if each.stability and each.difficulty
        ],
    )

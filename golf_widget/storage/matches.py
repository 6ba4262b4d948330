"""The tables `matches` and `holes`: how a match is taken apart, listed and put back together."""

from __future__ import annotations

import csv
import io
import re
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, NamedTuple

import msgspec

from ..game import Match
from ..game.files import FileKind
from ..game.record import write_ending, write_header
from ..game.seats import LEVEL_NAMES
from ..support.spreadsheet import guarded
from .database import StoreError

MatchKind = Literal["unaided", "helped", "replay", "house", "position"]
"""Matches of one kind are counted apart from the others."""
HandedOver = tuple[tuple[int, int], ...]
"""Each pair is a seat that a person left to a computer player, and how many decisions the match had by then."""
_SET_UPS_SEARCHED = 20
RESULTS_FILE = FileKind(
    "a table of results", re.compile(r"\W*match\W+saved\W+kind\b").match, re.compile(r"\n\S").search
)


@dataclass(frozen=True)
class StoredMatch:
    """A stored match is one line of the list of matches. `Store.load(id)` gives the match itself."""

    id: int
    saved: datetime
    kind: MatchKind
    finished: bool
    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    totals: tuple[int, ...]
    hole: int
    holes: int
    """A finished match has the holes that it took, which a rule such as `play_to` may have cut short."""
    handed_over: HandedOver = ()

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for name, level in zip(self.names, self.levels, strict=True) if level is None)

    @property
    def winners(self) -> tuple[str, ...]:
        best = min(self.totals) if self.finished else None
        return tuple(name for name, total in zip(self.names, self.totals, strict=True) if total == best)


class _Summary(msgspec.Struct, omit_defaults=True):
    """The column `summary` holds what a list shows, so that listing replays no record."""

    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    totals: tuple[int, ...]
    hole: int
    holes: int
    handed_over: HandedOver = ()


class MatchRow(NamedTuple):
    """These are the columns that follow from the match itself. `seed` is empty for real cards."""

    seed: str
    level: str
    finished: bool
    summary: str
    header: str
    ending: str

    @classmethod
    def of(cls, match: Match, handed_over: HandedOver = ()) -> MatchRow:
        seed = "" if match.seed is None else str(match.seed)
        summary = _Summary(match.names, match.levels, match.totals, match.position.hole or 1, match.holes, handed_over)
        as_json = msgspec.json.encode(summary).decode()
        level = _opposition(level for seat, level in enumerate(match.levels) if seat not in dict(handed_over))
        return cls(seed, level, match.is_over, as_json, write_header(match), write_ending(match))


def add(db: sqlite3.Connection, row: MatchRow, kind: MatchKind, begun: float, saved: float, stamp: int) -> int:
    """Add a match that has no holes yet, and return its id. Other stores know it by the time when it was `begun`."""
    columns = f"kind, begun, saved, stamp, {', '.join(MatchRow._fields)}"
    added = db.execute(f"INSERT INTO matches ({columns}) VALUES ({'?, ' * 9}?)", (kind, begun, saved, stamp, *row))
    assert added.lastrowid is not None
    return added.lastrowid


def update(db: sqlite3.Connection, id: int, row: MatchRow, kind: MatchKind, saved: float, stamp: int) -> None:
    """The seed and the level stay as they were first saved."""
    db.execute(
        "UPDATE matches SET (kind, saved, stamp, finished, summary, header, ending) = (?, ?, ?, ?, ?, ?, ?) "
        "WHERE id = ?",
        (kind, saved, stamp, row.finished, row.summary, row.header, row.ending, id),
    )


def replace_holes(db: sqlite3.Connection, id: int, holes: Mapping[int, str], *, after: int = 0) -> None:
    db.execute("DELETE FROM holes WHERE match = ? AND hole > ?", (id, after))
    db.executemany("INSERT INTO holes VALUES (?, ?, ?)", [(id, hole, moves) for hole, moves in holes.items()])


def delete(db: sqlite3.Connection, id: int) -> bool:
    """Delete a match with its holes, results and mistakes, and say whether it was there."""
    return db.execute("DELETE FROM matches WHERE id = ?", (id,)).rowcount > 0


def was_deleted(db: sqlite3.Connection, id: int | None) -> bool:
    """An id is given out once. If this file has not reached it, or has another match there, it is a new file."""
    given = db.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?", (id,)).fetchone()
    return bool(given) and not db.execute("SELECT 1 FROM matches WHERE id = ?", (id,)).fetchone()


def record(db: sqlite3.Connection, id: int) -> tuple[str, int] | None:
    """Return a match's record, and the stamp of the save that left it so."""
    if not (row := db.execute("SELECT header, ending, stamp FROM matches WHERE id = ?", (id,)).fetchone()):
        return None
    header, ending, stamp = row
    holes = [moves for (moves,) in db.execute("SELECT moves FROM holes WHERE match = ? ORDER BY hole", (id,))]
    return "".join(map(str, [header, *holes, ending])), stamp


def handed_over(db: sqlite3.Connection, id: int) -> HandedOver:
    return next((match.handed_over for match in _latest(db, f"id = {id:d}")), ())


def listed(db: sqlite3.Connection, finished: bool | None, limit: int | None, skip: int) -> list[StoredMatch]:
    where = {None: "TRUE", True: "finished", False: "NOT finished"}[finished]
    return list(_latest(db, where, -1 if limit is None else limit, skip))


def of_seed(db: sqlite3.Connection, seed: str) -> list[StoredMatch]:
    rows = db.execute("SELECT id, saved, kind, finished, summary FROM matches WHERE seed = ?", (seed,))
    return [_stored(*row) for row in rows.fetchall()]


def resumable(db: sqlite3.Connection) -> StoredMatch | None:
    """Find the latest unfinished match with a person in it, or else the latest that was watched."""
    unfinished = "NOT finished AND kind != 'position'"
    # A person's level is null in the summary. The word may also be in a name, so each is checked.
    likely = _latest(db, f"{unfinished} AND instr(summary, 'null')")
    return next((match for match in likely if match.people), None) or next(_latest(db, unfinished, 1), None)


def last_set_up(db: sqlite3.Connection, *, real: bool) -> StoredMatch | None:
    """Find the latest match with a person in it, among those with real cards or those that were dealt."""
    where = f"seed {'=' if real else '!='} '' AND kind != 'position' AND instr(summary, 'null')"
    return next((match for match in _latest(db, where, _SET_UPS_SEARCHED) if match.people), None)


def to_csv(matches: Iterable[StoredMatch]) -> str:
    """Write a row for each seat of each match. The BOM tells a spreadsheet that the text is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["match", "saved", "kind", "finished", "holes", "seat", "name", "level", "total", "won"])
    for match in matches:
        about = [match.id, match.saved.isoformat(timespec="seconds"), match.kind, match.finished, match.holes]
        for seat, (name, level, total) in enumerate(zip(match.names, match.levels, match.totals, strict=True), 1):
            writer.writerow([*about, seat, _as_text(name), _as_text(level or ""), total, name in match.winners])
    return "\ufeff" + text.getvalue()


def _opposition(seated: Iterable[str | None]) -> str:
    """Name the computer players' level. It may be "mixed" or "custom", and is "people" where there are none."""
    levels = {level if level in LEVEL_NAMES else "custom" for level in seated if level}
    return "mixed" if len(levels) > 1 else next(iter(levels), "people")


def _latest(db: sqlite3.Connection, where: str, limit: int = -1, skip: int = 0) -> Iterator[StoredMatch]:
    rows = db.execute(
        f"SELECT id, saved, kind, finished, summary FROM matches WHERE {where} "
        "ORDER BY saved DESC, id DESC LIMIT ? OFFSET ?",
        (limit, skip),
    )
    # A cursor left half read would hold the file open, and its lock, after the connection is closed.
    return (_stored(*row) for row in rows.fetchall())


def _stored(id: int, saved: float, kind: MatchKind, finished: int, text: str) -> StoredMatch:
    try:
        summary, when = msgspec.json.decode(text, type=_Summary), datetime.fromtimestamp(saved, UTC)
    except (ValueError, TypeError, OverflowError, msgspec.DecodeError) as error:
        raise StoreError(f"stored match {id} is damaged ({error}): Store().delete({id}) removes it") from None
    if finished:
        summary.holes = summary.hole
    return StoredMatch(id, when, kind, bool(finished), **msgspec.structs.asdict(summary))


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula, or reading it as a number or a date."""
    return guarded(cell) if not cell or cell[0].isalpha() else f"'{cell}"

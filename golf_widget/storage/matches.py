"""Stored matches: how each is summed up, listed and put back together."""

from __future__ import annotations

import csv
import io
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, get_args

import msgspec

from ..formats.levels import LEVEL_NAMES
from ..game import Match
from .database import StoreError

Kind = Literal["unaided", "helped", "replay", "house", "position"]
"""Matches of one kind are counted apart from the others."""
KINDS: tuple[Kind, ...] = get_args(Kind)


class _Summary(msgspec.Struct):
    """What a list shows, so that it need not replay any record."""

    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    totals: tuple[int, ...]
    hole: int
    holes: int


@dataclass(frozen=True)
class StoredMatch:
    """One line of the list of matches. `Store.load(id)` gives the match itself."""

    id: int
    saved: datetime
    kind: Kind
    finished: bool
    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    totals: tuple[int, ...]
    hole: int
    holes: int

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(name for name, level in zip(self.names, self.levels, strict=True) if level is None)

    @property
    def winners(self) -> tuple[str, ...]:
        best = min(self.totals) if self.finished else None
        return tuple(name for name, total in zip(self.names, self.totals, strict=True) if total == best)


def summary(match: Match) -> str:
    found = _Summary(match.names, match.levels, match.totals, match.position.hole or 1, match.holes)
    return msgspec.json.encode(found).decode()


def opposition(match: Match) -> str:
    """The level of the computer players; or "mixed", "custom", or "people" where there are none."""
    levels = {level if level in LEVEL_NAMES else "custom" for level in match.levels if level}
    return "mixed" if len(levels) > 1 else next(iter(levels), "people")


def listed(db: sqlite3.Connection, where: str, limit: int = -1, skip: int = 0) -> Iterator[StoredMatch]:
    rows = db.execute(
        f"SELECT id, saved, kind, finished, summary FROM matches WHERE {where} "
        "ORDER BY saved DESC, id DESC LIMIT ? OFFSET ?",
        (limit, skip),
    )
    # A cursor left half read would hold the file open, and its lock, after the connection is closed.
    return (_stored(*row) for row in rows.fetchall())


def of_seed(db: sqlite3.Connection, seed: str) -> list[StoredMatch]:
    rows = db.execute("SELECT id, saved, kind, finished, summary FROM matches WHERE seed = ?", (seed,))
    return [_stored(*row) for row in rows.fetchall()]


def resumable(db: sqlite3.Connection) -> StoredMatch | None:
    """The latest unfinished match with a person in it, or else the latest that was watched."""
    unfinished = "NOT finished AND kind != 'position'"
    # A person's level is null in the summary. The word may also be in a name, so each is checked.
    likely = listed(db, f"{unfinished} AND instr(summary, 'null')")
    return next((match for match in likely if None in match.levels), None) or next(listed(db, unfinished, 1), None)


def _stored(number: int, saved: float, kind: Kind, finished: int, text: str) -> StoredMatch:
    try:
        found, when = msgspec.json.decode(text, type=_Summary), datetime.fromtimestamp(saved, UTC)
    except (ValueError, TypeError, OverflowError, msgspec.DecodeError) as error:
        raise StoreError(f"stored match {number} is damaged ({error}): Store().delete({number}) removes it") from None
    return StoredMatch(number, when, kind, bool(finished), **msgspec.structs.asdict(found))


def record(db: sqlite3.Connection, number: int) -> tuple[str, int] | None:
    """A match's record, and the stamp of the save that left it so."""
    row = db.execute("SELECT header, ending, stamp FROM matches WHERE id = ?", (number,)).fetchone()
    if row is None:
        return None
    holes = [moves for (moves,) in db.execute("SELECT moves FROM holes WHERE match = ? ORDER BY hole", (number,))]
    return "".join(map(str, [row[0], *holes, row[1]])), row[2]


def to_csv(matches: Iterable[StoredMatch]) -> str:
    """A row for each seat of each match. The BOM tells a spreadsheet that it is UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["match", "saved", "kind", "finished", "holes", "seat", "name", "level", "total", "won"])
    for match in matches:
        about = [match.id, match.saved.isoformat(timespec="seconds"), match.kind, match.finished, match.holes]
        for seat, (name, level, total) in enumerate(zip(match.names, match.levels, match.totals, strict=True), 1):
            writer.writerow([*about, seat, _as_text(name), _as_text(level or ""), total, name in match.winners])
    return "\ufeff" + text.getvalue()


def _as_text(cell: str) -> str:
    """An apostrophe keeps a spreadsheet from running a name as a formula, or reading it as a number or a date."""
    return cell if not cell or cell[0].isalpha() else f"'{cell}"

"""Keeps one live match and its place in the store alike."""

from __future__ import annotations

import secrets
import sqlite3
import time
from typing import Protocol

from ..formats.record_parts import write_ending, write_header, write_holes
from ..game import Decision, GolfError, Match, RealMatch
from . import results
from .database import Database, StoreError
from .matches import Kind, StoredMatch, of_seed, opposition, summary


class _Store(Protocol):
    _database: Database


class MovedOnError(GolfError):
    """Another table has played on in this match since this one last saved it. The store keeps that table's moves."""


class Autosave:
    """Call `save` after each change, and acknowledge the change only when it returns.

    Every save leaves a new random stamp, and goes through only if the last one is still there. So of two tables that
    hold one match only one can add to it, and the other must `Store.resume` it again. But moves that were
    played while saves failed are not given up: they become a match of their own.
    """

    def __init__(self, store: _Store, match: Match, *, replay: bool = False) -> None:
        self.match = match
        self.id: int | None = None
        """None until there is a move to save."""
        self.deleted = False
        """A match that is known to have been deleted is saved no more."""
        self._database = store._database
        self._replay = replay
        self._stamp = 0
        self._failed = False
        self._history: tuple[Decision, ...] = ()
        self._told: object = ((), match.aids)

    def _holds(self, number: int, stamp: int) -> None:
        """Note that the store has the match as it now stands."""
        self.id, self._stamp, self._history, self._told = number, stamp, self.match.history, _told(self.match)

    def save(self) -> bool:
        """Write what has changed, and say whether anything had. After a `StoreError`, a later save makes up for it."""
        history = self.match.history
        if self.deleted or _told(self.match) == self._told or not (history or self.id):
            self._failed = False
            return False
        stamp = secrets.randbits(63)
        try:
            number = self._database.write(lambda db: self._write(db, stamp))
        except StoreError:
            self._failed = True
            raise
        self._failed, self.deleted = False, number is None
        if number is not None:
            self._holds(number, stamp)
        return not self.deleted

    def _was_deleted(self, db: sqlite3.Connection) -> bool:
        """An id is given out once. If this file has not reached it, or has another match there, it is a new file."""
        given = db.execute("SELECT 1 FROM sqlite_sequence WHERE name = 'matches' AND seq >= ?", (self.id,)).fetchone()
        return bool(given) and not db.execute("SELECT 1 FROM matches WHERE id = ?", (self.id,)).fetchone()

    def _write(self, db: sqlite3.Connection, stamp: int) -> int | None:
        """Returns the match's id, or None if it was deleted. A file that never had the match gets all of it."""
        match, history, now = self.match, self.match.history, time.time()
        seed = "" if match.seed is None else str(match.seed)
        row = db.execute("SELECT stamp, kind, level FROM matches WHERE id = ? AND seed = ?", (self.id, seed)).fetchone()
        if not row and self._was_deleted(db):
            return None
        if row and row[0] != self._stamp:
            if not self._failed:
                raise MovedOnError("this match has moved on at another table, so this one has caught up instead")
            row = None
        kept = self._unchanged(history) if row else 0
        kind, level = row[1:] if row else (self._first_kind(db), opposition(match))
        if kind == "unaided" and (match.aids or any(decision.aids for decision in history[kept:])):
            kind = "helped"
        values = (stamp, now, kind, match.is_over, summary(match), write_header(match), write_ending(match))
        columns = "stamp, saved, kind, finished, summary, header, ending"
        if row:
            number = self.id
            db.execute(f"UPDATE matches SET ({columns}) = (?, ?, ?, ?, ?, ?, ?) WHERE id = ?", (*values, number))
        else:
            insert = f"INSERT INTO matches ({columns}, seed, level) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
            number = db.execute(insert, (*values, seed, level)).lastrowid
        assert number is not None
        self._write_holes(db, number, history, kept)
        db.execute("DELETE FROM results WHERE match = ?", (number,))
        if match.is_over:
            self._write_results(db, number, now, kind, level)
        return number

    def _unchanged(self, history: tuple[Decision, ...]) -> int:
        """How many decisions the store has already. Undo and play make new objects, so the last shared one tells."""
        count = min(len(history), len(self._history))
        while count and history[count - 1] is not self._history[count - 1]:
            count -= 1
        return count

    def _first_kind(self, db: sqlite3.Connection) -> Kind:
        if self.match.start:
            return "position"
        if not self.match.rules.is_standard:
            return "house"
        if self.match.seed is None:
            return "unaided"
        people = {name for name, level in zip(self.match.names, self.match.levels, strict=True) if level is None}
        earlier = of_seed(db, str(self.match.seed))
        return "replay" if self._replay or _have_met(people, earlier) else "unaided"

    def _write_holes(self, db: sqlite3.Connection, number: int, history: tuple[Decision, ...], kept: int) -> None:
        """Only from the hole of the first change, so that a save costs the same however long the match."""
        while kept and not history[kept - 1].result:
            kept -= 1
        whole = history[kept - 1].hole if kept else 0
        db.execute("DELETE FROM holes WHERE match = ? AND hole > ?", (number, whole))
        for hole, text in write_holes(self.match, whole).items():
            db.execute("INSERT INTO holes VALUES (?, ?, ?)", (number, hole, text))

    def _write_results(self, db: sqlite3.Connection, number: int, now: float, kind: Kind, level: str) -> None:
        """A replay is one only for those who have met the deal before."""
        match = self.match
        earlier = [each for each in of_seed(db, str(match.seed)) if each.id < number] if kind == "replay" else []
        own_kind: Kind = "helped" if any(decision.aids for decision in match.history) else "unaided"
        for result in results.of(match):
            is_new = earlier and not _have_met({result.player}, earlier)
            results.add(db, number, result, now, own_kind if is_new else kind, level)


def _have_met(people: set[str], earlier: list[StoredMatch]) -> bool:
    """Whether any of them sat at an earlier play of a deal. If it was only watched, anybody may have seen it."""
    return any(not each.people or people.intersection(each.people) for each in earlier)


def _told(match: Match) -> object:
    """All that a save must keep up with. Some real cards are named between decisions."""
    return match.entries if isinstance(match, RealMatch) else match.history, match.aids

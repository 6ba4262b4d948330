"""Keeps one live match and its place in the store alike."""

from __future__ import annotations

import secrets
import sqlite3
import time
from itertools import groupby
from typing import TYPE_CHECKING

from ..formats.record import write_ending, write_header, write_hole
from ..game import Decision, GolfError, Match
from .matches import Kind, opposition, summary

if TYPE_CHECKING:
    from .store import Store


class MovedOnError(GolfError):
    """Another table has played on in this match since this one last saved it. The store keeps that table's moves."""


class Autosave:
    """Call `save` after each change, and acknowledge the change only when it returns.

    Every save leaves a new random stamp, and goes through only if the last one is still there. So of two tables that
    hold one match only one can add to it, and the other must `Store.resume` it again.
    """

    def __init__(self, store: Store, match: Match, *, replay: bool = False) -> None:
        self.match = match
        self.id: int | None = None
        """None until there is a move to save."""
        self._database = store._database
        self._replay = replay
        self._stamp = 0
        self._history: tuple[Decision, ...] = ()
        self._aids = match.aids

    def _holds(self, number: int, stamp: int) -> None:
        """Note that the store has the match as it now stands."""
        self.id, self._stamp, self._history, self._aids = number, stamp, self.match.history, self.match.aids

    def save(self) -> bool:
        """Write what has changed, and say whether anything had. After a `StoreError`, a later save makes up for it."""
        history = self.match.history
        if (history, self.match.aids) == (self._history, self._aids) or not (history or self.id):
            return False
        stamp = secrets.randbits(63)
        self._holds(self._database.write(lambda db: self._write(db, stamp)), stamp)
        return True

    def _write(self, db: sqlite3.Connection, stamp: int) -> int:
        match, history, now = self.match, self.match.history, time.time()
        seed = str(match.seed)
        # The row is gone if the match was deleted, or the file set aside, and then all of it is saved anew.
        row = db.execute("SELECT stamp, kind, level FROM matches WHERE id = ? AND seed = ?", (self.id, seed)).fetchone()
        if row and row[0] != self._stamp:
            raise MovedOnError("this match has moved on at another table, so this one has caught up instead")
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
            self._write_results(db, number, (now, kind, level))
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
        seen = db.execute("SELECT 1 FROM matches WHERE seed = ?", (str(self.match.seed),)).fetchone()
        return "replay" if self._replay or seen else "unaided"

    def _write_holes(self, db: sqlite3.Connection, number: int, history: tuple[Decision, ...], kept: int) -> None:
        """Only from the hole of the first change, so that a save costs the same however long the match."""
        while kept and not history[kept - 1].result:
            kept -= 1
        db.execute("DELETE FROM holes WHERE match = ? AND hole > ?", (number, history[kept - 1].hole if kept else 0))
        for hole, decisions in groupby(history[kept:], lambda decision: decision.hole):
            db.execute("INSERT INTO holes VALUES (?, ?, ?)", (number, hole, write_hole(list(decisions))))

    def _write_results(self, db: sqlite3.Connection, number: int, about: tuple[float, str, str]) -> None:
        match = self.match
        people = [seat for seat, level in enumerate(match.levels) if level is None]
        for seat in people:
            name, scores = match.names[seat], [result.scores[seat] for result in match.results]
            figures = (len(match.names), len(scores), sum(scores), min(scores), name in match.winners)
            db.execute(
                "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, NULL, NULL, NULL)",
                (number, seat, name, seat == people[0], *about, *figures),
            )

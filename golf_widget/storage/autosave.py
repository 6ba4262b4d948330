"""Saving a live match after each change, and holding on to it while the store cannot take it."""

from __future__ import annotations

import atexit
import secrets
import sqlite3
import time
from functools import cache
from itertools import takewhile
from pathlib import Path

from ..game import Decision, GolfError, Match, RealMatch
from ..game.record import write_holes
from . import matches, results
from .database import LOCK, Database, StoreError
from .matches import HandedOver, MatchKind, MatchRow, StoredMatch


class MovedOnError(GolfError):
    """Another table has played on in this match since this one last saved it. The store keeps that table's moves."""


class Autosave:
    """An autosave keeps one match and its rows alike. Call `save` after each change, before showing the change.

    Every save leaves a new random stamp, and goes through only if the last one is still there. So of two tables that
    hold one match only one can add to it, and the other must `Store.resume` it again. But moves that were
    played while saves failed are not given up: they become a match of their own.
    """

    def __init__(self, database: Database, match: Match, *, replay: bool = False) -> None:
        self.match = match
        self.id: int | None = None
        """The match has no id until there is a move or a real card to save."""
        self.deleted = False
        """A match that is known to have been deleted is saved no more."""
        self._database = database
        self._is_replay = replay
        self._last_save_failed = False
        self._stamp = 0
        self._saved_history: tuple[Decision, ...] = ()
        self._saved_state: object = None
        self.handed_over: HandedOver = ()
        self._last_seen = match.levels, match.history

    def mark_saved(self, id: int, stamp: int) -> None:
        """Note that the store has the match as it now stands."""
        self.id, self._stamp = id, stamp
        self._saved_history, self._saved_state = self.match.history, self._state()

    def save(self) -> bool:
        """Write what has changed, and say whether anything had. After a `StoreError`, a later save makes up for it."""
        self._follow_seats()
        if self.deleted or self._state() == self._saved_state or not (_play_so_far(self.match) or self.id):
            self._last_save_failed = False
            return False
        stamp = secrets.randbits(63)
        try:
            id = self._database.write(lambda db: self._write(db, stamp))
        except StoreError:
            self._last_save_failed = True
            raise
        self._last_save_failed, self.deleted = False, id is None
        if id is not None:
            self.mark_saved(id, stamp)
        return not self.deleted

    def _state(self) -> object:
        """Return all that a save must keep up with."""
        return _play_so_far(self.match), self.match.aids, self.handed_over

    def _follow_seats(self) -> None:
        """Note any seat that a computer player has taken from a person. An undo may take back the person's moves."""
        (levels, before), history = self._last_seen, self.match.history
        self._last_seen = self.match.levels, history
        taken = {seat: len(before) for seat, level in enumerate(self.match.levels) if level and not levels[seat]}
        if left := taken | dict(self.handed_over):
            pairs = zip(before, history, strict=False)
            kept = list(takewhile(lambda pair: pair[0].move == pair[1].move, pairs))
            self.handed_over = tuple(
                (seat, min(count, len(kept)))
                for seat, count in sorted(left.items())
                if any(decision.seat == seat for decision, _ in kept[:count])
            )

    def _write(self, db: sqlite3.Connection, stamp: int) -> int | None:
        """Return the match's id, or None if it was deleted. A file that never had the match gets all of it."""
        match, row, now = self.match, MatchRow.of(self.match, self.handed_over), time.time()
        query = "SELECT stamp, kind, level FROM matches WHERE id = ? AND seed = ?"
        stored = db.execute(query, (self.id, row.seed)).fetchone()
        if not stored and matches.was_deleted(db, self.id):
            return None
        if stored and stored[0] != self._stamp:
            if not self._last_save_failed:
                raise MovedOnError("this match has moved on at another table, so this one has caught up instead")
            stored = None
        unchanged = self._count_unchanged() if stored else 0
        kind, level = stored[1:] if stored else (self._first_kind(db), row.level)
        if kind == "unaided" and (match.aids or any(decision.aids for decision in match.history[unchanged:])):
            kind = "helped"
        if stored and self.id:
            matches.update(db, id := self.id, row, kind, now, stamp)
        else:
            id = matches.add(db, row, kind, now, now, stamp)
        self._write_holes(db, id, unchanged)
        results.clear(db, id)
        if match.is_over:
            self._write_results(db, id, now, kind, level)
        return id

    def _count_unchanged(self) -> int:
        """Count the decisions that the store has. Undo and play make new objects, so the last shared one tells."""
        history = self.match.history
        count = min(len(history), len(self._saved_history))
        while count and history[count - 1] is not self._saved_history[count - 1]:
            count -= 1
        return count

    def _first_kind(self, db: sqlite3.Connection) -> MatchKind:
        if self.match.start:
            return "position"
        if not self.match.rules.is_standard:
            return "house"
        if self.match.seed is None:
            return "unaided"
        people = {name for name, level in zip(self.match.names, self.match.levels, strict=True) if level is None}
        earlier = matches.of_seed(db, str(self.match.seed))
        return "replay" if self._is_replay or _have_met(people, earlier) else "unaided"

    def _write_holes(self, db: sqlite3.Connection, id: int, unchanged: int) -> None:
        """Write only from the hole of the first change, so that a save costs the same however long the match."""
        history = self.match.history
        while unchanged and not history[unchanged - 1].result:
            unchanged -= 1
        last_whole = history[unchanged - 1].hole if unchanged else 0
        matches.replace_holes(db, id, write_holes(self.match, last_whole), after=last_whole)

    def _write_results(self, db: sqlite3.Connection, id: int, now: float, kind: MatchKind, level: str) -> None:
        """A replay is one only for those who have met the deal before, and help counts for those who had it."""
        match = self.match
        earlier = [each for each in matches.of_seed(db, str(match.seed)) if each.id < id] if kind == "replay" else []
        newcomers_kind: MatchKind = "helped" if any(decision.aids for decision in match.history) else "unaided"
        for score in results.scores_of(match, self.handed_over):
            is_newcomer = earlier and not _have_met({score.player}, earlier)
            own = results.own_kind(match, score.seat, newcomers_kind if is_newcomer else kind)
            results.add(db, id, score, now, own, level)


class Backlog:
    """A backlog holds the matches that one store could not take yet, oldest first, each under a number."""

    def __init__(self) -> None:
        self.waiting: dict[int, Autosave] = {}
        self.ever_waiting: dict[int, Autosave] = {}
        """A match stays here once it is saved, since its download may be asked for just as the store recovers."""
        self.cause: str | None = None

    def save(self, autosave: Autosave) -> bool:
        """Do as `Autosave.save` does, but let a match that the store cannot take wait here."""
        with LOCK:
            try:
                written = autosave.save()
            except StoreError as error:
                self.cause = str(error)
                if autosave not in self.waiting.values():
                    number = len(self.ever_waiting) + 1
                    self.ever_waiting[number] = autosave
                    self.waiting = self.waiting | {number: autosave}  # A reader may be going through the old dict.
                return False
            self.waiting = {number: each for number, each in self.waiting.items() if each is not autosave}
            if not self.waiting:
                self.cause = None
            return written

    def retry(self) -> bool:
        """Save the waiting matches in order until one fails, and say whether any was written."""
        written = False
        for number, autosave in self.waiting.items():
            written |= self.save(autosave)
            if number in self.waiting:
                break
        return written

    def find(self, id: int | None) -> Autosave | None:
        """Find the stored match of that id, if it has moves that the store lacks."""
        return next((each for each in self.waiting.values() if id is not None and each.id == id), None)


@cache
def backlog_of(path: Path) -> Backlog:
    """A store's backlog belongs to the process, so it outlasts its tables, and is tried again as Python ends."""
    backlog = Backlog()
    atexit.register(backlog.retry)
    return backlog


def _have_met(people: set[str], earlier: list[StoredMatch]) -> bool:
    """Say whether any of them sat at an earlier play of a deal. If it was only watched, anybody may have seen it."""
    tables = ({*each.people, *(each.names[seat] for seat, _ in each.handed_over)} for each in earlier)
    return any(not seated or seated & people for seated in tables)


def _play_so_far(match: Match) -> tuple[object, ...]:
    """A real match gives its entries, as some cards are named between decisions, and one before the first."""
    return match.entries if isinstance(match, RealMatch) else match.history

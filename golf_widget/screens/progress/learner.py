"""The person whom lessons and puzzles count for. Where the store fails, they go on uncounted."""

import sqlite3
import time
from collections.abc import Callable
from typing import TypeVar

from ...game import Match
from ...game.rules import check_name
from ...lessons.puzzles import Puzzle
from ...lessons.puzzles.rating import Rating, rating_of
from ...storage import Mistake, learning
from ..actions import FieldError, for_field
from ..store import GuardedStore
from ..table.table import Table

_T = TypeVar("_T")


class Learner:
    """Whoever was chosen last, until a match is dealt without them: then its first person."""

    def __init__(self, table: Table, store: GuardedStore) -> None:
        self._table, self._store = table, store
        self.name = next((player.name for player in table.players if player.bot is None), "You")
        self._followed: Match | None = None
        table.watchers.append(self._follow)

    def recall(self) -> None:
        """Take up where the last table left off."""
        people = [player.name for player in self._table.players if player.bot is None]
        self.name = self._read(learning.chosen, None) or next(iter(people), self.name)
        self._table.seat_person(self.name)

    def choose(self, typed: str) -> None:
        """A name that differs from a known one only in its capitals is that one."""
        known = self._read(learning.players, list[str]())
        if not (name := typed if typed in known else " ".join(typed.split())):
            raise FieldError("Type a name.", "player")
        with for_field("player"):
            check_name(name)
        self._become(name if name in known else next((one for one in known if one.casefold() == name.casefold()), name))

    def lessons_done(self) -> tuple[str, ...]:
        return self._read(lambda db: learning.lessons_done(db, self.name), ())

    def finish_lesson(self, lesson: str) -> None:
        self._write(lambda db: learning.finish_lesson(db, self.name, lesson, time.time()), False)

    def rating(self) -> Rating:
        return self._read(lambda db: learning.rating(db, self.name), Rating())

    def recent_puzzles(self) -> set[str]:
        return self._read(lambda db: learning.recent_puzzles(db, self.name, time.time()), set())

    def answer_puzzle(self, puzzle: Puzzle, before: Rating, *, solved: bool) -> Rating:
        """The new rating. The store's is the one that counts, as another table may have moved it."""

        def write(db: sqlite3.Connection) -> Rating:
            learning.add_answers(db, self.name, [(time.time(), puzzle.position.to_text(), rating_of(puzzle), solved)])
            return learning.rating(db, self.name)

        return self._write(write, before.after(rating_of(puzzle), solved=solved))

    def answer_mistake(self, mistake: Mistake, *, right: bool) -> None:
        with self._store.trying():
            self._store.needed.answer(mistake, right=right)

    def _follow(self) -> None:
        match = self._table.live.match
        if match is not self._followed and not match.start:
            self._followed = match
            people = [player.name for player in self._table.players if player.bot is None]
            if people and self.name not in people:
                self._become(people[0])
            elif people and self._read(learning.chosen, None) not in (None, self.name):
                self._become(self.name)

    def _become(self, name: str) -> None:
        self.name = name
        self._table.seat_person(name)
        self._write(lambda db: learning.choose(db, name), None)

    def _read(self, work: Callable[[sqlite3.Connection], _T], otherwise: _T) -> _T:
        with self._store.trying():
            return self._store.chosen._database.read(work) if self._store.chosen else otherwise
        return otherwise

    def _write(self, work: Callable[[sqlite3.Connection], _T], otherwise: _T) -> _T:
        with self._store.trying():
            return self._store.chosen._database.write(work) if self._store.chosen else otherwise
        return otherwise

"""`Store`: everything that is kept for one user."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

import platformdirs

from ..analysis import THEMES
from ..formats.files import as_path, read_file, write_file
from ..game import GolfError, Match, Rules
from ..game.errors import brief, known_keywords, located, whole_number
from ..game.rules import check_name, checked_rules
from . import grades, learning, matches, mistakes, summary, transfer
from .autosave import Autosave
from .database import FILE, Database, StoreError
from .matches import KINDS, Kind, StoredMatch
from .mistakes import Mistake, ThemeCount
from .progress import Progress, add_up_progress
from .progress_file import MAX_PROGRESS_FILE
from .summary import Statistics

_LARGEST = 2**63 - 1
_RULES = "rules 1:"
"""Starts the name of a setting that holds a family's rules, in version 1 of their text."""


class Store:
    """The SQLite file in `folder`: by default in `$GOLF_WIDGET_HOME`, or else in the user's data folder.

    Where a method takes a `player`, that is a person's name, and None stands for the first person at each table.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        if folder is None:
            folder = os.environ.get("GOLF_WIDGET_HOME") or platformdirs.user_data_path("golf-widget", appauthor=False)
        self._database = Database(as_path(folder).absolute() / FILE)

    @property
    def path(self) -> Path:
        return self._database.path

    @property
    def set_aside(self) -> Path | None:
        """Where the file was moved to, if it was found damaged."""
        return self._database.set_aside

    def close(self) -> None:
        """There is nothing to let go of: the file is open only during a call."""

    def settings(self) -> dict[str, object]:
        return {name: value for name, value in self._settings().items() if not name.startswith(_RULES)}

    def saved_rules(self) -> dict[str, Rules]:
        """Families' rules, by name. Any that need a later release are left out, and kept."""
        found = {}
        for name, text in sorted(self._settings().items()):
            with suppress(GolfError):
                if name.startswith(_RULES) and isinstance(text, str):
                    found[name.removeprefix(_RULES)] = Rules.from_text(text)
        return found

    def save_rules(self, name: str, rules: Rules | None) -> None:
        """Keep them under this name, or with None forget it."""
        check_name(name)
        if rules is None:
            self._database.write(lambda db: db.execute("DELETE FROM settings WHERE name = ?", (_RULES + name,)))
        else:
            self.save_setting(_RULES + name, checked_rules(rules).to_text())

    def _settings(self) -> dict[str, object]:
        found = {}
        for name, text in self._database.read(lambda db: db.execute("SELECT name, value FROM settings").fetchall()):
            with suppress(ValueError, TypeError, RecursionError):
                found[name] = json.loads(text)
        return found

    def save_setting(self, name: str, value: str | bool) -> None:
        if not isinstance(name, str) or not isinstance(value, str | bool):
            raise GolfError(f"a setting is a name with text, True or False, not {brief(name)} with {brief(value)}")
        self._database.write(lambda db: db.execute("REPLACE INTO settings VALUES (?, ?)", (name, json.dumps(value))))

    def matches(self, *, finished: bool | None = None, limit: int | None = None, skip: int = 0) -> list[StoredMatch]:
        """The latest played first."""
        _one_of("finished", finished, (None, True, False))
        most = -1 if limit is None else whole_number("limit", limit, 0, _LARGEST)
        skip = whole_number("skip", skip, 0, _LARGEST)
        where = {None: "TRUE", True: "finished", False: "NOT finished"}[finished]
        return self._database.read(lambda db: list(matches.listed(db, where, most, skip)))

    def resumable(self) -> StoredMatch | None:
        """The unfinished match played last. Trying out a position or watching does not take its place."""
        return self._database.read(matches.resumable)

    def load(self, id: int) -> Match:
        """A copy of a stored match, to review or to save as a record."""
        return self.resume(id).match

    def resume(self, id: int | None = None) -> Autosave:
        """A stored match, by default the unfinished one played last, with the means to go on saving it."""
        if id is None:
            if not (latest := self.resumable()):
                raise self._missing("there is no unfinished match to resume")
            id = latest.id
        number = _id(id)
        if not (found := self._database.read(lambda db: matches.record(db, number))):
            raise self._missing(f"there is no stored match {number}")
        text, stamp = found
        with located(f"stored match {number}"):
            autosave = Autosave(self, Match.from_text(text))
        autosave._holds(number, stamp)
        return autosave

    def delete(self, id: int) -> None:
        """Forget a match, with its part in the statistics and its mistakes."""
        number = _id(id)
        if not self._database.write(lambda db: db.execute("DELETE FROM matches WHERE id = ?", (number,)).rowcount):
            raise self._missing(f"there is no stored match {number}")

    def export(self, path: str | os.PathLike[str]) -> None:
        """Write every match's result as CSV."""
        write_file(path, matches.to_csv(self.matches()))

    def players(self) -> list[str]:
        """The people who have finished a match, those with most first."""
        query = "SELECT player FROM results GROUP BY player ORDER BY count(*) DESC, player"
        return self._database.read(lambda db: [name for (name,) in db.execute(query)])

    def statistics(self, player: str | None = None, kind: Kind = "unaided", *, grade: bool = True) -> Statistics:
        """Matches that lack this evaluator's grades are graded first, once for all, unless `grade` is off."""
        _one_of("kind", kind, KINDS)
        self._prepare(player, grade)
        return self._database.read(lambda db: summary.add_up(db, player, kind))

    def themes(self, player: str | None = None, *, grade: bool = True) -> list[ThemeCount]:
        """How many mistakes each theme has, and how many of them are due."""
        self._prepare(player, grade)
        return self._database.read(lambda db: mistakes.counts(db, player, time.time()))

    def mistakes(
        self, theme: str | None = None, player: str | None = None, *, count: int = 10, grade: bool = True
    ) -> list[Mistake]:
        """The next mistakes to practise, with those of one theme together."""
        _one_of("theme", theme, (None, *THEMES))
        count = whole_number("count", count, 1, 1_000)
        self._prepare(player, grade)
        return self._database.read(lambda db: mistakes.next_up(db, player, theme, count, time.time()))

    def answer(self, mistake: Mistake, *, right: bool) -> None:
        """A right answer rests a mistake for as long as FSRS says; a wrong one brings it back at once."""
        if not isinstance(mistake, Mistake):
            raise GolfError(f"expected one of the store's mistakes(), not {brief(mistake)}")
        self._database.write(lambda db: mistakes.reschedule(db, mistake.id, right, time.time()))

    def ungraded(self) -> int:
        """How many calls of `grade_next` are owed: one for each person in each match."""
        query = "SELECT count(*) FROM results WHERE "
        return int(self._database.read(lambda db: db.execute(query + grades.owed(db)).fetchone()[0]))

    def grade_next(self) -> bool:
        """Grade the latest match that lacks this evaluator's grades. False if none does."""
        return any(grades.grading_next(self._database))

    def progress(self, player: str, *, grade: bool = True) -> Progress:
        """A person's handicap, what each principle costs them, their lessons and their puzzle rating."""
        check_name(player)
        self._prepare(None, grade)
        return self._database.read(lambda db: add_up_progress(db, player))

    def export_progress(self, path: str | os.PathLike[str], player: str | None = None) -> None:
        """Write one person's finished matches, drills, lessons and puzzles as one file; by default everybody's."""
        if player is not None and player not in (known := self._database.read(learning.players)):
            raise GolfError(f"nothing is stored for {brief(player)}; the players are {brief(known)}")
        write_file(path, self._database.read(lambda db: transfer.exported(db, player)))

    def import_progress(self, path: str | os.PathLike[str]) -> transfer.Imported:
        """Add what an exported file has and this store lacks: all of it, or on an error none."""
        text = read_file(path, "progress file", MAX_PROGRESS_FILE)
        with located(path):
            *_, imported = transfer.importing(self._database, text)
        assert isinstance(imported, transfer.Imported)
        return imported

    def _missing(self, message: str) -> StoreError:
        return StoreError(f"{message}. {damage}" if (damage := self._database.damage) else message)

    def _prepare(self, player: object, grade: bool) -> None:
        if player is not None and player not in (known := self.players()):
            raise GolfError(f"no finished match has a player named {brief(player)}; the players are {brief(known)}")
        # A store that cannot be written to can still show what it has.
        with suppress(StoreError):
            while grade and self.grade_next():
                pass

    def __repr__(self) -> str:
        return f"Store({str(self.path.parent)!r})"


@known_keywords
def statistics(player: str | None = None, kind: Kind = "unaided") -> Statistics:
    """Your finished matches of one kind: "unaided", "helped" (hints or undo), "replay", "house" or "position"."""
    return Store().statistics(player, kind)


def _id(value: object) -> int:
    return whole_number("a match's id", value, 1, _LARGEST)


def _one_of(name: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        raise GolfError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {brief(value)}")

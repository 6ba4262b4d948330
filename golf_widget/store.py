"""`Store`: everything that is kept for one user. It joins `storage`, which keeps rows, to `analysis`, which grades."""

from __future__ import annotations

import os
import time
import warnings
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path
from sqlite3 import Connection

from .analysis import THEMES
from .analysis.player_figures import (
    KIND_WORDS,
    KINDS,
    KINDS_IN_PROGRESS,
    GradeRow,
    MatchKind,
    MatchTotals,
    Progress,
    ScoreRow,
    Statistics,
)
from .analysis.review.grading import SeatGrades, grade_in_steps, outdated_evaluators
from .game import GolfError, Match, Position, RecordError, Rules
from .game.errors import brief, located, whole_number
from .game.files import Output, as_path, read_file, save_file
from .game.rules import checked_rules
from .game.seats import check_name
from .storage import matches, mistakes, players, progress_file, results, settings
from .storage.autosave import Autosave, Backlog, MovedOnError, backlog_of
from .storage.database import FILE, Database, StoreError, StoreWarning
from .storage.matches import StoredMatch
from .storage.mistakes import Mistake, MistakeRow, ThemeCount
from .storage.progress_file import MAX_PROGRESS_FILE, Imported
from .support.runtime import data_folder
from .teaching.puzzles import Puzzle, Rating, rating_of

__all__ = [
    "KIND_WORDS",
    "MAX_PROGRESS_FILE",
    "Autosave",
    "Backlog",
    "Imported",
    "MatchKind",
    "MatchTotals",
    "Mistake",
    "MovedOnError",
    "Progress",
    "Statistics",
    "Store",
    "StoreError",
    "StoreWarning",
    "StoredMatch",
    "statistics",
]

_LARGEST_INTEGER = 2**63 - 1
"""SQLite holds no larger integer."""


class Store:
    """A store is the SQLite file in `folder`: by default in `$GOLF_WIDGET_HOME`, or else in the user's data folder.

    A `player` is a person's name, and None stands for the first person at each table. A method that takes `grade`
    first grades every match that lacks this evaluator's grades, unless that is turned off.
    """

    def __init__(self, folder: str | os.PathLike[str] | None = None) -> None:
        if folder is None:
            folder = data_folder()
        self._database = Database(as_path(folder).absolute() / FILE)

    def __repr__(self) -> str:
        return f"Store({str(self.path.parent)!r})"

    @property
    def path(self) -> Path:
        return self._database.path

    @property
    def damage(self) -> str | None:
        """Once a damaged file has been moved aside, this tells the user where it went."""
        return self._database.damage

    def silence_damage_warning(self) -> None:
        """Give no `StoreWarning` for a damaged file, because the caller will show `damage` itself."""
        self._database.warns_of_damage = False

    # Settings

    def settings(self) -> dict[str, object]:
        return self._database.read(settings.read)

    def save_setting(self, name: str, value: str | bool) -> None:
        if not isinstance(name, str) or not isinstance(value, str | bool):
            raise GolfError(f"a setting is a name with text, True or False, not {brief(name)} with {brief(value)}")
        self._database.write(lambda db: settings.save(db, name, value))

    def saved_rules(self) -> dict[str, Rules]:
        """Return the rules that families have saved, by name."""
        return self._database.read(settings.read_rules)

    def save_rules(self, name: str, rules: Rules | None) -> None:
        """Keep the rules under this name, or with None forget the name."""
        check_name(name)
        checked = None if rules is None else checked_rules(rules)
        self._database.write(lambda db: settings.save_rules(db, name, checked))

    # Matches

    def autosave(self, match: Match, *, replay: bool = False) -> Autosave:
        """Return the means to save a new match after each change. Nothing is written yet."""
        return Autosave(self._database, match, replay=replay)

    @property
    def backlog(self) -> Backlog:
        """The backlog holds the matches that this store's file could not take yet, from any table."""
        return backlog_of(self.path)

    def matches(self, *, finished: bool | None = None, limit: int | None = None, skip: int = 0) -> list[StoredMatch]:
        """List the stored matches, the latest played first."""
        _check_one_of("finished", finished, (None, True, False))
        limit = None if limit is None else whole_number("limit", limit, 0, _LARGEST_INTEGER)
        skip = whole_number("skip", skip, 0, _LARGEST_INTEGER)
        return self._database.read(lambda db: matches.listed(db, finished, limit, skip))

    def resumable(self) -> StoredMatch | None:
        """Find the unfinished match played last. Trying out a position or watching does not take its place."""
        return self._database.read(matches.resumable)

    def last_set_up(self, *, real: bool) -> Match | None:
        """Return the latest match that a person played with real cards, or else the latest that was dealt to one."""
        stored = self._database.read(lambda db: matches.last_set_up(db, real=real))
        return self.load(stored.id) if stored else None

    def load(self, id: int) -> Match:
        """Return a copy of a stored match, to review or to save as a record."""
        return self.resume(id).match

    def resume(self, id: int | None = None) -> Autosave:
        """Return a stored match, by default the unfinished one played last, with the means to go on saving it."""
        if id is None:
            if not (latest := self.resumable()):
                raise self._missing("there is no unfinished match to resume")
            id = latest.id
        number = _checked_id(id)
        if not (found := self._database.read(lambda db: matches.record(db, number))):
            raise self._missing(f"there is no stored match {number}")
        record, stamp = found
        with located(f"stored match {number}"):
            autosave = self.autosave(Match.from_text(record))
        autosave.handed_over = self._database.read(lambda db: matches.handed_over(db, number))
        autosave.mark_saved(number, stamp)
        return autosave

    def delete(self, id: int) -> None:
        """Forget a match, with its part in the statistics and its mistakes."""
        number = _checked_id(id)
        if not self._database.write(lambda db: matches.delete(db, number)):
            raise self._missing(f"there is no stored match {number}")

    def export(self, path: str | os.PathLike[str], *, overwrite: bool = False) -> None:
        """Write every match's result as CSV. A file of another kind is replaced only with `overwrite`."""
        save_file(Output(path, self.results_csv(), matches.RESULTS_FILE), overwrite=overwrite)

    def results_csv(self) -> str:
        return matches.to_csv(self.matches())

    # Grades

    def ungraded(self) -> int:
        """Count the results that lack this evaluator's grades. Each person in each finished match has a result."""
        outdated = self._outdated_evaluators()
        return self._database.read(lambda db: results.count_ungraded(db, outdated))

    def grade_next(self) -> bool:
        """Grade the latest ungraded result, and say whether there was one."""
        return any(self.grade_next_in_steps())

    def grade_next_in_steps(self) -> Iterator[bool]:
        """Grade the latest ungraded result, if there is one. Yield False after each hole, and True at the end."""
        outdated = self._outdated_evaluators()
        if not (found := self._database.read(lambda db: results.latest_ungraded(db, outdated))):
            return
        id, seat, handed_over, record = found
        try:
            match = Match.from_text(record)
        except RecordError as error:  # One damaged record must not hold up the rest.
            warnings.warn(StoreWarning(f"Stored match {id} is damaged, so it is not graded: {error}"), stacklevel=2)
            self._database.write(lambda db: results.give_up_grading(db, id))
        else:
            if handed_over is not None and handed_over < len(match.history):
                match.undo(len(match.history) - handed_over, mark=False)  # The rest was a computer player's.
            for graded in grade_in_steps(match, seat):
                if graded:
                    self.keep_grades(id, record, graded)
                else:
                    yield False
        yield True

    def keep_grades(self, id: int, record: str, graded: SeatGrades) -> None:
        """Keep the grades of a record, unless its match was deleted or played otherwise while they were being made."""
        losses = graded.losses
        grades = results.Grades(losses.decisions, losses.cost, graded.evaluator, *losses.handicap)
        made = [
            MistakeRow(slip.position.to_text(), str(slip.played), slip.cost, slip.theme, slip.principle)
            for slip in graded.slips
        ]

        def write(db: Connection) -> None:
            if (stored := matches.record(db, id)) and stored[0] == record:
                results.save_grades(db, id, graded.seat, grades, made)

        self._database.write(write)

    # A player's figures

    def usual_player(self) -> str | None:
        """Name the person who has finished most matches of late."""
        return self._database.read(results.usual_player)

    def players(self) -> list[str]:
        """List the people who have finished a match, those with most first."""
        return self._database.read(results.players)

    def statistics(self, player: str | None = None, kind: MatchKind = "unaided", *, grade: bool = True) -> Statistics:
        """Add up a player's finished matches of one kind."""
        _check_one_of("kind", kind, KINDS)
        self._prepare(player, grade)
        outdated = self._outdated_evaluators()

        def add_up(db: Connection) -> Statistics:
            rows = list(map(ScoreRow._make, results.rows(db, ScoreRow._fields, player, [kind], played_out=True)))
            ungraded = results.count_ungraded_of(db, player, [kind], outdated)
            return Statistics.of(player, kind, rows, results.count_by_kind(db, player), ungraded)

        return self._database.read(add_up)

    def progress(self, player: str, *, grade: bool = True) -> Progress:
        """Return a person's handicap, what each principle costs them, their lessons and their puzzle rating."""
        check_name(player)
        self._prepare(None, grade)
        outdated = self._outdated_evaluators()

        def add_up(db: Connection) -> Progress:
            rows = list(map(GradeRow._make, results.rows(db, GradeRow._fields, player, KINDS_IN_PROGRESS)))
            lessons, answers = tuple(players.lessons_done(db, player)), players.rating_history(db, player)
            ungraded = results.count_ungraded_of(db, player, KINDS_IN_PROGRESS, outdated)
            return Progress.of(player, rows, lessons, answers, ungraded)

        return self._database.read(add_up)

    # Mistakes

    def themes(self, player: str | None = None, *, grade: bool = True) -> list[ThemeCount]:
        """Count each theme's mistakes, and those of them that are due."""
        self._prepare(player, grade)
        counts = self._database.read(lambda db: mistakes.count_by_theme(db, player, time.time()))
        return [count for count in counts if count.theme in THEMES]

    def mistakes(
        self, theme: str | None = None, player: str | None = None, *, count: int = 10, grade: bool = True
    ) -> list[Mistake]:
        """Return the next mistakes to practise, with those of one theme together."""
        _check_one_of("theme", theme, (None, *THEMES))
        count = whole_number("count", count, 1, 1_000)
        self._prepare(player, grade)
        return self._database.read(lambda db: mistakes.next_up(db, player, theme, count, time.time()))

    def count_due(self, player: str, most: int) -> int:
        """Count the player's mistakes that are due, but no further than `most`."""
        return self._database.read(lambda db: mistakes.count_due(db, player, time.time(), most))

    def answer(self, mistake: Mistake, *, right: bool) -> None:
        """A right answer rests a mistake for as long as FSRS says. A wrong one brings it back at once."""
        if not isinstance(mistake, Mistake):
            raise GolfError(f"expected one of the store's mistakes(), not {brief(mistake)}")
        self._database.write(lambda db: mistakes.reschedule(db, mistake.id, right, time.time()))

    def answer_retry(self, position: Position, *, right: bool) -> None:
        """Do as `answer` does for the mistake that was made in this position, now or once its match is graded."""
        self._database.write(lambda db: mistakes.retry(db, position.to_text(), right, time.time()))

    # Lessons and puzzles

    def known_players(self) -> list[str]:
        """List everybody who has finished a match, done a lesson or a puzzle, or is chosen, in order of name."""
        return self._database.read(players.everybody)

    def chosen_player(self) -> str | None:
        """Return the player whom lessons and puzzles were last said to count for."""
        return self._database.read(players.chosen)

    def choose_player(self, player: str) -> None:
        self._database.write(lambda db: players.choose(db, player))

    def lessons_done(self, player: str) -> tuple[str, ...]:
        return tuple(self._database.read(lambda db: players.lessons_done(db, player)))

    def finish_lesson(self, player: str, lesson: str) -> None:
        self._database.write(lambda db: players.finish_lesson(db, player, lesson, time.time()))

    def bookmark(self, player: str, lesson: str) -> str | None:
        """Return the player's place in a lesson of the course, as the JSON that was saved."""
        return self._database.read(lambda db: settings.read_bookmark(db, player, lesson))

    def save_bookmark(self, player: str, lesson: str, text: str) -> None:
        self._database.write(lambda db: settings.save_bookmark(db, player, lesson, text))

    def puzzle_rating(self, player: str) -> Rating:
        return _as_rating(self._database.read(lambda db: players.rating(db, player)))

    def recent_puzzles(self, player: str) -> set[str]:
        """Return the text of each position whose answer the player may remember."""
        return self._database.read(lambda db: players.recent_puzzles(db, player, time.time()))

    def answer_puzzle(self, player: str, puzzle: Puzzle, *, solved: bool) -> Rating:
        """Keep a first try at a puzzle, and return the player's new rating."""
        answer = players.Answer(time.time(), puzzle.position.to_text(), rating_of(puzzle), solved)

        def write(db: Connection) -> Rating:
            players.add_answers(db, player, [answer], _rate)
            return _as_rating(players.rating(db, player))

        return self._database.write(write)

    # The progress file

    def export_progress(
        self, path: str | os.PathLike[str], player: str | None = None, *, overwrite: bool = False
    ) -> None:
        """Write one person's finished matches, drills, lessons and puzzles as one file, or by default everybody's."""
        if player is not None and player not in (known := self.known_players()):
            raise GolfError(f"nothing is stored for {brief(player)}; the players are {brief(known)}")
        save_file(Output(path, self.progress_text(player), progress_file.KIND), overwrite=overwrite)

    def progress_text(self, player: str | None) -> str:
        return self._database.read(lambda db: progress_file.export(db, player))

    def import_progress(self, path: str | os.PathLike[str]) -> Imported:
        """Add what an exported file has and this store lacks: all of it, or on an error none."""
        text = read_file(path, "progress file", MAX_PROGRESS_FILE)
        with located(path):
            return next(step for step in self.import_in_steps(text) if isinstance(step, Imported))

    def import_in_steps(self, text: str) -> Iterator[float | Imported]:
        """Yield the share of a progress file that is checked after each of its matches, and then what was added."""
        return progress_file.import_in_steps(self._database, text, THEMES, _rate)

    def _prepare(self, player: str | None, grade: bool) -> None:
        """Refuse a player who has finished no match, and do the grading if it is asked for."""
        if player is not None and player not in (known := self.players()):
            raise GolfError(f"no finished match has a player named {brief(player)}; the players are {brief(known)}")
        with suppress(StoreError):  # A store that cannot be written to can still show what it has.
            while grade and self.grade_next():
                pass

    def _outdated_evaluators(self) -> set[str]:
        return outdated_evaluators(self._database.read(results.evaluators))

    def _missing(self, message: str) -> StoreError:
        return StoreError(f"{message}. {self.damage}" if self.damage else message)


def statistics(player: str | None = None, kind: MatchKind = "unaided") -> Statistics:
    """Add up your finished matches of one kind: "unaided", "helped", "replay", "house" or "position"."""
    return Store().statistics(player, kind)


def _as_rating(stored: players.StoredRating | None) -> Rating:
    return Rating(*stored) if stored else Rating()


def _rate(before: players.StoredRating | None, answer: players.Answer) -> Rating:
    return _as_rating(before).after(answer.puzzle_rating, solved=answer.solved)


def _checked_id(value: object) -> int:
    return whole_number("a match's id", value, 1, _LARGEST_INTEGER)


def _check_one_of(name: str, value: object, allowed: Collection[object]) -> None:
    if value not in allowed:
        raise GolfError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {brief(value)}")

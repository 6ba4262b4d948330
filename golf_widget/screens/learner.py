"""The learner is the person whom lessons and puzzles count for. If the store fails, they go on uncounted."""

from collections.abc import Callable
from typing import TypeVar

from ..game import Match, RealMatch
from ..game.seats import check_name
from ..store import Store
from ..teaching.puzzles import Puzzle, Rating, rating_of
from .actions import FieldError, for_field
from .store import GuardedStore
from .table.table import Table

_T = TypeVar("_T")
_UNNAMED = "You"


class Solver:
    """Puzzles move a solver's rating. Away from a table, the solver is the store's usual player."""

    def __init__(self, store: GuardedStore, name: str | None = None) -> None:
        self._store = store
        self.name = name or self._ask(_usual_player, _UNNAMED)

    def rating(self) -> Rating:
        return self._ask(lambda store: store.puzzle_rating(self.name), Rating())

    def recent_puzzles(self) -> set[str]:
        return self._ask(lambda store: store.recent_puzzles(self.name), set())

    def answer_puzzle(self, puzzle: Puzzle, before: Rating, *, solved: bool) -> Rating:
        """Return the new rating. The store's figure is preferred, because another table may have moved it."""
        unstored = before.after(rating_of(puzzle), solved=solved)
        return self._ask(lambda store: store.answer_puzzle(self.name, puzzle, solved=solved), unstored)

    def _ask(self, question: Callable[[Store], _T], otherwise: _T) -> _T:
        with self._store.trying():
            return question(self._store.chosen) if self._store.chosen else otherwise
        return otherwise


class Learner(Solver):
    """The learner is whoever was chosen last. When a match is dealt without them, its first named person takes over.

    That holds for this table alone until somebody deals or plays on the screen, so running a cell chooses nobody.
    """

    def __init__(self, table: Table, store: GuardedStore) -> None:
        self._table = table
        super().__init__(store, self._first_named)
        self.lessons_done: tuple[str, ...] = ()
        """These are the lessons that were done at the last `refresh`."""
        self._followed: Match | None = None
        self._confirmed: Match | None = None
        table.watchers.append(self._follow_match)

    def recall(self) -> None:
        """Seat the player who was chosen at the last table."""
        if name := self._ask(Store.chosen_player, None) or self._first_named:
            self._switch_to(name)

    def confirm(self) -> None:
        """The host has dealt or played on the screen, so later tables start with this one's learner."""
        match = self._table.live.match
        if match is self._confirmed or not _is_dealt(match) or self.name not in self._people:
            return
        self._confirmed, chosen = match, self._ask(Store.chosen_player, None)
        if chosen is None or self.name not in (chosen, _UNNAMED):
            self._ask(lambda store: store.choose_player(self.name), None)

    def choose(self, typed: str) -> None:
        """Switch to another player. A name that differs from a known one only in its capitals means that one."""
        known = self._ask(Store.known_players, list[str]())
        name = typed if typed in known else " ".join(typed.split())
        if not name:
            raise FieldError("Type a name.", "player")
        with for_field("player"):
            check_name(name)
        if name not in known:
            name = next((each for each in known if each.casefold() == name.casefold()), name)
        self._switch_to(name)
        self._ask(lambda store: store.choose_player(name), None)

    def titled(self, title: str) -> str:
        """Add the learner's name to an exercise's title, if they have given one."""
        return title if self.name == _UNNAMED else f"{title} for {self.name}"

    def refresh(self) -> None:
        self.lessons_done = self._ask(lambda store: store.lessons_done(self.name), ())

    def finish_lesson(self, lesson: str) -> None:
        self._ask(lambda store: store.finish_lesson(self.name, lesson), None)

    @property
    def _people(self) -> list[str]:
        return [player.name for player in self._table.players if player.bot is None]

    @property
    def _first_named(self) -> str | None:
        return next((name for name in self._people if name != _UNNAMED), None)

    def _follow_match(self) -> None:
        match = self._table.live.match
        if match is self._followed or not _is_dealt(match):
            return
        self._followed = match
        if self.name not in self._people and (name := self._first_named):
            self._switch_to(name)

    def _switch_to(self, name: str) -> None:
        self.name = name
        self._table.seat_person(name)


def _is_dealt(match: Match) -> bool:
    """The names in a position, or round a real table, need not be those of anybody who uses this screen."""
    return not match.start and not isinstance(match, RealMatch)


def _usual_player(store: Store) -> str:
    return store.chosen_player() or store.usual_player() or _UNNAMED

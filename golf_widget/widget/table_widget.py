"""`GolfWidget`: the game's screen in a notebook."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import traitlets

from ..analysis import Analysis
from ..analysis.review import Report
from ..arena import Comparison
from ..bots import Bot
from ..bots.seating import seat_players, seat_position
from ..classroom.assignment import Assignment, as_assignment
from ..formats.codes import DealCode
from ..formats.skipped import note, reporting
from ..game import Card, GolfError, Match, Move, Position, Rules
from ..game.errors import brief, whole_number
from ..game.position import as_position
from ..game.rules import MAX_HOLES
from ..screens.drawing.views import SettingValue
from ..screens.golf import GolfScreen
from ..screens.hints.hints import HintStep
from ..screens.inspector.views import Inspect
from ..screens.settings import check_keywords
from ..screens.store import StoreChoice
from ..screens.viewer import HOST
from ..storage import Store
from .bundles import read_bundle
from .host import soon_in_notebook
from .sharing import SharedWidget

if TYPE_CHECKING:
    from ..room import TableRoom

_ARGUMENTS = ("humans", "bots", "holes", "seed", "rules", "position", "inspector", "store")
_UNDEALT = Path(__file__).with_name("undealt.svg")


class _Unsaid(int):
    """A default that can be told from the same number given on purpose."""


_USUAL_HOLES = _Unsaid(9)


class _CurrentAnalysis(traitlets.TraitType[Analysis | None, Analysis | None]):
    """Worked out when it is read, so that a game which nobody studies pays nothing for it."""

    def get(self, obj: Any, cls: object = None) -> Analysis | None:
        screen: GolfScreen = obj._screen
        with screen.lock:
            return screen.inspector.analysis


class _Switch(traitlets.TraitType[bool, bool]):
    default_value = False

    def validate(self, obj: object, value: Any) -> bool:
        if not isinstance(value, bool):
            raise GolfError(f"{self.name} must be True or False, not {brief(value)}")
        return value


class GolfWidget(SharedWidget):
    """A table of six-card Golf.

    With neither `humans` nor `bots` it opens on the home screen. `humans` are names, and sit first; `bots` are
    levels, or objects with a `choose(position)` method. `seed` fixes the first match's deals. The other keywords
    are table settings, and are traits too, such as `speed`, `card_size`, `faces`, `sound` and `tutor`.

    Given a `Position` or its text, first or as `position`, it opens there with the `inspector` showing and the unseen
    cards dealt afresh. `humans` then names the people among its players, and `bots` take the other seats.

    Every move and setting is saved in the `store`: the user's own, a folder, or with False none. See `resume`.
    """

    _esm, _css = read_bundle("table")
    _screen: GolfScreen
    _analysis_observed = False

    position = traitlets.Instance(Position, allow_none=True, read_only=True, help="The live match's position.")
    analysis = _CurrentAnalysis(None, allow_none=True, read_only=True, help="Of the position on show.")
    inspector = _Switch(help="Whether the inspector is open.")

    def __init__(
        self,
        humans_or_position: Sequence[str] | Position | str | None = None,
        /,
        bots: Sequence[str | Bot] | None = None,
        *,
        humans: Sequence[str] | None = None,
        holes: int = _USUAL_HOLES,
        seed: int | None = None,
        rules: Rules | None = None,
        position: Position | str | None = None,
        inspector: bool | None = None,
        store: StoreChoice = True,
        **settings: SettingValue,
    ) -> None:
        check_keywords(settings, _ARGUMENTS)
        inspector = None if inspector is None else GolfWidget.inspector.validate(self, inspector)
        with reporting() as skipped:
            humans, position = _humans_and_position(humans_or_position, humans, position)
        if position and (holes != 9 or rules is not None):
            raise GolfError("a position brings its own holes and rules: write them in its hole: and rules: lines")
        players = seat_position(position, humans, bots) if position else seat_players(humans, bots)
        said = holes is not _USUAL_HOLES or any(each is not None for each in (humans, bots, seed, rules, position))
        rules = Rules() if rules is None else rules
        holes = whole_number("holes", holes, 1, MAX_HOLES)
        screen = GolfScreen(
            players if said else None, holes, seed, rules, store=store, settings=settings, soon=soon_in_notebook
        )
        with screen.changing():
            if position:
                screen.open_position(position, seed)
            elif humans is not None or bots is not None:
                screen.table.deal(players, holes, rules)
            if inspector or (position and inspector is None):
                screen.act(HOST, Inspect("open"))
        super().__init__(screen)
        if skipped:
            with screen.changing():
                self._channel.tell(note(skipped))

    @classmethod
    def resume(
        cls,
        id: int | None = None,
        *,
        bots: Sequence[str | Bot] | None = None,
        store: StoreChoice = True,
        **settings: Any,
    ) -> Self:
        """A table at the very decision where a stored match stopped; by default the unfinished one played last.

        A bot of your own cannot be stored, so Standard takes its seat unless `bots` lists the computer players again.
        """
        check_keywords(settings, ("id", "bots", "store"))
        table = cls(store=store, **settings)
        with table._opening():
            table._channel.tell(table._screen.saving.resume(id, bots))
        return table

    @classmethod
    def from_code(
        cls, code: DealCode | str, humans: Sequence[str] | None = None, *, store: StoreChoice = True, **settings: Any
    ) -> Self:
        """A table with a shared deal, such as `DealCode.today()`. `humans` name its people."""
        check_keywords(settings, ("code", "humans", "store"))
        deal = DealCode.from_text(code)
        table = cls(store=store, **settings)
        with table._opening():
            table._screen.table.deal_code(deal, humans)
        return table

    @classmethod
    def from_assignment(
        cls, assignment: Assignment | str | os.PathLike[str], *, store: StoreChoice = True, **settings: Any
    ) -> Self:
        """A table open at an assignment, or at its file, where the student stopped."""
        check_keywords(settings, ("assignment", "store"))
        opened = as_assignment(assignment)
        table = cls(store=store, **settings)
        with table._opening():
            table._screen.homework.add(opened.title, opened)
            table._screen.open_assignment(opened.title)
        return table

    @property
    def match(self) -> Match | None:
        """The live match, or None before the first deal."""
        dealer = self._screen.table.dealer
        return dealer.match if dealer else None

    @property
    def store(self) -> Store | None:
        return self._screen.store.chosen

    @property
    def store_warning(self) -> str | None:
        """What the table says about a store that is locked, full, read-only, newer or damaged."""
        return self._screen.saving.warning

    @property
    def unsaved(self) -> list[Match]:
        """The matches that are waiting for the store to take them, oldest first."""
        return [each.match for each in self._screen.store.backlog.waiting.values()]

    @property
    def deal_code(self) -> DealCode:
        """Recreates this match's deals, seats, holes and rules on any machine."""
        return DealCode.from_match(self._screen.table.live.match)

    def play(self, move: Move | str, card: Card | str | None = None) -> None:
        """Play a move as a click would; computer players then move. On a scorecard, it starts the next hole.

        With real cards, `card` names the one that the move shows.
        """
        with self._screen.changing():
            self._check_not_finished("are no moves")
            self._screen.table.play(HOST, move, card)

    def undo(self) -> None:
        """Return to the last decision that a person made in this hole."""
        with self._screen.changing():
            self._screen.table.undo(HOST)

    def next_hole(self) -> None:
        """Go on from a scorecard. With computer players alone, this plays the next hole."""
        with self._screen.changing():
            self._screen.table.go_on(HOST)

    def hint(self, step: int | None = None) -> HintStep:
        """Show and return the next step of the hint, or the given one: 1 to 4, or 0 to hide it.

        The steps are what to think about, the move, why, and every move's score. On a scorecard, like `play`, it
        first starts the next hole.
        """
        with self._screen.changing():
            self._check_not_finished("is no hint")
            dealer = self._screen.table.dealer
            if dealer and dealer.result and dealer.people and dealer.can_go_on:
                self.next_hole()
            return self._screen.hint(HOST, step)

    def review(self) -> Report:
        """Review the match so far on the table, as the Review button does."""
        with self._screen.changing():
            return self._screen.review.at_once(HOST)

    def practise(self, theme: str | None = None, player: str | None = None) -> None:
        """Show a drill of your own mistakes, from all finished matches, in one theme or in all."""
        self._screen.practise(theme, player, grade=True)

    def expert_in_your_seat(self, seat: int | None = None) -> Comparison:
        """Once the match is over, Expert plays the same deals against the same computer players."""
        with self._screen.lock:
            return self._screen.sharing.compare(seat)

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        if names is traitlets.All or "analysis" in ([names] if isinstance(names, str) else names):
            self._analysis_observed = True
        super().observe(handler, names, type)

    def share(self, host: str = "127.0.0.1", port: int = 0) -> "TableRoom":
        """Serve this table to other browsers: a link for each person's seat, and one for watchers.

        Only this computer can reach the default `host`. "0.0.0.0" opens it to the network, over plain HTTP.
        """
        self._check_can_share()
        from ..room import TableRoom

        return self._open_room(TableRoom, "table", host, port)

    def __repr__(self) -> str:
        return f"<GolfWidget\n{self.position.to_text().rstrip()}\n>" if self.position else "<GolfWidget: new match>"

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add a picture for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            position = self.position or self._screen.inspector.position
            bundle[0]["image/svg+xml"] = position.to_svg() if position else _UNDEALT.read_text("utf-8")
        return bundle

    @contextmanager
    def _opening(self) -> Iterator[None]:
        """A table that fails to open is closed, since the caller never gets it."""
        try:
            with self._screen.changing():
                yield
        except BaseException:
            self.close()
            raise

    def _check_not_finished(self, lack: str) -> None:
        if self.match is None and self._screen.inspector.position:
            raise GolfError(f"the hole is over in this position, so there {lack}")

    def _mirror(self) -> None:
        super()._mirror()
        self.set_trait("position", self.match.position if self.match else None)
        self._mirror_writable("inspector", self._screen.inspector.is_open)
        if self._analysis_observed:
            self.set_trait("analysis", self.analysis)

    @traitlets.observe("inspector")
    def _switch_inspector(self, change: traitlets.Bunch) -> None:
        if change.new != self._screen.inspector.is_open:
            self._screen.act(HOST, Inspect("open" if change.new else "close"))


def _humans_and_position(
    first: Sequence[str] | Position | None, humans: Sequence[str] | None, position: Position | str | None
) -> tuple[Sequence[str] | None, Position | None]:
    """The first argument may be either. Text with no colon is no position, but a name that should be in a list."""
    if isinstance(first, Position) or (isinstance(first, str) and ":" in first):
        if position is not None:
            raise GolfError("a table opens on one position, but two were given")
        position = first
    elif first is not None:
        if humans is not None:
            raise GolfError("humans are given twice: first, and by keyword")
        humans = first
    return humans, None if position is None else as_position(position)

"""`GolfWidget`: the game's screen in a notebook."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import traitlets

from ...analysis import Analysis
from ...analysis.review import Report
from ...bots import Bot, Player
from ...bots.arena.your_seat import Comparison
from ...bots.seating import Bots, Humans, seat_match, seat_players, seat_position
from ...game import Card, Decision, GolfError, Match, Move, Position, Rules
from ...game.codes import DealCode
from ...game.errors import brief, whole_number
from ...game.position import as_position
from ...game.rules import MAX_HOLES
from ...game.skipped import note, reporting
from ...screens.actions import HOST
from ...screens.channel import Channel
from ...screens.figure import FigureChannel
from ...screens.hints import HintStep
from ...screens.inspector.views import Inspect
from ...screens.store import StoreChoice
from ...store import Store
from ...teaching.classroom.assignment import Assignment, as_assignment
from .bundles import borrow_bundle, read_bundle
from .kernel import soon_in_notebook
from .sharing import SharedWidget
from .table_screen import TableScreen
from .traits import ScreenTrait

if TYPE_CHECKING:
    from ..room import TableRoom

_USUAL_HOLES = 9
_UNDEALT = Path(__file__).with_name("undealt.svg")


def _switch(name: str, value: object) -> bool:
    if not isinstance(value, bool):
        raise GolfError(f"{name} must be True or False, not {brief(value)}")
    return value


class GolfWidget(SharedWidget):
    """This widget is a table of Golf.

    With neither `humans` nor `bots` it opens on the home screen. `humans` are names, and sit first; `bots` are
    levels, or objects with a `choose(position)` method. `seed` fixes the first match's deals. The other keywords
    are table settings, and are traits too, such as `speed`, `card_size`, `faces`, `sound` and `tutor`. It also takes
    `layout`, `tooltip` and `tabbable`, as any widget does.

    Given a `position`, or its text, it opens there with the `inspector` showing and the unseen cards dealt afresh.
    `humans` then names the people among its players, and `bots` take the other seats.
    Given a `Match`, it goes on with that. With `controls=False` it is the cloth alone, small, as a figure.

    Every move and setting is saved in the `store`: the user's own, a folder, or with False none. See `resume`.
    """

    _esm, _css = read_bundle("table")
    _screen: TableScreen
    _OWN_KEYWORDS = ("humans", "bots", "holes", "seed", "rules", "position", "inspector", "controls", "store")
    _told_of: Decision | None = None

    position = ScreenTrait[Position | None](
        lambda screen: screen.position,
        lambda screen, position: screen.set_position(position),
        check=as_position,
        help="The live match's position. Set it to a position, or its text, to play on from there.",
    )
    analysis = ScreenTrait[Analysis | None](
        lambda screen: screen.inspector.analysis, costly=True, help="The analysis of the position on show."
    )
    inspector = ScreenTrait[bool](
        lambda screen: screen.inspector.is_open,
        lambda screen, is_open: screen.act(HOST, Inspect("open" if is_open else "close")),
        check=lambda value: _switch("inspector", value),
        help="Whether the inspector is open.",
    ).tag(sync=True)
    totals = ScreenTrait[tuple[int, ...]](
        lambda screen: screen.totals, help="Each seat's total for the holes that are over."
    )
    last_move = ScreenTrait[Move | None](
        lambda screen: last.move if (last := screen.last_decision) else None,
        help="The match's latest move, by anyone.",
    )
    is_over = ScreenTrait[bool](lambda screen: screen.is_over, help="Whether the match is over.")

    def __init__(
        self,
        position: Position | str | Match | None = None,
        *,
        humans: Sequence[str] | None = None,
        bots: Sequence[str | Bot] | None = None,
        holes: int | None = None,
        seed: int | None = None,
        rules: Rules | None = None,
        inspector: bool | None = None,
        controls: bool = True,
        store: StoreChoice = True,
        **keywords: Any,
    ) -> None:
        settings = self._settings_in(keywords)
        self._controls = _switch("controls", controls)
        if inspector is not None and _switch("inspector", inspector) and not controls:
            raise GolfError("a table with controls=False is the cloth alone, so it has no inspector")
        with reporting() as skipped:
            start = None if position is None else _starting_point(position, holes, seed, rules)
        players = _seat(start, humans, bots)
        is_set_up = any(each is not None for each in (humans, bots, holes, seed, rules, start))
        rules = Rules() if rules is None else rules
        holes = whole_number("holes", _USUAL_HOLES if holes is None else holes, 1, MAX_HOLES)
        screen = TableScreen(
            players if is_set_up else None, holes, seed, rules, store=store, settings=settings, soon=soon_in_notebook
        )
        with screen.changing():
            if isinstance(start, Match):
                screen.open_match(start)
            elif start:
                screen.open_position(start, seed)
            elif humans is not None or bots is not None:
                screen.table.deal(players, holes, rules)
            if inspector or (inspector is None and controls and isinstance(start, Position)):
                screen.act(HOST, Inspect("open"))
        if not controls:
            self._esm, self._css, self._lender = borrow_bundle("figure")
        super().__init__(screen, keywords, Channel if controls else FigureChannel)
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
        **keywords: Any,
    ) -> Self:
        """Open a table where a stored match stopped. By default that is the unfinished one played last.

        A bot of your own cannot be stored, so Standard takes its seat unless `bots` lists the computer players again.
        """
        cls._settings_in(keywords, ("id", "bots", "controls", "store"))
        table = cls(store=store, **keywords)
        with table._opening():
            table._channel.tell(table._screen.saving.resume(id, bots))
        return table

    @classmethod
    def from_code(
        cls, code: DealCode | str, humans: Sequence[str] | None = None, *, store: StoreChoice = True, **keywords: Any
    ) -> Self:
        """Open a table with a shared deal, such as `DealCode.today()`. `humans` name its people."""
        cls._settings_in(keywords, ("code", "humans", "controls", "store"))
        deal = DealCode.from_text(code)
        table = cls(store=store, **keywords)
        with table._opening():
            table._screen.table.deal_code(deal, humans)
        return table

    @classmethod
    def from_assignment(
        cls, assignment: Assignment | str | os.PathLike[str], *, store: StoreChoice = True, **keywords: Any
    ) -> Self:
        """Open a table at an assignment, or at its file, where the student stopped."""
        cls._settings_in(keywords, ("assignment", "store"))
        opened = as_assignment(assignment, remember=store is not False)
        table = cls(store=store, **keywords)
        with table._opening():
            table._screen.homework.add(opened.title, opened)
            table._screen.open_assignment(opened.title)
        return table

    @property
    def controls(self) -> bool:
        """This is False for a figure. It is fixed when the table is made."""
        return self._controls

    @property
    def match(self) -> Match | None:
        """This is the live match, or None before the first deal."""
        return self._screen.match

    @property
    def store(self) -> Store | None:
        return self._screen.store.chosen

    @property
    def store_warning(self) -> str | None:
        """This is what the table says about a store that is locked, full, read-only, newer or damaged."""
        return self._screen.saving.warning

    @property
    def unsaved(self) -> list[Match]:
        """These matches are waiting for the store to take them, oldest first."""
        return [each.match for each in self._screen.store.backlog.waiting.values()]

    @property
    def deal_code(self) -> DealCode:
        """The code recreates this match's deals, seats, holes and rules on any machine."""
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
            position = self.position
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

    def _follow(self) -> None:
        """Observers of `last_move` also hear of a move that has the same name as the one before."""
        before, last = self._told_of, self._screen.last_decision
        self._told_of = last
        super()._follow()
        if before and last and before is not last and before.move == last.move:
            change = traitlets.Bunch(name="last_move", old=before.move, new=last.move, owner=self, type="change")
            self.notify_change(change)


def _starting_point(given: object, holes: int | None, seed: int | None, rules: Rules | None) -> Position | Match:
    """Names in a position's place are an easy slip, so they get advice of their own."""
    if isinstance(given, Match):
        if (holes, seed, rules) != (None, None, None):
            raise GolfError("a match brings its own holes, seed and rules: give them to Match")
        return given
    if isinstance(given, list | tuple) or (isinstance(given, str) and ":" not in given):
        raise GolfError(f"{brief(given)} is not a position: to name the people, write GolfWidget(humans=['Ann'])")
    position = as_position(given)  # type: ignore[arg-type]
    if holes not in (None, _USUAL_HOLES) or rules is not None:
        raise GolfError("a position brings its own holes and rules: write them in its hole: and rules: lines")
    return position


def _seat(start: Position | Match | None, humans: Humans, bots: Bots) -> list[Player]:
    if isinstance(start, Match):
        return seat_match(start, humans, bots)
    return seat_position(start, humans, bots) if start else seat_players(humans, bots)

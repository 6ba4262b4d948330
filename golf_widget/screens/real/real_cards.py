"""Starts a match with real cards, and draws the pad and the list of cards to correct."""

import re
from contextlib import suppress
from typing import Any, TypeVar

from msgspec import Struct, structs

from ...game import GolfError, Match, RealMatch, Rules
from ...game.errors import whole_number
from ...game.real_hole import Entry
from ...game.turns import candidates
from ..actions import Viewer, for_field
from ..drawing.board import move_place, slot_place
from ..drawing.ranking import RankedMove
from ..drawing.views import BoardView, Line, Mark, SeatView
from ..store import GuardedStore
from ..table.form import game_choice, hole_choices, players_on_form, seat_setup
from ..table.table import Table
from . import wording
from .dealer import RealDealer
from .views import Correct, ListNamed, NamedCard, NamedView, PadKey, RealAction, RealFormView, RealView, StartReal, Tap

_View = TypeVar("_View")
_HOLES = 9
_SUIT = re.compile(r"(?<=\w)[cdhsrb](?=\})")


class RealCards:
    """This feature gives a table a `RealDealer` for a real match, and passes it the taps."""

    def __init__(self, table: Table, store: GuardedStore) -> None:
        self._table = table
        self._listed_hole: int | None = None
        table.dealers[RealMatch] = RealDealer
        table.watchers += [self._put_list_away, self._note_match]
        self._last: Match | None = None
        """The form is filled in from this match, which is the last that had real cards."""
        with suppress(GolfError), store.trying():
            self._last = store.chosen.last_set_up(real=True) if store.chosen else None

    @property
    def last_rules(self) -> Rules:
        return self._last.rules if self._last else Rules()

    def form(self, learner: str) -> RealFormView:
        """Before the first match with real cards, the form seats the `learner` and one other person."""
        if last := self._last:
            seats, holes = list(map(seat_setup, last.names, last.levels)), last.holes
        else:
            names = (learner, "Player 1" if learner == "Player 2" else "Player 2")
            seats, holes = [seat_setup(name, None) for name in names], _HOLES
        return RealFormView(seats, holes, hole_choices(holes), game_choice("", self.last_rules))

    def act(self, action: RealAction) -> None:
        if isinstance(action, StartReal):
            players = players_on_form(action.seats)
            names = [player.name for player in players]
            self._table.seat(Match.with_real_cards(names, action.holes, Rules.from_text(action.rules)), players)
            return
        dealer = self._table.dealer
        if not isinstance(dealer, RealDealer):
            raise GolfError("this table is not playing with real cards")
        with self._table.moving(), for_field("pad"):
            match action:
                case Tap():
                    dealer.tap(action.card)
                case Correct():
                    dealer.correct(action.index, action.card)
                case ListNamed(hole=None):
                    self._put_list_away()
                case ListNamed():
                    self._listed_hole = whole_number("the hole", action.hole, 1, dealer.hole.number)

    def view(self, viewer: Viewer) -> RealView | None:
        dealer = self._table.dealer
        if not isinstance(dealer, RealDealer):
            return None
        position, wanted = dealer.position, dealer.wanted
        hidden = candidates(position, wanted.move) if wanted and wanted.move else position.unseen
        possible = {card.rank for card in hidden}
        last = dealer.hole.decisions[-1] if dealer.hole.decisions else None
        return RealView(
            seat=position.turn,
            notice=None if dealer.hole.ended else wording.notice(position, last),
            pad=[PadKey(rank, rank in possible) for rank in dict.fromkeys(card.rank for card in position.rules.deck)],
            asking=viewer.is_host and wanted is not None,
            confirming=viewer.is_host and wanted is None and bool(dealer.waiting),
            marks=_marks(dealer, wanted),
            named=_named_view(dealer, self._listed_hole) if self._listed_hole and viewer.is_host else None,
        )

    def as_tapped(self, view: _View) -> _View:
        """Return a part of the table's view, with no suits if the cards are real."""
        return _suitless(view) if isinstance(self._table.dealer, RealDealer) else view

    def _note_match(self) -> None:
        if isinstance(self._table.dealer, RealDealer):
            self._last = self._table.dealer.match

    def _put_list_away(self) -> None:
        self._listed_hole = None


def _marks(dealer: RealDealer, wanted: Entry | None) -> list[Mark]:
    """Mark the place where something is to be done."""
    if dealer.waiting:
        return [Mark(move_place(dealer.waiting[-1], dealer.position.turn), "?" if wanted else "Here")]
    if not wanted or wanted.move:
        return []
    return [Mark("pile" if wanted.seat is None or wanted.slot is None else slot_place(wanted.seat, wanted.slot), "?")]


def _named_view(dealer: RealDealer, number: int) -> NamedView:
    *earlier, hole = dealer.match.real_holes[:number]
    cards = [
        NamedCard(index, entry.card.rank, wording.where_seen(entry, hole.start))
        for index, entry in enumerate(hole.entries, sum(len(each.entries) for each in earlier))
        if entry.card
    ]
    return NamedView(number, dealer.hole.number, cards[::-1])


def _suitless(view: _View) -> _View:
    """Return any part of a view with ranks alone, on its boards and in its sentences."""
    changed: Any = view
    if isinstance(view, list):
        changed = [_suitless(each) for each in view]
    elif isinstance(view, Line):
        changed = Line(_SUIT.sub("", view.text), view.who)
    elif isinstance(view, SeatView):
        changed = structs.replace(view, cards=[card and card[:-1] for card in view.cards])
    elif isinstance(view, BoardView):
        pile, hand = [card[:-1] for card in view.pile], view.hand and view.hand[:-1]
        changed = structs.replace(view, seats=_suitless(view.seats), pile=pile, hand=hand)
    elif isinstance(view, Struct):
        changed = structs.replace(view, **{name: _suitless(each) for name, each in structs.asdict(view).items()})
        if isinstance(view, RankedMove) and view.card:
            changed = structs.replace(changed, card=view.card[:-1])
    return changed  # type: ignore[no-any-return]

"""The feature: it starts a match with real cards, and draws the pad and the list of cards to correct."""

from typing import TypeVar

from ...game import GolfError, Match, RealMatch, Rules
from ...game.errors import whole_number
from ...game.real_hole import Entry
from ...game.turns import candidates
from ..drawing.board import move_place, slot_place
from ..drawing.views import Mark
from ..table.form import players_on_form
from ..table.table import Table
from ..viewer import Viewer
from . import wording
from .dealer import RealDealer
from .suitless import suitless
from .views import Correct, ListNamed, NamedCard, NamedView, PadKey, RealAction, RealView, StartReal, Tap

_View = TypeVar("_View")


class RealCards:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._listed: int | None = None
        table.dealers[RealMatch] = RealDealer
        table.watchers.append(self._put_list_away)

    def act(self, action: RealAction) -> None:
        if isinstance(action, StartReal):
            players = players_on_form(action.seats)
            names = [player.name for player in players]
            self._table.seat(Match.with_real_cards(names, action.holes, Rules.from_text(action.rules)), players)
            return
        dealer = self._table.dealer
        if not isinstance(dealer, RealDealer):
            raise GolfError("this table is not playing with real cards")
        with self._table.moving():
            match action:
                case Tap():
                    dealer.tap(action.card)
                case Correct():
                    dealer.correct(action.index, action.card)
                case ListNamed(hole=None):
                    self._put_list_away()
                case ListNamed():
                    self._listed = whole_number("the hole", action.hole, 1, dealer.hole.number)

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
            named=_named_view(dealer, self._listed) if self._listed and viewer.is_host else None,
        )

    def as_tapped(self, view: _View) -> _View:
        """A part of the table's view, with no suits if the cards are real."""
        return suitless(view) if isinstance(self._table.dealer, RealDealer) else view

    def _put_list_away(self) -> None:
        self._listed = None


def _marks(dealer: RealDealer, wanted: Entry | None) -> list[Mark]:
    """On the place where something is to be done."""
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

"""Changing one card of a position."""

from dataclasses import replace

from msgspec import Struct

from ..game import JOKER, SUITS, Card, GolfError, ImpossiblePositionError, Layout, Position
from ..game.cards import suits_of
from ..game.errors import brief
from .drawing.board import slot_place
from .drawing.views import Choice


class EditorView(Struct):
    """The card at any of the `places` can be changed. `suits` lay out the deck, whose `unseen` cards may be picked."""

    places: list[Choice]
    suits: list[list[str]]
    unseen: list[str]


def editor_view(position: Position) -> EditorView:
    deck = dict.fromkeys(position.deck)
    return EditorView(
        places=[Choice(place, f"edit {place}", "change it") for place in _places(position)],
        suits=[[str(card) for card in deck if card.suit == suit] for suit in SUITS + suits_of(JOKER)],
        unseen=[str(card) for card in position.unseen],
    )


def edited(position: Position, place: str, text: str | None) -> Position:
    """Put an unseen card at `place`, or with None turn its card face down. Who is out is worked out afresh."""
    if place not in _places(position):
        raise GolfError(f"there is no card to change at {brief(place)}")
    card = None if text is None else Card.from_text(text)
    try:
        if card and card not in position.unseen:
            copies = "the deck has only one" if position.decks == 1 else "so has its twin"
            raise ImpossiblePositionError(f"{card} has been seen already, and {copies}")
        if slot := _slots(position).get(place):
            return _with_slot(position, *slot, card)
        if card is None:
            raise ImpossiblePositionError(f"the card {'on the pile' if place == 'pile' else 'in hand'} lies face up")
        if place == "pile":
            return replace(position, pile=(*position.pile[:-1], card))
        return replace(position, drawn=card) if position.drawn else replace(position, taken=card)
    except ImpossiblePositionError as error:
        raise ImpossiblePositionError(f"That card was not changed: {error}.") from None


def _slots(position: Position) -> dict[str, tuple[int, int]]:
    """Map the board's name for each slot to its seat and its index."""
    slots = range(position.rules.shape.slots)
    return {slot_place(seat, at + 1): (seat, at) for seat in range(len(position.names)) for at in slots}


def _places(position: Position) -> list[str]:
    return [*_slots(position), *(["pile"] if position.pile else []), *(["hand"] if position.held else [])]


def _with_slot(position: Position, seat: int, at: int, card: Card | None) -> Position:
    layouts: list[Layout] = list(position.layouts)
    layouts[seat] = (*layouts[seat][:at], card, *layouts[seat][at + 1 :])
    # In a finished hole, the turn goes to whoever gets a card face down.
    turn = seat if position.is_over else position.turn
    waiting = [(turn + offset) % len(layouts) for offset in range(1, len(layouts))]
    finished = [each for each in waiting if None not in layouts[each]]
    if not any(None in layout for layout in layouts):
        return replace(position, layouts=tuple(layouts), turn=0)
    out = position.out if position.out in finished and not position.is_over else next(iter(finished), None)
    return replace(position, layouts=tuple(layouts), turn=turn, out=out)

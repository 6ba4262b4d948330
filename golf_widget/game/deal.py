"""The hidden cards of one hole."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterable

from .cards import DECK, JOKERS, Card
from .moves import Move
from .position import Position

MAX_SEED = 2**64 - 1

_KEY_AT = {card: at for at, card in enumerate(DECK + JOKERS)}
_KEYS = struct.Struct(f">{2 * len(_KEY_AT)}Q")


def shuffled(cards: Iterable[Card], seed: int, hole: int, shuffle: int | str) -> list[Card]:
    """Cards in the order of keys taken from SHAKE-256, which is the same on every machine.

    A card's twin from a second deck has a key of its own. Stored records replay through this function and the two
    below, so they must never change.
    """
    keys = _KEYS.unpack(hashlib.shake_256(f"golf {seed} {hole} {shuffle}".encode()).digest(_KEYS.size))
    places: dict[int, Card] = {}
    for card in cards:
        at = _KEY_AT[card]
        places[at + len(_KEY_AT) if at in places else at] = card
    return [places[at] for at in sorted(places, key=keys.__getitem__)]


# When one of two twins goes, the other may inherit its key. So with two decks, each of these has a shuffle to itself.


def first_pile_card(undealt: Position, seed: int, hole: int) -> Card:
    return shuffled(undealt.deck, seed, hole, 0 if undealt.decks == 1 else "pile")[0]


def _redrawn(position: Position, seed: int, hole: int) -> Card:
    shuffle = position.shuffles if position.decks == 1 else f"{position.shuffles} {position.stock_size}"
    return shuffled(position.stock or (), seed, hole, shuffle)[-1]


class Deal:
    """Answers which card a move shows. It has no state that play changes, so undo cannot alter the deal."""

    def __init__(self, start: Position, seed: int, hole: int) -> None:
        self._seed, self._hole = seed, hole
        cards = shuffled(start.unseen, seed, hole, 0)
        self._layouts = tuple(tuple(card or cards.pop() for card in layout) for layout in start.layouts)
        self._stock = cards

    def shown_by(self, position: Position, move: Move) -> Card | None:
        if move.slot:
            hidden = position.layouts[position.turn][move.slot - 1] is None
            return self._layouts[position.turn][move.slot - 1] if hidden else None
        if move.kind != "stock":
            return None
        if position.stock is None:
            return self._stock[position.stock_size - 1]
        return _redrawn(position, self._seed, self._hole)

    def turned_up(self, position: Position, *seats: int) -> Position:
        """With every card of these seats up."""
        layouts = list(position.layouts)
        for seat in seats:
            layouts[seat] = tuple(card or down for card, down in zip(layouts[seat], self._layouts[seat], strict=True))
        return position._with(layouts=tuple(layouts))

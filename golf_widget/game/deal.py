"""The hidden cards of one hole."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterable

from .cards import DECK, JOKERS, Card
from .moves import Move
from .position import Position

MAX_SEED = 2**64 - 1

_CARDS = DECK + JOKERS
_KEYS = struct.Struct(f">{len(_CARDS)}Q")


def shuffled(cards: Iterable[Card], seed: int, hole: int, shuffle: int) -> list[Card]:
    """Cards in the order of keys taken from SHAKE-256, which is the same on every machine.

    Stored records replay through this function, so it must never change.
    """
    digest = hashlib.shake_256(f"golf {seed} {hole} {shuffle}".encode()).digest(_KEYS.size)
    return sorted(cards, key=dict(zip(_CARDS, _KEYS.unpack(digest), strict=True)).__getitem__)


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
        return shuffled(position.stock, self._seed, self._hole, position.shuffles)[-1]

    def turned_up(self, position: Position) -> Position:
        layouts = tuple(
            tuple(card or hidden for card, hidden in zip(layout, dealt, strict=True))
            for layout, dealt in zip(position.layouts, self._layouts, strict=True)
        )
        return position._with(layouts=layouts, turn=0)

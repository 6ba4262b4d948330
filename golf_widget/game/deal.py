"""Cards dealt from a seed: the shuffle, the hidden cards of one hole, and a match's run of holes."""

from __future__ import annotations

import hashlib
import secrets
import struct
from collections.abc import Iterable

from .cards import DECK, JOKERS, Card, CardName
from .errors import GolfError, whole_number
from .history import Decision, HoleResult
from .moves import Move
from .position import Position
from .rules import Rules
from .source import CardSource
from .turns import step

MAX_SEED = 2**64 - 1

_KEY_AT = {card: at for at, card in enumerate(DECK + JOKERS)}
_KEYS = struct.Struct(f">{2 * len(_KEY_AT)}Q")


def shuffled(cards: Iterable[Card], seed: int, hole: int, shuffle: int | str) -> list[Card]:
    """Order the cards by keys taken from SHAKE-256, which is the same on every machine.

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


def _first_pile_card(undealt: Position, seed: int, hole: int) -> Card:
    return shuffled(undealt.deck, seed, hole, 0 if undealt.decks == 1 else "pile")[0]


def _redrawn(position: Position, seed: int, hole: int) -> Card:
    shuffle = position.shuffles if position.decks == 1 else f"{position.shuffles} {position.stock_size}"
    return shuffled(position.stock or (), seed, hole, shuffle)[-1]


class Deal:
    """A deal says which card a move shows. It has no state that play changes, so undo cannot alter it."""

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
        """Turn up every card of these seats."""
        layouts = list(position.layouts)
        for seat in seats:
            layouts[seat] = tuple(card or down for card, down in zip(layouts[seat], self._layouts[seat], strict=True))
        return position._with(layouts=tuple(layouts))


class DealtCards(CardSource):
    """This source deals each hole from the seed as soon as the one before it ends. With no seed, it picks one."""

    seed: int

    def __init__(
        self, names: Iterable[str], holes: int, seed: int | None, rules: Rules, start: Position | None = None
    ) -> None:
        super().__init__(names, holes, rules)
        self.seed = secrets.randbits(40) if seed is None else whole_number("seed", seed, 0, MAX_SEED)
        self.start = start
        self._deals: dict[int, Deal] = {}
        self._deal(start or self._first_position(1))

    @classmethod
    def from_position(cls, position: Position, seed: int | None) -> DealtCards:
        if position.is_over:
            raise GolfError("the hole is over in this position, so there is nothing to play on")
        return cls(position.names, position.holes or 1, seed, position.rules, position)

    def _play(self, move: Move | str, card: CardName | None) -> Decision:
        if card is not None:
            raise GolfError("this match deals its own cards: leave out `card`, or start from Match.with_real_cards")
        position, hole, deal = self.position, self.hole, self._deals[self.hole]
        move = position.legal(move)
        shown = deal.shown_by(position, move)
        after, ended = step(position, move, shown)
        if move.kind == "knock":
            after = deal.turned_up(after, position.turn)
        self.position = after
        decision = Decision(hole, position, move, shown, after, self._end_hole() if ended else None, self.aids)
        self.history.append(decision)
        self.aids = ()
        return decision

    def _rewind(self, count: int) -> None:
        self.position, self.hole = self.history[-count].position, self.history[-count].hole
        del self.history[-count:]
        self.results = [result for result in self.results if result.hole < self.hole]

    def _end_hole(self) -> HoleResult:
        """Turn every card up and score the hole. The next is dealt, unless the match is over."""
        self.position = self._deals[self.hole].turned_up(self.position, *range(len(self.names)))._with(turn=0)
        result = HoleResult(self.hole, self.position.showing, self.position)
        self.results.append(result)
        if not self.is_over:
            self._deal(self._first_position(self.hole + 1))
        return result

    def _first_position(self, hole: int) -> Position:
        undealt = self._undealt(hole, self.totals)
        return undealt._with(pile=(_first_pile_card(undealt, self.seed, hole),))

    def _deal(self, position: Position) -> None:
        self.position, self.hole = position, position.hole or 1
        self._deals[self.hole] = Deal(position, self.seed, self.hole)

"""Where every card lies, and what follows from that."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum

from .cards import DECK, Card
from .rules import Rules
from .scoring import Layout, layout_score, penalties


class Phase(Enum):
    """The phase says what the mover has to decide."""

    OPENING = "opening"
    """The mover chooses which of their first cards to turn up."""
    DRAWING = "drawing"
    """The mover draws from the stock, takes the pile's top card, or by a house rule knocks."""
    PLACING = "placing"
    """The mover chooses where the card in hand goes."""
    FLIPPING = "flipping"
    """The mover chooses a card to turn up after a discard, under the house rule `flip_on_discard`."""
    OVER = "over"
    """The hole has ended."""


Stock = frozenset[Card] | tuple[Card, ...]
"""A stock has no order. It is a set, or with two decks, where a card may be there twice, a sorted tuple."""


@dataclass(frozen=True, repr=False)
class Arrangement:
    """An arrangement holds the facts of a table, whether or not a game can reach them. A `Position` can be reached."""

    names: tuple[str, ...]
    layouts: tuple[Layout, ...]
    pile: tuple[Card, ...]
    """The top card is last."""
    turn: int = 0
    """This seat decides now. It is 0 once the hole is over."""
    drawn: Card | None = None
    taken: Card | None = None
    out: int | None = None
    """This seat went out first."""
    stock: Stock | None = None
    """The cards left in the stock are known only after a reshuffle."""
    turns: int = 0
    """This many turns have been finished in the hole."""
    hole: int | None = None
    holes: int | None = None
    totals: tuple[int, ...] | None = None
    """Each seat had this total before the hole."""
    rules: Rules = field(default_factory=Rules)
    discarded: bool = False
    """The mover has thrown a stock card on the pile and, by a house rule, has a flip to decide."""
    shuffles: int = 0
    """The pile has become a new stock this many times."""

    @property
    def held(self) -> Card | None:
        """The mover has this card in hand, from the stock or from the pile."""
        return self.drawn or self.taken

    @property
    def phase(self) -> Phase:
        if self.drawn or self.taken:
            return Phase.PLACING
        if self.discarded:
            return Phase.FLIPPING
        if None not in self.layouts[self.turn]:
            return Phase.OVER
        return Phase.OPENING if self.is_opening else Phase.DRAWING

    @property
    def showing(self) -> tuple[int, ...]:
        """Each seat shows these points, with pairs as 0. At the end they are its scores, any penalty included."""
        extra = penalties(self.layouts, self.out, self.rules)
        return tuple(layout_score(layout, self.rules) + more for layout, more in zip(self.layouts, extra, strict=True))

    @property
    def is_last_stock(self) -> bool:
        """The hole ends when this stock does."""
        return self.shuffles == self.rules.reshuffles

    @property
    def is_over(self) -> bool:
        return not any(None in layout for layout in self.layouts)

    @property
    def is_opening(self) -> bool:
        """The mover is still turning up their first cards."""
        layout = self.layouts[self.turn]
        return len(layout) - layout.count(None) < self.rules.flips

    @property
    def is_last_turn(self) -> bool:
        """Someone has gone out, and the others are having their one more turn."""
        return self.out is not None and self.rules.last_turn and not self.is_over

    @property
    def is_last_hole(self) -> bool:
        """This hole decides a match whose totals are known."""
        return self.totals is not None and self.hole is not None and self.hole == self.holes

    @property
    def deck(self) -> tuple[Card, ...]:
        """The deck holds every card in play, twins included."""
        return self.rules.at_table(len(self.names)).deck

    @property
    def decks(self) -> int:
        return len(self.deck) // len(DECK)

    def as_stock(self, cards: Iterable[Card]) -> Stock:
        return frozenset(cards) if self.decks == 1 else tuple(sorted(cards))

    @property
    def seen(self) -> list[Card]:
        """A card is seen if its place is known."""
        up = [card for layout in self.layouts for card in layout if card]
        return [*up, *self.pile, *([self.held] if self.held else []), *sorted(self.stock or ())]

    @property
    def unseen(self) -> list[Card]:
        """The unseen cards are those face down and, before a reshuffle, the stock."""
        left = dict.fromkeys(self.deck, self.decks)
        for card in self.seen:
            left[card] -= 1
        return [card for card, count in left.items() for _ in range(count)]

    @property
    def stock_size(self) -> int:
        if self.stock is not None:
            return len(self.stock)
        return len(self.deck) - len(self.layouts[0]) * len(self.names) - len(self.pile) - (self.held is not None)


def count_face_down(position: Arrangement) -> int:
    return sum(layout.count(None) for layout in position.layouts)

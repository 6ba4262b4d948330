"""Where every card lies, and what follows from that."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from .cards import DECK, Card
from .phase import Phase
from .rules import Rules
from .scoring import Layout, layout_score, penalties

Stock = frozenset[Card] | tuple[Card, ...]
"""Cards in no order: a set, or with two decks, where a card may be there twice, a sorted tuple."""


@dataclass(frozen=True, repr=False)
class Arrangement:
    """The facts of a table, whether or not a game can reach them. A `Position` is an arrangement that one can."""

    names: tuple[str, ...]
    layouts: tuple[Layout, ...]
    pile: tuple[Card, ...]
    """Top card last."""
    turn: int = 0
    """The seat that decides now; 0 once the hole is over."""
    drawn: Card | None = None
    taken: Card | None = None
    out: int | None = None
    """The seat that went out first."""
    stock: Stock | None = None
    """After a reshuffle, the cards known to be left in the stock."""
    turns: int = 0
    """Turns finished in this hole."""
    hole: int | None = None
    holes: int | None = None
    totals: tuple[int, ...] | None = None
    """By seat, before this hole."""
    rules: Rules = field(default_factory=Rules)
    discarded: bool = False
    """Whether the mover has thrown a stock card on the pile and, by a house rule, has a flip to decide."""
    shuffles: int = 0
    """How often the pile has become a new stock."""

    @property
    def held(self) -> Card | None:
        """The card in the mover's hand."""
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
        """Face-up points by seat, pairs as 0. Once the hole is over these are its scores, any penalty included."""
        extra = penalties(self.layouts, self.out, self.rules)
        return tuple(layout_score(layout, self.rules) + more for layout, more in zip(self.layouts, extra, strict=True))

    @property
    def is_last_stock(self) -> bool:
        """Whether the hole ends when this stock does."""
        return self.shuffles == self.rules.reshuffles

    @property
    def is_over(self) -> bool:
        return not any(None in layout for layout in self.layouts)

    @property
    def is_opening(self) -> bool:
        """Whether the mover is still turning up their first cards."""
        layout = self.layouts[self.turn]
        return len(layout) - layout.count(None) < self.rules.flips

    @property
    def is_last_turn(self) -> bool:
        """Whether someone has gone out and the others are having their one more turn."""
        return self.out is not None and self.rules.last_turn and not self.is_over

    @property
    def is_last_hole(self) -> bool:
        """Whether this hole decides a match whose totals are known."""
        return self.totals is not None and self.hole is not None and self.hole == self.holes

    @property
    def deck(self) -> tuple[Card, ...]:
        """Every card in play."""
        return self.rules.at_table(len(self.names)).deck

    @property
    def decks(self) -> int:
        return len(self.deck) // len(DECK)

    def as_stock(self, cards: Iterable[Card]) -> Stock:
        return frozenset(cards) if self.decks == 1 else tuple(sorted(cards))

    @property
    def seen(self) -> list[Card]:
        """Every card whose place is known."""
        up = [card for layout in self.layouts for card in layout if card]
        return [*up, *self.pile, *([self.held] if self.held else []), *sorted(self.stock or ())]

    @property
    def unseen(self) -> list[Card]:
        """The cards never seen: those face down and, before a reshuffle, the stock."""
        left = dict.fromkeys(self.deck, self.decks)
        for card in self.seen:
            left[card] -= 1
        return [card for card, count in left.items() for _ in range(count)]

    @property
    def stock_size(self) -> int:
        if self.stock is not None:
            return len(self.stock)
        return len(self.deck) - len(self.layouts[0]) * len(self.names) - len(self.pile) - (self.held is not None)

"""What anyone at the table can count: columns, live ranks, savings, and what each move does."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

from ...evaluation.expectation import expected_scores, scores_after_placing
from ...evaluation.holes import Holes
from ...game import Card, Move, Phase, Position
from ...game.moves import PILE, STOCK
from ...game.scoring import Layout, column_points, columns, four_of_a_kind_score
from ...game.turns import candidates, step

LOW, HIGH = 3, 7
"""The points of the highest low card, and of the lowest high one."""


def column_of(layout: Layout, index: int) -> range:
    """The indexes, from 0, of the column that holds this one."""
    width = len(columns(layout))
    return range(index % width, len(layout), width)


def is_paired(layout: Layout, index: int) -> bool:
    ranks = {card and card.rank for card in (layout[each] for each in column_of(layout, index))}
    return len(ranks) == 1 and None not in ranks


def unpaired(layout: Layout) -> dict[int, Card]:
    """By index, the shown cards that are in no pair."""
    return {index: card for index, card in enumerate(layout) if card and not is_paired(layout, index)}


def lone(layout: Layout) -> dict[int, Card]:
    """Those of them that share a column with a face-down card."""
    return {
        index: card
        for index, card in unpaired(layout).items()
        if any(layout[each] is None for each in column_of(layout, index))
    }


@dataclass(frozen=True)
class Facts:
    """A position, as its mover sees it."""

    position: Position

    @property
    def layout(self) -> Layout:
        return self.position.layouts[self.position.turn]

    @property
    def offered(self) -> Card | None:
        """The card in hand, or the one that could be taken."""
        return self.position.pile[-1] if self.position.phase is Phase.DRAWING else self.position.held

    @property
    def rivals(self) -> list[int]:
        """The other seats, in the order in which they play."""
        seats, turn = len(self.position.names), self.position.turn
        return [(turn + ahead) % seats for ahead in range(1, seats)]

    @property
    def is_last_turn(self) -> bool:
        """Whether someone has gone out, or the mover has drawn the hole's last card."""
        return self.position.out is not None or (self.position.is_last_stock and not self.position.stock_size)

    @property
    def is_tall(self) -> bool:
        """Whether a column takes three of a rank, a set, to cancel."""
        return self.position.rules.shape.rows > 2

    def worth(self, card: Card) -> int:
        return self.position.rules.points[card.rank]

    def down(self, seat: int) -> int:
        return self.position.layouts[seat].count(None)

    @cached_property
    def draws(self) -> list[Card]:
        """The cards that the stock could bring."""
        return candidates(self.position, STOCK)

    @cached_property
    def live(self) -> Counter[str]:
        """By rank, how many could still be drawn."""
        return Counter(card.rank for card in self.draws)

    @cached_property
    def face_down_average(self) -> float:
        return fmean(map(self.worth, self.position.unseen))

    @cached_property
    def standings(self) -> dict[int, float]:
        """By seat, the expected score were every card turned up now."""
        scores = expected_scores(Holes.of([self.position]))[0].tolist()
        return dict(zip([self.position.turn, *self.rivals], scores, strict=True))

    @cached_property
    def holding(self) -> Position:
        """With the offered card in hand."""
        return self.position if self.position.held else step(self.position, PILE, None)[0]

    @cached_property
    def savings(self) -> list[float]:
        """By index, what the offered card takes off the mover's standing there."""
        savings: list[float] = _savings([self.holding])[0].tolist()
        return savings

    @cached_property
    def draw_saving(self) -> float:
        """What a draw saves on average, in its best place or thrown away."""
        one_of_each = {card.rank: card for card in self.draws}
        best = _savings([step(self.position, STOCK, card)[0] for card in one_of_each.values()]).max(1).clip(0)
        return float(np.average(best, weights=[self.live[rank] for rank in one_of_each]))

    def play(self, move: Move, index: int | None = None) -> Play:
        """`index` is where a card from the pile would go."""
        return Play(self, move, index if move.slot is None else move.slot - 1)


def _savings(holding: list[Position]) -> np.ndarray:
    holes, slots = Holes.of(holding), len(holding[0].layouts[0])
    rows, places = np.divmod(np.arange(len(holding) * slots), slots)
    after = scores_after_placing(holes, rows, places)[:, 0].reshape(-1, slots)
    savings: np.ndarray = (expected_scores(holes)[:, :1] - after).round(4)
    return savings


@dataclass(frozen=True)
class Play:
    """What one move does to the mover's layout."""

    facts: Facts
    move: Move
    index: int | None
    """Of the card that is replaced or turned up, from 0."""

    @property
    def card(self) -> Card | None:
        """The card that goes into the layout."""
        return self.facts.offered if self.move.kind in ("swap", "pile") else None

    @property
    def old(self) -> Card | None:
        """The shown card that it replaces."""
        return None if self.index is None else self.facts.layout[self.index]

    @property
    def thrown(self) -> Card | None:
        """The card that goes on the pile, where that is known beforehand."""
        return self.facts.offered if self.move.kind == "discard" else self.old

    @property
    def others(self) -> list[int]:
        """The rest of its column."""
        column = () if self.index is None else column_of(self.facts.layout, self.index)
        return [each for each in column if each != self.index]

    @property
    def mate_index(self) -> int | None:
        shown = {each: card.rank for each in self.others if (card := self.facts.layout[each])}
        return max(shown, key=lambda each: self.card is not None and shown[each] == self.card.rank, default=None)

    @property
    def mate(self) -> Card | None:
        """The shown card that stays in its column."""
        return None if self.mate_index is None else self.facts.layout[self.mate_index]

    @property
    def alike(self) -> int:
        """How many of its own rank the card joins in its column."""
        if not self.card or (self.old and self.old.rank == self.card.rank):
            return 0
        return sum(card.rank == self.card.rank for each in self.others if (card := self.facts.layout[each]))

    @cached_property
    def after(self) -> Layout:
        """A card that is turned up is still unknown."""
        return tuple(self.card if index == self.index else card for index, card in enumerate(self.facts.layout))

    @property
    def clears(self) -> bool:
        """Whether it leaves one card fewer face down."""
        if self.move.kind == "discard":
            return self.facts.position.rules.must_flip(self.facts.layout.count(None))
        return self.move.kind == "knock" or (self.index is not None and self.old is None)

    @property
    def goes_out(self) -> bool:
        clears_all = self.move.kind == "knock" or (self.clears and self.facts.layout.count(None) == 1)
        return clears_all and self.facts.position.out is None

    @property
    def pairs(self) -> bool:
        return self.index is not None and is_paired(self.after, self.index) and not self._was_paired

    @property
    def breaks_pair(self) -> bool:
        return self.index is not None and self._was_paired and not is_paired(self.after, self.index)

    @property
    def _was_paired(self) -> bool:
        return self.index is not None and is_paired(self.facts.layout, self.index)

    @property
    def makes_four(self) -> bool:
        rules = self.facts.position.rules
        return four_of_a_kind_score(self.after, rules) < four_of_a_kind_score(self.facts.layout, rules)

    @property
    def starts_column(self) -> bool:
        return self.index is not None and self.old is None and self.mate is None

    @property
    def closes_column(self) -> bool:
        """Whether it uses up a column's last face-down place, with no pair to show for it."""
        shown = all(self.facts.layout[each] for each in self.others)
        return self.index is not None and self.old is None and shown and not self.pairs

    @property
    def column_points(self) -> int | None:
        """What its column then scores, if all of it shows."""
        if self.index is None:
            return None
        cards = columns(self.after)[column_of(self.after, self.index).start]
        return None if None in cards else column_points(cards, self.facts.position.rules)

    @property
    def saving(self) -> float:
        """What it takes off the mover's standing at once."""
        if self.move.kind == "stock":
            return self.facts.draw_saving
        return self.facts.savings[self.index] if self.card and self.index is not None else 0.0

    @property
    def standing(self) -> float:
        return self.facts.standings[self.facts.position.turn] - self.saving

    @property
    def is_pointless(self) -> bool:
        """Whether it swaps a shown card for nothing, which would tempt nobody."""
        return self.old is not None and self.saving <= 0

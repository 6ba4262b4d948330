"""What anyone at the table can count: columns, live ranks, savings, and what each move does."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

import numpy as np

from ...evaluation.batch.arrays import average_points
from ...evaluation.batch.positions import PositionBatch
from ...evaluation.batch.scores import expected_scores, scores_after_placing
from ...game import Card, Move, Phase, Position
from ...game.moves import PILE, STOCK
from ...game.scoring import Layout, column_points, columns, four_of_a_kind_score
from ...game.turns import candidates, step

LOW, HIGH = 3, 7
"""A low card is worth at most `LOW` points, and a high card at least `HIGH`. The average card lies between."""
MIDDLING, POOR = 6, 9
"""When a test takes a good card away, a card of about these points stands in for it."""


def column_of(layout: Layout, index: int) -> range:
    """Return the indexes, from 0, of the column that holds this index."""
    width = len(columns(layout))
    return range(index % width, len(layout), width)


def is_paired(layout: Layout, index: int) -> bool:
    ranks = {card and card.rank for card in (layout[each] for each in column_of(layout, index))}
    return len(ranks) == 1 and None not in ranks


def unpaired(layout: Layout) -> dict[int, Card]:
    """Return the shown cards that are in no pair, by their index."""
    return {index: card for index, card in enumerate(layout) if card and not is_paired(layout, index)}


def lone(layout: Layout) -> dict[int, Card]:
    """Return the unpaired cards that share a column with a face-down card, by their index."""
    return {
        index: card
        for index, card in unpaired(layout).items()
        if any(layout[each] is None for each in column_of(layout, index))
    }


@dataclass(frozen=True)
class Facts:
    """These are the facts of a position, as its mover sees it."""

    position: Position

    @property
    def layout(self) -> Layout:
        return self.position.layouts[self.position.turn]

    @property
    def offered(self) -> Card | None:
        """The card on offer is the one in hand, or else the one that could be taken."""
        return self.position.pile[-1] if self.position.phase is Phase.DRAWING else self.position.held

    @property
    def rivals(self) -> list[int]:
        """The rivals are the other seats, in the order in which they play."""
        seats, turn = len(self.position.names), self.position.turn
        return [(turn + ahead) % seats for ahead in range(1, seats)]

    @property
    def is_last_turn(self) -> bool:
        """A turn is the last if someone has gone out, or the mover has drawn the hole's last card."""
        return self.position.out is not None or (self.position.is_last_stock and not self.position.stock_size)

    @property
    def stock_is_short(self) -> bool:
        """A short stock will not last two more rounds."""
        return self.position.stock_size < 2 * len(self.position.names)

    @property
    def reshuffle_is_near(self) -> bool:
        return self.stock_is_short and not self.position.is_last_stock and self.position.out is None

    @property
    def reshuffle_is_due(self) -> bool:
        """The pile could be back in the stock by the mover's next turn."""
        return self.reshuffle_is_near and self.position.stock_size < len(self.position.names)

    @property
    def is_running_out(self) -> bool:
        """The hole's last stock could be gone by the mover's next turn."""
        return self.position.is_last_stock and self.position.stock_size <= len(self.position.names)

    @property
    def has_time(self) -> bool:
        """There is time while nobody else could go out on their next turn, and the stock will last two more rounds."""
        ends_soon = self.position.out is not None or (self.position.is_last_stock and self.stock_is_short)
        return not ends_soon and all(self.down(seat) > 1 for seat in self.rivals)

    @property
    def is_tall(self) -> bool:
        """A tall column takes three of a rank, a set, to cancel."""
        return self.position.rules.shape.rows > 2

    def worth(self, card: Card) -> int:
        return self.position.rules.points[card.rank]

    def is_low(self, card: Card) -> bool:
        return self.worth(card) <= LOW and self.worth(card) < self._average_card

    def is_high(self, card: Card) -> bool:
        return self.worth(card) >= HIGH and self.worth(card) > self._average_card

    @cached_property
    def _average_card(self) -> float:
        return float(average_points(self.position.rules))

    def down(self, seat: int) -> int:
        """Count a seat's face-down cards."""
        return self.position.layouts[seat].count(None)

    @cached_property
    def draws(self) -> list[Card]:
        """The stock could bring any of these cards."""
        return candidates(self.position, STOCK)

    @cached_property
    def live(self) -> Counter[str]:
        """Each rank has this many live copies, which could still be drawn. A pile about to be reshuffled counts too."""
        position = self.position
        thrown = position.pile[:-1] if position.phase is Phase.DRAWING else position.pile
        return Counter(card.rank for card in (*self.draws, *thrown * self.reshuffle_is_due))

    @cached_property
    def face_down_average(self) -> float:
        return fmean(map(self.worth, self.position.unseen))

    @cached_property
    def standings(self) -> dict[int, float]:
        """A seat's standing is its expected score were every card turned up now."""
        scores = expected_scores(PositionBatch.of([self.position]))[0].tolist()
        return dict(zip([self.position.turn, *self.rivals], scores, strict=True))

    @cached_property
    def holding(self) -> Position:
        """This is the position with the offered card in hand."""
        return self.position if self.position.held else step(self.position, PILE, None)[0]

    @cached_property
    def savings(self) -> list[float]:
        """At each index, the offered card would take this much off the mover's standing."""
        savings: list[float] = _savings([self.holding])[0].tolist()
        return savings

    @cached_property
    def draw_saving(self) -> float:
        """A draw saves this much on average, when it is put in its best place or thrown away."""
        one_of_each = {card.rank: card for card in self.draws}
        best = _savings([step(self.position, STOCK, card)[0] for card in one_of_each.values()]).max(1).clip(0)
        copies = Counter(card.rank for card in self.draws)
        return float(np.average(best, weights=[copies[rank] for rank in one_of_each]))

    def play(self, move: Move, index: int | None = None) -> Play:
        """Describe a move. `index` is where a card from the pile would go."""
        return Play(self, move, index if move.slot is None else move.slot - 1)


def _savings(holding: list[Position]) -> np.ndarray:
    """Return what the card in hand saves in each of the mover's slots. The shape is (positions, slots)."""
    holes, slots = PositionBatch.of(holding), len(holding[0].layouts[0])
    rows, places = np.divmod(np.arange(len(holding) * slots), slots)
    after = scores_after_placing(holes, rows, places)[:, 0].reshape(-1, slots)
    savings: np.ndarray = (expected_scores(holes)[:, :1] - after).round(4)
    return savings


@dataclass(frozen=True)
class Play:
    """A play is a move, with what it does to the mover's layout."""

    facts: Facts
    move: Move
    index: int | None
    """The card at this index, from 0, is replaced or turned up."""

    @property
    def card(self) -> Card | None:
        """This card goes into the layout."""
        return self.facts.offered if self.move.kind in ("swap", "pile") else None

    @property
    def old(self) -> Card | None:
        """This shown card is replaced."""
        return None if self.index is None else self.facts.layout[self.index]

    @property
    def thrown(self) -> Card | None:
        """This card goes on the pile. It is None unless it is known beforehand."""
        return self.facts.offered if self.move.kind == "discard" else self.old

    @property
    def others(self) -> list[int]:
        """These indexes are the rest of the column that the move touches."""
        column = () if self.index is None else column_of(self.facts.layout, self.index)
        return [each for each in column if each != self.index]

    @property
    def mate_index(self) -> int | None:
        """The mate is a shown card that stays in the column. One that matches the new card is preferred."""
        shown = {each: card.rank for each in self.others if (card := self.facts.layout[each])}
        return max(shown, key=lambda each: self.card is not None and shown[each] == self.card.rank, default=None)

    @property
    def mate(self) -> Card | None:
        return None if self.mate_index is None else self.facts.layout[self.mate_index]

    @property
    def alike(self) -> int:
        """The card joins this many of its own rank in its column."""
        if not self.card or self.changes_nothing:
            return 0
        return sum(card.rank == self.card.rank for each in self.others if (card := self.facts.layout[each]))

    @cached_property
    def after(self) -> Layout:
        """This is the layout after the move. A card that the move turns up is still unknown in it."""
        return tuple(self.card if index == self.index else card for index, card in enumerate(self.facts.layout))

    @property
    def clears(self) -> bool:
        """The move leaves one card fewer face down."""
        if self.move.kind == "discard":
            return self.facts.position.rules.must_flip(self.facts.layout.count(None))
        return self.move.kind == "knock" or (self.index is not None and self.old is None)

    @property
    def goes_out(self) -> bool:
        clears_all = self.move.kind == "knock" or (self.clears and self.facts.layout.count(None) == 1)
        return clears_all and self.facts.position.out is None

    def ends_sooner_than(self, other: Play) -> bool:
        """A move hastens the end by going out, or by drawing one of the last stock's last cards."""
        hastens = self.goes_out or (self.facts.is_running_out and self.move.kind == "stock")
        return self.facts.position.out is None and hastens and not other.goes_out

    @property
    def pairs(self) -> bool:
        return self.index is not None and is_paired(self.after, self.index) and not self._was_paired

    @property
    def breaks_pair(self) -> bool:
        return self.index is not None and self._was_paired and not is_paired(self.after, self.index)

    @property
    def pairs_minus_cards(self) -> bool:
        """The move cancels cards that would score less apart."""
        return self.card is not None and self.pairs and self.facts.worth(self.card) < 0 and self.column_points == 0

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
        """The move uses up a column's last face-down place, with no pair to show for it."""
        shown = all(self.facts.layout[each] for each in self.others)
        return self.index is not None and self.old is None and shown and not self.pairs

    @property
    def column_points(self) -> int | None:
        """The column scores this after the move. It is None unless all of the column shows."""
        if self.index is None:
            return None
        cards = columns(self.after)[column_of(self.after, self.index).start]
        return None if None in cards else column_points(cards, self.facts.position.rules)

    @property
    def finishes_low(self) -> bool:
        """The move saves points, and leaves its column all shown with nothing but cheap cards in it."""
        points = self.column_points
        if points is None or not self.card or not self.mate or self.saving <= 0:
            return False
        column = [self.facts.worth(card) for at in (self.index, *self.others) if (card := self.after[at or 0])]
        return points <= LOW * len(column) and max(column) < MIDDLING

    @property
    def saving(self) -> float:
        """The move takes this much off the mover's standing at once."""
        if self.move.kind == "stock":
            return self.facts.draw_saving
        return self.facts.savings[self.index] if self.card and self.index is not None else 0.0

    @property
    def standing(self) -> float:
        """The mover stands on this after the move."""
        return self.facts.standings[self.facts.position.turn] - self.saving

    @property
    def changes_nothing(self) -> bool:
        """The move swaps a card for another of its rank."""
        return self.old is not None and self.card is not None and self.old.rank == self.card.rank

    @property
    def fed_index(self) -> int | None:
        """The thrown card would pair the next player's card at this index."""
        thrown, theirs = self.thrown, unpaired(self.facts.position.layouts[self.facts.rivals[0]])
        if not thrown or self.facts.worth(thrown) <= 0:
            return None
        return next((index for index, card in theirs.items() if card.rank == thrown.rank), None)

    @property
    def feeds(self) -> bool:
        """The next player could pair the thrown card, or would want it for being low."""
        return self.thrown is not None and (self.fed_index is not None or self.facts.is_low(self.thrown))

    @property
    def is_pointless(self) -> bool:
        """The move swaps a shown card for no saving, which would tempt nobody."""
        return self.old is not None and self.saving <= 0

"""A simulator that plays batches of holes on imagined deals of their unseen cards."""

from __future__ import annotations

import numpy as np

from ...game import Rules
from .arrays import DOWN, ONE_HOT, Flags, Ints, back_from, column_codes, deck_counts, shown_points
from .positions import PositionBatch, hole_rules
from .scores import expected_bonuses
from .showdown import with_penalty


def deal_seeds(rng: np.random.Generator, count: int) -> Ints:
    """Return `count` seeds, each of which fixes one deal."""
    return rng.integers(2**63, size=count, dtype=np.uint64)


class Simulator:
    """A simulator holds the hidden side of some holes. A policy sees only `holes`, the ones still in play.

    Rows with the same seed in `deals` get the same cards, so that moves can be compared on equal terms.
    """

    def __init__(self, holes: PositionBatch, deals: Ints) -> None:
        self.holes = holes
        self.live: Ints = np.arange(holes.rows)
        """Each row of `holes` had this number at the start."""
        self.step = 0
        """This many turns have been played."""
        self.scores = np.zeros((holes.rows, holes.seats), np.float32)
        """The final scores have the shape (rows, seats), with rows and seats as they were at the start."""
        self._deals = deals
        cards = _shuffled(holes.unseen, holes.rules, deals, np.zeros_like(deals))
        down = (holes.layouts == DOWN).reshape(holes.rows, -1)
        # Face-down cards come from the far end, and the stock from the near one.
        from_far_end = np.maximum(down.cumsum(1, dtype=np.int8), 1)
        places = holes.unseen.sum(1, dtype=np.int8)[:, None] - from_far_end
        self._down = np.take_along_axis(cards, places, 1).reshape(holes.layouts.shape)
        self._stock = cards
        self._restock(np.flatnonzero(holes.reshuffled))

    @classmethod
    def new(cls, seats: int, holes: int, rng: np.random.Generator, rules: Rules = Rules()) -> Simulator:
        """Deal new holes, in which the opening flips are still to be made."""
        deck = np.repeat(np.arange(DOWN), deck_counts(hole_rules(rules, seats)))
        tops = rng.choice(deck, holes)
        return cls(PositionBatch.dealt(seats, tops, rules), deal_seeds(rng, holes))

    def _restock(self, rows: Ints) -> None:
        if len(rows):
            live, holes = self.live[rows], self.holes
            self._stock[live] = _shuffled(holes.stock[rows], holes.rules, self._deals[live], holes.shuffles[rows])

    def flip(self, seat: int, slots: Ints) -> None:
        self.holes = self.holes.flipping(seat, slots, self._down[self.live, seat, slots])

    def open(self) -> None:
        """Turn up what is left of the opening, in different columns. All rows must be equally far into it."""
        for seat in range(self.holes.seats):
            while self.holes.still_to_flip(seat):
                self.flip(seat, self.holes.fresh_column(seat))

    def draw(self, draws: Flags) -> None:
        """Draw from the stock in these rows, and take the pile's top in the others."""
        self.holes = self.holes.drawing(np.where(draws, self._stock[self.live, self.holes.size - 1], DOWN))

    def place(self, places: Ints) -> PositionBatch:
        """End the turn in every row and return them all. `holes` keeps only those that play on."""
        before, seats = self.holes, self.holes.seats
        after = before.placing(places, self._down[self.live, self.step % seats, before.grid.slot[places]])
        if before.rules.knock:
            hidden = (after.layouts[:, -1] == DOWN) & before.knocks(places)[:, None]
            shown = np.where(hidden, self._down[self.live, self.step % seats], DOWN)
            after.layouts[:, -1][hidden] = shown[hidden]
            after = after._replace(unseen=after.unseen - ONE_HOT[shown].sum(1, dtype=np.int8))
        self.holes, self.step = after, self.step + 1
        self._restock(np.flatnonzero(after.shuffles > before.shuffles))
        ended = before.ends(places)
        if ended.any():
            self._score(after.pick(np.flatnonzero(ended)), self.live[ended], before.seat_out(places)[ended])
            self.holes, self.live = after.pick(np.flatnonzero(~ended)), self.live[~ended]
        return after

    def _score(self, ended: PositionBatch, done: Ints, out: Ints) -> None:
        """Record the scores of holes that have ended. `out` is counted from the seat that has just moved."""
        layouts = back_from(self.step, ended.layouts, axis=1)
        all_up = ended._replace(layouts=np.where(layouts == DOWN, self._down[done], layouts))
        columns = shown_points(ended.rules).take(column_codes(all_up.layouts))
        scores = columns.sum(-1) + expected_bonuses(all_up)
        last_mover = self.step - 1
        out = np.where(out < 0, -1, (out + last_mover) % ended.seats)
        by_seat_row_deal = scores.T[..., None]
        self.scores[done] = with_penalty(by_seat_row_deal, out, ended.rules)[..., 0].T


def _random_keys(cards: int, deals: Ints, shuffles: Ints) -> Ints:
    """Return a 27-bit sort key for each of the (rows, cards). SplitMix64 makes it from the deal and the shuffle."""
    starts = deals.astype(np.uint64) + shuffles.astype(np.uint64) * np.uint64(cards)
    keys = (starts[:, None] + np.arange(cards, dtype=np.uint64)) * np.uint64(0x9E3779B97F4A7C15)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys ^= keys >> np.uint64(shift)
        keys *= np.uint64(factor)
    return (keys >> np.uint64(37)).astype(np.uint32)


def _shuffled(counts: Ints, rules: Rules, deals: Ints, shuffles: Ints) -> Ints:
    """Return (rows, cards) ranks: the counted cards in a random order, and then the rest of the deck."""
    most = int(deck_counts(rules).max())
    deck, copy = np.divmod(np.arange(DOWN * most, dtype=np.int8), np.int8(most))
    absent, keys = np.repeat(counts, most, axis=1) <= copy, _random_keys(len(deck), deals, shuffles)
    # One sort does it all. From the top, a card's 32 bits hold whether it is absent, its key, and its rank.
    packed = absent.astype(np.uint32) << np.uint32(31) | keys << np.uint32(4) | deck.view(np.uint8)
    ranks: Ints = (np.sort(packed, axis=1) & 0b1111).astype(np.uint8)
    return ranks

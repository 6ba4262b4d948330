"""The rules of a turn for many holes at once. Like a `Position`, a batch holds no hidden card."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ...game import DECK, JOKER, Move, Phase, Position, Rules
from ...game.rules import KNOCK_WITH, MAX_TURNS, ONE_DECK_SEATS
from .arrays import (
    DOWN,
    NEXT,
    ONE_HOT,
    Flags,
    Floats,
    Grid,
    Ints,
    as_seen_by,
    beside,
    count_ranks,
    deck_counts,
    grid_of,
    mate_codes,
    odds_from,
    rank_of,
)
from .bonuses import slots_matter


class PositionBatch(NamedTuple):
    """A batch has one hole in each row. Seats are counted from the mover, so they shift by one with every turn.

    A field has the shape (rows,) unless it says otherwise.
    """

    layouts: Ints
    """The faces have the shape (rows, seats, slots)."""
    card: Ints
    """This is the pile's top at the start of a turn, and then the card in hand."""
    unseen: Ints
    """The cards that nobody has seen are counted as (rows, ranks)."""
    stock: Ints
    """After a reshuffle the stock is known, and is counted as (rows, ranks). Before one the counts are 0."""
    shuffles: Ints
    size: Ints
    """The stock holds this many cards."""
    out: Ints
    """This seat has gone out, so it is also the number of turns left. It is 0 while nobody has."""
    turns: Ints
    rules: Rules
    """All rows share these rules, in the form that `hole_rules` gives."""

    @classmethod
    def of(cls, positions: Sequence[Position], first: Sequence[int] | None = None) -> PositionBatch:
        """Batch positions that have one table size and one set of rules, each seen from its mover or `first`."""
        firsts = [position.turn for position in positions] if first is None else first
        seated = list(zip(positions, firsts, strict=True))
        rules = hole_rules(positions[0].rules, len(positions[0].names))
        return cls(
            layouts=np.array([_ranks_from(seat, position) for position, seat in seated], np.uint8),
            card=np.array([rank_of(position.held or position.pile[-1]) for position in positions], np.uint8),
            unseen=deck_counts(rules) - np.array([count_ranks(position.seen) for position in positions], np.int8),
            stock=np.array([count_ranks(position.stock or ()) for position in positions], np.int8),
            shuffles=np.array([position.shuffles for position in positions], np.int16),
            size=np.array([position.stock_size for position in positions], np.int8),
            out=np.array([_out_from(seat, position) for position, seat in seated], np.int8),
            turns=np.array([position.turns for position in positions], np.int16),
            rules=rules,
        )

    @classmethod
    def dealt(cls, seats: int, tops: Ints, rules: Rules) -> PositionBatch:
        """Return new holes in which nothing is up but these cards on the pile."""
        zeros, rules, slots = np.zeros(len(tops), np.int8), hole_rules(rules, seats), rules.shape.slots
        return cls(
            layouts=np.full((len(tops), seats, slots), DOWN, np.uint8),
            card=tops.astype(np.uint8),
            unseen=deck_counts(rules) - ONE_HOT[tops],
            stock=np.zeros((len(tops), DOWN), np.int8),
            shuffles=zeros.astype(np.int16),
            size=zeros + np.int8(len(rules.deck) - slots * seats - 1),
            out=zeros,
            turns=zeros.astype(np.int16),
            rules=rules,
        )

    @property
    def rows(self) -> int:
        return len(self.card)

    @property
    def seats(self) -> int:
        return int(self.layouts.shape[1])

    @property
    def grid(self) -> Grid:
        return grid_of(self.layouts.shape[2])

    @property
    def throw(self) -> int:
        """This is the place of a plain discard. The places before it are the slots."""
        return int(self.layouts.shape[2])

    @property
    def places(self) -> int:
        """The rules allow this many of the grid's places."""
        if self.rules.knock:
            return self.grid.knock + 1
        return self.throw + 1 if self.rules.flip_on_discard == "never" else self.grid.knock

    @property
    def reshuffled(self) -> Flags:
        return self.shuffles > 0

    @property
    def last_stock(self) -> Flags:
        """Say for each row whether the hole ends when this stock does."""
        return self.shuffles >= (MAX_TURNS if self.rules.reshuffles is None else self.rules.reshuffles)

    def pick(self, rows: Ints) -> PositionBatch:
        return PositionBatch._make([*(part.take(rows, axis=0) for part in self[:-1]), self.rules])

    def joined(self, more: PositionBatch) -> PositionBatch:
        return PositionBatch._make([*map(np.concatenate, zip(self[:-1], more[:-1], strict=True)), self.rules])

    def repeated(self, times: int) -> PositionBatch:
        """Return a batch of copies of the first row."""
        return self.pick(np.zeros(times, int))

    def still_to_flip(self, seat: int) -> bool:
        """Say whether this seat's opening is unfinished. All rows must be equally far into it."""
        return bool((self.layouts[0, seat] != DOWN).sum() < self.rules.flips)

    def fresh_column(self, seat: int | Ints) -> Ints:
        """Return for each row a slot in this seat's first column that has no card up."""
        mine = self.layouts[np.arange(self.rows), seat]
        slots: Ints = ((mine == DOWN) & (mate_codes(mine) == self.grid.mates - 1)).argmax(1)
        return slots

    def stock_odds(self) -> Floats:
        """Return the (rows, ranks) chances that a draw brings each rank."""
        return odds_from(np.where(self.reshuffled[:, None], self.stock, self.unseen))

    def drawing(self, drawn: Ints) -> PositionBatch:
        """Return the batch with these cards drawn from the stock. A row given DOWN takes the pile's top."""
        draws, gone = drawn != DOWN, ONE_HOT.take(drawn, axis=0)
        known = gone * self.reshuffled[:, None]
        return self._replace(
            card=np.where(draws, drawn, self.card).astype(np.uint8),
            unseen=self.unseen - gone + known,
            stock=self.stock - known,
            size=self.size - draws,
        )

    def flipping(self, seat: int | Ints, slots: Ints, shown: Ints) -> PositionBatch:
        """Return the batch with these slots turned up to show these ranks."""
        layouts = self.layouts.copy()
        layouts[np.arange(self.rows), seat, slots] = shown
        return self._replace(layouts=layouts, unseen=self.unseen - ONE_HOT.take(shown, axis=0))

    def turning_up(self, seat: int, wanted: Flags) -> tuple[Ints, Floats, PositionBatch]:
        """Split each wanted row into one for each rank that the seat's next face-down card could be.

        Return the old row of each new one, its odds, and the new batch. Other rows are carried over whole.
        """
        down = (self.layouts[:, seat] == DOWN) & wanted[:, None]
        odds = np.column_stack((self.unseen * down.any(1)[:, None], ~down.any(1))).astype(float)
        rows, cards = np.nonzero(odds)
        each, turned = self.pick(rows), np.flatnonzero(cards != DOWN)
        each.layouts[turned, seat, down.argmax(1)[rows[turned]]] = cards[turned]
        return rows, odds[rows, cards] / odds.sum(1)[rows], each._replace(unseen=each.unseen - ONE_HOT[cards])

    # The remaining methods are for a batch with a card in hand.

    def legal(self, drew: Flags) -> Flags:
        """Say which of the (rows, places) are legal, given which rows drew their card from the stock."""
        legal, throw, flipping = np.ones((self.rows, self.places), bool), self.throw, self.rules.flip_on_discard
        legal[:, throw] = drew
        if self.places > throw + 1:
            down, knock = self.cards_down(), self.grid.knock
            legal[:, throw] &= ~np.array([self.rules.must_flip(count) for count in range(throw + 1)])[down]
            legal[:, throw + 1 : knock] = (drew & (flipping != "never"))[:, None] & (self.layouts[:, 0] == DOWN)
            legal[:, knock:] = (~drew & (down <= KNOCK_WITH))[:, None]
        return legal

    def first_alike(self) -> Ints:
        """Map each of the (rows, places) to the first that does the same to the same card and mates."""
        mine, grid = self.layouts[:, 0], self.grid
        if slots_matter(self.rules):
            return np.tile(np.arange(self.places), (self.rows, 1))
        codes = beside(mine, mate_codes(mine), grid)
        slots = (codes[:, :, None] == codes[:, None]).argmax(2)
        throws, knocks = np.full((2, self.rows), [[grid.throw], [grid.knock]])
        return np.column_stack((slots, throws, slots + grid.throw + 1, knocks))[:, : self.places]

    def distinct_places(self, legal: Flags) -> tuple[Ints, Ints, Ints]:
        """Return the rows and places of the legal placements that differ from one another.

        The third array, (rows, places), gives the number of the placement that stands for each place, or -1.
        """
        alike, throw = self.first_alike(), self.throw
        # A swap for a card of the same rank is a discard.
        alike[:, :throw][(self.layouts[:, 0] == self.card[:, None]) & legal[:, throw, None]] = throw
        rows, places = np.nonzero((alike == np.arange(self.places)) & legal)
        tried = np.full(alike.shape, -1)
        tried[rows, places] = np.arange(len(rows))
        return rows, places, np.take_along_axis(tried, alike, 1)

    def knocks(self, places: Ints) -> Flags:
        knocks: Flags = places == self.grid.knock
        return knocks

    def flips(self, places: Ints) -> Flags:
        """Say whether each place is a discard that turns a card up."""
        return (places > self.throw) & ~self.knocks(places)

    def _in_slot(self, places: Ints) -> Ints:
        cards: Ints = self.layouts[np.arange(self.rows), 0, self.grid.slot[places]]
        return cards

    def shows(self, places: Ints) -> Flags:
        """Say whether each place shows one face-down card. A knock's cards are left to `turning_up`."""
        shows: Flags = (self._in_slot(places) == DOWN) & (places != self.throw)
        return shows & ~self.knocks(places) if self.rules.knock else shows

    def cards_down(self) -> Ints:
        """Count the mover's face-down cards in each row."""
        down: Ints = (self.layouts[:, 0] == DOWN).view(np.uint8) @ np.ones(self.throw, np.uint8)
        return down

    def goes_out(self, places: Ints) -> Flags:
        finishes = (self.cards_down() == 1) & self.shows(places)
        goes: Flags = (finishes | self.knocks(places) if self.rules.knock else finishes) & (self.out == 0)
        return goes

    def seat_out(self, places: Ints) -> Ints:
        """Return the seat that is out after each place, or -1 if nobody is."""
        return np.where(self.out > 0, self.out, np.where(self.goes_out(places), 0, -1))

    def ends(self, places: Ints) -> Flags:
        """Say whether each place ends the hole."""
        no_cards_left = self.last_stock & (self.size == 0)
        last: Flags = (self.out == 1) | no_cards_left | (self.turns == MAX_TURNS - 1)
        return last if self.rules.last_turn else last | self.goes_out(places)

    def thrown(self, places: Ints) -> Ints:
        """Return the card that each place would put on the pile, or DOWN where nobody knows it yet."""
        return np.where(places >= self.throw, self.card, self._in_slot(places))

    def odds_after(self, places: Ints) -> Floats:
        """Return the (rows, ranks) odds of the card that each place shows, or else of the card it throws."""
        return np.where(self.shows(places)[:, None], odds_from(self.unseen), ONE_HOT.take(self.thrown(places), axis=0))

    def placing(self, places: Ints, shown: Ints | None = None) -> PositionBatch:
        """Put the card in hand in these places, and return the start of the next seat's turn.

        `shown` is the rank that a face-down slot turns out to hold. Without it that card stays DOWN, wherever it goes.
        """
        shown = np.where(self.shows(places), DOWN if shown is None else shown, DOWN).astype(np.uint8)
        layouts = as_seen_by(NEXT, self.layouts, axis=1)  # This is a copy, in which the mover is last.
        changed = np.flatnonzero((places != self.throw) & ~self.knocks(places))
        left_in_slot = np.where(places < self.throw, self.card, shown)
        layouts[changed, -1, self.grid.slot[places[changed]]] = left_in_slot[changed]
        thrown = self.thrown(places)
        newly_out = self.goes_out(places) * np.int8(self.seats - 1)
        after = self._replace(
            layouts=layouts,
            card=np.where(thrown == DOWN, shown, thrown),
            unseen=self.unseen - ONE_HOT.take(shown, axis=0),
            out=np.where(self.out > 0, self.out - 1, newly_out),
            turns=self.turns + 1,
        )
        empty = self.size == 0
        return after._reshuffling(np.flatnonzero(empty & ~self.ends(places))) if empty.any() else after

    def _reshuffling(self, rows: Ints) -> PositionBatch:
        """Make a new stock in these rows, from every card that has been seen and is no longer on view."""
        stock, size, shuffles = self.stock.copy(), self.size.copy(), self.shuffles.copy()
        up = ONE_HOT[self.layouts[rows]].sum((1, 2)) + ONE_HOT[self.card[rows]]
        stock[rows] = deck_counts(self.rules) - self.unseen[rows] - up
        size[rows] = stock[rows].sum(1)
        shuffles[rows] += 1
        return self._replace(stock=stock, size=size, shuffles=shuffles)


@lru_cache
def hole_rules(rules: Rules, seats: int) -> Rules:
    """Return the rules with the decks that this table uses, and without whatever changes nothing within a hole."""
    decks = len(rules.at_table(seats).deck) // len(DECK)
    return rules.changed(
        decks=None if decks == len(Rules(layout=rules.layout).deck) // len(DECK) and seats <= ONE_DECK_SEATS else decks,
        opening_flips=None if rules.flips == rules.shape.opening_flips else rules.flips,
        card_points={} if rules.jokers else {JOKER: Rules().points[JOKER]},
        play_to=None,
    )


def _ranks_from(seat: int, position: Position) -> list[list[int]]:
    layouts = position.layouts[seat:] + position.layouts[:seat]
    return [list(map(rank_of, cards)) for cards in layouts]


def _out_from(seat: int, position: Position) -> int:
    return 0 if position.out is None else (position.out - seat) % len(position.names)


def places_for(position: Position, move: Move) -> list[int]:
    """Return the places that a move stands for. There is one, unless it is a discard with a flip to follow.

    In the opening, the place is the slot that is turned up.
    """
    grid = grid_of(position.rules.shape.slots)
    if move.slot:
        return [grid.throw + move.slot if position.phase is Phase.FLIPPING else move.slot - 1]
    if move.kind == "knock":
        return [grid.knock]
    if move.kind == "pass" or position.rules.flip_on_discard == "never":
        return [grid.throw]
    flips = [grid.throw + slot for slot, card in enumerate(position.layouts[position.turn], 1) if card is None]
    return flips if position.rules.must_flip(len(flips)) else [*flips, grid.throw]


def best_places(position: Position, by_place: Floats) -> list[int]:
    """Return for each legal move the one of its places that has the highest figure."""
    return [max(places_for(position, move), key=by_place.__getitem__) for move in position.legal_moves()]


def leader(position: Position) -> int:
    """Return the seat that takes the next turn: the mover, or in the opening the first who has made their flips."""
    seats, opened = len(position.names), position.rules.shape.slots - position.rules.flips
    order = [(position.turn + step) % seats for step in range(seats)]
    return next((seat for seat in order if position.layouts[seat].count(None) <= opened), position.turn)

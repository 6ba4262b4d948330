"""The rules again, for many holes at once. Like a Position, a batch holds no hidden card."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..game import DECK, Move, Phase, Position, Rules
from ..game.rules import KNOCK_WITH, MAX_TURNS, ONE_DECK_SEATS
from .grid import Grid, beside, grid_of, mate_codes
from .ranks import DOWN, ONE, Flags, Floats, Ints, copies, count_ranks, rank_of, shares
from .viewpoint import NEXT, as_seen_by


class Holes(NamedTuple):
    """One hole a row. Seats are counted from the mover, so they shift by one with every turn."""

    layouts: Ints
    """(rows, seats, slots)"""
    card: Ints
    """The pile's top at the start of a turn, and then the card in hand."""
    unseen: Ints
    """(rows, ranks) counts of the cards never seen."""
    stock: Ints
    """(rows, ranks) counts of the stock after a reshuffle; zeros before one."""
    shuffles: Ints
    size: Ints
    """Cards in the stock."""
    out: Ints
    """The seat that is out, which is also the number of turns left; 0 for nobody."""
    turns: Ints
    rules: Rules
    """As `in_a_hole` gives them."""

    @classmethod
    def of(cls, positions: Sequence[Position], first: Sequence[int] | None = None) -> Holes:
        """Positions with one number of seats and one set of rules, each counted from its mover or from `first`."""
        firsts = [position.turn for position in positions] if first is None else first
        seated = list(zip(positions, firsts, strict=True))
        rules = in_a_hole(positions[0].rules, len(positions[0].names))
        return cls(
            layouts=np.array([_ranks_from(seat, position) for position, seat in seated], np.uint8),
            card=np.array([rank_of(position.held or position.pile[-1]) for position in positions], np.uint8),
            unseen=copies(rules) - np.array([count_ranks(position.seen) for position in positions], np.int8),
            stock=np.array([count_ranks(position.stock or ()) for position in positions], np.int8),
            shuffles=np.array([position.shuffles for position in positions], np.int16),
            size=np.array([position.stock_size for position in positions], np.int8),
            out=np.array([_out_from(seat, position) for position, seat in seated], np.int8),
            turns=np.array([position.turns for position in positions], np.int16),
            rules=rules,
        )

    @classmethod
    def dealt(cls, seats: int, tops: Ints, rules: Rules) -> Holes:
        """New holes, with nothing up but these piles."""
        zeros, rules, slots = np.zeros(len(tops), np.int8), in_a_hole(rules, seats), rules.shape.slots
        return cls(
            layouts=np.full((len(tops), seats, slots), DOWN, np.uint8),
            card=tops.astype(np.uint8),
            unseen=copies(rules) - ONE[tops],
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
        """The place of a plain discard. Those before it are the slots."""
        return int(self.layouts.shape[2])

    @property
    def places(self) -> int:
        if self.rules.knock:
            return self.grid.knock + 1
        return self.throw + 1 if self.rules.flip_on_discard == "never" else self.grid.knock

    @property
    def reshuffled(self) -> Flags:
        return self.shuffles > 0

    @property
    def last_stock(self) -> Flags:
        """Whether the hole ends when this stock does."""
        return self.shuffles >= (MAX_TURNS if self.rules.reshuffles is None else self.rules.reshuffles)

    def pick(self, rows: Ints) -> Holes:
        return Holes._make([*(part.take(rows, axis=0) for part in self[:-1]), self.rules])

    def joined(self, more: Holes) -> Holes:
        return Holes._make([*map(np.concatenate, zip(self[:-1], more[:-1], strict=True)), self.rules])

    def repeated(self, times: int) -> Holes:
        """Copies of the first row."""
        return self.pick(np.zeros(times, int))

    def still_to_flip(self, seat: int) -> bool:
        """Whether that seat's opening is unfinished. All rows must be equally far into it."""
        return bool((self.layouts[0, seat] != DOWN).sum() < self.rules.flips)

    def fresh_column(self, seat: int | Ints) -> Ints:
        """(rows,) a slot in that seat's first column with no card up."""
        mine = self.layouts[np.arange(self.rows), seat]
        slots: Ints = ((mine == DOWN) & (mate_codes(mine) == self.grid.mates - 1)).argmax(1)
        return slots

    def stock_odds(self) -> Floats:
        """(rows, ranks) the chance that a draw brings each rank."""
        return shares(np.where(self.reshuffled[:, None], self.stock, self.unseen))

    def drawing(self, drawn: Ints) -> Holes:
        """With these cards from the stock in hand. A row given DOWN takes the pile's top instead."""
        draws, gone = drawn != DOWN, ONE.take(drawn, axis=0)
        known = gone * self.reshuffled[:, None]
        return self._replace(
            card=np.where(draws, drawn, self.card).astype(np.uint8),
            unseen=self.unseen - gone + known,
            stock=self.stock - known,
            size=self.size - draws,
        )

    def flipping(self, seat: int | Ints, slots: Ints, shown: Ints) -> Holes:
        layouts = self.layouts.copy()
        layouts[np.arange(self.rows), seat, slots] = shown
        return self._replace(layouts=layouts, unseen=self.unseen - ONE.take(shown, axis=0))

    def turning_up(self, seat: int, wanted: Flags) -> tuple[Ints, Floats, Holes]:
        """The wanted rows once for each rank that the seat's next face-down card could be: their rows, and odds."""
        down = (self.layouts[:, seat] == DOWN) & wanted[:, None]
        odds = np.column_stack((self.unseen * down.any(1)[:, None], ~down.any(1))).astype(float)
        rows, cards = np.nonzero(odds)
        each, turned = self.pick(rows), np.flatnonzero(cards != DOWN)
        each.layouts[turned, seat, down.argmax(1)[rows[turned]]] = cards[turned]
        return rows, odds[rows, cards] / odds.sum(1)[rows], each._replace(unseen=each.unseen - ONE[cards])

    # The rest are for a card in hand.

    def legal(self, drew: Flags) -> Flags:
        """(rows, places) given which rows drew their card from the stock."""
        legal, throw, flipping = np.ones((self.rows, self.places), bool), self.throw, self.rules.flip_on_discard
        legal[:, throw] = drew
        if self.places > throw + 1:
            down, knock = self.cards_down(), self.grid.knock
            legal[:, throw] &= ~np.array([self.rules.must_flip(count) for count in range(throw + 1)])[down]
            legal[:, throw + 1 : knock] = (drew & (flipping != "never"))[:, None] & (self.layouts[:, 0] == DOWN)
            legal[:, knock:] = (~drew & (down <= KNOCK_WITH))[:, None]
        return legal

    def first_alike(self) -> Ints:
        """(rows, places) for each place, the first of its kind with the same card and the same mates."""
        mine, grid = self.layouts[:, 0], self.grid
        if self.rules.rows_cancel:
            return np.tile(np.arange(self.places), (self.rows, 1))
        kinds = beside(mine, mate_codes(mine), grid)
        slots = (kinds[:, :, None] == kinds[:, None]).argmax(2)
        throws, knocks = np.full((2, self.rows), [[grid.throw], [grid.knock]])
        return np.column_stack((slots, throws, slots + grid.throw + 1, knocks))[:, : self.places]

    def distinct_places(self, legal: Flags) -> tuple[Ints, Ints, Ints]:
        """The rows and places worth trying, and (rows, places) which of them stands for each place, or -1."""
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
        """Whether each place is a discard that turns a card up."""
        return (places > self.throw) & ~self.knocks(places)

    def _in_slot(self, places: Ints) -> Ints:
        cards: Ints = self.layouts[np.arange(self.rows), 0, self.grid.slot[places]]
        return cards

    def shows(self, places: Ints) -> Flags:
        """Whether each place brings one face-down card to light. A knock's are left for `turning_up`."""
        shows: Flags = (self._in_slot(places) == DOWN) & (places != self.throw)
        return shows & ~self.knocks(places) if self.rules.knock else shows

    def cards_down(self) -> Ints:
        """The mover's."""
        down: Ints = (self.layouts[:, 0] == DOWN).view(np.uint8) @ np.ones(self.throw, np.uint8)
        return down

    def goes_out(self, places: Ints) -> Flags:
        finishes = (self.cards_down() == 1) & self.shows(places)
        goes: Flags = (finishes | self.knocks(places) if self.rules.knock else finishes) & (self.out == 0)
        return goes

    def seat_out(self, places: Ints) -> Ints:
        """The seat that is out after each place, or -1."""
        return np.where(self.out > 0, self.out, np.where(self.goes_out(places), 0, -1))

    def ends(self, places: Ints) -> Flags:
        """Whether each place ends the hole."""
        no_cards_left = self.last_stock & (self.size == 0)
        last: Flags = (self.out == 1) | no_cards_left | (self.turns == MAX_TURNS - 1)
        return last if self.rules.last_turn else last | self.goes_out(places)

    def thrown(self, places: Ints) -> Ints:
        """What each place would put on the pile, DOWN where nobody knows yet."""
        return np.where(places >= self.throw, self.card, self._in_slot(places))

    def odds_after(self, places: Ints) -> Floats:
        """(rows, ranks) of the card that each place shows; where it shows none, the card that it throws is sure."""
        return np.where(self.shows(places)[:, None], shares(self.unseen), ONE.take(self.thrown(places), axis=0))

    def placing(self, places: Ints, shown: Ints | None = None) -> Holes:
        """The next seat's turn.

        `shown` is the rank that a face-down slot turns out to hold. Without it that card stays DOWN, wherever it goes.
        """
        shown = np.where(self.shows(places), DOWN if shown is None else shown, DOWN).astype(np.uint8)
        layouts = as_seen_by(NEXT, self.layouts, axis=1)  # A copy, in which the mover is last.
        changed = np.flatnonzero((places != self.throw) & ~self.knocks(places))
        left_in_slot = np.where(places < self.throw, self.card, shown)
        layouts[changed, -1, self.grid.slot[places[changed]]] = left_in_slot[changed]
        thrown = self.thrown(places)
        newly_out = self.goes_out(places) * np.int8(self.seats - 1)
        after = self._replace(
            layouts=layouts,
            card=np.where(thrown == DOWN, shown, thrown),
            unseen=self.unseen - ONE.take(shown, axis=0),
            out=np.where(self.out > 0, self.out - 1, newly_out),
            turns=self.turns + 1,
        )
        empty = self.size == 0
        return after._reshuffling(np.flatnonzero(empty & ~self.ends(places))) if empty.any() else after

    def _reshuffling(self, rows: Ints) -> Holes:
        stock, size, shuffles = self.stock.copy(), self.size.copy(), self.shuffles.copy()
        up = ONE[self.layouts[rows]].sum((1, 2)) + ONE[self.card[rows]]
        stock[rows] = copies(self.rules) - self.unseen[rows] - up
        size[rows] = stock[rows].sum(1)
        shuffles[rows] += 1
        return self._replace(stock=stock, size=size, shuffles=shuffles)


@lru_cache
def in_a_hole(rules: Rules, seats: int) -> Rules:
    """With the decks that this table uses, and without whatever changes nothing within a hole."""
    decks = len(rules.at_table(seats).deck) // len(DECK)
    return rules.changed(
        decks=None if decks == len(Rules(layout=rules.layout).deck) // len(DECK) and seats <= ONE_DECK_SEATS else decks,
        opening_flips=None if rules.flips == rules.shape.opening_flips else rules.flips,
        joker_points=rules.joker_points if rules.jokers else Rules.joker_points,
        play_to=None,
    )


def _ranks_from(seat: int, position: Position) -> list[list[int]]:
    layouts = position.layouts[seat:] + position.layouts[:seat]
    return [list(map(rank_of, cards)) for cards in layouts]


def _out_from(seat: int, position: Position) -> int:
    return 0 if position.out is None else (position.out - seat) % len(position.names)


def places_for(position: Position, move: Move) -> list[int]:
    """The places that a move stands for: one, unless it is a discard with a flip to follow. In the opening, a slot."""
    grid = grid_of(position.rules.shape.slots)
    if move.slot:
        return [grid.throw + move.slot if position.phase is Phase.FLIPPING else move.slot - 1]
    if move.kind == "knock":
        return [grid.knock]
    if move.kind == "pass" or position.rules.flip_on_discard == "never":
        return [grid.throw]
    flips = [grid.throw + slot for slot, card in enumerate(position.layouts[position.turn], 1) if card is None]
    return flips if position.rules.must_flip(len(flips)) else [*flips, grid.throw]


def best_places(position: Position, worth: Floats) -> list[int]:
    """For each legal move, the best of its places."""
    return [max(places_for(position, move), key=worth.__getitem__) for move in position.legal_moves()]


def leader(position: Position) -> int:
    """The seat that takes the next turn: the mover, or in the opening the first who has made their flips."""
    seats, opened = len(position.names), position.rules.shape.slots - position.rules.flips
    order = [(position.turn + step) % seats for step in range(seats)]
    return next((seat for seat in order if position.layouts[seat].count(None) <= opened), position.turn)

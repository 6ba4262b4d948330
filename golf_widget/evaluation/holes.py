"""The rules again, for many holes at once. Like a Position, a batch holds no hidden card."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..game import DECK, SUITS, Position
from ..game.rules import MAX_TURNS
from .ranks import DOWN, ONE, THROW, Flags, Floats, Ints, count_ranks, rank_of, shares


class Holes(NamedTuple):
    """One hole a row. Seats are counted from the mover, so they shift by one with every turn."""

    layouts: Ints
    """(rows, seats, 6)"""
    card: Ints
    """The pile's top at the start of a turn, and then the card in hand."""
    unseen: Ints
    """(rows, 13) counts of the cards never seen."""
    stock: Ints
    """(rows, 13) counts of the stock after the reshuffle; zeros before it."""
    reshuffled: Flags
    size: Ints
    """Cards in the stock."""
    out: Ints
    """The seat that is out, which is also the number of turns left; 0 for nobody."""
    turns: Ints

    @classmethod
    def of(cls, positions: Sequence[Position], first: Sequence[int] | None = None) -> Holes:
        """Positions with one number of seats, each counted from its mover or from `first`."""
        pairs = list(zip(positions, [p.turn for p in positions] if first is None else first, strict=True))
        return cls(
            np.array([[list(map(rank_of, cards)) for cards in p.layouts[s:] + p.layouts[:s]] for p, s in pairs], "u1"),
            np.array([rank_of(p.held or p.pile[-1]) for p in positions], np.uint8),
            len(SUITS) - np.array([count_ranks(p.seen) for p in positions], np.int8),
            np.array([count_ranks(p.stock or ()) for p in positions], np.int8),
            np.array([p.stock is not None for p in positions]),
            np.array([p.stock_size for p in positions], np.int8),
            np.array([0 if p.out is None else (p.out - s) % len(p.names) for p, s in pairs], np.int8),
            np.array([p.turns for p in positions], np.int16),
        )

    @classmethod
    def dealt(cls, seats: int, tops: Ints) -> Holes:
        """New holes, with nothing up but these piles."""
        zeros = np.zeros(len(tops), np.int8)
        return cls(
            layouts=np.full((len(tops), seats, 6), DOWN, np.uint8),
            card=tops.astype(np.uint8),
            unseen=len(SUITS) - ONE[tops],
            stock=np.zeros((len(tops), DOWN), np.int8),
            reshuffled=zeros != 0,
            size=zeros + np.int8(len(DECK) - 6 * seats - 1),
            out=zeros,
            turns=zeros.astype(np.int16),
        )

    @property
    def rows(self) -> int:
        return len(self.card)

    @property
    def seats(self) -> int:
        return int(self.layouts.shape[1])

    def pick(self, rows: Ints) -> Holes:
        return Holes(*(part.take(rows, axis=0) for part in self))  # type: ignore[arg-type]

    def stock_odds(self) -> Floats:
        """(rows, 13) the chance that a draw brings each rank."""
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

    def last_placing(self) -> Flags:
        """With a card in hand: whether the hole ends once it is placed."""
        last: Flags = (self.out == 1) | (self.reshuffled & (self.size == 0)) | (self.turns == MAX_TURNS - 1)
        return last

    def thrown(self, places: Ints) -> Ints:
        """With a card in hand: what each place would put on the pile, DOWN where nobody knows yet."""
        return np.where(places == THROW, self.card, self.layouts[np.arange(self.rows), 0, places % THROW])

    def placing(self, places: Ints, shown: Ints | None = None) -> Holes:
        """The next seat's turn, after placing the card in hand.

        `shown` is the rank that a face-down slot turns out to hold. Without it, the pile's top is left as DOWN.
        """
        top, unseen = self.thrown(places), self.unseen
        if shown is not None:
            unseen = unseen - ONE.take(np.where(top == DOWN, shown, DOWN), axis=0)
            top = np.where(top == DOWN, shown, top).astype(np.uint8)
        layouts = np.concatenate((self.layouts[:, 1:], self.layouts[:, :1]), axis=1)
        swaps = np.flatnonzero(places != THROW)
        layouts[swaps, -1, places[swaps]] = self.card[swaps]
        all_up = (layouts[:, -1] == DOWN).view(np.uint8) @ np.ones(6, np.uint8) == 0
        out = np.where(self.out > 0, self.out - 1, all_up * np.int8(self.seats - 1))
        after = self._replace(layouts=layouts, card=top, unseen=unseen, out=out, turns=self.turns + 1)
        empty = np.flatnonzero(self.size == 0)
        return after._reshuffling(empty[~self.last_placing()[empty]]) if len(empty) else after

    def _reshuffling(self, rows: Ints) -> Holes:
        stock, size, reshuffled = self.stock.copy(), self.size.copy(), self.reshuffled.copy()
        stock[rows] = len(SUITS) - self.unseen[rows] - ONE[self.layouts[rows]].sum((1, 2)) - ONE[self.card[rows]]
        size[rows] = stock[rows].sum(1)
        reshuffled[rows] = True
        return self._replace(stock=stock, size=size, reshuffled=reshuffled)


def places_of(position: Position) -> list[int]:
    """The slot, from 0, or THROW for each legal move that places or turns up a card."""
    return [THROW if move.slot is None else move.slot - 1 for move in position.legal_moves()]


def leader(position: Position) -> int:
    """The seat that takes the next turn: the mover, or in the opening the first who turned up two."""
    seats = len(position.names)
    order = [(position.turn + step) % seats for step in range(seats)]
    return next((seat for seat in order if position.layouts[seat].count(None) <= 4), position.turn)

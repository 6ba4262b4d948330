"""Opening flips. The evaluator judges turns, so every seat's flips are made before it is asked."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...game import Position
from ..batch.arrays import DOWN, ONE_HOT, Flags, Floats, Ints, as_seen_by, odds_from
from ..batch.positions import PositionBatch, leader
from ..evaluator import Evaluator
from ..match.aims import option_equities, totals_of
from .leaves import Leaves
from .tree import DRAW, Turns

_DEALS = 160
"""About this many deals of the later flips stand for all of them."""


def search_opening(position: Position, evaluator: Evaluator, slots: list[int]) -> tuple[Floats, Leaves]:
    """Return the (slots, seats) equities of turning up each slot, with the best second flip if due, and the leaves."""
    first = leader(position)
    holes, totals = PositionBatch.of([position], [first]), totals_of([position], [first])
    mover = (position.turn - first) % holes.seats
    parts = [_deals_by_second_flip(holes, mover, slot) for slot in slots]
    deals = [each for seconds in parts for each in seconds]
    every = deals[0].holes
    for each in deals[1:]:
        every = every.joined(each.holes)
    # One call judges the first turn of every deal, for every slot and second flip.
    totals = None if totals is None else totals.repeat(every.rows, axis=0)
    equities, rows = option_equities(evaluator.outlook(every, totals=totals)), np.arange(every.rows)
    options = np.where(equities[rows, every.card, 0] > equities[:, DRAW, 0], every.card, DRAW)
    equity = as_seen_by(mover, equities[rows, options])
    # Only the deals of the better second flip keep their odds, and they are the leaves.
    by_part = iter(np.split(equity[:, 0], np.cumsum([each.holes.rows for each in deals])))
    odds = np.concatenate([_best_seconds(seconds, [next(by_part) for _ in seconds]) for seconds in parts])
    lines = np.repeat(np.arange(len(slots)), [sum(each.holes.rows for each in seconds) for seconds in parts])
    kept: Flags = odds > 0
    level, tops = np.full(every.rows, -mover % holes.seats), ONE_HOT[every.card].astype(np.float32)
    turns = Turns(every, tops, np.zeros_like(rows), lines, level, odds, ~kept).pick(rows[kept])
    weights = np.eye(DRAW + 1)[options[kept]] * odds[kept, None]
    leaves = Leaves(len(slots), turns, None if totals is None else totals[kept], weights, [], np.zeros(len(slots)))
    return (np.eye(len(slots))[lines] * odds[:, None]).T @ equity, leaves


class _Deals(NamedTuple):
    """These are some ways for the flips to fall, each with its odds."""

    holes: PositionBatch
    odds: Floats
    first: Ints
    """The flip that is being judged showed this rank."""

    def pick(self, rows: Ints) -> _Deals:
        return _Deals(self.holes.pick(rows), self.odds[rows], self.first[rows])

    def split(self, seat: int, slot: int) -> _Deals:
        """Split each deal into one for each rank that the slot could show."""
        odds = odds_from(self.holes.unseen)
        rows, cards = np.nonzero(odds)
        after = self.holes.pick(rows).flipping(seat, np.full(len(rows), slot), cards)
        first = np.where(self.first[rows] == DOWN, cards, self.first[rows])
        return _Deals(after, self.odds[rows] * odds[rows, cards], first)

    def sampled(self, seat: int, rng: np.random.Generator) -> _Deals:
        """Make one more flip in a fresh column. Across the deals, each rank comes up as often as it should."""
        holes, order = self.holes, rng.permutation(len(self.odds))
        # The deals are laid end to end from 0 to 1 in a random order, and each takes the rank at its middle.
        spots = np.empty(len(order))
        spots[order] = self.odds[order].cumsum() - self.odds[order] / 2
        cards = (odds_from(holes.unseen).cumsum(1) < spots[:, None]).sum(1)
        return self._replace(holes=holes.flipping(seat, holes.fresh_column(seat), cards))


def _deals_by_second_flip(holes: PositionBatch, mover: int, slot: int) -> list[_Deals]:
    """Return the deals for each kind of second flip: in the same column, or in another."""
    shown = _Deals(holes, np.ones(1), np.array([DOWN])).split(mover, slot)
    if not shown.holes.still_to_flip(mover):
        return [_later_flips(shown)]
    mates = [each for each in holes.grid.others[slot] if holes.layouts[0, mover, each] == DOWN]
    seconds = (*mates[:1], shown.holes.fresh_column(mover)[0])
    return [_later_flips(shown.split(mover, second)) for second in seconds]


def _later_flips(deals: _Deals) -> _Deals:
    """Sample the rest of the opening. Every choice meets the same random numbers, so the gaps between them are sure."""
    later = [seat for seat in range(deals.holes.seats) if deals.holes.still_to_flip(seat)]
    if not later:
        return deals
    repeats, rng = max(_DEALS // deals.holes.rows, 1), np.random.default_rng(0)
    deals = deals._replace(odds=deals.odds / repeats).pick(np.repeat(np.arange(deals.holes.rows), repeats))
    for seat in later:
        while deals.holes.still_to_flip(seat):
            deals = deals.sampled(seat, rng)
    return deals


def _best_seconds(seconds: list[_Deals], equities: list[Floats]) -> Floats:
    """Return the odds of every deal, or 0 where another second flip is better after its first card."""
    by_first = [
        np.bincount(each.first, each.odds * equity, DOWN) for each, equity in zip(seconds, equities, strict=True)
    ]
    best = np.argmax(by_first, axis=0)
    return np.concatenate([each.odds * (best[each.first] == number) for number, each in enumerate(seconds)])

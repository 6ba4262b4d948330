"""Opening flips. The evaluator judges turns, so every seat's flips are made before it is asked."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..game import Position
from .aims import option_worths, totals_of
from .evaluator import Evaluator
from .holes import Holes, leader
from .leaves import Leaves
from .ranks import DOWN, ONE, Flags, Floats, Ints, shares
from .steps import DRAW, Turns
from .viewpoint import as_seen_by

_DEALS = 160
"""About how many deals of the later flips stand for all of them."""


class _Deals(NamedTuple):
    holes: Holes
    odds: Floats
    first: Ints
    """The rank that the flip in question showed."""

    def pick(self, rows: Ints) -> _Deals:
        return _Deals(self.holes.pick(rows), self.odds[rows], self.first[rows])

    def showing(self, seat: int, slot: int) -> _Deals:
        """Once for each rank that the slot could show."""
        odds = shares(self.holes.unseen)
        rows, cards = np.nonzero(odds)
        after = self.holes.pick(rows).flipping(seat, np.full(len(rows), slot), cards)
        first = np.where(self.first[rows] == DOWN, cards, self.first[rows])
        return _Deals(after, self.odds[rows] * odds[rows, cards], first)

    def by_lot(self, seat: int, lots: np.random.Generator) -> _Deals:
        """With one more flip in a fresh column. Across the deals, each rank comes up as often as it should."""
        holes, order = self.holes, lots.permutation(len(self.odds))
        spots = np.empty(len(order))
        spots[order] = self.odds[order].cumsum() - self.odds[order] / 2
        cards = (shares(holes.unseen).cumsum(1) < spots[:, None]).sum(1)
        return self._replace(holes=holes.flipping(seat, holes.fresh_column(seat), cards))


def opening(position: Position, evaluator: Evaluator, slots: list[int]) -> tuple[Floats, Leaves]:
    """(slots, seats) the worth of turning up each slot, and then of the best second flip if one is due."""
    first = leader(position)
    holes, totals = Holes.of([position], [first]), totals_of([position], [first])
    mover = (position.turn - first) % holes.seats
    parts = [_flips(holes, mover, slot) for slot in slots]
    deals = [each for seconds in parts for each in seconds]
    every = deals[0].holes
    for each in deals[1:]:
        every = every.joined(each.holes)
    totals = None if totals is None else totals.repeat(every.rows, axis=0)
    worths, rows = option_worths(evaluator.outlook(every, totals=totals)), np.arange(every.rows)
    options = np.where(worths[rows, every.card, 0] > worths[:, DRAW, 0], every.card, DRAW)
    worth = as_seen_by(mover, worths[rows, options])
    by_part = iter(np.split(worth[:, 0], np.cumsum([each.holes.rows for each in deals])))
    odds = np.concatenate([_best_seconds(seconds, [next(by_part) for _ in seconds]) for seconds in parts])
    lines = np.repeat(np.arange(len(slots)), [sum(each.holes.rows for each in seconds) for seconds in parts])
    kept: Flags = odds > 0
    level, tops = np.full(every.rows, -mover % holes.seats), ONE[every.card].astype(np.float32)
    turns = Turns(every, tops, np.zeros_like(rows), lines, level, odds, ~kept).pick(rows[kept])
    weights = np.eye(DRAW + 1)[options[kept]] * odds[kept, None]
    leaves = Leaves(len(slots), turns, None if totals is None else totals[kept], weights, [], np.zeros(len(slots)))
    return (np.eye(len(slots))[lines] * odds[:, None]).T @ worth, leaves


def _flips(holes: Holes, mover: int, slot: int) -> list[_Deals]:
    """For each kind of second flip: in the same column, or in another."""
    shown = _Deals(holes, np.ones(1), np.array([DOWN])).showing(mover, slot)
    if not shown.holes.still_to_flip(mover):
        return [_later_flips(shown)]
    mates = [each for each in holes.grid.others[slot] if holes.layouts[0, mover, each] == DOWN]
    seconds = (*mates[:1], shown.holes.fresh_column(mover)[0])
    return [_later_flips(shown.showing(mover, second)) for second in seconds]


def _later_flips(deals: _Deals) -> _Deals:
    """Every choice of flips meets the same lots, so that the gaps between them are sure."""
    later = [seat for seat in range(deals.holes.seats) if deals.holes.still_to_flip(seat)]
    if not later:
        return deals
    copies, lots = max(_DEALS // deals.holes.rows, 1), np.random.default_rng(0)
    deals = deals._replace(odds=deals.odds / copies).pick(np.repeat(np.arange(deals.holes.rows), copies))
    for seat in later:
        while deals.holes.still_to_flip(seat):
            deals = deals.by_lot(seat, lots)
    return deals


def _best_seconds(seconds: list[_Deals], worths: list[Floats]) -> Floats:
    """The odds of every deal, or 0 where another second flip is better after its first card."""
    by_first = [np.bincount(each.first, each.odds * worth, DOWN) for each, worth in zip(seconds, worths, strict=True)]
    best = np.argmax(by_first, axis=0)
    return np.concatenate([each.odds * (best[each.first] == number) for number, each in enumerate(seconds)])

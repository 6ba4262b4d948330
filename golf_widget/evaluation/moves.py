"""The value of every legal move in one position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..game import GolfError, Move, Position
from . import weights
from .holes import Holes, best_places, leader
from .network import Network
from .ranks import DOWN, MATE, Flags, Floats, Ints, margin_weights, shares, weighted_sums
from .search import EXACT, NETWORK, SCORE, Search, Values


@dataclass(frozen=True)
class MoveValues:
    """In the order of the legal moves, with seats as at the table."""

    position: Position
    values: Floats
    """(moves, kinds, seats), as in `Values`."""
    method: Ints
    utility: Floats
    """What Expert goes by: margin, or on a match's last hole the chance of winning the match."""

    @property
    def exact(self) -> Flags:
        exact: Flags = self.method == EXACT
        return exact

    @property
    def margins(self) -> Floats:
        return self.values[:, SCORE] @ margin_weights(len(self.position.names), self.position.turn)

    @property
    def best(self) -> Move:
        return self.position.legal_moves()[int(self.utility.argmax())]


def search_for(position: Position, *, wins: bool = False, network: Network | None = None) -> Search:
    """The search that Expert makes here, with totals counted from the seat that takes the next turn."""
    first, totals = leader(position), position.totals if position.is_last_hole else None
    network = network or weights.network_for(len(position.names), position.rules)
    return Search(network, wins, totals and totals[first:] + totals[:first])


def move_values(position: Position, *, wins: bool = False, network: Network | None = None) -> MoveValues:
    """Asking for `wins` adds the chance of winning the hole, and never changes the order of the moves."""
    if position.is_over:
        raise GolfError("the hole is over, so there are no moves")
    search, first = search_for(position, wins=wins, network=network), leader(position)
    holes, seat = Holes.of([position], [first]), (position.turn - first) % len(position.names)
    if position.is_opening:
        values, method = _flips(search, holes, seat, np.flatnonzero(holes.layouts[0, seat] == DOWN))
    elif "stock" in position.legal_moves():
        values, method = search.sources(holes).at(0)
    else:
        places = search.places(holes, holes.legal(np.array([not position.taken]))).at(0)
        values, method = places.at(best_places(position, search.utility(places.values)))
    # Rounding keeps moves that are exactly equal from being told apart by the order of a sum.
    utility = search.utility(np.roll(values, -seat, axis=-1)).round(9 if search.totals else 5)
    return MoveValues(position, np.roll(values, first, axis=-1), method, utility)


def utilities(positions: Sequence[Position], network: Network | None = None) -> list[Floats]:
    """The `utility` of each position's moves. Those played for margin share their searches, which is twice as fast."""
    found: dict[int, Floats] = {}
    plain = [
        (index, each)
        for index, each in enumerate(positions)
        if not (each.is_opening or each.is_last_hole or each.rules.going_out_penalty)
    ]
    for drawing in (True, False):
        if some := [(index, each) for index, each in plain if ("stock" in each.legal_moves()) == drawing]:
            search, holes = search_for(some[0][1], network=network), Holes.of([each for _, each in some])
            legal = holes.legal(np.array([not each.taken for _, each in some]))
            values = (search.sources(holes) if drawing else search.places(holes, legal)).values
            for (index, each), worth in zip(some, search.utility(values).round(5), strict=True):
                found[index] = worth if drawing else worth[best_places(each, worth)]
    return [found[i] if i in found else move_values(each, network=network).utility for i, each in enumerate(positions)]


def _flips(search: Search, holes: Holes, seat: int, slots: Ints) -> Values:
    """Each opening flip over every card that it could show, and then over the best second flip if one is due."""
    alike = holes._replace(layouts=holes.layouts[:, seat:]).first_alike()[0, slots]
    distinct, which = np.unique(alike, return_inverse=True)
    values = _flipped(search, holes.pick(np.zeros(len(distinct), int)), seat, distinct)
    return Values(values[which], np.full(len(slots), NETWORK))


def _flipped(search: Search, holes: Holes, seat: int, slots: Ints) -> Floats:
    odds = shares(holes.unseen)
    rows, cards = np.nonzero(odds)
    after = holes.pick(rows).flipping(seat, slots[rows], cards)
    if (after.layouts[0, seat] == DOWN).sum() > 4:
        seconds = np.stack([_flipped(search, after, seat, s) for s in (MATE[slots[rows]], (slots[rows] + 1) % 3)])
        values = seconds[search.utility(np.roll(seconds, -seat, axis=-1)).argmax(0), np.arange(after.rows)]
    else:
        values = search.turns(after).values
    return weighted_sums(rows, odds[rows, cards], values)

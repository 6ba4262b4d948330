"""The value of every legal move in one position."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..game import GolfError, Move, Phase, Position
from ..runtime.threads import one_thread
from .evaluator import Evaluator
from .holes import Holes, best_places, leader
from .ranks import DOWN, MATE, Flags, Floats, Ints, margin_weights, shares, weighted_sums
from .search import ESTIMATED, EXACT, MATCH_WIN, SCORE, Search, Values
from .viewpoint import as_seen_by, back_from


@dataclass(frozen=True)
class MoveValues:
    """In the order of the legal moves, with seats as at the table."""

    position: Position
    evaluator: Evaluator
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


def match_chances(position: Position, evaluator: Evaluator, values: Floats) -> Floats | None:
    """(moves, seats) from (moves, kinds, seats) values; None where the match is not known."""
    if position.is_last_hole:
        return values[:, MATCH_WIN]
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    return evaluator.match_chances(position, values[:, SCORE])


def search_for(position: Position, evaluator: Evaluator, *, wins: bool = False) -> Search:
    """The search that Expert makes here, with totals counted from the seat that takes the next turn."""
    totals = None
    if position.is_last_hole and position.totals:
        first = leader(position)
        totals = position.totals[first:] + position.totals[:first]
    return Search(evaluator, len(position.names), wins, totals)


@one_thread()
def move_values(position: Position, evaluator: Evaluator, *, wins: bool = False) -> MoveValues:
    """Asking for `wins` adds the chance of winning the hole, and never changes the order of the moves."""
    if position.is_over:
        raise GolfError("the hole is over, so there are no moves")
    search, first = search_for(position, evaluator, wins=wins), leader(position)
    holes = Holes.of([position], [first])
    mover = (position.turn - first) % holes.seats
    if position.phase is Phase.OPENING:
        values, method = _flips(search, holes, mover)
    elif position.phase is Phase.DRAWING:
        values, method = search.sources(holes).at(0)
    else:
        places = search.places(holes, holes.legal(np.array([not position.taken]))).at(0)
        values, method = places.at(best_places(position, search.utility(places.values)))
    # Rounding keeps moves that are exactly equal from being told apart by the order of a sum.
    utility = search.utility(as_seen_by(mover, values)).round(9 if search.totals else 5)
    return MoveValues(position, evaluator, back_from(first, values), method, utility)


@one_thread()
def utilities(positions: Sequence[Position], evaluator: Evaluator) -> list[Floats]:
    """The `utility` of each position's moves. Those played for margin share their searches, which is twice as fast."""
    found: dict[int, Floats] = {}
    drawing: dict[int, Position] = {}
    placing: dict[int, Position] = {}
    for index, each in enumerate(positions):
        if each.phase is Phase.OPENING or each.is_last_hole or each.rules.going_out_penalty:
            found[index] = move_values(each, evaluator).utility
        elif each.phase is Phase.DRAWING:
            drawing[index] = each
        else:
            placing[index] = each
    if drawing:
        found.update(zip(drawing, _sources_together(list(drawing.values()), evaluator), strict=True))
    if placing:
        found.update(zip(placing, _places_together(list(placing.values()), evaluator), strict=True))
    return [found[index] for index in range(len(positions))]


def _sources_together(positions: list[Position], evaluator: Evaluator) -> list[Floats]:
    search = search_for(positions[0], evaluator)
    return list(search.utility(search.sources(Holes.of(positions)).values).round(5))


def _places_together(positions: list[Position], evaluator: Evaluator) -> list[Floats]:
    search, held = search_for(positions[0], evaluator), Holes.of(positions)
    legal = held.legal(np.array([not each.taken for each in positions]))
    by_place = search.utility(search.places(held, legal).values).round(5)
    return [worth[best_places(each, worth)] for each, worth in zip(positions, by_place, strict=True)]


def _flips(search: Search, holes: Holes, seat: int) -> Values:
    """Each opening flip over every card that it could show, and then over the best second flip if one is due."""
    slots = np.flatnonzero(holes.layouts[0, seat] == DOWN)
    own_view = holes._replace(layouts=as_seen_by(seat, holes.layouts, axis=1))
    distinct, which = np.unique(own_view.first_alike()[0, slots], return_inverse=True)
    values = _flipped(search, holes.repeated(len(distinct)), seat, distinct)
    return Values(values[which], np.full(len(slots), ESTIMATED))


def _flipped(search: Search, holes: Holes, seat: int, slots: Ints) -> Floats:
    odds = shares(holes.unseen)
    rows, cards = np.nonzero(odds)
    after = holes.pick(rows).flipping(seat, slots[rows], cards)
    if after.still_to_flip(seat):
        same_column, other_column = MATE[slots[rows]], (slots[rows] + 1) % 3
        seconds = np.stack([_flipped(search, after, seat, second) for second in (same_column, other_column)])
        better = search.utility(as_seen_by(seat, seconds)).argmax(0)
        values = seconds[better, np.arange(after.rows)]
    else:
        values = search.turns(after).values
    return weighted_sums(rows, odds[rows, cards], values)

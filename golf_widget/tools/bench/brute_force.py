"""Valuing the last cards of the last stock by trying every move, with no evaluator and none of the search.

Taking the pile uses up no stock, so the whole tree has no end. Only so many pile cards are allowed before somebody goes
out, and that number is raised for as long as the tree stays small enough.
"""

from __future__ import annotations

import numpy as np

from ...evaluation.batch.arrays import NEXT, Floats, Ints, back_from, margin_weights, weighted_sums
from ...evaluation.batch.positions import PositionBatch, places_for
from ...evaluation.batch.scores import scores_after_placing
from ...evaluation.match.aims import can_end_match
from ...game import Phase, Position

_MOST_CARDS = 2
"""With more cards than this in the stock, the tree is too large."""
_MOST_PLACEMENTS = 30_000_000
_MOST_PILE_CARDS = 8
_ROWS_AT_ONCE = 8000
_UNCHANGED = 0.005


def brute_force(position: Position) -> list[float] | None:
    """Return each legal move's margin, or None if the position is beyond brute force.

    One more pile card is allowed at a time, until two in a row change nothing or the next tree would be too large.
    The margins count only if the last one changed nothing.
    """
    nearly_over = position.stock_size <= _MOST_CARDS and position.is_last_stock
    if not nearly_over or not position.rules.is_standard or can_end_match(position):
        return None
    found, sizes = list[Floats](), list[int]()

    def unchanged_over(trees: int) -> bool:
        return len(found) >= trees and np.ptp(found[-trees:], axis=0).max() < _UNCHANGED

    for pile_cards in range(1, _MOST_PILE_CARDS + 1):
        tree = _EveryMove()
        found.append(tree.margins(position, pile_cards))
        sizes.append(tree.placements)
        if unchanged_over(3) or (len(sizes) > 1 and sizes[-1] ** 2 / sizes[-2] > _MOST_PLACEMENTS):
            break
    return found[-1].tolist() if unchanged_over(2) else None


class _EveryMove:
    """This walks one whole tree. Scores are (rows, seats), and each row may take `left` more pile cards."""

    placements = 0

    def margins(self, position: Position, pile_cards: int) -> Floats:
        holes, left, moves = PositionBatch.of([position]), np.array([pile_cards]), position.legal_moves()
        if position.phase is Phase.DRAWING:
            by_source = {"stock": self._on_drawing(holes, left), "pile": self._in_best_place(holes, left, drew=False)}
            scores = np.concatenate([by_source[move.kind] for move in moves])
        else:
            places = np.array([places_for(position, move)[0] for move in moves])
            scores = self._placed(holes, left, np.zeros(len(moves), int), places)
        return scores @ margin_weights(holes.seats)

    def _at_turn(self, holes: PositionBatch, left: Ints) -> Floats:
        scores, weights = self._on_drawing(holes, left), margin_weights(holes.seats)
        if len(free := np.flatnonzero((left > 0) | (holes.out > 0))):
            taking = self._in_best_place(holes.pick(free), left[free] - 1, drew=False)
            better = taking @ weights > scores[free] @ weights
            scores[free[better]] = taking[better]
        return scores

    def _on_drawing(self, holes: PositionBatch, left: Ints) -> Floats:
        odds = holes.stock_odds()
        rows, cards = np.nonzero(odds)
        by_card = self._in_best_place(holes.pick(rows).drawing(cards), left[rows], drew=True)
        return weighted_sums(rows, odds[rows, cards], by_card)

    def _in_best_place(self, held: PositionBatch, left: Ints, *, drew: bool) -> Floats:
        rows, places, tried = held.distinct_places(held.legal(np.full(held.rows, drew)))
        scores = self._placed(held, left, rows, places)
        margins = np.where(tried >= 0, (scores @ margin_weights(held.seats))[tried], -np.inf)
        best: Floats = scores[tried[np.arange(held.rows), margins.argmax(1)]]
        return best

    def _placed(self, held: PositionBatch, left: Ints, rows: Ints, places: Ints) -> Floats:
        """Return the (placements, seats) scores once each of `rows` has put its card in its place."""
        self.placements += len(rows)
        scores = scores_after_placing(held, rows, places)
        going_on = np.flatnonzero(~held.pick(rows).ends(places))
        for start in range(0, len(going_on), _ROWS_AT_ONCE):
            some = going_on[start : start + _ROWS_AT_ONCE]
            odds = held.pick(rows[some]).odds_after(places[some])
            parents, cards = np.nonzero(odds)
            from_rows = rows[some][parents]
            later = self._at_turn(held.pick(from_rows).placing(places[some][parents], cards), left[from_rows])
            scores[some] = back_from(NEXT, weighted_sums(parents, odds[parents, cards], later))
        return scores

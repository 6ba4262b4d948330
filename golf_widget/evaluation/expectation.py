"""Exact expected scores, were every card turned up now."""

import math
from functools import lru_cache

import numpy as np

from ..game import Rules
from .holes import Holes
from .ranks import DOWN, FACES, MATE, ONE, THROW, Floats, Ints, add_up, column_codes, showing

# By column: the card beside a face-down one, or FACES where both are up.
_LONE = np.full((FACES, FACES), FACES)
_LONE[DOWN] = _LONE[:, DOWN] = np.arange(FACES)
_TWO_COLUMNS = np.array([[0, 3, 1, 4], [0, 3, 2, 5], [1, 4, 2, 5]])
_ORDERS = np.array([[math.perm(cards, dealt) for dealt in range(5)] for cards in range(55)], np.float32)


@lru_cache
def _settled(rules: Rules) -> Floats:
    """The points of a column with both cards up, and 0 for any other."""
    return np.pad(showing(rules)[:DOWN, :DOWN].astype(np.float32), (0, 1))


def _open_columns(holes: Holes) -> Floats:
    """By row, the worth of a face-down card beside each rank and beside another, and then 0."""
    counts, both_up = holes.unseen.astype(np.float32), _settled(holes.rules)[:DOWN, :DOWN]
    total, beside = add_up(counts), counts @ both_up
    worth = np.zeros((len(counts), FACES + 1), np.float32)
    worth[:, :DOWN] = beside / np.maximum(total, 1)[:, None]
    worth[:, DOWN] = add_up((beside - both_up.diagonal()) * counts) / np.maximum(total * (total - 1), 1)
    return worth


def _columns(codes: Ints, worth: Floats, rules: Rules) -> Floats:
    starts = np.arange(0, worth.size, FACES + 1).reshape(-1, *[1] * (codes.ndim - 1))
    columns: Floats = _settled(rules).take(codes) + worth.take(_LONE.take(codes) + starts)
    return columns


def four_of_a_kind_points(holes: Holes) -> Floats:
    """(rows, seats) what that rule is expected to add."""
    if not holes.rules.four_of_a_kind:
        return np.zeros((holes.rows, holes.seats), np.float32)
    cards = holes.layouts[..., _TWO_COLUMNS]
    down = (cards == DOWN).sum(-1, keepdims=True)
    ways = (ONE[cards].sum(-2, dtype=np.int8) == 4 - down) * _ORDERS[holes.unseen[:, None, None], down]
    chances = add_up(ways) / np.maximum(_ORDERS[holes.unseen.sum(1)[:, None, None], down[..., 0]], 1)
    return add_up(chances) * np.float32(holes.rules.four_of_a_kind)


def expected_scores(holes: Holes) -> Floats:
    """(rows, seats) before any penalty for going out."""
    columns = _columns(column_codes(holes.layouts), _open_columns(holes), holes.rules)
    return add_up(columns) + four_of_a_kind_points(holes)


def scores_after_placing(holes: Holes, rows: Ints, places: Ints) -> Floats:
    """The same after some rows place the card in hand, with seats still counted from the mover.

    A card that is covered or turned up tells nothing about the others on average, so it need not be enumerated.
    """
    if holes.rules.four_of_a_kind:
        return np.roll(expected_scores(holes.pick(rows).placing(places)), 1, axis=1)
    worth = _open_columns(holes)
    columns = _columns(column_codes(holes.layouts), worth, holes.rules)
    placed = _columns(holes.card[:, None] * np.uint8(FACES) + holes.layouts[:, 0][:, MATE], worth, holes.rules)
    scores: Floats = add_up(columns)[rows]
    scores[:, 0] += (placed - np.tile(columns[:, 0], 2))[rows, places % THROW] * (places < THROW)
    return scores

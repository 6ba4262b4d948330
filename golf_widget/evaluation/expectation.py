"""Exact expected scores, were every card turned up now."""

import math
from functools import lru_cache

import numpy as np

from ..game import Rules
from .holes import Holes
from .ranks import DOWN, FACES, MATE, ONE, SLOT, THROW, Floats, Ints, add_up, column_codes, shares, showing
from .viewpoint import NEXT, back_from

# By column: the card beside a face-down one, or FACES where both are up.
_LONE = np.full((FACES, FACES), FACES)
_LONE[DOWN] = _LONE[:, DOWN] = np.arange(FACES)
# The slots of each two columns, and by (cards, dealt) the ways to deal some in order.
_TWO_COLUMNS = np.array([[0, 3, 1, 4], [0, 3, 2, 5], [1, 4, 2, 5]])
_ORDERS = np.array([[math.perm(cards, dealt) for dealt in range(5)] for cards in range(55)], np.float32)


@lru_cache
def _settled(rules: Rules) -> Floats:
    """The points of a column with both cards up, and 0 for any other."""
    return np.pad(showing(rules)[:DOWN, :DOWN].astype(np.float32), (0, 1))


def _open_columns(holes: Holes) -> Floats:
    """By row, the worth of a face-down card beside each rank and beside another, and then 0."""
    counts, both_up = holes.unseen.astype(np.float32), _settled(holes.rules)[:DOWN, :DOWN]
    total = add_up(counts)
    beside = counts @ both_up  # By rank, its points beside each unseen card, added up.
    worth = np.zeros((len(counts), FACES + 1), np.float32)
    worth[:, :DOWN] = beside / np.maximum(total, 1)[:, None]
    beside_others = beside - both_up.diagonal()  # An unseen card cannot lie beside itself.
    worth[:, DOWN] = add_up(beside_others * counts) / np.maximum(total * (total - 1), 1)
    return worth


def _columns(codes: Ints, worth: Floats, rules: Rules) -> Floats:
    """What each column is expected to score: its points if both cards are up, and else its row's `worth`."""
    row_starts = np.arange(0, worth.size, FACES + 1).reshape(-1, *[1] * (codes.ndim - 1))
    columns: Floats = _settled(rules).take(codes) + worth.take(_LONE.take(codes) + row_starts)
    return columns


def four_of_a_kind_points(holes: Holes) -> Floats:
    """(rows, seats) what that rule is expected to add."""
    if not holes.rules.four_of_a_kind:
        return np.zeros((holes.rows, holes.seats), np.float32)
    cards = holes.layouts[..., _TWO_COLUMNS]
    down = (cards == DOWN).sum(-1, keepdims=True)
    # By (row, seat, two columns, rank): whether all that is up has this rank, and the ways for the rest to have it too.
    possible = ONE[cards].sum(-2, dtype=np.int8) == 4 - down
    ways = np.where(possible, _ORDERS[holes.unseen[:, None, None], down], 0)
    all_ways = _ORDERS[holes.unseen.sum(1)[:, None, None], down[..., 0]]
    chances = add_up(ways) / np.maximum(all_ways, 1)
    return add_up(chances) * np.float32(holes.rules.four_of_a_kind)


def expected_columns(holes: Holes) -> Floats:
    """(rows, seats, columns)"""
    return _columns(column_codes(holes.layouts), _open_columns(holes), holes.rules)


def pair_chances(holes: Holes) -> Floats:
    """(rows, seats, columns)"""
    counts = holes.unseen.astype(np.float32)
    total = add_up(counts)
    beside = np.zeros((holes.rows, FACES + 1), np.float32)
    beside[:, :DOWN] = shares(holes.unseen)
    beside[:, DOWN] = add_up(counts * (counts - 1)) / np.maximum(total * (total - 1), 1)
    codes, rows = column_codes(holes.layouts), np.arange(holes.rows)[:, None, None]
    chances: Floats = np.pad(np.eye(DOWN), (0, 1)).take(codes) + beside[rows, _LONE.take(codes)]
    return chances


def expected_scores(holes: Holes) -> Floats:
    """(rows, seats) before any penalty for going out."""
    return add_up(expected_columns(holes)) + four_of_a_kind_points(holes)


def scores_after_placing(holes: Holes, rows: Ints, places: Ints) -> Floats:
    """The same after some rows place the card in hand, with seats still counted from the mover.

    A card that is covered or turned up tells nothing about the others on average, so it need not be enumerated.
    """
    if holes.rules.four_of_a_kind:
        return back_from(NEXT, expected_scores(holes.pick(rows).placing(places)))
    worth = _open_columns(holes)
    columns = _columns(column_codes(holes.layouts), worth, holes.rules)
    mates = holes.layouts[:, 0][:, MATE]
    placed = _columns(holes.card[:, None] * np.uint8(FACES) + mates, worth, holes.rules)
    change_by_slot = placed - np.tile(columns[:, 0], 2)
    scores: Floats = add_up(columns)[rows]
    scores[:, 0] += np.where(places < THROW, change_by_slot[rows, SLOT[places]], 0)
    return scores

"""Cards as small integers, for whole arrays of layouts at once. Suits never matter."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game import JOKER, RANKS, Card, Rules, column_points

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

ALL_RANKS = (*RANKS, JOKER)
DOWN = len(ALL_RANKS)
"""Stands for a face-down card, after the thirteen ranks and the joker."""
FACES = DOWN + 1

_CARDS = [*(Card(rank, "c") for rank in ALL_RANKS), None]
ONE = np.eye(FACES, DOWN, dtype=np.int8)
"""By card, a count of one for its rank; none for a face-down card."""

_INDEX = {rank: index for index, rank in enumerate(ALL_RANKS)}


@lru_cache
def values(rules: Rules) -> Floats:
    """The points of each rank."""
    return np.array([rules.points[rank] for rank in ALL_RANKS], np.float32)


def average(rules: Rules) -> np.float32:
    """Of a card, jokers aside."""
    return np.float32(values(rules)[: len(RANKS)].mean())


@lru_cache
def scoring(rules: Rules) -> Rules:
    """With only the rules that bear on one column, so that tables of columns are shared."""
    bearing = ("layout", "paired_twos_count", "two_points", "joker_points")
    return Rules(**{name: getattr(rules, name) for name in bearing})


@lru_cache
def showing(rules: Rules) -> Ints:
    """The points that a column shows, by one of its cards and the code of the rest."""
    if rules != scoring(rules):
        return showing(scoring(rules))
    scores = [column_points(column, rules) for column in product(_CARDS, repeat=rules.shape.rows)]
    return np.array(scores, np.int8).reshape(FACES, -1)


@lru_cache
def copies(rules: Rules) -> Ints:
    """How many of each rank are in play."""
    return np.array(count_ranks(rules.deck), np.int8)


def rank_of(card: Card | None) -> int:
    return _INDEX[card.rank] if card else DOWN


def count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * DOWN
    for card in cards:
        counts[_INDEX[card.rank]] += 1
    return counts


def add_up(values: Floats) -> Floats:
    """The sum over a short last axis, at which a product is much faster than `sum`."""
    total: Floats = values.reshape(-1, values.shape[-1]) @ np.ones(values.shape[-1], values.dtype)
    return total.reshape(values.shape[:-1])


def weighted_sums(rows: Ints, weights: Floats, values: Floats) -> Floats:
    """For each number in `rows`, which rise and skip none, the weighted sum of its values."""
    weighted = (values.T * weights).T
    firsts = rows.searchsorted(np.arange(rows[-1] + 1))
    sums: Floats = np.add.reduceat(weighted, firsts)
    return sums


def shares(counts: Ints) -> Floats:
    counted = counts.astype(np.float32)
    return counted / np.maximum(add_up(counted), 1)[..., None]


def margin_weights(seats: int, seat: int = 0) -> Floats:
    """Scores times these give the seat's margin."""
    weights = np.full(seats, 1 / (seats - 1), np.float32)
    weights[seat] = -1
    return weights


def margins(scores: Floats) -> Floats:
    """Every seat's margin, from scores with seats on the last axis."""
    seats = scores.shape[-1]
    result: Floats = (scores.sum(-1, keepdims=True) - seats * scores) / (seats - 1)
    return result

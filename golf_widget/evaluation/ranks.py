"""Cards as small integers, for whole arrays of layouts at once. Suits never matter."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..game import JOKER, RANKS, Card, Rules, column_score

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

ALL_RANKS = (*RANKS, JOKER)
DOWN = len(ALL_RANKS)
"""Stands for a face-down card, after the thirteen ranks and the joker."""
FACES = DOWN + 1
MATE = np.array([3, 4, 5, 0, 1, 2])
"""The other slot of each slot's column."""
COLUMNS = np.array([[slot, mate] for slot, mate in enumerate(MATE) if slot < mate])
"""(columns, rows) the slots of each column."""
THROW = 6
"""A card in hand has places to go: the six slots, then this plain discard, then a discard that turns up each slot."""
SLOT = np.array([*range(6), 0, *range(6)])
"""By place."""

_CARDS = [*(Card(rank, "c") for rank in ALL_RANKS), None]
VALUE = np.array([column_score(card, None) for card in _CARDS[:DOWN]], np.float32)
AVERAGE = VALUE[: len(RANKS)].mean()
ONE = np.eye(FACES, DOWN, dtype=np.int8)
"""By card, a count of one for its rank; none for a face-down card."""

_INDEX = {rank: index for index, rank in enumerate(ALL_RANKS)}


@lru_cache
def showing(rules: Rules) -> Ints:
    """The points that a column shows, by its two cards."""
    return np.array([[column_score(a, b, rules) for b in _CARDS] for a in _CARDS], np.int8)


@lru_cache
def copies(rules: Rules) -> Ints:
    """How many of each rank the deck holds."""
    return np.array(count_ranks(rules.deck), np.int8)


def rank_of(card: Card | None) -> int:
    return _INDEX[card.rank] if card else DOWN


def count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * DOWN
    for card in cards:
        counts[_INDEX[card.rank]] += 1
    return counts


def column_codes(layouts: Ints) -> Ints:
    """Each column's place in a flattened table such as `showing`."""
    return layouts[..., :3] * np.uint8(FACES) + layouts[..., 3:]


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

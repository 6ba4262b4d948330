"""Cards, layouts, points and seats as arrays of small integers.

A card is the index of its rank, since suits never matter. A face is a rank or DOWN. A column's code is its faces read
as the digits of one number, so a table can hold a figure for every column. A slot's mates are the other cards of its
column. Throughout the package, a shape such as (rows, seats) has a row for each position of a batch.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

from ...game import JOKER, RANKS, Card, Rules, column_points
from ...game.shapes import BY_SLOTS, Shape

Ints = NDArray[np.integer[Any]]
Floats = NDArray[np.floating[Any]]
Flags = NDArray[np.bool_]

ALL_RANKS = (*RANKS, JOKER)
DOWN = len(ALL_RANKS)
"""This face stands for a face-down card. It comes after the thirteen ranks and the joker."""
FACES = DOWN + 1

MIXED = FACES
"""`one_rank` gives this for cards of several ranks."""
RANK_CARDS = tuple(Card(rank, "c") for rank in ALL_RANKS)
"""One card stands for each rank when the plain rules are asked."""
ONE_HOT = np.eye(FACES, DOWN, dtype=np.int8)
"""This (faces, ranks) table counts a card as one of its rank, and a face-down card as nothing."""

NEXT = 1
"""This is the seat after the mover's."""

_LEAST_SCALE = 0.1
_INDEX = {rank: index for index, rank in enumerate(ALL_RANKS)}
_RANK_BITS = np.append(1 << np.arange(DOWN), 0).astype(np.uint16)
_RANK_OF_BITS = np.full(1 << DOWN, MIXED, np.uint8)
_RANK_OF_BITS[_RANK_BITS] = np.arange(FACES)
_RULES_BY_TABLE: dict[tuple[str, bytes], Rules] = {}
_BySeat = TypeVar("_BySeat", bound=NDArray[Any])


# Cards


@lru_cache
def deck_counts(rules: Rules) -> Ints:
    """Return how many cards of each rank are in play."""
    return np.array(count_ranks(rules.deck), np.int8)


def rank_of(card: Card | None) -> int:
    return _INDEX[card.rank] if card else DOWN


def count_ranks(cards: Iterable[Card]) -> list[int]:
    counts = [0] * DOWN
    for card in cards:
        counts[_INDEX[card.rank]] += 1
    return counts


def one_rank(cards: Ints, axis: int) -> Ints:
    """Return the one rank that is up along this axis, or DOWN if none is, or MIXED if several are."""
    bits: Ints = np.bitwise_or.reduce(_RANK_BITS.take(cards), axis=axis)
    return _RANK_OF_BITS.take(bits)


# Layouts and columns


class Grid:
    """A grid numbers the slots of a layout, and the places where the card in hand can go.

    The places are the slots, then a plain discard (`throw`), then a discard that turns up each slot, and last a knock.
    A knock counts as taking the pile's top and putting it back, so a turn still starts in one of two ways.
    """

    def __init__(self, shape: Shape) -> None:
        self.rows, self.width, self.slots = shape.rows, shape.width, shape.slots
        self.throw, self.knock = shape.slots, 2 * shape.slots + 1
        every = range(shape.slots)
        self.slot: Ints = np.array([*every, 0, *every, 0])
        """Each place touches this slot. A plain discard and a knock touch none, and are given 0."""
        self.columns: Ints = np.array([shape.column_of(first) for first in range(shape.width)])
        """The slots of each column have the shape (columns, rows of the layout)."""
        self.others: Ints = np.array([[each for each in shape.column_of(slot) if each != slot] for slot in every])
        """The slots of each slot's mates have the shape (slots, rows of the layout - 1)."""
        self.mates = FACES ** (shape.rows - 1)
        """There are this many mate codes. The last one is for mates that are all face down."""
        self.code = np.uint8 if self.mates * FACES <= np.iinfo(np.uint8).max else np.int16
        """This is the smallest type that holds a column's code."""


@cache
def grid_of(slots: int) -> Grid:
    return Grid(BY_SLOTS[slots])


def column_codes(layouts: Ints) -> Ints:
    """Turn (..., slots) layouts into the (..., columns) codes of their columns."""
    grid = grid_of(layouts.shape[-1])
    codes = layouts[..., : grid.width]
    for first in range(grid.width, grid.slots, grid.width):
        codes = codes * grid.code(FACES) + layouts[..., first : first + grid.width]
    return codes


def mate_codes(layouts: Ints) -> Ints:
    """Return a code for each slot's mates, in the shape of `layouts`. Any face-down mate is the last digit."""
    grid = grid_of(layouts.shape[-1])
    first, *more = (layouts[..., each] for each in grid.others.T)
    for second in more:
        first = np.minimum(first, second) * grid.code(FACES) + np.maximum(first, second)
    return first


def beside(cards: Ints, mates: Ints, grid: Grid) -> Ints:
    """Return the codes of the columns that these cards make with these mates."""
    return cards * grid.code(grid.mates) + mates


@cache
def every_column(rows: int) -> Ints:
    """Return the (rows of a layout, codes) cards of every column, sorted so that the face-down cards come last."""
    return np.sort(np.indices((FACES,) * rows).reshape(rows, -1), axis=0)


# Points, which all come from the plain rule


@lru_cache
def shown_points(rules: Rules) -> Ints:
    """Return `column_points` as a (faces, mate codes) table, which a column's code indexes once it is flattened.

    The order of a column's cards is taken not to matter, so each set of cards is scored once.
    """
    rows, cards = rules.shape.rows, (*RANK_CARDS, None)
    points = np.zeros((FACES,) * rows, np.int8)
    for faces in combinations_with_replacement(range(FACES), rows):
        points[faces] = column_points([cards[face] for face in faces], rules)
    table: Ints = points[tuple(every_column(rows))].reshape(FACES, -1)
    return table


@lru_cache
def rank_points(rules: Rules) -> Floats:
    """Return the points of each rank, which are what it shows when the rest of its column is face down."""
    return shown_points(rules)[:DOWN, -1].astype(np.float32)


def average_points(rules: Rules) -> np.float32:
    """Return the mean points of a card that is not a joker."""
    return np.float32(rank_points(rules)[: len(RANKS)].mean())


@lru_cache
def point_scale(rules: Rules) -> float:
    """Return how many times as much is at stake with a family's own card values as with the usual ones.

    Whatever was trained or tuned on the usual values counts its points in this unit.
    """
    if not rules.has_own_points:
        return 1.0
    own, usual = (np.linalg.norm(rank_points(each)[: len(RANKS)]) for each in (rules, Rules()))
    return max(float(own / usual), _LEAST_SCALE)


@lru_cache
def column_rules(rules: Rules) -> Rules:
    """Return one stand-in for all the rules that score columns alike, so that they share their cached tables."""
    return _RULES_BY_TABLE.setdefault((rules.layout, shown_points(rules).tobytes()), rules)


# Sums and odds


def add_up(terms: Floats) -> Floats:
    """Sum over a short last axis. A matrix product does that much faster than `sum`."""
    total: Floats = terms.reshape(-1, terms.shape[-1]) @ np.ones(terms.shape[-1], terms.dtype)
    return total.reshape(terms.shape[:-1])


def weighted_sums(rows: Ints, weights: Floats, terms: Floats) -> Floats:
    """Return the weighted sum of the terms for each number in `rows`, which must rise from 0 and skip none."""
    weighted = (terms.T * weights).T
    firsts = rows.searchsorted(np.arange(rows[-1] + 1))
    sums: Floats = np.add.reduceat(weighted, firsts)
    return sums


def odds_from(counts: Ints) -> Floats:
    """Turn counts by rank, on the last axis, into odds that add up to 1. No cards at all give zeros."""
    counted = counts.astype(np.float32)
    return counted / np.maximum(add_up(counted), 1)[..., None]


# Seats


def margin_weights(seats: int, seat: int = 0) -> Floats:
    """Return the (seats,) weights whose product with the scores is this seat's margin."""
    weights = np.full(seats, 1 / (seats - 1), np.float32)
    weights[seat] = -1
    return weights


def margins(scores: Floats) -> Floats:
    """Return every seat's margin, from scores with the seats on the last axis."""
    seats = scores.shape[-1]
    result: Floats = (scores.sum(-1, keepdims=True) - seats * scores) / (seats - 1)
    return result


def as_seen_by(seat: int, by_seat: _BySeat, axis: int = -1) -> _BySeat:
    """Return a copy whose seats start from `seat`. Seats wrap round, so a count of turns serves as a seat."""
    seats = by_seat.shape[axis]
    order = [(seat + step) % seats for step in range(seats)]
    return cast(_BySeat, by_seat.take(order, axis))


def back_from(seat: int, by_seat: _BySeat, axis: int = -1) -> _BySeat:
    """Undo `as_seen_by`: take figures that start from `seat`, and start them from seat 0 again."""
    return as_seen_by(-seat, by_seat, axis)


def back_from_each(seats: Sequence[int] | NDArray[Any], by_seat: NDArray[Any]) -> NDArray[Any]:
    """Do as `back_from` does for (rows, seats) figures in which each row starts from a seat of its own."""
    count = by_seat.shape[1]
    order = (np.arange(count) - np.array(seats)[:, None]) % count
    return np.take_along_axis(by_seat, order, 1)

"""What a layout scores beyond its columns: four of a kind, and rows that cancel."""

import math
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from ..game import Rules
from .grid import grid_of
from .holes import Holes
from .ranks import DOWN, FACES, ONE, Floats, Ints, copies, showing, values

ORDERS = np.array([[math.perm(cards, dealt) for dealt in range(10)] for cards in range(109)], np.float32)
"""By (cards, dealt), the ways to deal some in order."""
MIXED = FACES
_BITS = np.append(1 << np.arange(DOWN), 0).astype(np.uint16)
_RANK_OF_BITS = np.full(1 << DOWN, MIXED, np.uint8)
_RANK_OF_BITS[_BITS] = np.arange(FACES)


class _Term(NamedTuple):
    """Points, by rank, for each of some sets of slots that is all of one rank. A bonus is a sum of such terms."""

    sets: Ints
    points: Floats


def has_bonus(rules: Rules) -> bool:
    return bool(rules.four_of_a_kind) or rules.rows_cancel


def cancelled(rules: Rules) -> Floats:
    """By rank, what a card loses by lying in a matched line."""
    lost: Floats = values(rules) * (
        showing(rules).reshape((FACES,) * rules.shape.rows)[(np.arange(DOWN),) * rules.shape.rows] == 0
    )
    return lost


def one_rank(cards: Ints, axis: int) -> Ints:
    """The one rank that is up along this axis; DOWN if none is, and MIXED if several are."""
    bits: Ints = np.bitwise_or.reduce(_BITS.take(cards), axis=axis)
    return _RANK_OF_BITS.take(bits)


@lru_cache
def _terms(rules: Rules) -> list[_Term]:
    """By inclusion and exclusion."""
    grid, terms = grid_of(rules.shape.slots), []
    for count in range(2, grid.width + 1) if rules.four_of_a_kind else ():
        sets = [np.concatenate(some) for some in combinations(grid.columns, count)]
        terms.append(_Term(np.array(sets), np.full(DOWN, (-1) ** count * (count - 1) * rules.four_of_a_kind)))
    if rules.rows_cancel:
        rows = np.arange(grid.slots).reshape(grid.rows, -1)
        crosses = [np.union1d(row, column) for row in rows for column in grid.columns]
        terms += [_Term(rows, -grid.width * cancelled(rules)), _Term(np.array(crosses), cancelled(rules))]
    possible = (each for each in terms if each.sets.shape[1] <= copies(rules).max())
    return [each._replace(points=np.pad(each.points.astype(np.float32), (0, 2))) for each in possible]


@lru_cache
def _halves(rules: Rules) -> list[Ints]:
    """The ways to part four columns in two. Two fours of a kind earn one bonus."""
    columns = grid_of(rules.shape.slots).columns
    if not rules.four_of_a_kind or len(columns) < 4:
        return []
    return [columns[order].reshape(2, -1) for order in ([0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 1, 2])]


def bonus_scores(cards: Ints, rules: Rules) -> Floats:
    """Of layouts with every card up, and the slots on the first axis."""
    total = np.zeros(cards.shape[1:], np.float32)
    for sets, points in _terms(rules):
        total += points.take(one_rank(cards[sets], 1)).sum(0)
    for halves in _halves(rules):
        first, second = one_rank(cards[halves], 1)
        total -= rules.four_of_a_kind * ((first != second) & (first != MIXED) & (second != MIXED))
    return total


def expected_bonuses(holes: Holes) -> Floats:
    """(rows, seats) were every card turned up now."""
    total = np.zeros((holes.seats, holes.rows), np.float32)
    if not has_bonus(holes.rules):
        return total.T
    cards, rows, pool = holes.layouts.T.copy(), np.arange(holes.rows), holes.unseen.sum(1)
    counts, is_down = np.pad(holes.unseen, ((0, 0), (0, 2))), (cards == DOWN).view(np.uint8)
    for sets, points in _terms(holes.rules):
        rank, down = one_rank(cards[sets], 1), is_down[sets].sum(1, dtype=np.uint8)
        of_any_rank = ORDERS[holes.unseen, sets.shape[1]] @ points[:DOWN]
        ways = np.where(rank == DOWN, of_any_rank, ORDERS[counts[rows, rank], down] * points.take(rank))
        total += (ways / np.maximum(ORDERS[pool, down], 1)).sum(0)
    for halves in _halves(holes.rules):
        rank, down = one_rank(cards[halves], 1), is_down[halves].sum(1, dtype=np.uint8)
        seats, some = np.nonzero((rank != MIXED).all(0))
        rank, down = rank[:, seats, some], down[:, seats, some]
        first, second = ORDERS[holes.unseen[some], down[..., None]] * (ONE[rank] | (rank == DOWN)[..., None])
        unlike = first.sum(1) * second.sum(1) - (first * second).sum(1)
        total[seats, some] -= holes.rules.four_of_a_kind * unlike / ORDERS[pool[some], down.sum(0)]
    return total.T


def bonus_gains(holes: Holes) -> Floats:
    """(rows, slots) how much the card in hand would lower the mover's expected bonus in each."""
    # The mover's layout as it is, and with the card in each slot, stand in for seats.
    slots = np.arange(holes.throw)
    layouts = np.repeat(holes.layouts[:, :1], 1 + len(slots), axis=1)
    layouts[:, 1 + slots, slots] = holes.card[:, None]
    points = np.zeros(layouts.shape[:2], np.float32)
    # With few of a rank in sight, the chance is too small to count.
    fewest = 2 if holes.rules.rows_cancel else 3
    near = np.flatnonzero((ONE[holes.layouts[:, 0]].sum(1) + ONE[holes.card]).max(1) >= fewest)
    points[near] = expected_bonuses(holes.pick(near)._replace(layouts=layouts[near]))
    return points[:, :1] - points[:, 1:]

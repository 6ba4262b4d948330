"""The exact expected scores of many layouts, were every card turned up now."""

import math
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from ...game import Rules
from .arrays import (
    DOWN,
    FACES,
    MIXED,
    NEXT,
    ONE_HOT,
    Floats,
    Ints,
    add_up,
    back_from,
    beside,
    column_codes,
    column_rules,
    every_column,
    mate_codes,
    one_rank,
    rank_points,
    shown_points,
)
from .bonuses import bonus_terms, half_terms, has_bonus
from .positions import PositionBatch

_ORDERS = np.array([[math.perm(cards, dealt) for dealt in range(10)] for cards in range(109)], np.float32)
"""`_ORDERS[cards, dealt]` counts the ways to deal `dealt` of `cards` cards in order."""


def expected_scores(holes: PositionBatch) -> Floats:
    """Return the (rows, seats) expected scores, before any penalty for going out."""
    scores = add_up(expected_columns(holes))
    return scores + expected_bonuses(holes) if has_bonus(holes.rules) else scores


def expected_columns(holes: PositionBatch) -> Floats:
    """Return the (rows, seats, columns) expected points of each column."""
    points = _column_points(holes.rules)
    return points.expected(column_codes(holes.layouts), points.to_come(holes.unseen))


def pair_chances(holes: PositionBatch) -> Floats:
    """Return the (rows, seats, columns) chances that each column is matched."""
    matches = _column_matches(holes.grid.rows)
    return matches.expected(column_codes(holes.layouts), matches.to_come(holes.unseen))


def scores_after_placing(holes: PositionBatch, rows: Ints, places: Ints) -> Floats:
    """Return the (places, seats) expected scores once each of `rows` has put the card in hand in its place.

    Seats are still counted from the mover. A card that is covered or turned up tells nothing about the others on
    average, so it need not be enumerated.
    """
    if has_bonus(holes.rules):
        return back_from(NEXT, expected_scores(holes.pick(rows).placing(places)))
    # Without a bonus a swap changes only one column, so each row is scored once and then adjusted.
    points, grid = _column_points(holes.rules), holes.grid
    to_come = points.to_come(holes.unseen)
    columns = points.expected(column_codes(holes.layouts), to_come)
    placed = points.expected(beside(holes.card[:, None], mate_codes(holes.layouts[:, 0]), grid), to_come)
    change_by_slot = placed - np.tile(columns[:, 0], grid.rows)
    scores: Floats = add_up(columns)[rows]
    scores[:, 0] += np.where(places < grid.throw, change_by_slot[rows, grid.slot[places]], 0)
    return scores


# Columns


class _Completions(NamedTuple):
    """These deals of a column's face-down cards can give it an extra, beyond the sum of its cards."""

    ranks: Ints
    """The ranks that are dealt have the shape (cards down, deals)."""
    repeats: Floats
    """For each of those cards, this counts the earlier cards of its deal that have the same rank."""
    extras: Floats
    """What each deal adds to each group of columns has the shape (deals, groups)."""


class _ColumnFigure:
    """This finds the expected value of any figure that depends only on which cards a column ends with.

    The figure is split into a sum over the cards, whose mean is easy, and an extra that few columns have, such as what
    a pair takes off. Only the deals that bring an extra are counted. Columns with the same number of cards down and
    the same extras in prospect form a group, which is worked out once for each row.
    """

    def __init__(self, by_column: Floats | Ints, by_card: Floats) -> None:
        """`by_column` has an axis of ranks for each card of a column, and `by_card` has the shape (ranks,)."""
        rows, cards = by_column.ndim, every_column(by_column.ndim)
        extras = (by_column - by_card[np.indices(by_column.shape)].sum(0)).astype(np.float32)
        cards_down = (cards == DOWN).sum(0)
        self._by_card = by_card
        self._certain = np.append(by_card, np.float32(0))[cards].sum(0)
        """Each column's code indexes the part of the figure that no face-down card can change."""
        self._certain[cards_down == 0] = by_column.ravel()
        self._group = np.zeros(FACES**rows, np.intp)
        """Each column's code indexes its group. Group 0 has every card up."""
        self._completions: list[_Completions] = []
        for down in range(1, rows + 1):
            by_shown = extras.reshape(-1, DOWN**down)  # The axes are the cards that are up, and those to be dealt.
            deals = np.flatnonzero(by_shown.any(0))
            by_group, group = np.unique(by_shown[:, deals], axis=0, return_inverse=True)
            shown = DOWN ** np.arange(rows - down) @ cards[: rows - down, cards_down == down]
            self._group[cards_down == down] = self._group.max() + 1 + group.ravel()[shown]
            ranks = np.array(np.unravel_index(deals, (DOWN,) * down))
            repeats = np.array([(ranks[:index] == ranks[index]).sum(0) for index in range(down)], np.float32)
            self._completions.append(_Completions(ranks, repeats, by_group.T.copy()))

    def to_come(self, unseen: Ints) -> Floats:
        """Return what the face-down cards of each group are expected to add, as (groups, rows)."""
        counts = unseen.T.astype(np.float32, order="C")  # The rows come last, where NumPy is fastest.
        total = counts.sum(0)
        all_ways = np.maximum(total, 1)
        mean, parts = self._by_card @ counts / all_ways, [np.zeros((1, len(total)), np.float32)]
        for down, (ranks, repeats, extras) in enumerate(self._completions, 1):
            ways = counts[ranks[0]]
            for index in range(1, down):
                ways *= counts[ranks[index]] - repeats[index, :, None]
            parts.append(extras.T @ ways / all_ways + down * mean)
            all_ways = all_ways * np.maximum(total - down, 1)
        return np.concatenate(parts)

    def expected(self, codes: Ints, to_come: Floats) -> Floats:
        """Return the expected figure of each of these (rows, ...) columns. One flat index is faster than two."""
        rows = np.arange(len(codes)).reshape(-1, *[1] * (codes.ndim - 1))
        found: Floats = self._certain.take(codes) + to_come.take((self._group * len(codes)).take(codes) + rows)
        return found


@lru_cache
def _column_points(rules: Rules) -> _ColumnFigure:
    if rules != column_rules(rules):
        return _column_points(column_rules(rules))
    rows = rules.shape.rows
    return _ColumnFigure(shown_points(rules).reshape((FACES,) * rows)[(slice(DOWN),) * rows], rank_points(rules))


@cache
def _column_matches(rows: int) -> _ColumnFigure:
    is_matched = one_rank(np.indices((DOWN,) * rows), 0) != MIXED
    return _ColumnFigure(is_matched.astype(np.float32), np.zeros(DOWN, np.float32))


# Bonuses


def bonus_scores(cards: Ints, rules: Rules) -> Floats:
    """Return the bonuses of (slots, ...) layouts with every card up."""
    total = np.zeros(cards.shape[1:], np.float32)
    for sets, points in bonus_terms(rules):
        total += points.take(one_rank(cards[sets], 1)).sum(0)
    for halves, correction in half_terms(rules):
        first, second = one_rank(cards[halves], 1)
        total += correction * ((first != second) & (first != MIXED) & (second != MIXED))
    return total


def expected_bonuses(holes: PositionBatch) -> Floats:
    """Return the (rows, seats) expected bonuses."""
    total = np.zeros((holes.seats, holes.rows), np.float32)
    if not has_bonus(holes.rules):
        return total.T
    # Slots come first here, so that `cards[sets]` has the shape (sets, slots in a set, seats, rows).
    cards, rows, pool = holes.layouts.T.copy(), np.arange(holes.rows), holes.unseen.sum(1)
    counts, is_down = np.pad(holes.unseen, ((0, 0), (0, 2))), (cards == DOWN).view(np.uint8)
    for sets, points in bonus_terms(holes.rules):
        rank, down = one_rank(cards[sets], 1), is_down[sets].sum(1, dtype=np.uint8)
        # A set with no card up can match in any rank. Any other needs the rank that it shows.
        of_any_rank = _ORDERS[holes.unseen, sets.shape[1]] @ points[:DOWN]
        ways = np.where(rank == DOWN, of_any_rank, _ORDERS[counts[rows, rank], down] * points.take(rank))
        total += (ways / np.maximum(_ORDERS[pool, down], 1)).sum(0)
    for halves, correction in half_terms(holes.rules):
        rank, down = one_rank(cards[halves], 1), is_down[halves].sum(1, dtype=np.uint8)
        seats, some = np.nonzero((rank != MIXED).all(0))
        rank, down = rank[:, seats, some], down[:, seats, some]
        # These count the ways to complete each half in each rank, as (layouts, ranks).
        first, second = _ORDERS[holes.unseen[some], down[..., None]] * (ONE_HOT[rank] | (rank == DOWN)[..., None])
        unlike = first.sum(1) * second.sum(1) - (first * second).sum(1)
        total[seats, some] += correction * unlike / _ORDERS[pool[some], down.sum(0)]
    return total.T


def bonus_gains(holes: PositionBatch) -> Floats:
    """Return how much the card in hand would lower the mover's expected bonus in each slot, as (rows, slots)."""
    # The mover's layout as it is, and with the card in each slot, stand in for seats.
    slots = np.arange(holes.throw)
    layouts = np.repeat(holes.layouts[:, :1], 1 + len(slots), axis=1)
    layouts[:, 1 + slots, slots] = holes.card[:, None]
    points = np.zeros(layouts.shape[:2], np.float32)
    # With few of a rank in sight, the chance is too small to count.
    fewest = min([3, *(sets.shape[1] - 1 for sets, _ in bonus_terms(holes.rules))])
    near = np.flatnonzero((ONE_HOT[holes.layouts[:, 0]].sum(1) + ONE_HOT[holes.card]).max(1) >= fewest)
    points[near] = expected_bonuses(holes.pick(near)._replace(layouts=layouts[near]))
    return points[:, :1] - points[:, 1:]

"""The end of a hole: the last face-down cards are dealt in every way, or in a sample of ways, and scored."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ...game import Rules
from .arrays import (
    DOWN,
    FACES,
    NEXT,
    Flags,
    Floats,
    Ints,
    back_from,
    beside,
    column_codes,
    deck_counts,
    every_column,
    grid_of,
    mate_codes,
    shown_points,
)
from .bonuses import has_bonus
from .positions import PositionBatch
from .scores import bonus_scores, expected_bonuses, scores_after_placing

MOST_DEALS = 30_000
"""This many deals are enough to enumerate four face-down cards, or six after a reshuffle."""
_DEALS_AT_ONCE = 2**17
_POOL_LIMIT = 128
"""Fewer cards than this are ever unseen."""
_SCATTER = np.random.default_rng(0).integers(MOST_DEALS, size=DOWN)
"""These weights hash the unseen counts to the start of a sample."""


class Endings(NamedTuple):
    """An ending is a row of `held` with a place for its card that ends the hole.

    Its face-down cards are enumerated if that takes at most `deals` deals, and are sampled otherwise.
    """

    held: PositionBatch
    rows: Ints
    places: Ints
    deals: Ints | int

    def scores(self) -> tuple[Floats, Flags]:
        """Return the (endings, seats) expected scores, and whether each is exact. Only a penalty needs sampling."""
        scores, exact = scores_after_placing(self.held, self.rows, self.places), np.ones(len(self.rows), bool)
        if self.held.rules.going_out_penalty:
            nobody_out = self.held.pick(self.rows).seat_out(self.places) < 0
            for each in self.showdowns():
                scores[each.endings] += each.mean(np.broadcast_to(each.penalties, each.scores.shape))
                exact[each.endings] = each.exact | nobody_out[each.endings]
        return scores, exact

    def wins(self, totals: Ints | None = None) -> tuple[Floats, Flags]:
        """Return the (endings, seats) chances of being lowest, and whether each is exact.

        Any `totals` are added first. They have a row for each row of `held`.
        """
        chances, exact = np.zeros((len(self.rows), self.held.seats)), np.ones(len(self.rows), bool)
        for each in self.showdowns():
            carried = 0 if totals is None else totals[self.rows[each.endings]].T[..., None].astype(np.float32)
            chances[each.endings], exact[each.endings] = (
                each.mean(win_shares(each.scores + carried, axis=0)),
                each.exact,
            )
        return chances / chances.sum(1, keepdims=True), exact

    def showdowns(self) -> Iterator[Showdown]:
        """Deal the endings, a group at a time. An ending's deals never depend on what else is in the batch."""
        held = self.held.pick(self.rows)
        after, out = held.placing(self.places), held.seat_out(self.places)
        after = after._replace(layouts=back_from(NEXT, after.layouts, axis=1))
        down, pools = (after.layouts == DOWN).sum((1, 2)), after.unseen.sum(1)
        # Endings with the same cards down, cards unseen and budget of deals fit in one array.
        sizes = (down * _POOL_LIMIT + pools) * (MOST_DEALS + 1) + self.deals
        for size in np.unique(sizes):
            alike, deals = np.flatnonzero(sizes == size), int(size % (MOST_DEALS + 1))
            for some in np.array_split(alike, math.ceil(len(alike) / max(_DEALS_AT_ONCE // deals, 1))):
                group = after.pick(some)
                cards, odds, exact = _deals(group, int(down[some[0]]), int(pools[some[0]]), deals)
                scores = _scores(group, cards, odds.shape[1])
                charged = with_penalty(scores, out[some], held.rules)
                yield Showdown(some, charged, 0 if charged is scores else charged - scores, odds, exact)


class Showdown(NamedTuple):
    """A showdown holds the deals of some endings. Seats are counted from the last mover."""

    endings: Ints
    """These are the numbers of the endings that it covers."""
    scores: Floats
    """The scores, with any penalty, have the shape (seats, endings, deals)."""
    penalties: Floats | int
    """This is the part of the scores that is a penalty."""
    odds: Floats
    """The odds of the deals have the shape (endings, deals)."""
    exact: bool
    """This is true if every deal is there, and false for a sample."""

    def mean(self, by_deal: Floats) -> Floats:
        """Average (seats, endings, deals) figures over the deals, to give (endings, seats)."""
        means: Floats = np.einsum("snd,nd->ns", by_deal, self.odds, dtype=np.float64)
        return means


def win_shares(totals: Floats | Ints, axis: int = -1) -> Floats:
    """Give 1 to the lowest total and share it among ties, so that the seats add up to 1."""
    lowest = (totals == totals.min(axis, keepdims=True)).astype(np.float32)
    result: Floats = lowest / lowest.sum(axis, keepdims=True)
    return result


def with_penalty(scores: Floats, out: Ints, rules: Rules) -> Floats:
    """Add to (seats, rows, deals) scores the penalty of each row's seat `out`, in the deals where it is beaten."""
    if not rules.going_out_penalty:
        return scores
    went_out = np.arange(len(scores))[:, None] == out
    beaten = went_out[..., None] & (scores > scores.min(0))
    return np.where(beaten, scores + rules.going_out_penalty, scores)


def _deals(holes: PositionBatch, down: int, pool: int, most: int) -> tuple[list[Ints], Floats, bool]:
    """Return the (rows, deals) ranks of each face-down card, the odds of the deals, and whether all are there."""
    ranks = int(np.count_nonzero(deck_counts(holes.rules)))
    # Deals are enumerated by rank or card by card, whichever makes fewer, and are sampled if both make too many.
    by_rank, by_card = ranks**down, math.perm(pool, down)
    if by_rank <= min(most, by_card):
        return *_every_deal(holes, down, ranks), True
    exact, laid_out = by_card <= most, _laid_out(holes.unseen)
    if exact:
        cards = [laid_out[:, picks] for picks in _orders(pool, down).T]
    else:
        # Hands that differ get different samples, so that their errors cancel.
        starts = holes.unseen @ _SCATTER % (MOST_DEALS // pool) * pool
        sample, firsts = starts[:, None] + np.arange(most), np.arange(holes.rows)[:, None] * pool
        cards = [laid_out.take(picks.take(sample, mode="wrap") + firsts) for picks in _sampled_orders(pool)[:down]]
    deals = min(by_card, most)
    return cards, np.full((holes.rows, deals), 1 / deals, np.float32), exact


def _every_deal(holes: PositionBatch, down: int, in_deck: int) -> tuple[list[Ints], Floats]:
    """Return the (1, deals) ranks of each face-down card in every deal, and the (rows, deals) odds of the deals."""
    ranks = np.indices((in_deck,) * down, np.uint8).reshape(down, in_deck**down)
    odds, unseen = np.ones((holes.rows, ranks.shape[1]), np.float32), holes.unseen.astype(np.float32)
    for index, rank in enumerate(ranks):
        dealt_already = (ranks[:index] == rank).sum(0, dtype=np.float32)
        left = unseen[:, rank] - dealt_already
        odds *= np.maximum(left, 0) / (unseen.sum(1, keepdims=True) - index)
    return list(ranks[:, None]), odds


@cache
def _orders(pool: int, down: int) -> Ints:
    """Return every way to pick `down` of `pool` cards in order, as (deals, down)."""
    return np.array(list(permutations(range(pool), down)), np.uint8)


@lru_cache(maxsize=16)
def _sampled_orders(pool: int) -> Ints:
    """Return (pool, deals) random orders, always the same. In each run of `pool` deals, a slot gets every card."""
    in_order = np.tile(np.arange(pool, dtype=np.uint8), (MOST_DEALS // pool, 1))
    orders = np.random.default_rng(pool).permuted(in_order, axis=1)
    turned: Ints = orders[:, (np.arange(pool)[:, None] + np.arange(pool)) % pool]
    return np.ascontiguousarray(turned.reshape(-1, pool).T)


def _laid_out(counts: Ints) -> Ints:
    """Spread (rows, ranks) counts out into (rows, cards) ranks, in rising order."""
    rank_ends = counts.cumsum(1, dtype=np.int8).T
    cards = np.arange(rank_ends.max(), dtype=np.int8)
    ranks_passed: Ints = (cards[:, None, None] >= rank_ends).sum(1, dtype=np.uint8)
    return np.ascontiguousarray(ranks_passed.T)


@cache
def _next_mates(slots: int) -> Ints:
    """Return a table from a column's code to the mate code of its next face-down slot."""
    grid = grid_of(slots)
    cards = every_column(grid.rows)[:-1]
    rest: Ints = np.ravel_multi_index(tuple(cards), (FACES,) * len(cards)).astype(grid.code)
    return rest


def _scores(holes: PositionBatch, cards: list[Ints], deals: int) -> Floats:
    """Return (seats, rows, deals) scores, by turning the face-down cards up one by one and adding what each changes."""
    grid, table = holes.grid, shown_points(holes.rules).astype(np.float32)
    adds = table - table[DOWN]  # A column's code indexes what turning its first card up has added.
    scores = np.repeat(table.take(column_codes(holes.layouts)).sum(2).T[..., None], deals, axis=2)
    # A spot numbers all of a row's slots, seat by seat and column by column. `down` is (cards down, rows) spots.
    order, rows = grid.columns.ravel(), np.arange(holes.rows)
    all_mates = mate_codes(holes.layouts)[..., order].reshape(holes.rows, -1)
    down = np.nonzero(holes.layouts[..., order].reshape(holes.rows, -1) == DOWN)[1].reshape(holes.rows, len(cards)).T
    codes = np.zeros((holes.rows, 1), grid.code)
    for index, (spot, card) in enumerate(zip(down, cards, strict=True)):
        mates, goes_on = all_mates[rows, spot, None], spot // grid.rows == down[index - 1] // grid.rows
        # Where the last card was turned up in the same column, it is now one of the mates.
        if index and goes_on.any():
            mates = np.where(goes_on[:, None], _next_mates(grid.slots).take(codes), mates)
        codes = beside(card, mates, grid)
        scores[spot // grid.slots, rows] += adds.take(codes)
    if has_bonus(holes.rules):
        # Only the layouts that could earn a bonus are dealt out in full.
        some, seats = np.nonzero(expected_bonuses(holes))
        dealt = np.repeat(holes.layouts[some, seats].T[..., None], deals, axis=2)
        for spot, card in zip(down, cards, strict=True):
            own = np.flatnonzero(spot[some] // grid.slots == seats)
            dealt[order[spot[some[own]] % grid.slots], own] = np.broadcast_to(card, (holes.rows, deals))[some[own]]
        scores[seats, some] += _bonuses(holes.layouts[some, seats], dealt, holes.rules)
    return scores


def _bonuses(layouts: Ints, dealt: Ints, rules: Rules) -> Floats:
    """Return (layouts, deals) bonuses from (slots, layouts, deals) cards.

    With one card down, each rank is scored once.
    """
    is_down, bonuses = layouts == DOWN, np.empty(dealt.shape[1:], np.float32)
    few, more = np.flatnonzero(is_down.sum(1) <= 1), np.flatnonzero(is_down.sum(1) > 1)
    with_each_rank = np.where(is_down[few].T[..., None], np.arange(DOWN), layouts[few].T[..., None])
    turned_up = dealt[is_down[few].argmax(1), few]
    bonuses[few] = np.take_along_axis(bonus_scores(with_each_rank, rules), turned_up, axis=1)
    bonuses[more] = bonus_scores(dealt[:, more], rules)
    return bonuses

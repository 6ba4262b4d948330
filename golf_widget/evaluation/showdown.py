"""What happens when the last cards are turned up."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import permutations
from typing import NamedTuple

import numpy as np

from ..game import Rules
from .bonuses import bonus_scores, expected_bonuses, has_bonus
from .expectation import scores_after_placing
from .grid import beside, column_codes, grid_of, mate_codes
from .holes import Holes
from .ranks import DOWN, FACES, Flags, Floats, Ints, copies, showing
from .viewpoint import NEXT, back_from

MOST_DEALS = 30_000
"""Enough to enumerate four face-down cards, or six after a reshuffle."""
_DEALS_AT_ONCE = 2**17
_POOL_LIMIT = 128
_SCATTER = np.random.default_rng(0).integers(MOST_DEALS, size=DOWN)


def win_shares(totals: Floats | Ints, axis: int = -1) -> Floats:
    """1 for the lowest total, shared among ties, so that the seats add up to 1."""
    lowest = (totals == totals.min(axis, keepdims=True)).astype(np.float32)
    result: Floats = lowest / lowest.sum(axis, keepdims=True)
    return result


def with_penalty(scores: Floats, out: Ints, rules: Rules) -> Floats:
    """(seats, rows, deals) scores, with the penalty for each row's seat that went out and was beaten."""
    if not rules.going_out_penalty:
        return scores
    went_out = np.arange(len(scores))[:, None] == out
    beaten = went_out[..., None] & (scores > scores.min(0))
    return np.where(beaten, scores + rules.going_out_penalty, scores)


class Showdown(NamedTuple):
    """Some ways to end the hole, with seats counted from the last mover."""

    some: Ints
    scores: Floats
    """(seats, some, deals) with any penalty."""
    penalties: Floats | int
    odds: Floats
    """(some, deals)"""
    exact: bool
    """Whether every deal is there."""

    def mean(self, values: Floats) -> Floats:
        """(some, seats) from (seats, some, deals)."""
        means: Floats = np.einsum("snd,nd->ns", values, self.odds, dtype=np.float64)
        return means


class Ends(NamedTuple):
    """Places that end the hole. Their face-down cards are enumerated if that takes at most `deals`, or else sampled."""

    held: Holes
    rows: Ints
    places: Ints
    deals: Ints | int

    def scores(self) -> tuple[Floats, Flags]:
        """(places, seats) expected scores, and whether each is exact: a penalty may need sampling."""
        scores, exact = scores_after_placing(self.held, self.rows, self.places), np.ones(len(self.rows), bool)
        if self.held.rules.going_out_penalty:
            nobody_out = self.held.pick(self.rows).seat_out(self.places) < 0
            for each in self.showdowns():
                scores[each.some] += each.mean(np.broadcast_to(each.penalties, each.scores.shape))
                exact[each.some] = each.exact | nobody_out[each.some]
        return scores, exact

    def wins(self, totals: Ints | None = None) -> tuple[Floats, Flags]:
        """(places, seats) chances of being lowest, counting any (hands, seats) totals, and whether each is exact."""
        chances, exact = np.zeros((len(self.rows), self.held.seats)), np.ones(len(self.rows), bool)
        for each in self.showdowns():
            carried = 0 if totals is None else totals[self.rows[each.some]].T[..., None].astype(np.float32)
            chances[each.some], exact[each.some] = each.mean(win_shares(each.scores + carried, axis=0)), each.exact
        return chances / chances.sum(1, keepdims=True), exact

    def showdowns(self) -> Iterator[Showdown]:
        """The deals of a place depend on its own hand alone, and never on what else is in the batch."""
        held = self.held.pick(self.rows)
        after, out = held.placing(self.places), held.seat_out(self.places)
        after = after._replace(layouts=back_from(NEXT, after.layouts, axis=1))
        down, pools = (after.layouts == DOWN).sum((1, 2)), after.unseen.sum(1)
        kinds = (down * _POOL_LIMIT + pools) * (MOST_DEALS + 1) + self.deals
        for kind in np.unique(kinds):
            alike, deals = np.flatnonzero(kinds == kind), int(kind % (MOST_DEALS + 1))
            for some in np.array_split(alike, math.ceil(len(alike) / max(_DEALS_AT_ONCE // deals, 1))):
                group = after.pick(some)
                cards, odds, exact = _deals(group, int(down[some[0]]), int(pools[some[0]]), deals)
                scores = _scores(group, cards, odds.shape[1])
                charged = with_penalty(scores, out[some], held.rules)
                yield Showdown(some, charged, 0 if charged is scores else charged - scores, odds, exact)


def _deals(holes: Holes, down: int, pool: int, most: int) -> tuple[list[Ints], Floats, bool]:
    """The rank of each face-down card by (row, deal), each deal's odds, and whether every deal is there."""
    ranks = int(np.count_nonzero(copies(holes.rules)))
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
        cards = [laid_out.take(picks.take(sample, mode="wrap") + firsts) for picks in _shuffles(pool)[:down]]
    deals = min(by_card, most)
    return cards, np.full((holes.rows, deals), 1 / deals, np.float32), exact


def _every_deal(holes: Holes, down: int, kinds: int) -> tuple[list[Ints], Floats]:
    """The rank of each face-down card in every deal, and (rows, deals) the odds of each."""
    ranks = np.indices((kinds,) * down, np.uint8).reshape(down, kinds**down)
    odds, unseen = np.ones((holes.rows, ranks.shape[1]), np.float32), holes.unseen.astype(np.float32)
    for index, rank in enumerate(ranks):
        dealt_already = (ranks[:index] == rank).sum(0, dtype=np.float32)
        left = unseen[:, rank] - dealt_already
        odds *= np.maximum(left, 0) / (unseen.sum(1, keepdims=True) - index)
    return list(ranks[:, None]), odds


@cache
def _orders(pool: int, down: int) -> Ints:
    return np.array(list(permutations(range(pool), down)), np.uint8)


@lru_cache(maxsize=16)
def _shuffles(pool: int) -> Ints:
    """(pool, deals) the same random orders every time. In each run of `pool` deals, every slot gets every card once."""
    in_order = np.tile(np.arange(pool, dtype=np.uint8), (MOST_DEALS // pool, 1))
    orders = np.random.default_rng(pool).permuted(in_order, axis=1)
    turned: Ints = orders[:, (np.arange(pool)[:, None] + np.arange(pool)) % pool]
    return np.ascontiguousarray(turned.reshape(-1, pool).T)


def _laid_out(counts: Ints) -> Ints:
    """(rows, cards) each row's counted cards, one by one in order of rank."""
    rank_ends = counts.cumsum(1, dtype=np.int8).T
    cards = np.arange(rank_ends.max(), dtype=np.int8)
    ranks_passed: Ints = (cards[:, None, None] >= rank_ends).sum(1, dtype=np.uint8)
    return np.ascontiguousarray(ranks_passed.T)


@cache
def _next_mates(slots: int) -> Ints:
    """By a column's code, with a card just turned up first: the rest of the column, for its next face-down slot."""
    grid = grid_of(slots)
    cards = np.sort(np.indices((FACES,) * grid.rows).reshape(grid.rows, -1), axis=0)[:-1]
    rest: Ints = np.ravel_multi_index(tuple(cards), (FACES,) * len(cards)).astype(grid.code)
    return rest


def _scores(holes: Holes, cards: list[Ints], deals: int) -> Floats:
    """(seats, rows, deals) with the face-down cards turned up one by one, column by column."""
    grid, table = holes.grid, showing(holes.rules).astype(np.float32)
    adds = table - table[DOWN]  # By a column's code, what turning its first card up has added.
    scores = np.repeat(table.take(column_codes(holes.layouts)).sum(2).T[..., None], deals, axis=2)
    # All of a row's slots in one line, seat by seat and column by column.
    order, rows = grid.columns.ravel(), np.arange(holes.rows)
    all_mates = mate_codes(holes.layouts)[..., order].reshape(holes.rows, -1)
    down = np.nonzero(holes.layouts[..., order].reshape(holes.rows, -1) == DOWN)[1].reshape(holes.rows, len(cards)).T
    codes = np.zeros((holes.rows, 1), grid.code)
    for index, (spot, card) in enumerate(zip(down, cards, strict=True)):
        mates, goes_on = all_mates[rows, spot, None], spot // grid.rows == down[index - 1] // grid.rows
        if index and goes_on.any():
            mates = np.where(goes_on[:, None], _next_mates(grid.slots).take(codes), mates)
        codes = beside(card, mates, grid)
        scores[spot // grid.slots, rows] += adds.take(codes)
    if has_bonus(holes.rules):
        some, seats = np.nonzero(expected_bonuses(holes))
        dealt = np.repeat(holes.layouts[some, seats].T[..., None], deals, axis=2)
        for spot, card in zip(down, cards, strict=True):
            own = np.flatnonzero(spot[some] // grid.slots == seats)
            dealt[order[spot[some[own]] % grid.slots], own] = np.broadcast_to(card, (holes.rows, deals))[some[own]]
        scores[seats, some] += _bonuses(holes.layouts[some, seats], dealt, holes.rules)
    return scores


def _bonuses(layouts: Ints, dealt: Ints, rules: Rules) -> Floats:
    """(layouts, deals) from (slots, layouts, deals) cards. With one card down, each rank is scored only once."""
    is_down, bonuses = layouts == DOWN, np.empty(dealt.shape[1:], np.float32)
    few, more = np.flatnonzero(is_down.sum(1) <= 1), np.flatnonzero(is_down.sum(1) > 1)
    with_each_rank = np.where(is_down[few].T[..., None], np.arange(DOWN), layouts[few].T[..., None])
    turned_up = dealt[is_down[few].argmax(1), few]
    bonuses[few] = np.take_along_axis(bonus_scores(with_each_rank, rules), turned_up, axis=1)
    bonuses[more] = bonus_scores(dealt[:, more], rules)
    return bonuses

"""What happens when the last cards are turned up."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

import numpy as np

from ..game import Rules
from .expectation import scores_after_placing
from .holes import Holes
from .ranks import DOWN, FACES, Flags, Floats, Ints, column_codes, copies, showing

_BY_COLUMN = [0, 3, 1, 4, 2, 5]
_FEWEST_DEALS, _MOST_DEALS = 8, 8192


def win_shares(totals: Floats | Ints, axis: int = -1) -> Floats:
    """1 for the lowest total, shared among ties, so that the seats add up to 1."""
    lowest = (totals == totals.min(axis, keepdims=True)).astype(np.float32)
    result: Floats = lowest / lowest.sum(axis, keepdims=True)
    return result


def with_penalty(scores: Floats, out: Ints, rules: Rules) -> Floats:
    """(seats, rows, deals) scores, with the penalty for each row's seat that went out and was beaten."""
    if not rules.going_out_penalty:
        return scores
    beaten = (np.arange(len(scores))[:, None] == out)[..., None] & (scores > scores.min(0))
    return np.where(beaten, scores + rules.going_out_penalty, scores)


def final_scores(held: Holes, rows: Ints, places: Ints, budget: int) -> tuple[Floats, Flags]:
    """Expected scores where these places end the hole, and whether each is exact: a penalty may need sampling."""
    scores, exact = scores_after_placing(held, rows, places), np.ones(len(rows), bool)
    if held.rules.going_out_penalty:
        out = held.pick(rows).seat_out(places)
        for some, dealt, odds, enumerated in _showdowns(held, rows, places, budget):
            scores[some] += ((with_penalty(dealt, out[some], held.rules) - dealt) * odds).sum(2).T
            exact[some] = enumerated | (out[some] < 0)
    return scores, exact


def final_wins(held: Holes, rows: Ints, places: Ints, budget: int, head_starts: Ints) -> Floats:
    """(rows, head starts, seats) chances of being lowest, where these places end the hole."""
    chances, out = np.zeros((len(rows), len(head_starts), held.seats)), held.pick(rows).seat_out(places)
    for some, dealt, odds, _ in _showdowns(held, rows, places, budget):
        scores = with_penalty(dealt, out[some], held.rules)
        for index, head_start in enumerate(head_starts.astype(np.float32)):
            chances[some, index] = (win_shares(scores + head_start[:, None, None], axis=0) * odds).sum(2).T
    return chances


def _showdowns(held: Holes, rows: Ints, places: Ints, budget: int) -> Iterator[tuple[Ints, Floats, Floats, bool]]:
    """Groups of the rows, their (seats, rows, deals) scores, each deal's odds, and whether every deal is there.

    The face-down cards are enumerated where that takes about `budget` steps in all, and sampled otherwise.
    The places of one row get the same sample.
    """
    after = held.pick(rows).placing(places)
    after = after._replace(layouts=np.roll(after.layouts, 1, axis=1))
    cards_down, ranks = (after.layouts == DOWN).sum((1, 2)), int(np.count_nonzero(copies(held.rules)))
    allowed = budget // int((cards_down + held.seats).sum())
    deals = min(max(allowed, _FEWEST_DEALS), _MOST_DEALS)
    for down in map(int, np.unique(cards_down)):
        some = np.flatnonzero(cards_down == down)
        group, enumerable = after.pick(some), ranks**down <= max(allowed, ranks)
        cards, odds = _every_deal(group, down, ranks) if enumerable else _some_deals(group, down, deals, rows[some])
        yield some, _scores(group, cards, odds.shape[1]), odds, enumerable


def _every_deal(holes: Holes, down: int, kinds: int) -> tuple[list[Ints], Floats]:
    """The rank of each face-down card in every deal, and (rows, deals) the odds of each."""
    ranks = np.indices((kinds,) * down, np.uint8).reshape(down, kinds**down)
    odds, unseen = np.ones((holes.rows, ranks.shape[1]), np.float32), holes.unseen.astype(np.float32)
    for index, rank in enumerate(ranks):
        left = unseen[:, rank] - (ranks[:index] == rank).sum(0, dtype=np.float32)
        odds *= np.maximum(left, 0) / (unseen.sum(1, keepdims=True) - index)
    return list(ranks[:, None]), odds


@cache
def _shuffles(size: int) -> Ints:
    return np.random.default_rng(size).permuted(np.tile(np.arange(size, dtype=np.uint8), (_MOST_DEALS, 1)), axis=1)


def _some_deals(holes: Holes, down: int, deals: int, kin: Ints) -> tuple[list[Ints], Floats]:
    """The same for a fixed sample of deals."""
    ends = holes.unseen.cumsum(1, dtype=np.int8).T
    pools = (np.arange(ends.max(), dtype=np.int8)[:, None, None] >= ends).sum(1, dtype=np.uint8).T
    sizes, cards = holes.unseen.sum(1), np.zeros((down, holes.rows, deals), np.uint8)
    for size in np.unique(sizes):
        rows = np.flatnonzero(sizes == size)
        sample = (kin[rows, None] * deals + np.arange(deals)) % _MOST_DEALS
        for index in range(down):
            cards[index, rows] = np.take_along_axis(pools[rows], _shuffles(int(size))[:, index][sample], 1)
    return list(cards), np.full((holes.rows, deals), 1 / deals, np.float32)


def _scores(holes: Holes, cards: list[Ints], deals: int) -> Floats:
    """(seats, rows, deals) with the face-down cards turned up one by one, column by column."""
    table = showing(holes.rules).astype(np.float32)
    adds = table - table[:, DOWN:]
    scores = np.repeat(table.take(column_codes(holes.layouts)).sum(2).T[..., None], deals, axis=2)
    slots, rows = holes.layouts[:, :, _BY_COLUMN].reshape(holes.rows, -1), np.arange(holes.rows)
    places = np.nonzero(slots == DOWN)[1].reshape(holes.rows, len(cards))
    for index, card in enumerate(cards):
        place = places[:, index]
        mate = slots[rows, place ^ 1]
        just_turned = (mate == DOWN) & (place % 2 == 1)
        mates = np.where(just_turned[:, None], cards[index - 1], mate[:, None])
        scores[place // 6, rows] += adds.take(mates * np.uint8(FACES) + card)
    if holes.rules.four_of_a_kind:
        dealt = np.repeat(slots.T[..., None], deals, axis=2)
        for place, card in zip(places.T, cards, strict=True):
            dealt[place, rows] = card
        tops, bottoms = dealt.reshape(holes.seats, 3, 2, holes.rows, deals).transpose(2, 0, 1, 3, 4)
        paired = tops == bottoms
        fours = paired & np.roll(paired, 1, axis=1) & (tops == np.roll(tops, 1, axis=1))
        scores += fours.any(1) * np.float32(holes.rules.four_of_a_kind)
    return scores

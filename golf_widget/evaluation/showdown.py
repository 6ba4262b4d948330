"""Who wins when the last cards are turned up."""

from __future__ import annotations

from functools import cache

import numpy as np

from ..game import DECK
from .holes import Holes
from .ranks import DOWN, FACES, SHOWING, Floats, Ints, column_codes

_BY_COLUMN = [0, 3, 1, 4, 2, 5]
# By (mate, card): what turning the card up adds to its column.
_ADDS = (SHOWING - SHOWING[:, DOWN:]).astype(np.int16)
_FEWEST_DEALS, _MOST_DEALS = 8, 8192


def win_shares(totals: Floats | Ints, axis: int = -1) -> Floats:
    """1 for the lowest total, shared among ties, so that the seats add up to 1."""
    lowest = (totals == totals.min(axis, keepdims=True)).astype(np.float32)
    result: Floats = lowest / lowest.sum(axis, keepdims=True)
    return result


def showdown(holes: Holes, head_starts: Ints, kin: Ints, budget: int) -> Floats:
    """(rows, head starts, seats) chances of being lowest.

    The face-down cards are enumerated where that takes about `budget` steps in all, and sampled otherwise.
    Rows with the same number in `kin` get the same sample.
    """
    chances = np.zeros((holes.rows, len(head_starts), holes.seats))
    cards_down = (holes.layouts == DOWN).sum((1, 2))
    allowed = budget // int((cards_down + holes.seats).sum())
    for down in map(int, np.unique(cards_down)):
        rows = np.flatnonzero(cards_down == down)
        group = holes.pick(rows)
        enumerable = DOWN**down <= max(allowed, DOWN)
        deals = min(max(allowed, _FEWEST_DEALS), _MOST_DEALS)
        cards, odds = _every_deal(group, down) if enumerable else _some_deals(group, down, deals, kin[rows])
        scores = _scores(group, cards, odds.shape[1])
        for index, head_start in enumerate(head_starts.astype(np.int16)):
            chances[rows, index] = (win_shares(scores + head_start[:, None, None], axis=0) * odds).sum(2).T
    return chances


def _every_deal(holes: Holes, down: int) -> tuple[list[Ints], Floats]:
    """The rank of each face-down card in every deal, and (rows, deals) the odds of each."""
    ranks = np.indices((DOWN,) * down, np.uint8).reshape(down, DOWN**down)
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
    pools = (np.arange(len(DECK))[:, None, None] >= holes.unseen.cumsum(1, dtype=np.int8).T).sum(1, dtype=np.uint8).T
    sizes, cards = holes.unseen.sum(1), np.zeros((down, holes.rows, deals), np.uint8)
    for size in np.unique(sizes):
        rows = np.flatnonzero(sizes == size)
        sample = (kin[rows, None] * deals + np.arange(deals)) % _MOST_DEALS
        for index in range(down):
            cards[index, rows] = np.take_along_axis(pools[rows], _shuffles(int(size))[:, index][sample], 1)
    return list(cards), np.full((holes.rows, deals), 1 / deals, np.float32)


def _scores(holes: Holes, cards: list[Ints], deals: int) -> Ints:
    """(seats, rows, deals) with the face-down cards turned up one by one, column by column."""
    showing = SHOWING.take(column_codes(holes.layouts)).sum(2, dtype=np.int16)
    scores = np.repeat(showing.T[..., None], deals, axis=2)
    slots, rows = holes.layouts[:, :, _BY_COLUMN].reshape(holes.rows, -1), np.arange(holes.rows)
    places = np.nonzero(slots == DOWN)[1].reshape(holes.rows, len(cards))
    for index, card in enumerate(cards):
        place = places[:, index]
        mate = slots[rows, place ^ 1]
        just_turned = (mate == DOWN) & (place % 2 == 1)
        mates = np.where(just_turned[:, None], cards[index - 1], mate[:, None])
        scores[place // 6, rows] += _ADDS.take(mates * np.uint8(FACES) + card)
    return scores

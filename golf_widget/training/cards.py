"""Chance in self-play. Nothing is dealt in advance: each card is picked at its odds when it comes to light."""

from functools import cache

import numpy as np

from ..evaluation.holes import Holes
from ..evaluation.ranks import DOWN, ONE, Floats, Ints

_ORDERS = 2048


def at_odds(weights: Floats | Ints, chance: Floats) -> Ints:
    """For each row of weights, the column that a number from 0 to 1 falls on."""
    reached = weights.cumsum(1, dtype=float)
    passed: Ints = (reached <= chance[:, None] * reached[:, -1:]).sum(1)
    return passed


def any_of(weights: Floats | Ints, rng: np.random.Generator) -> Ints:
    return at_odds(weights, rng.random(len(weights)))


@cache
def _orders(most: int) -> Ints:
    """(cards, orders, most) shuffles of each number of cards. Places past that number come last."""
    keys = np.random.default_rng(0).random((most + 1, _ORDERS, most), np.float32)
    return (keys + (np.arange(most) >= np.arange(most + 1)[:, None, None])).argsort(-1).astype(np.uint8)


def _laid_out(counts: Ints, most: int) -> Ints:
    """(rows, most) the counted cards in order of rank, and then DOWN."""
    with_rest = np.column_stack((counts, most - counts.sum(1)))
    ranks = np.tile(np.arange(DOWN + 1, dtype=np.uint8), len(counts))
    return ranks.repeat(with_rest.ravel()).reshape(-1, most)


def some_of(counts: Ints, wanted: Ints, rng: np.random.Generator) -> Ints:
    """(rows, ranks) counts of that many cards, picked at random from those counted."""
    cards = _laid_out(counts, int(counts.sum(1).max(initial=1)))
    places = (rng.random(cards.shape) + (cards == DOWN)).argsort(1).argsort(1)
    picked: Ints = ONE[np.where(places < wanted[:, None], cards, DOWN)].sum(1, dtype=np.int8)
    return picked


def turned_up(holes: Holes, deals: int, kin: Ints) -> Ints:
    """(rows, deals, seats, slots) with every card up. Rows with the same number in `kin` get like deals."""
    most, slots = len(holes.rules.deck), holes.layouts.reshape(holes.rows, -1)
    rows, down = np.nonzero(slots == DOWN)
    nth = (slots == DOWN).cumsum(1)[rows, down] - 1
    orders = (kin[rows, None] * deals + np.arange(deals)) % _ORDERS
    picks = _orders(most).take((holes.unseen.sum(1)[rows, None] * _ORDERS + orders) * most + nth[:, None])
    dealt = slots[..., None].repeat(deals, 2)
    dealt[rows, down] = _laid_out(holes.unseen, most).take(rows[:, None] * most + picks)
    return dealt.reshape(*holes.layouts.shape, deals).transpose(0, 3, 1, 2)

"""What the network is told about a turn: each layout, who is out, and the odds of each rank."""

from functools import cache
from typing import NamedTuple

import numpy as np

from ..game import RANKS, Rules
from .expectation import expected_scores
from .holes import Holes
from .ranks import AVERAGE, DOWN, FACES, ONE, VALUE, Floats, add_up, column_codes, copies, shares, showing
from .rule_of_thumb import likely

_POINT = 0.125
_NO_PLACE = -8.0


def _added(a: int, b: int) -> Floats:
    """What a column adds to its layout: lone ranks, unpaired ranks, then cards down and a few other counts."""
    down, up = (a == DOWN) + (b == DOWN), ONE[a] + ONE[b]
    lone, unpaired = up * (down == 1), up * (not down and a != b)
    points = [lone @ VALUE * _POINT, unpaired @ VALUE * _POINT, unpaired @ np.maximum(VALUE - 3, 0) * _POINT]
    return np.concatenate([lone, unpaired, [down, down == 2, a == b != DOWN, *points]])


def _greatest(a: int, b: int, rules: Rules) -> Floats:
    """What a layout takes from its best column: each rank's gain over a shown and a face-down card, then extremes."""
    gains, costs = np.full((2, DOWN), _NO_PLACE), likely(rules)
    for old, mate in ((a, b), (b, a)):
        gains[int(old == DOWN)] = np.maximum(gains[int(old == DOWN)], costs[a, b] - costs[:DOWN, mate])
    points, down = int(showing(rules)[a, b]), (a == DOWN) + (b == DOWN)
    extremes = [points * (not down), points * (down == 1), (10 - points) * (down == 1)]
    return np.append(gains * _POINT, np.array(extremes) * _POINT)


@cache
def _greatest_table(paired_twos_count: bool) -> Floats:
    rules = Rules(paired_twos_count=paired_twos_count)
    return np.array([_greatest(a, b, rules) for a in range(FACES) for b in range(FACES)], np.float32)


_ADDED = np.array([_added(a, b) for a in range(FACES) for b in range(FACES)], np.float32)
_HOUSE_FACTS = 8
_BY_RANK = 2 * DOWN
_CARDS_DOWN = np.tri(7, 4, -1, np.float32)
_STOCK = np.array([[size / 20, *(size <= few for few in (1, 2, 3, 5, 8, 12))] for size in range(55)], np.float32)
_PER_SEAT = _ADDED.shape[1] + len(_greatest(0, 0, Rules())) - 2 * _BY_RANK + _CARDS_DOWN.shape[1] + 6


class Features(NamedTuple):
    ranks: Floats
    """(rows, ranks, …) the same facts about each rank. The first two are 1 and its odds, as a multiple of even odds."""
    summary: Floats
    """(rows, …) facts about each seat and the stock."""
    standing: Floats
    """(rows, seats) expected scores as the cards lie, which the network only has to correct."""
    gains: Floats
    """(rows, ranks) what each rank would gain the mover at once."""


def widths(seats: int, house: bool) -> tuple[int, int]:
    """Of `ranks` and of `summary`."""
    return 4 + (4 + house) * seats, int(seats * _PER_SEAT + _STOCK.shape[1] + 3 + house * _HOUSE_FACTS)


def features(holes: Holes) -> Features:
    rows, seats, house = holes.rows, holes.seats, not holes.rules.is_standard
    first, second, third = column_codes(holes.layouts).transpose(2, 0, 1).astype(np.intp)
    added = _ADDED.take(first, axis=0)
    added += _ADDED.take(second, axis=0)
    added += _ADDED.take(third, axis=0)
    table = _greatest_table(holes.rules.paired_twos_count)
    greatest = table.take(first, axis=0)
    np.maximum(greatest, table.take(second, axis=0), out=greatest)
    np.maximum(greatest, table.take(third, axis=0), out=greatest)
    gains = np.maximum(greatest[..., :DOWN], greatest[..., DOWN : 2 * DOWN])

    odds, down_odds, standing = holes.stock_odds(), shares(holes.unseen), expected_scores(holes)
    ranks = np.empty((rows, widths(seats, house)[0], DOWN), np.float32)
    ranks[:, 0], ranks[:, 1], ranks[:, 2] = 1, odds * len(RANKS), (VALUE - 5) / 4
    ranks[:, 3] = (down_odds - odds) * 3
    by_seat = ranks[:, 4 : 4 + 4 * seats].reshape(rows, seats, 2, _BY_RANK)
    by_seat[:, :, 0], by_seat[:, :, 1] = added[..., :_BY_RANK], greatest[..., :_BY_RANK]
    if house:
        tops, bottoms = holes.layouts[..., :3], holes.layouts[..., 3:]
        pairs = ONE.take(np.where(tops == bottoms, tops, DOWN), axis=0).sum(2, dtype=np.int8)
        ranks[:, 4 + 4 * seats :] = pairs * (holes.rules.four_of_a_kind / 20)
    # A rank that is not in the deck has no traits.
    ranks[:, :, copies(holes.rules) == 0] = 0

    mean, out = add_up(standing)[:, None] / seats, holes.out[:, None]
    parts = [
        added[..., _BY_RANK:],
        greatest[..., _BY_RANK:],
        _CARDS_DOWN.take(added[..., _BY_RANK].astype(np.intp), axis=0),
        (standing - 16) * _POINT,
        (standing - mean) * (2 * _POINT),
        np.einsum("nsr,nr->ns", added[..., :DOWN], odds) * 8,
        np.einsum("nsr,nr->ns", np.maximum(gains, 0), odds) * 3,
        (out > 0) & (out == np.arange(seats)),
        (out > 0) & (out <= np.arange(seats)),
        _STOCK.take(holes.size, axis=0),
        holes.reshuffled,
        odds @ VALUE - AVERAGE,
        (down_odds @ VALUE - AVERAGE) / 2,
        *([_house_facts(holes)] if house else []),
    ]
    summary = np.concatenate([part.reshape(rows, -1) for part in parts], axis=1, dtype=np.float32)
    return Features(np.ascontiguousarray(ranks.swapaxes(1, 2)), summary, standing, gains[:, 0] / _POINT)


def _house_facts(holes: Holes) -> Floats:
    """Each is 0 under the standard rules."""
    rules = holes.rules
    facts = np.empty((holes.rows, _HOUSE_FACTS), np.float32)
    facts[:, :3] = not rules.last_turn, rules.flip_on_discard == "may", rules.flip_on_discard == "must"
    facts[:, 3:7] = rules.jokers / 2, rules.paired_twos_count, rules.four_of_a_kind / 20, rules.going_out_penalty / 20
    facts[:, 7] = holes.last_stock.astype(np.float32) - holes.reshuffled
    return facts

"""What the network is told about a turn: each layout, who is out, and the odds of each rank."""

from typing import NamedTuple

import numpy as np

from .expectation import expected_scores
from .holes import Holes
from .ranks import DOWN, FACES, ONE, SHOWING, VALUE, Floats, add_up, column_codes, shares
from .rule_of_thumb import LIKELY

_POINT = 0.125
_NO_PLACE = -8.0
_AVERAGE = VALUE.mean()


def _added(a: int, b: int) -> Floats:
    """What a column adds to its layout: lone ranks, unpaired ranks, then cards down and a few other counts."""
    down, up = (a == DOWN) + (b == DOWN), ONE[a] + ONE[b]
    lone, unpaired = up * (down == 1), up * (not down and a != b)
    points = [lone @ VALUE * _POINT, unpaired @ VALUE * _POINT, unpaired @ np.maximum(VALUE - 3, 0) * _POINT]
    return np.concatenate([lone, unpaired, [down, down == 2, a == b != DOWN, *points]])


def _greatest(a: int, b: int) -> Floats:
    """What a layout takes from its best column: each rank's gain over a shown and a face-down card, then extremes."""
    gains = np.full((2, DOWN), _NO_PLACE)
    for old, mate in ((a, b), (b, a)):
        gains[int(old == DOWN)] = np.maximum(gains[int(old == DOWN)], LIKELY[a, b] - LIKELY[:DOWN, mate])
    showing, down = int(SHOWING[a, b]), (a == DOWN) + (b == DOWN)
    extremes = [showing * (not down), showing * (down == 1), (10 - showing) * (down == 1)]
    return np.append(gains * _POINT, np.array(extremes) * _POINT)


_ADDED, _GREATEST = (
    np.array([part(a, b) for a in range(FACES) for b in range(FACES)], np.float32) for part in (_added, _greatest)
)
_BY_RANK = 2 * DOWN
_CARDS_DOWN = np.tri(7, 4, -1, np.float32)
_STOCK = np.array([[size / 20, *(size <= few for few in (1, 2, 3, 5, 8, 12))] for size in range(52)], np.float32)
_PER_SEAT = _ADDED.shape[1] + _GREATEST.shape[1] - 2 * _BY_RANK + _CARDS_DOWN.shape[1] + 6


class Features(NamedTuple):
    ranks: Floats
    """(rows, 13, …) the same facts about each rank. The first two are 1 and its odds, as a multiple of even odds."""
    summary: Floats
    """(rows, …) facts about each seat and the stock."""
    standing: Floats
    """(rows, seats) expected scores as the cards lie, which the network only has to correct."""
    gains: Floats
    """(rows, 13) what each rank would gain the mover at once."""


def widths(seats: int) -> tuple[int, int]:
    """Of `ranks` and of `summary`."""
    return 4 + 4 * seats, int(seats * _PER_SEAT + _STOCK.shape[1] + 3)


def features(holes: Holes) -> Features:
    rows, seats = holes.rows, holes.seats
    first, second, third = column_codes(holes.layouts).transpose(2, 0, 1).astype(np.intp)
    added = _ADDED.take(first, axis=0)
    added += _ADDED.take(second, axis=0)
    added += _ADDED.take(third, axis=0)
    greatest = _GREATEST.take(first, axis=0)
    np.maximum(greatest, _GREATEST.take(second, axis=0), out=greatest)
    np.maximum(greatest, _GREATEST.take(third, axis=0), out=greatest)
    gains = np.maximum(greatest[..., :DOWN], greatest[..., DOWN : 2 * DOWN])

    odds, down_odds, standing = holes.stock_odds(), shares(holes.unseen), expected_scores(holes)
    ranks = np.empty((rows, widths(seats)[0], DOWN), np.float32)
    ranks[:, 0], ranks[:, 1], ranks[:, 2] = 1, odds * DOWN, (VALUE - 5) / 4
    ranks[:, 3] = (down_odds - odds) * 3
    by_seat = ranks[:, 4:].reshape(rows, seats, 2, _BY_RANK)
    by_seat[:, :, 0], by_seat[:, :, 1] = added[..., :_BY_RANK], greatest[..., :_BY_RANK]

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
        odds @ VALUE - _AVERAGE,
        (down_odds @ VALUE - _AVERAGE) / 2,
    ]
    summary = np.concatenate([part.reshape(rows, -1) for part in parts], axis=1, dtype=np.float32)
    return Features(np.ascontiguousarray(ranks.swapaxes(1, 2)), summary, standing, gains[:, 0] / _POINT)

"""What the network is told about a turn: each layout, who is out, and the odds of each rank."""

from typing import NamedTuple

import numpy as np

from .expectation import expected_scores
from .holes import Holes
from .ranks import DOWN, FACES, ONE, SHOWING, VALUE, Floats, add_up, column_codes, shares
from .rule_of_thumb import LIKELY

_POINT = 0.125
_NO_PLACE = -8.0


def _added(a: int, b: int) -> Floats:
    """What a column adds to its layout's features: lone ranks, unpaired ranks, cards down, blank columns, pairs."""
    down, up = (a == DOWN) + (b == DOWN), ONE[a] + ONE[b]
    return np.concatenate([up * (down == 1), up * (not down and a != b), [down, down == 2, a == b != DOWN]])


def _greatest(a: int, b: int) -> Floats:
    """What a layout takes from its best column: each rank's gain over a shown and over a face-down card."""
    gains = np.full((2, DOWN), _NO_PLACE)
    for old, mate in ((a, b), (b, a)):
        gains[int(old == DOWN)] = np.maximum(gains[int(old == DOWN)], LIKELY[a, b] - LIKELY[:DOWN, mate])
    settled = SHOWING[a, b] if DOWN not in (a, b) else 0
    return np.append(gains * _POINT, settled * _POINT)


_ADDED, _GREATEST = (
    np.array([part(a, b) for a in range(FACES) for b in range(FACES)], np.float32) for part in (_added, _greatest)
)
_CARDS_DOWN = np.tri(7, 4, -1, np.float32)
_STOCK = np.array([[size / 20, *(size <= few for few in (1, 2, 3, 5, 8, 12))] for size in range(52)], np.float32)
_PER_SEAT = _ADDED.shape[1] + _GREATEST.shape[1] + _CARDS_DOWN.shape[1] + 6


class Features(NamedTuple):
    inputs: Floats
    standing: Floats
    """(rows, seats) expected scores as the cards lie, which the network only has to correct."""
    gains: Floats
    """(rows, 13) what each rank would gain the mover at once."""


def width(seats: int) -> int:
    return int(seats * _PER_SEAT + 2 * DOWN + _STOCK.shape[1] + 3)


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
    mean, out = add_up(standing)[:, None] / seats, holes.out[:, None]
    parts = [
        added,
        greatest,
        _CARDS_DOWN.take(added[..., 2 * DOWN].astype(np.intp), axis=0),
        (standing - 16) * _POINT,
        (standing - mean) * (2 * _POINT),
        np.einsum("nsr,nr->ns", added[..., :DOWN], odds) * 8,
        np.einsum("nsr,nr->ns", np.maximum(gains, 0), odds) * 3,
        (out > 0) & (out == np.arange(seats)),
        (out > 0) & (out <= np.arange(seats)),
        (odds - 1 / DOWN) * 8,
        (down_odds - odds) * 3,
        _STOCK.take(holes.size, axis=0),
        holes.reshuffled,
        odds @ VALUE - VALUE.mean(),
        (down_odds @ VALUE - VALUE.mean()) / 2,
    ]
    inputs = np.concatenate([part.reshape(rows, -1) for part in parts], axis=1, dtype=np.float32)
    return Features(inputs, standing, gains[:, 0] / _POINT)

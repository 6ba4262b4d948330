"""Exact expected scores, were every card turned up now."""

import numpy as np

from .holes import Holes
from .ranks import DOWN, FACES, MATE, SHOWING, THROW, Floats, Ints, add_up, column_codes

_BOTH_UP = SHOWING[:DOWN, :DOWN].astype(np.float32)
_SETTLED = np.pad(_BOTH_UP, (0, 1))
# By column: the card beside a face-down one, or FACES where both are up.
_LONE = np.full((FACES, FACES), FACES)
_LONE[DOWN] = _LONE[:, DOWN] = np.arange(FACES)


def _open_columns(unseen: Ints) -> Floats:
    """(rows, 15) the worth of a face-down card beside each rank and beside another, and then 0."""
    counts = unseen.astype(np.float32)
    total, beside = add_up(counts), counts @ _BOTH_UP
    worth = np.zeros((len(counts), FACES + 1), np.float32)
    worth[:, :DOWN] = beside / np.maximum(total, 1)[:, None]
    worth[:, DOWN] = add_up((beside - _BOTH_UP.diagonal()) * counts) / np.maximum(total * (total - 1), 1)
    return worth


def _columns(codes: Ints, worth: Floats) -> Floats:
    starts = np.arange(0, worth.size, FACES + 1).reshape(-1, *[1] * (codes.ndim - 1))
    columns: Floats = _SETTLED.take(codes) + worth.take(_LONE.take(codes) + starts)
    return columns


def expected_scores(holes: Holes) -> Floats:
    """(rows, seats)"""
    return add_up(_columns(column_codes(holes.layouts), _open_columns(holes.unseen)))


def scores_after_placing(holes: Holes) -> Floats:
    """(rows, 7, seats) after each way to place the card in hand.

    A covered card leaves the table unseen, which tells nothing about the others, so it need not be enumerated.
    """
    worth = _open_columns(holes.unseen)
    columns = _columns(column_codes(holes.layouts), worth)
    placed = _columns(holes.card[:, None] * np.uint8(FACES) + holes.layouts[:, 0][:, MATE], worth)
    scores = np.repeat(add_up(columns)[:, None], THROW + 1, axis=1)
    scores[:, :THROW, 0] += placed - np.tile(columns[:, 0], 2)
    return scores

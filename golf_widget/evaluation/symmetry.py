"""One arrangement for all the positions that differ only in the order of their columns, or within a column."""

from __future__ import annotations

from itertools import permutations
from typing import NamedTuple

import numpy as np

from ..game import Move, Position
from ..game.moves import FLIPS, SWAPS
from .grid import grid_of
from .ranks import Ints, rank_of


class Upright(NamedTuple):
    """Sampling and rounding depend on the order of the slots, so every figure is worked out in this arrangement."""

    position: Position
    slots: Ints
    """(seats, slots) where each card of the original lies here."""

    @classmethod
    def of(cls, position: Position) -> Upright:
        layouts, moved = [], []
        for layout in position.layouts:
            ranks = list(map(rank_of, layout))
            order = _by_lines(ranks) if position.rules.rows_cancel else _by_columns(ranks)
            layouts.append(tuple(layout[slot] for slot in order))
            moved.append([order.index(slot) for slot in range(len(order))])
        return cls(position._with(layouts=tuple(layouts)), np.array(moved))

    def move(self, original: Move) -> Move:
        if original.slot is None:
            return original
        return (SWAPS if original.kind == "swap" else FLIPS)[int(self.slots[self.position.turn, original.slot - 1])]

    @property
    def columns(self) -> Ints:
        """(seats, columns) where each column of the original lies here."""
        width = self.position.rules.shape.width
        return self.slots[:, :width] % width


def _by_columns(ranks: list[int]) -> list[int]:
    columns = [sorted(column, key=ranks.__getitem__) for column in grid_of(len(ranks)).columns.tolist()]
    columns.sort(key=lambda column: [ranks[slot] for slot in column])
    return [slot for row in zip(*columns, strict=True) for slot in row]


def _by_lines(ranks: list[int]) -> list[int]:
    """Where rows count too, only whole rows and whole columns may change places."""
    grid = grid_of(len(ranks))
    orders = (
        [row * grid.width + column for row in rows for column in columns]
        for rows in permutations(range(grid.rows))
        for columns in permutations(range(grid.width))
    )
    return min(orders, key=lambda order: [ranks[slot] for slot in order])

"""One arrangement for all the positions that differ only in the order of their columns, or within a column."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ...game import Move, Position, Rules
from ...game.moves import FLIPS, SWAPS
from ..batch.arrays import Ints, grid_of, rank_of
from ..batch.bonuses import safe_orders, slots_matter


class CanonicalOrder(NamedTuple):
    """Sampling and rounding depend on the order of the slots, so every figure is worked out in this arrangement."""

    position: Position
    slots: Ints
    """Each card of the original lies in this slot here. The shape is (seats, slots)."""

    @classmethod
    def of(cls, position: Position) -> CanonicalOrder:
        layouts, moved = [], []
        for layout in position.layouts:
            ranks = list(map(rank_of, layout))
            order = _by_lines(ranks, position.rules) if slots_matter(position.rules) else _by_columns(ranks)
            layouts.append(tuple(layout[slot] for slot in order))
            moved.append([order.index(slot) for slot in range(len(order))])
        return cls(position._with(layouts=tuple(layouts)), np.array(moved))

    def move(self, original: Move) -> Move:
        """Return the move that does here what the given one does in the original."""
        if original.slot is None:
            return original
        return (SWAPS if original.kind == "swap" else FLIPS)[int(self.slots[self.position.turn, original.slot - 1])]

    @property
    def columns(self) -> Ints:
        """Each column of the original lies in this column here. The shape is (seats, columns)."""
        width = self.position.rules.shape.width
        return self.slots[:, :width] % width


def _by_columns(ranks: list[int]) -> list[int]:
    """Return the order of the slots that sorts the cards of each column, and then the columns."""
    columns = [sorted(column, key=ranks.__getitem__) for column in grid_of(len(ranks)).columns.tolist()]
    columns.sort(key=lambda column: [ranks[slot] for slot in column])
    return [slot for row in zip(*columns, strict=True) for slot in row]


def _by_lines(ranks: list[int], rules: Rules) -> list[int]:
    """Return the lowest order of the slots for rules under which only whole rows and columns may change places."""
    return min(safe_orders(rules), key=lambda order: [ranks[slot] for slot in order])

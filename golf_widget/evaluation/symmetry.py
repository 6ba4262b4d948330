"""One arrangement for all the positions that differ only in the order of their columns, or within a column."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..game import Move, Position
from ..game.moves import FLIPS, SWAPS
from .ranks import COLUMNS, Ints, rank_of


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
            columns = [sorted(column, key=ranks.__getitem__) for column in COLUMNS.tolist()]
            columns.sort(key=lambda column, ranks=ranks: [ranks[slot] for slot in column])  # type: ignore[misc]
            order = [slot for row in zip(*columns, strict=True) for slot in row]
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
        return self.slots[:, : len(COLUMNS)] % len(COLUMNS)

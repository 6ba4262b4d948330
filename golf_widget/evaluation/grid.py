"""A layout's slots and columns as arrays, and the places that a card in hand can go."""

from functools import cache

import numpy as np

from ..game.shapes import BY_SLOTS, Shape
from .ranks import FACES, Ints


class Grid:
    """The places are the slots, then a plain discard, then a discard that turns up each slot, and last a knock.

    A knock counts as taking the pile's top and putting it back, so a turn still starts in one of two ways.
    """

    def __init__(self, shape: Shape) -> None:
        self.rows, self.width, self.slots = shape.rows, shape.width, shape.slots
        self.throw, self.knock = shape.slots, 2 * shape.slots + 1
        every = range(shape.slots)
        self.slot: Ints = np.array([*every, 0, *every, 0])
        """By place."""
        self.columns: Ints = np.array([shape.column_of(first) for first in range(shape.width)])
        """(columns, rows) the slots of each."""
        self.others: Ints = np.array([[each for each in shape.column_of(slot) if each != slot] for slot in every])
        """(slots, rows - 1) the rest of each slot's column."""
        self.mates = FACES ** (shape.rows - 1)
        """How many codes there are for the rest of a column. The last is for one with nothing up."""
        self.code = np.uint8 if self.mates * FACES <= np.iinfo(np.uint8).max else np.int16


@cache
def grid_of(slots: int) -> Grid:
    return Grid(BY_SLOTS[slots])


def column_codes(layouts: Ints) -> Ints:
    """Each column's place in a flattened table such as `showing`."""
    grid = grid_of(layouts.shape[-1])
    codes = layouts[..., : grid.width]
    for first in range(grid.width, grid.slots, grid.width):
        codes = codes * grid.code(FACES) + layouts[..., first : first + grid.width]
    return codes


def mate_codes(layouts: Ints) -> Ints:
    """For each slot, the rest of its column as one number, with any face-down card last."""
    grid = grid_of(layouts.shape[-1])
    first, *more = (layouts[..., each] for each in grid.others.T)
    for second in more:
        first = np.minimum(first, second) * grid.code(FACES) + np.maximum(first, second)
    return first


def beside(cards: Ints, mates: Ints, grid: Grid) -> Ints:
    """The code of the column that these make."""
    return cards * grid.code(grid.mates) + mates

"""How a player's cards are laid out."""

from dataclasses import dataclass
from functools import cached_property

_ROWS = {2: ("top", "bottom"), 3: ("top", "middle", "bottom")}
_COLUMNS = {3: ("left", "middle", "right"), 4: ("far left", "inner left", "inner right", "far right")}


@dataclass(frozen=True)
class Shape:
    """A shape is a grid of slots, which are counted from 0 here, along the rows."""

    rows: int
    width: int
    in_words: str
    """This spells the number of its cards."""
    opening_flips: int
    """Each player first turns up this many cards, unless a rule says otherwise."""

    @cached_property
    def slots(self) -> int:
        return self.rows * self.width

    @property
    def name(self) -> str:
        return f"{self.rows}x{self.width}"

    def column_of(self, slot: int) -> range:
        return range(slot % self.width, self.slots, self.width)

    def place_of(self, slot: int) -> str:
        """Name a slot as a person would point to it, such as "bottom right"."""
        row, column = divmod(slot, self.width)
        return f"{_ROWS[self.rows][row]} {_COLUMNS[self.width][column]}".replace("middle middle", "centre")


SIX, EIGHT, NINE = Shape(2, 3, "six", 2), Shape(2, 4, "eight", 2), Shape(3, 3, "nine", 3)
SHAPES = {shape.name: shape for shape in (SIX, EIGHT, NINE)}
BY_SLOTS = {shape.slots: shape for shape in SHAPES.values()}
"""No two shapes have the same number of cards, so a layout tells its own shape."""
MOST_SLOTS = max(BY_SLOTS)

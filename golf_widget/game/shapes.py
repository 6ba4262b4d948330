"""How a player's cards are laid out."""

from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Shape:
    """Slots are counted from 0 here, along the rows."""

    rows: int
    width: int
    in_words: str
    """The number of its cards."""
    opening_flips: int
    """Unless a rule says otherwise."""

    @cached_property
    def slots(self) -> int:
        return self.rows * self.width

    @property
    def name(self) -> str:
        return f"{self.rows}x{self.width}"

    def column_of(self, slot: int) -> range:
        return range(slot % self.width, self.slots, self.width)

    def row_of(self, slot: int) -> range:
        return range(slot - slot % self.width, slot - slot % self.width + self.width)


SIX, EIGHT, NINE = Shape(2, 3, "six", 2), Shape(2, 4, "eight", 2), Shape(3, 3, "nine", 3)
SHAPES = {shape.name: shape for shape in (SIX, EIGHT, NINE)}
BY_SLOTS = {shape.slots: shape for shape in SHAPES.values()}
"""No two have as many cards, so a layout tells its own shape."""
MOST_SLOTS = max(BY_SLOTS)

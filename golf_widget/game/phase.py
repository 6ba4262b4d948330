"""Where a turn stands."""

from enum import Enum


class Phase(Enum):
    """What the mover has to decide."""

    OPENING = "opening"
    """Which of their first cards to turn up."""
    DRAWING = "drawing"
    """Whether to draw from the stock or take the pile's top card, or by a house rule to knock."""
    PLACING = "placing"
    """Where the card in hand goes."""
    FLIPPING = "flipping"
    """Which card to turn up after a discard, under the house rule `flip_on_discard`."""
    OVER = "over"
    """Nothing: the hole has ended."""

"""Which network serves a table. Classic six-card Golf has its own for each table size, and each layout has one more."""

from typing import NamedTuple

from ..game import GolfError, Rules
from ..game.rules import ONE_DECK_SEATS
from .holes import in_a_hole


class Kind(NamedTuple):
    seats: int
    house: bool = False
    """Whether it is for the classic house rules."""
    layout: str | None = None
    """Where it is for a layout, under any rules. One file then serves every table size."""

    @classmethod
    def of(cls, rules: Rules, seats: int) -> "Kind":
        layout = layout_for(rules, seats)
        return cls(seats, not layout and not in_a_hole(rules, seats).is_standard, layout)

    @property
    def name(self) -> str:
        if self.layout:
            return f"layout-{self.layout}"
        return f"{self.seats}-players-house-rules" if self.house else f"{self.seats}-players"

    @property
    def rules_in_words(self) -> str:
        if self.layout:
            return f"the other ways to play with the layout {self.layout}"
        return "house rules" if self.house else "the standard rules"


def layout_for(rules: Rules, seats: int) -> str | None:
    return None if seats <= ONE_DECK_SEATS and in_a_hole(rules, seats).is_classic else rules.layout


def check_table(kind: Kind, version: str, rules: Rules, seats: int) -> None:
    if seats != kind.seats:
        raise GolfError(f"the network {version} is for {kind.seats} players, not {seats}")
    if Kind.of(rules, seats) != kind:
        raise GolfError(f"the network {version} is only for {kind.rules_in_words}")

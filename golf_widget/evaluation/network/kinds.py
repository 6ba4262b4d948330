"""Which network serves a table.

Classic six-card Golf has two for each table of up to four players: one for the standard rules, and one for house rules.
Each layout has one more, for every other mix of rules and seats.
"""

from __future__ import annotations

from typing import NamedTuple

from ...game import GolfError, Rules
from ...game.rules import ONE_DECK_SEATS
from ..batch.positions import hole_rules


class NetworkKind(NamedTuple):
    seats: int
    house: bool = False
    """This is true of a network for the classic game under house rules."""
    layout: str | None = None
    """A layout's network names its layout here. One file then serves every table size."""

    @classmethod
    def of(cls, rules: Rules, seats: int) -> NetworkKind:
        layout = layout_for(rules, seats)
        return cls(seats, not layout and not hole_rules(rules, seats).is_standard, layout)

    @property
    def name(self) -> str:
        """The network's file and its version both begin with this name."""
        if self.layout:
            return f"layout-{self.layout}"
        return f"{self.seats}-players-house-rules" if self.house else f"{self.seats}-players"

    @property
    def rules_in_words(self) -> str:
        if self.layout:
            return f"the other ways to play with the layout {self.layout}"
        return "house rules" if self.house else "the standard rules"

    def check_table(self, version: str, rules: Rules, seats: int) -> None:
        """A network refuses a table of another kind. The error names it by its `version`."""
        if seats != self.seats:
            raise GolfError(f"the network {version} is for {self.seats} players, not {seats}")
        if NetworkKind.of(rules, seats) != self:
            raise GolfError(f"the network {version} is only for {self.rules_in_words}")


def layout_for(rules: Rules, seats: int) -> str | None:
    """This names the layout whose network serves the table, or is None where a classic network does."""
    return None if seats <= ONE_DECK_SEATS and hole_rules(rules, seats).is_classic else rules.layout

"""The rules that a match is played by, and the game's limits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from .errors import GolfError, brief

MIN_SEATS, MAX_SEATS = 2, 4
MAX_HOLES = 99
MAX_TURNS = 200
MAX_NAME = 100

LEVEL_NAMES = ("easy", "standard", "hard", "playouts", "expert")
"""As records and deal codes name them. Codes depend on the order."""
STAND_IN = "standard"
"""Takes the seat of somebody's own bot, which can be neither stored nor shared."""


@dataclass(frozen=True, init=False)
class Rules:
    """The standard rules of six-card Golf."""

    def __init__(self, /, **house_rules: object) -> None:
        if house_rules:
            raise GolfError(f"unknown rule {brief(next(iter(house_rules)))}: only the standard rules, Rules(), exist")


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise GolfError(f"rules must be a Rules, such as Rules(), not {brief(rules)}")
    return rules


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """The players of one table, or an error that says what is allowed."""
    if isinstance(names, str | bytes) or not isinstance(names, Iterable):
        raise GolfError(f"players must be a list of {MIN_SEATS} to {MAX_SEATS} names, not {brief(names)}")
    seats = tuple(names)
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise GolfError(f"Golf takes {MIN_SEATS} to {MAX_SEATS} players, not {len(seats)}")
    for name in seats:
        if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
            raise GolfError(f"a name must be text of 1 to {MAX_NAME} characters, and not blank, unlike {brief(name)}")
        if any("\ud800" <= letter <= "\udfff" for letter in name):
            raise GolfError(f"the name {brief(name)} holds half of a character: names must be whole Unicode text")
        if seats.count(name) > 1:
            raise GolfError(f"two players are named {brief(name)}: names must be different")
    return seats

"""The rules that a match is played by, and the game's limits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from .cards import DECK, JOKERS, Card
from .errors import GolfError, as_int, brief

MIN_SEATS, MAX_SEATS = 2, 4
SLOTS = 6
OPENING_FLIPS = 2
MAX_HOLES = 99
MAX_TURNS = 200
MAX_NAME = 100

Flipping = Literal["never", "may", "must"]

CHOICES: dict[str, tuple[object, ...]] = {
    "last_turn": (True, False),
    "reshuffles": (*range(100), None),
    "flip_on_discard": get_args(Flipping),
    "jokers": (0, 2),
    "paired_twos_count": (False, True),
    "four_of_a_kind": tuple(range(0, -51, -1)),
    "going_out_penalty": tuple(range(51)),
}
"""What each rule may be. Deal codes depend on both orders."""


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """The standard rules of six-card Golf, and any house rules."""

    last_turn: bool = True
    """Whether the others get one more turn once someone goes out."""
    reshuffles: int | None = 1
    """How often the pile may become a new stock; None for no limit."""
    flip_on_discard: Flipping = "never"
    """Whether a player turns up one of their cards after throwing away a stock card."""
    jokers: int = 0
    paired_twos_count: bool = False
    """Whether a column of two 2s, or of two jokers, keeps its -4."""
    four_of_a_kind: int = 0
    """Points added when two columns are pairs of the same rank."""
    going_out_penalty: int = 0
    """Points added to the player who went out if anyone scores lower."""

    def __init__(self, /, *unnamed: object, **house_rules: object) -> None:
        if unnamed:
            raise GolfError("name each rule, as in Rules(jokers=2), or use Rules.from_text('jokers=2')")
        for name, given in house_rules.items():
            value = given if as_int(given) is None else as_int(given)
            if name not in CHOICES:
                raise GolfError(f"unknown rule {brief(name)}: the rules are {', '.join(CHOICES)}")
            if not any(type(value) is type(choice) and value == choice for choice in CHOICES[name]):
                raise GolfError(f"{name} must be {_allowed(CHOICES[name])}, not {brief(value)}")
            object.__setattr__(self, name, value)

    @classmethod
    def from_text(cls, text: str) -> Rules:
        """Read the form `jokers=2, last_turn=false`."""
        from ..formats.rules import read_rules

        return read_rules(text)

    def to_text(self) -> str:
        from ..formats.rules import write_rules

        return write_rules(self)

    @property
    def house_rules(self) -> dict[str, object]:
        """The rules that are not as in the standard game."""
        return {name: getattr(self, name) for name in CHOICES if getattr(self, name) != getattr(Rules, name)}

    @cached_property
    def is_standard(self) -> bool:
        return not self.house_rules

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        return DECK + JOKERS[: self.jokers]

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.house_rules.items())})"


def _allowed(choices: tuple[object, ...]) -> str:
    numbers = [choice for choice in choices if type(choice) is int]
    if len(numbers) > 2:
        return f"a whole number from {min(numbers)} to {max(numbers)}{', or None for no limit' * (None in choices)}"
    return ", ".join(map(repr, choices[:-1])) + f" or {choices[-1]!r}"


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise GolfError(f"rules must be a Rules, such as Rules(), not {brief(rules)}")
    return rules


def check_name(name: object) -> None:
    if not isinstance(name, str) or not name.strip() or len(name) > MAX_NAME:
        raise GolfError(f"a name must be text of 1 to {MAX_NAME} characters, and not blank, unlike {brief(name)}")
    if any("\ud800" <= letter <= "\udfff" for letter in name):
        raise GolfError(f"the name {brief(name)} holds half of a character: names must be whole Unicode text")


def checked_names(names: Iterable[str]) -> tuple[str, ...]:
    """The players of one table, or an error that says what is allowed."""
    if isinstance(names, str | bytes | set | frozenset) or not isinstance(names, Iterable):
        raise GolfError(f"players must be a list of {MIN_SEATS} to {MAX_SEATS} names in seat order, not {brief(names)}")
    seats = tuple(names)
    if not MIN_SEATS <= len(seats) <= MAX_SEATS:
        raise GolfError(f"Golf takes {MIN_SEATS} to {MAX_SEATS} players, not {len(seats)}")
    for name in seats:
        check_name(name)
        if seats.count(name) > 1:
            raise GolfError(f"two players are named {brief(name)}: names must be different")
    return seats

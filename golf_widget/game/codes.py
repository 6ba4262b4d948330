"""Deal codes: a match's deals, seats, holes and rules in a few characters that can be read aloud.

A code's digits are its version, the table, any house rules and card values, the seed, and two for a check. The table
packs three bits for each seat, seven for the holes, and one that says whether house rules follow.
"""

from __future__ import annotations

import hashlib
import math
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

from .deal import MAX_SEED
from .errors import GolfError, NotationError, brief, whole_number
from .lines import read_lines
from .match import Match
from .notation import skip_title
from .rules import MAX_HOLES, Rules, checked_rules
from .seats import MAX_SEATS, MIN_SEATS, STAND_IN
from .skipped import reporting, skip
from .text import plain

_MAX_CODE = 1_000
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
"""Codes are written in Crockford's base 32."""
_LOOK_ALIKES = str.maketrans("OIL", "011")
_SEPARATORS = re.compile("[\\s,;.`'\"\u201c\u201d-]")
_LABEL = re.compile(r"(?:(?:the|our|my|today's|golf|match|deal|code) ?)*")
_PRIME = 1021
"""This is the largest prime that two digits hold. It catches every wrong digit, and every two digits swapped."""

# A code stores places in the lists below, so they must never change, and they are not taken from rules.py or seats.py.
# A rule or a choice that they lack has no code until a new version lists it.

_LEVELS = ("easy", "standard", "hard", "playouts", "expert")
_OCCUPANTS = ("empty", None, *_LEVELS)
"""A seat is empty, a person's, or a computer player's."""
_RULES_1: dict[str, tuple[object, ...]] = {
    "last_turn": (True, False),
    "reshuffles": (*range(100), None),
    "flip_on_discard": ("never", "may", "must"),
    "jokers": (0, 2),
    "paired_twos_count": (False, True),
    "four_of_a_kind": tuple(range(0, -51, -1)),
    "going_out_penalty": tuple(range(51)),
}
_RULES_2: dict[str, tuple[object, ...]] = {
    **_RULES_1,
    "flip_on_discard": ("never", "may", "must", "must-unless-last"),
    "layout": ("2x3", "2x4", "3x3"),
    "decks": (None, 1, 2),
    "opening_flips": (None, 0, 1, 2, 3),
    "two_points": (-2, 2),
    "joker_points": tuple(range(0, -6, -1)),
    "knock": (False, True),
    "rows_cancel": (False, True),
    "play_to": (None, *range(1, 1000)),
}
_RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "Jk")
_POINTS = tuple(range(-5, 14))


class _Version(NamedTuple):
    seats: int
    table_digits: int
    rules: dict[str, tuple[object, ...]]
    card_points: bool = False
    """A family's own card values follow the rules."""

    @property
    def rule_digits(self) -> int:
        """The house rules take the fewest digits that can number every mix of them."""
        return math.ceil(math.log(math.prod(map(len, self.rules.values())), len(_DIGITS)))

    def lacks(self, rules: Rules) -> dict[str, object]:
        """Return the house rules that this version cannot hold."""
        return {
            name: value
            for name, value in rules.house_rules.items()
            if not (self.card_points if name == "card_points" else value in self.rules.get(name, ()))
        }


_VERSIONS = {
    1: _Version(seats=4, table_digits=4, rules=_RULES_1),
    2: _Version(seats=6, table_digits=6, rules=_RULES_2),
    3: _Version(seats=6, table_digits=6, rules=_RULES_2, card_points=True),
}
_NEWEST = max(_VERSIONS)


@dataclass(frozen=True, repr=False)
class DealCode:
    """Two tables that share a code play the same match. `str(code)` is the text to pass on."""

    seed: int
    levels: tuple[str | None, ...] = (None, STAND_IN, STAND_IN, STAND_IN)
    """Each seat has its computer player's level, or None for a person."""
    holes: int = 9
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))
        object.__setattr__(self, "holes", whole_number("holes", self.holes, 1, MAX_HOLES))
        checked_rules(self.rules)
        seats = self.levels if isinstance(self.levels, tuple | list) else ()
        if not MIN_SEATS <= len(seats) <= MAX_SEATS or any(level not in _OCCUPANTS[1:] for level in seats):
            raise GolfError(
                f"levels must be {MIN_SEATS} to {MAX_SEATS} of None, {', '.join(_LEVELS)}, not {brief(self.levels)}"
            )
        object.__setattr__(self, "levels", tuple(seats))
        self.rules.check_table(len(seats))
        if lacking := _VERSIONS[_NEWEST].lacks(self.rules):
            raise GolfError(f"a deal code cannot hold {Rules(**lacking).to_text()}: share the match's record")

    @classmethod
    def from_match(cls, match: Match) -> DealCode:
        """A bot that is not one of the levels cannot travel in a code, so Standard takes its seat."""
        if not isinstance(match, Match):
            raise GolfError(f"expected a Match, not {brief(match)}")
        if match.seed is None:
            raise GolfError("this match was played with real cards, so it has no deal code: share its record")
        if match.start:
            raise GolfError("this match was taken up from a position, so it has no deal code: share its record")
        levels = tuple(level if level in _OCCUPANTS[1:] else STAND_IN for level in match.levels)
        return cls(match.seed, levels, match.holes, match.rules)

    @classmethod
    def today(cls, day: date | None = None) -> DealCode:
        """Today's deal is nine holes against three at Standard, the same for everyone on one UTC date."""
        if day is not None and not isinstance(day, date):
            raise GolfError(f"day must be a date, not {brief(day)}")
        day = day or datetime.now(UTC)
        if isinstance(day, datetime):
            day = day.astimezone(UTC).date()
        return cls(int.from_bytes(hashlib.shake_256(f"golf today {day.isoformat()}".encode()).digest(5)))

    @classmethod
    @reporting()
    def from_text(cls, text: DealCode | str) -> DealCode:
        if isinstance(text, DealCode):
            return text
        lines = read_lines(text, "deal code", _MAX_CODE)
        for line in lines:
            if not _LABEL.fullmatch(line.keyword):
                skip(line.number, f"the label {brief(line.key)} is skipped, and changes nothing")
        lines = [line for line in lines if line.value]
        parts = [line.value for line in lines]
        try:
            return _read("".join(parts))
        except GolfError:
            if len(parts) < 2 or re.match(rf"\W*[1-{_NEWEST}]", parts[0]):
                raise
        code = _read("".join(parts[1:]))  # The first line may be a title.
        skip_title(lines[0])
        return code

    def to_text(self) -> str:
        """A code is written in the oldest version that can hold it."""
        seats = len(self.levels)
        number = min(n for n, version in _VERSIONS.items() if seats <= version.seats and not version.lacks(self.rules))
        table, version = 0, _VERSIONS[number]
        for level in (*self.levels, *["empty"] * (version.seats - seats)):
            table = table << 3 | _OCCUPANTS.index(level)
        table = (table << 7 | self.holes) << 1 | (not self.rules.is_standard)
        body = f"{number}{_spell(table, version.table_digits)}{_spell_rules(self.rules, version)}{_spell(self.seed, 1)}"
        digits = body + _check(body)
        return "-".join(digits[at : at + 5] for at in range(0, len(digits), 5))

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"DealCode.from_text({self.to_text()!r})"


def _spell(number: int, least: int) -> str:
    length = max(least, -(-number.bit_length() // 5))
    return "".join(_DIGITS[number >> 5 * place & 31] for place in reversed(range(length)))


def _number(digits: str) -> int:
    return sum(_DIGITS.index(digit) << 5 * place for place, digit in enumerate(reversed(digits)))


def _spell_rules(rules: Rules, version: _Version) -> str:
    """The rules are one number in mixed radix, with each rule's choice as a place and the first rule lowest."""
    if rules.is_standard:
        return ""
    number, changed, standard = 0, rules.house_rules, Rules()
    for name, choices in reversed(version.rules.items()):
        number = number * len(choices) + choices.index(changed.get(name, getattr(standard, name)))
    return _spell(number, version.rule_digits) + (_spell_points(rules.card_points) if version.card_points else "")


def _spell_points(card_points: Mapping[str, int]) -> str:
    """One digit counts the ranks. Each then has a digit for itself, and one for its points."""
    pairs = (_DIGITS[_RANKS.index(rank)] + _DIGITS[_POINTS.index(points)] for rank, points in card_points.items())
    return _DIGITS[len(card_points)] + "".join(pairs)


def _read_points(digits: str) -> str:
    """Return the card values as `Rules` reads them."""
    ranks, points = ([_number(digit) for digit in digits[first::2]] for first in (0, 1))
    if any(rank >= len(_RANKS) for rank in ranks) or any(each >= len(_POINTS) for each in points):
        raise GolfError("its card values are from a newer golf-widget, so upgrade")
    return " ".join(f"{_RANKS[rank]}:{_POINTS[each]}" for rank, each in zip(ranks, points, strict=True))


def _read_rules(digits: str, version: _Version) -> Rules:
    number, rules = _number(digits[: version.rule_digits]), {}
    for name, choices in version.rules.items():
        number, index = divmod(number, len(choices))
        rules[name] = choices[index]
    if number:
        raise GolfError("its house rules are from a newer golf-widget, so upgrade")
    return Rules(**rules).changed(card_points=_read_points(digits[version.rule_digits + 1 :]))


def _check(body: str) -> str:
    """Return the two digits that make the whole code a multiple of the prime."""
    return _spell(-(_number(body) << 10) % _PRIME, 2)


def _read(text: str) -> DealCode:
    digits = _SEPARATORS.sub("", plain(text)).upper().translate(_LOOK_ALIKES)
    shown = brief(text)
    if not digits:
        raise NotationError(f"there is no deal code here: one looks like {DealCode(2**39 + 7**13)}")
    if odd := [digit for digit in digits if digit not in _DIGITS]:
        raise NotationError(f"{shown} is not a deal code: a code has no {brief(odd[0])} in it")
    if len(digits) < 8:
        raise NotationError(f"{shown} is too short for a deal code: part of it is missing")
    if _check(digits[:-2]) != digits[-2:] or digits[0] == "0":
        raise NotationError(f"the deal code {shown} fails its check: a character is wrong, missing or out of place")
    if (number := _number(digits[0])) > _NEWEST:
        raise NotationError(f"the deal code is version {number}, from a newer golf-widget, so upgrade")
    version = _VERSIONS[number]
    rules_at = 1 + version.table_digits
    table = _number(digits[1:rules_at])
    occupants = [table >> 8 + 3 * seat & 7 for seat in reversed(range(version.seats))]
    if max(occupants) >= len(_OCCUPANTS):
        raise NotationError("the deal code has a level from a newer golf-widget, so upgrade")
    while occupants and not occupants[-1]:
        occupants.pop()
    try:
        seed_at = rules_at + version.rule_digits * (table & 1)
        if version.card_points and table & 1:
            seed_at += 1 + 2 * _number(digits[seed_at : seed_at + 1])
        if not digits[seed_at:-2]:
            raise GolfError("part of it is missing")
        rules = _read_rules(digits[rules_at:seed_at], version) if table & 1 else Rules()
        return DealCode(
            _number(digits[seed_at:-2]), tuple(_OCCUPANTS[each] for each in occupants), table >> 1 & 127, rules
        )
    except GolfError as error:
        raise NotationError(f"{shown} is not a deal code: {error}") from None

"""Deal codes: a match's deals, seats, holes and rules in a few characters that can be read aloud."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import NamedTuple

from ..game.deal import MAX_SEED
from ..game.errors import GolfError, NotationError, brief, whole_number
from ..game.match import Match
from ..game.rules import CHOICES, CLASSIC, MAX_HOLES, MAX_SEATS, MIN_SEATS, ONE_DECK_SEATS, Rules, checked_rules
from .levels import LEVEL_NAMES, STAND_IN
from .lines import plain, read_lines
from .tidy import skip_title

MAX_CODE = 1_000

# Crockford's base 32. Stored codes depend on this and on the order of the seats' kinds.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOK_ALIKES = str.maketrans("OIL", "011")
_KINDS = ("empty", None, *LEVEL_NAMES)
_PRIME = 1021
"""The largest that two digits hold. It catches every wrong digit, and every two digits swapped."""
_SEPARATORS = re.compile("[\\s,;.`'\"\u201c\u201d-]")


class _Version(NamedTuple):
    seats: int
    table_digits: int
    rules: dict[str, tuple[object, ...]]
    rule_digits: int


_VERSIONS = {1: _Version(ONE_DECK_SEATS, 4, CLASSIC, 5), 2: _Version(MAX_SEATS, 6, CHOICES, 9)}
VERSION = max(_VERSIONS)
"""The newest. Version 1 is written wherever it can hold the match."""


@dataclass(frozen=True, repr=False)
class DealCode:
    """What two tables must share to play the same match. `str(code)` is the text to pass on."""

    seed: int
    levels: tuple[str | None, ...] = (None, STAND_IN, STAND_IN, STAND_IN)
    """By seat: the computer player's level, or None for a person."""
    holes: int = 9
    rules: Rules = field(default_factory=Rules)

    def __post_init__(self) -> None:
        object.__setattr__(self, "seed", whole_number("seed", self.seed, 0, MAX_SEED))
        object.__setattr__(self, "holes", whole_number("holes", self.holes, 1, MAX_HOLES))
        checked_rules(self.rules)
        seats = self.levels if isinstance(self.levels, tuple | list) else ()
        if not MIN_SEATS <= len(seats) <= MAX_SEATS or any(level not in _KINDS[1:] for level in seats):
            raise GolfError(
                f"levels must be {MIN_SEATS} to {MAX_SEATS} of None, {', '.join(LEVEL_NAMES)}, not {brief(self.levels)}"
            )
        object.__setattr__(self, "levels", tuple(seats))
        self.rules.check_table(len(seats))

    @classmethod
    def from_match(cls, match: Match) -> DealCode:
        """A bot that is not one of the levels cannot travel in a code, so Standard takes its seat."""
        if not isinstance(match, Match):
            raise GolfError(f"expected a Match, not {brief(match)}")
        if match.seed is None:
            raise GolfError("this match was played with real cards, so it has no deal code: share its record")
        if match.start:
            raise GolfError("this match was taken up from a position, so it has no deal code: share its record")
        levels = tuple(level if level in _KINDS[1:] else STAND_IN for level in match.levels)
        return cls(match.seed, levels, match.holes, match.rules)

    @classmethod
    def today(cls, day: date | None = None) -> DealCode:
        """Nine holes against three at Standard, the same for everyone on one UTC date."""
        if day is not None and not isinstance(day, date):
            raise GolfError(f"day must be a date, not {brief(day)}")
        day = day or datetime.now(UTC)
        if isinstance(day, datetime):
            day = day.astimezone(UTC).date()
        return cls(int.from_bytes(hashlib.shake_256(f"golf today {day.isoformat()}".encode()).digest(5)))

    @classmethod
    def from_text(cls, text: DealCode | str) -> DealCode:
        if isinstance(text, DealCode):
            return text
        lines = [line for line in read_lines(text, "deal code", MAX_CODE) if line.value]
        parts = [line.value for line in lines]
        try:
            return _read("".join(parts))
        except GolfError:
            if len(parts) < 2 or re.match(r"\W*[12]", parts[0]):
                raise
        code = _read("".join(parts[1:]))
        skip_title(lines[0])
        return code

    def to_text(self) -> str:
        number = 1 if self.rules.is_classic and len(self.levels) <= ONE_DECK_SEATS else 2
        table, version = 0, _VERSIONS[number]
        for level in (*self.levels, *["empty"] * (version.seats - len(self.levels))):
            table = table << 3 | _KINDS.index(level)
        # The last bit says that digits for house rules come before the seed.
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
    number = 0
    for name, choices in reversed(version.rules.items()):
        number = number * len(choices) + choices.index(getattr(rules, name))
    return "" if rules.is_standard else _spell(number, version.rule_digits)


def _read_rules(digits: str, version: _Version) -> Rules:
    number, rules = _number(digits), {}
    for name, choices in version.rules.items():
        number, index = divmod(number, len(choices))
        rules[name] = choices[index]
    if number:
        raise GolfError("its house rules are from a newer golf-widget, so upgrade")
    return Rules(**rules)


def _check(body: str) -> str:
    """The two digits that make the whole code a multiple of the prime."""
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
    if (number := _number(digits[0])) > VERSION:
        raise NotationError(f"the deal code is version {number}, from a newer golf-widget, so upgrade")
    version = _VERSIONS[number]
    rules_at = 1 + version.table_digits
    table = _number(digits[1:rules_at])
    kinds = [table >> 8 + 3 * seat & 7 for seat in reversed(range(version.seats))]
    if max(kinds) >= len(_KINDS):
        raise NotationError("the deal code has a level from a newer golf-widget, so upgrade")
    while kinds and not kinds[-1]:
        kinds.pop()
    try:
        seed_at = rules_at + version.rule_digits * (table & 1)
        if not digits[seed_at:-2]:
            raise GolfError("part of it is missing")
        rules = _read_rules(digits[rules_at:seed_at], version) if table & 1 else Rules()
        return DealCode(_number(digits[seed_at:-2]), tuple(_KINDS[kind] for kind in kinds), table >> 1 & 127, rules)
    except GolfError as error:
        raise NotationError(f"{shown} is not a deal code: {error}") from None

"""The rules that a match is played by, their text form, and the game's limits."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Literal, get_args

from .cards import DECK, JOKER, JOKERS, POINTS, Card
from .errors import GolfError, as_int, brief
from .points import CardPoints, read_points
from .shapes import NINE, SHAPES, SIX, Shape
from .text import plain, words

MAX_HOLES = 99
MAX_TURNS = 200
ONE_DECK_SEATS = 4
"""More players than this use two decks."""
KNOCK_WITH = 2
"""A player who knocks may have at most this many cards face down."""
_LEAST_STOCK = 10

Flipping = Literal["never", "may", "must", "must-unless-last"]

_SHORTHANDS = {"two_points": ("2", (-2, 2)), "joker_points": (JOKER, tuple(range(0, -6, -1)))}
"""Each of these names sets one rank of `card_points`, to one of a few values."""


def _one_of(*choices: object, none_means: str = "") -> dict[str, object]:
    """A rule's field lists its choices so. An error message explains None in a range of numbers by `none_means`."""
    return {"choices": choices, "none_means": none_means}


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """These are the standard rules of six-card Golf, with any house rules.

    Each rule is declared once, as a field with its standard value, its choices and its meaning. The checks, the text
    form, positions and records follow from that. What a scoring rule does is written in scoring.py.
    """

    last_turn: bool = field(default=True, metadata=_one_of(True, False))
    """The others get one more turn once someone goes out."""
    reshuffles: int | None = field(default=1, metadata=_one_of(*range(100), None, none_means="no limit"))
    """The pile may become a new stock this many times."""
    flip_on_discard: Flipping = field(default="never", metadata=_one_of(*get_args(Flipping)))
    """A player may, or must, turn up one of their cards after throwing away a stock card."""
    jokers: int = field(default=0, metadata=_one_of(0, 2))
    """Each deck has this many jokers."""
    paired_twos_count: bool = field(default=False, metadata=_one_of(False, True))
    """A matched column of 2s, or of jokers, keeps its minus points."""
    four_of_a_kind: int = field(default=0, metadata=_one_of(*range(0, -51, -1)))
    """These points are added, once, when two columns are matched in the same rank."""
    going_out_penalty: int = field(default=0, metadata=_one_of(*range(51)))
    """These points are added for the player who went out, if anyone scores lower."""
    layout: str = field(default="2x3", metadata=_one_of(*SHAPES))
    """Each player's cards lie in so many rows by so many columns."""
    decks: int | None = field(default=None, metadata=_one_of(None, 1, 2))
    """None means one deck, or two for five or six players or a larger layout."""
    opening_flips: int | None = field(default=None, metadata=_one_of(None, *range(4), none_means="the usual number"))
    """Each player starts by turning up this many cards. The usual number is two, or three with nine cards."""
    card_points: Mapping[str, int] = field(default=CardPoints())
    """These ranks are worth these points, and the rest keep theirs."""
    knock: bool = field(default=False, metadata=_one_of(False, True))
    """A player with one or two cards down may turn them up and go out, in place of drawing."""
    rows_cancel: bool = field(default=False, metadata=_one_of(False, True))
    """With nine cards, a row of one rank scores 0 too."""
    play_to: int | None = field(default=None, metadata=_one_of(None, *range(1, 1000), none_means="no such total"))
    """The match ends after the hole in which somebody reaches this total."""

    def __init__(self, /, *unnamed: object, **house_rules: object) -> None:
        if unnamed:
            raise GolfError("name each rule, as in Rules(jokers=2), or use Rules.from_text('jokers=2')")
        chosen, points = _checked(house_rules)
        for name, value in (chosen | {"card_points": CardPoints(points)}).items():
            object.__setattr__(self, name, value)
        if self.rows_cancel and self.shape is not NINE:
            raise GolfError("rows cancel only with nine cards: choose layout=3x3, or leave rows_cancel off")

    @classmethod
    def from_text(cls, text: str) -> Rules:
        """Read the form `jokers=2, last_turn=false`. It may start from a named game: `eight-card, knock=true`."""
        if not isinstance(text, str):
            raise GolfError(f"rules are written as text, such as 'jokers=2', not {brief(text)}")
        given = _read_choices(text)
        named = [_NAMED[name] for name, value in given.items() if name in _NAMED and value == ""]
        if len(named) > 1:
            raise GolfError("two games are named: choose one, and then add house rules")
        changes = {name: value for name, value in given.items() if name not in _NAMED or value != ""}
        return (named[0] if named else Rules()).changed(**changes)

    def to_text(self) -> str:
        return ", ".join(
            f"{name}={self.card_points}" if name == "card_points" else f"{name}={value}".lower()
            for name, value in self.house_rules.items()
        )

    @property
    def house_rules(self) -> dict[str, object]:
        """These are the rules that differ from the standard game's, by name.

        Card values go by `two_points` and `joker_points` where those can say them all, as most releases read those.
        """
        if self.has_own_points:
            named = {name: getattr(self, name) for name in CHOICES if name not in _SHORTHANDS}
            named["card_points"] = dict(self.card_points)
        else:
            named = {name: getattr(self, name) for name in CHOICES}
        return {name: value for name, value in named.items() if value != getattr(_STANDARD, name)}

    @cached_property
    def is_standard(self) -> bool:
        return not self.house_rules

    @cached_property
    def deck(self) -> tuple[Card, ...]:
        """Up to four players use these cards. With two decks each is there twice."""
        return (DECK + JOKERS[: self.jokers]) * (self.decks or (1 if self.shape is SIX else 2))

    @cached_property
    def shape(self) -> Shape:
        return SHAPES[self.layout]

    @cached_property
    def flips(self) -> int:
        """Each player turns up this many cards in the opening."""
        return self.shape.opening_flips if self.opening_flips is None else self.opening_flips

    @cached_property
    def points(self) -> dict[str, int]:
        """This maps each rank to what it is worth."""
        return POINTS | dict(self.card_points)

    @property
    def two_points(self) -> int:
        return self.points["2"]

    @property
    def joker_points(self) -> int:
        return self.points[JOKER]

    @cached_property
    def has_own_points(self) -> bool:
        """The cards have values that `two_points` and `joker_points` cannot give them."""
        common = dict(_SHORTHANDS.values())
        return any(points not in common.get(rank, ()) for rank, points in self.card_points.items())

    @cached_property
    def is_classic(self) -> bool:
        return all(value in CLASSIC.get(name, ()) for name, value in self.house_rules.items())

    def must_flip(self, cards_down: int) -> bool:
        """Say whether a player who throws a stock card away has to turn one up."""
        return self.flip_on_discard == "must" or (self.flip_on_discard == "must-unless-last" and cards_down > 1)

    def changed(self, /, **changes: object) -> Rules:
        """Return these rules with some changes. A rank that the changes do not name keeps its points."""
        (chosen, points), (new, new_points) = _checked(self.house_rules), _checked(changes)
        return Rules(**chosen | new, card_points=points | new_points)

    def at_table(self, seats: int) -> Rules:
        """Return the same rules, with a `deck` that is right for this many players."""
        return self if seats <= ONE_DECK_SEATS else self._at_large_table

    @cached_property
    def _at_large_table(self) -> Rules:
        return self if self.decks or self.shape is not SIX else self.changed(decks=2)

    def check_table(self, seats: int) -> None:
        cards = len(self.at_table(seats).deck)
        if (stock := cards - seats * self.shape.slots - 1) < _LEAST_STOCK:
            left = f"leave a stock of only {stock}" if stock > 0 else "need more cards than that"
            raise GolfError(
                f"one deck has {cards} cards, and {seats} players with {self.shape.in_words} each {left}: "
                f"a stock needs {_LEAST_STOCK}, so choose two decks or fewer players"
            )

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.house_rules.items())})"


def _all_choices() -> dict[str, tuple[object, ...]]:
    choices: dict[str, tuple[object, ...]] = {}
    for rule in fields(Rules):
        if rule.name == "card_points":
            choices |= {name: values for name, (_, values) in _SHORTHANDS.items()}
        else:
            choices[rule.name] = rule.metadata["choices"]
    return choices


CHOICES = _all_choices()
"""This maps each rule's name to the values that it may take. `card_points` has too many to list."""


def _checked(house_rules: Mapping[str, object]) -> tuple[dict[str, object], dict[str, int]]:
    """Check each rule by itself. Return the points by rank, however they were given, apart from the other rules."""
    chosen: dict[str, object] = {}
    for name, given in house_rules.items():
        if name == "card_points":
            continue
        value = given if as_int(given) is None else as_int(given)
        if name not in CHOICES:
            raise GolfError(f"unknown rule {brief(name)}: the rules are {', '.join(CHOICES)}, card_points")
        if not any(type(value) is type(choice) and value == choice for choice in CHOICES[name]):
            raise GolfError(f"{name} must be {_allowed(name)}, not {brief(value)}")
        chosen[name] = value
    points = read_points(house_rules.get("card_points", {}))
    for name, (rank, _) in _SHORTHANDS.items():
        if (worth := as_int(chosen.pop(name, None))) is not None and points.setdefault(rank, worth) != worth:
            raise GolfError(f"{name} is {worth}, but card_points has {rank}:{points[rank]}: leave one out")
    return chosen, points


_STANDARD = Rules()

CLASSIC = {
    "last_turn": CHOICES["last_turn"],
    "reshuffles": CHOICES["reshuffles"],
    "flip_on_discard": ("never", "may", "must"),
    "jokers": CHOICES["jokers"],
    "paired_twos_count": CHOICES["paired_twos_count"],
    "four_of_a_kind": CHOICES["four_of_a_kind"],
    "going_out_penalty": CHOICES["going_out_penalty"],
}
"""The oldest records and the six-card networks know only these house rules, so a new rule does not belong here."""

GAMES = {
    "Six-card": Rules(),
    "Eight-card": Rules(
        layout="2x4", jokers=2, joker_points=-5, two_points=2, flip_on_discard="must-unless-last", four_of_a_kind=-10
    ),
    "Nine-card": Rules(layout="3x3", last_turn=False),
}
"""Each layout has one named game."""
_NAMED = {name.lower(): rules for name, rules in GAMES.items()} | {"standard": Rules()}


def game_of(rules: Rules) -> str:
    """Return the name of the game that has the same layout."""
    return next(name for name, game in GAMES.items() if game.layout == rules.layout)


def checked_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise GolfError(f"rules must be a Rules, such as Rules(), not {brief(rules)}")
    return rules


def _allowed(name: str) -> str:
    """Say in words what a rule may be."""
    choices = CHOICES[name]
    none_means = next((rule.metadata["none_means"] for rule in fields(Rules) if rule.name == name), "")
    numbers = [choice for choice in choices if type(choice) is int]
    if len(numbers) > 2:
        return f"a whole number from {min(numbers)} to {max(numbers)}" + (
            f", or None for {none_means}" if None in choices else ""
        )
    return ", ".join(map(repr, choices[:-1])) + f" or {choices[-1]!r}"


def _read_choices(text: str) -> dict[str, object]:
    closed_up = "".join(part.strip() for part in re.split("([=:])", plain(text).lower()))
    written: dict[str, list[str]] = {}
    last = ""
    for word in words(closed_up):
        name, is_set, value = word.partition("=")
        if last == "card_points" and not is_set and name not in _NAMED:
            written[last].append(word)
        elif name in written:
            raise GolfError(f"the rule {name} is given twice")
        else:
            written[last := name] = [word if word == "card_points" else value]  # Alone, that name is refused.
    return {name: _choice(name, " ".join(parts)) for name, parts in written.items()}


def _choice(name: str, written: str) -> object:
    """Return the rule's choice that is written so, or else the text, for `Rules` to refuse."""
    bare = written.strip("'\"\u201c\u201d").removeprefix("+").replace("\N{MULTIPLICATION SIGN}", "x")
    return next((choice for choice in CHOICES.get(name, ()) if str(choice).lower() == bare), bare)

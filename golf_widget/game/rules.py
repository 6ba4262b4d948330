"""The rules that a match is played by, and the game's limits."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from .cards import DECK, JOKER, JOKERS, POINTS, Card
from .errors import GolfError, as_int, brief
from .shapes import NINE, SHAPES, SIX, Shape

MIN_SEATS, MAX_SEATS = 2, 6
ONE_DECK_SEATS = 4
"""More players than this use two decks."""
LEAST_STOCK = 10
KNOCK_WITH = 2
"""The most cards that a player who knocks may have face down."""
MAX_HOLES = 99
MAX_TURNS = 200
MAX_NAME = 100

Flipping = Literal["never", "may", "must", "must-unless-last"]

CHOICES: dict[str, tuple[object, ...]] = {
    "last_turn": (True, False),
    "reshuffles": (*range(100), None),
    "flip_on_discard": get_args(Flipping),
    "jokers": (0, 2),
    "paired_twos_count": (False, True),
    "four_of_a_kind": tuple(range(0, -51, -1)),
    "going_out_penalty": tuple(range(51)),
    "layout": tuple(SHAPES),
    "decks": (None, 1, 2),
    "opening_flips": (None, 0, 1, 2, 3),
    "two_points": (-2, 2),
    "joker_points": tuple(range(0, -6, -1)),
    "knock": (False, True),
    "rows_cancel": (False, True),
    "play_to": (None, *range(1, 1000)),
}
"""What each rule may be. Deal codes depend on both orders."""
CLASSIC = dict(list(CHOICES.items())[:7]) | {"flip_on_discard": CHOICES["flip_on_discard"][:3]}
"""The house rules of six-card Golf with one deck. Version 1 of each format holds these, for up to four players."""
_NONE_MEANS = {"reshuffles": "no limit", "opening_flips": "the usual number", "play_to": "no such total"}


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
    """Points added, once, when two columns are matched in the same rank."""
    going_out_penalty: int = 0
    """Points added to the player who went out if anyone scores lower."""
    layout: str = "2x3"
    """Rows by columns: "2x3", "2x4" or "3x3"."""
    decks: int | None = None
    """None is one, or two for five or six players or a larger layout. `jokers` counts for each."""
    opening_flips: int | None = None
    """None is two, or three with nine cards."""
    two_points: int = -2
    joker_points: int = -2
    knock: bool = False
    """Whether a player with one or two cards down may turn them up and go out, in place of drawing."""
    rows_cancel: bool = False
    """With nine cards, whether a row of one rank scores 0 too."""
    play_to: int | None = None
    """A total that ends the match after the hole in which somebody reaches it."""

    def __init__(self, /, *unnamed: object, **house_rules: object) -> None:
        if unnamed:
            raise GolfError("name each rule, as in Rules(jokers=2), or use Rules.from_text('jokers=2')")
        for name, given in house_rules.items():
            value = given if as_int(given) is None else as_int(given)
            if name not in CHOICES:
                raise GolfError(f"unknown rule {brief(name)}: the rules are {', '.join(CHOICES)}")
            if not any(type(value) is type(choice) and value == choice for choice in CHOICES[name]):
                raise GolfError(f"{name} must be {_allowed(name)}, not {brief(value)}")
            object.__setattr__(self, name, value)
        if self.rows_cancel and self.shape is not NINE:
            raise GolfError("rows cancel only with nine cards: choose layout=3x3, or leave rows_cancel off")

    @classmethod
    def from_text(cls, text: str) -> Rules:
        """Read the form `jokers=2, last_turn=false`. It may start from a named game: `eight-card, knock=true`."""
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
        """Every card in play with up to four players. With two decks each is there twice."""
        return (DECK + JOKERS[: self.jokers]) * (self.decks or (1 if self.shape is SIX else 2))

    @cached_property
    def shape(self) -> Shape:
        return SHAPES[self.layout]

    @cached_property
    def flips(self) -> int:
        """How many cards each player turns up in the opening."""
        return self.shape.opening_flips if self.opening_flips is None else self.opening_flips

    @cached_property
    def points(self) -> dict[str, int]:
        """By rank."""
        return POINTS | {"2": self.two_points, JOKER: self.joker_points}

    @cached_property
    def is_classic(self) -> bool:
        return all(value in CLASSIC.get(name, ()) for name, value in self.house_rules.items())

    def must_flip(self, cards_down: int) -> bool:
        """Whether a player who throws a stock card away has to turn one up."""
        return self.flip_on_discard == "must" or (self.flip_on_discard == "must-unless-last" and cards_down > 1)

    def changed(self, **changes: object) -> Rules:
        return Rules(**self.house_rules | changes)

    def at_table(self, seats: int) -> Rules:
        """The same, with a `deck` that is right for this many players."""
        return self if seats <= ONE_DECK_SEATS else self._at_large_table

    @cached_property
    def _at_large_table(self) -> Rules:
        return self if self.decks or self.shape is not SIX else self.changed(decks=2)

    def check_table(self, seats: int) -> None:
        cards = len(self.at_table(seats).deck)
        if (stock := cards - seats * self.shape.slots - 1) < LEAST_STOCK:
            left = f"leave a stock of only {stock}" if stock > 0 else "need more cards than that"
            raise GolfError(
                f"one deck has {cards} cards, and {seats} players with {self.shape.in_words} each {left}: "
                f"a stock needs {LEAST_STOCK}, so choose two decks or fewer players"
            )

    def __repr__(self) -> str:
        return f"Rules({', '.join(f'{name}={value!r}' for name, value in self.house_rules.items())})"


GAMES = {
    "Six-card": Rules(),
    "Eight-card": Rules(
        layout="2x4", jokers=2, joker_points=-5, two_points=2, flip_on_discard="must-unless-last", four_of_a_kind=-10
    ),
    "Nine-card": Rules(layout="3x3", last_turn=False),
}
"""The named games, one for each layout."""


def game_of(rules: Rules) -> str:
    """The named game that has the same layout."""
    return next(name for name, game in GAMES.items() if game.layout == rules.layout)


def _allowed(name: str) -> str:
    choices = CHOICES[name]
    numbers = [choice for choice in choices if type(choice) is int]
    if len(numbers) > 2:
        return f"a whole number from {min(numbers)} to {max(numbers)}" + (
            f", or None for {_NONE_MEANS[name]}" if None in choices else ""
        )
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

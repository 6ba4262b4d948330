"""What any feature may send to the browser. js/src/protocol.ts is generated from these types.

A card is its text ("10h"), and None is a face-down card. A place is "stock", "pile", "hand" or "slot-SEAT-SLOT".
"""

from typing import Literal

from msgspec import Struct

SettingValue = str | bool
StepKind = Literal[
    "deal", "flip", "stock", "pile", "swap", "discard", "pass", "knock", "turn", "undo", "reveal", "score"
]


class Line(Struct):
    """A line is a sentence. The name `who` is shown as it is, and then `text`, where "{10h}" stands for a card."""

    text: str
    who: str = ""


class ColumnView(Struct):
    """A column shows what its face-up cards are worth. It has no points while all are down."""

    points: int | None
    pair: bool


class Extra(Struct):
    """A house rule adds these points to a seat's columns."""

    label: str
    points: int


class SeatView(Struct):
    """A seat shows one player's banner and cards. A person has no level."""

    name: str
    level: str | None
    cards: list[str | None]
    columns: list[ColumnView]
    extras: list[Extra]
    showing: int
    total: int
    out: bool


class BoardView(Struct):
    """A board draws a position. `pile` has the top two cards, top last, and `bottom` is the seat drawn large."""

    seats: list[SeatView]
    bottom: int
    turn: int | None
    stock: int
    pile: list[str]
    hand: str | None
    hole: int
    holes: int
    last_turn: bool
    scored: bool
    house_rules: list[str]


class Mark(Struct):
    """A mark is a badge on a card or a pile. A grade as its `tone` colours it, and a `share` from 0 to 1 adds a bar."""

    place: str
    label: str
    tone: str = ""
    share: float | None = None


class ArrowView(Struct):
    """An arrow is drawn from one place to another."""

    start: str
    end: str


class Choice(Struct):
    """A click on `place` plays `move`, which `label` puts in words."""

    place: str
    move: str
    label: str


class Flight(Struct):
    """The card now at `to` came from `start`, and may have turned face up on the way."""

    start: str
    to: str
    turns: bool


class Step(Struct):
    """One beat of the animation leaves this board, by these flights, with `logged` entries in the move log."""

    id: int
    kind: StepKind
    board: BoardView
    flights: list[Flight]
    line: Line
    logged: int


class RuleView(Struct):
    """A house rule that is on has its `name` in `Rules`, a short label and a sentence."""

    name: str
    label: str
    text: str


class SettingOption(Struct):
    """A setting or a rule may have this value."""

    value: SettingValue
    label: str


class RankPoints(Struct):
    """A rank is usually worth these points."""

    rank: str
    points: int


class RuleChoice(Struct):
    """The form offers a rule, perhaps for one `layout` alone. Its values are as `Rules.from_text` reads them."""

    name: str
    label: str
    about: str
    value: str
    standard: str
    options: list[SettingOption]
    layout: str | None = None
    ranks: list[RankPoints] = []
    """A rule with ranks has one of its options for each. Its value lists, from the last, those that are unusual."""


class SettingView(Struct):
    """The dialog shows a table setting with its present value."""

    name: str
    label: str
    value: SettingValue
    options: list[SettingOption]


class Receipt(Struct):
    """Every view acknowledges each browser's last action. It may carry a message, first sent at revision `told`."""

    revision: int
    acks: dict[str, int]
    error: str | None
    notice: str | None
    told: int
    field: str | None = None
    """The error is about this field."""


class Download(Struct):
    """The browser saves this file, which the player asked for."""

    name: str
    text: str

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
    """A sentence. `who` is a player's name, shown as it is before `text`, in which "{10h}" stands for a card."""

    text: str
    who: str = ""


class ColumnView(Struct):
    """What a column's face-up cards are worth; None while all are down."""

    points: int | None
    pair: bool


class Extra(Struct):
    """Points that a house rule adds to a seat's columns."""

    label: str
    points: int


class SeatView(Struct):
    """One player's banner and cards. A person has no level."""

    name: str
    level: str | None
    cards: list[str | None]
    columns: list[ColumnView]
    extras: list[Extra]
    showing: int
    total: int
    out: bool


class BoardView(Struct):
    """A position as it is drawn. `pile` is its top two cards, top last; `bottom` is the seat drawn large."""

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
    """A badge on a card or a pile. A grade as its `tone` colours it, and a `share` from 0 to 1 adds a bar."""

    place: str
    label: str
    tone: str = ""
    share: float | None = None


class Choice(Struct):
    """A place that can be clicked, the move that it plays, and that move in words."""

    place: str
    move: str
    label: str


class Flight(Struct):
    """The card now at `to` came from `start`, and may have turned face up on the way."""

    start: str
    to: str
    turns: bool


class Step(Struct):
    """One beat of the animation: the board after it, how the cards got there, and how long the log is by then."""

    id: int
    kind: StepKind
    board: BoardView
    flights: list[Flight]
    line: Line
    logged: int


class RuleView(Struct):
    """A house rule that is on: its field of `Rules`, a few words, and a sentence."""

    name: str
    label: str
    text: str


class SettingOption(Struct):
    """One value of a setting, or of a rule."""

    value: SettingValue
    label: str


class RuleChoice(Struct):
    """A rule on the new-match form. Its values are as `Rules.from_text` reads them. It may be for one `layout`."""

    name: str
    label: str
    about: str
    value: str
    standard: str
    options: list[SettingOption]
    layout: str | None = None


class SettingView(Struct):
    """A table setting and its present value."""

    name: str
    label: str
    value: SettingValue
    options: list[SettingOption]


class Receipt(Struct):
    """Sent with every view: the last action number taken from each browser, and any message, first sent at `told`."""

    revision: int
    acks: dict[str, int]
    error: str | None
    notice: str | None
    told: int
    field: str | None = None
    """The field that the error is about."""


class Download(Struct):
    """A file that the player asked for."""

    name: str
    text: str

"""What the browser may ask of the table. js/src/protocol.ts is generated from these types."""

from typing import Literal

from msgspec import Struct

from .views import SeatSetup, SettingValue


class Action(Struct, tag_field="type", tag=str.lower, forbid_unknown_fields=True):
    """A request, told from the others by its `type`: the class's name in lower case."""


class Answer(Action):
    """A request about one decision, dropped if the table has moved on since."""

    decision: int


class Play(Answer):
    """Play a move for the person whose turn it is."""

    move: str


class Command(Answer):
    """Press one of the table's buttons."""

    name: Literal["undo", "go_on", "replay", "save_lesson"]


class Start(Answer):
    """Deal a new match from the form. `rules` are in their text form; without them, the last ones stay."""

    seats: list[SeatSetup]
    holes: int
    rules: str | None = None


class Configure(Action):
    """Change a table setting."""

    name: str
    value: SettingValue


TableAction = Play | Command | Start | Configure

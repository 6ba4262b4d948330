"""What the browser may ask of the table."""

from typing import Literal

from ..actions import DecisionAction
from .views import SeatSetup


class Play(DecisionAction):
    """Play a move for the person whose turn it is."""

    host_only = False

    move: str


class Command(DecisionAction):
    """Press one of the table's buttons."""

    host_only = False

    name: Literal["undo", "go_on", "replay", "save_lesson"]


class Start(DecisionAction):
    """Deal a new match from the form. `rules` are in their text form; without them, the last ones stay."""

    seats: list[SeatSetup]
    holes: int
    rules: str | None = None


class Shared(DecisionAction):
    """Deal a match from a code, or with none today's deal."""

    code: str | None

"""What the real-cards table draws beside the match, and what it may be asked."""

from msgspec import Struct

from ..actions import Action, DecisionAction
from ..drawing.views import Mark
from ..table.views import GameChoice, SeatSetup


class PadKey(Struct):
    """A key is a rank on the pad. One that cannot be the card can still be tapped, to learn why."""

    rank: str
    possible: bool


class NamedCard(Struct):
    """This card was tapped. It has its index in `RealMatch.entries`, and where it was seen."""

    index: int
    rank: str
    where: str


class NamedView(Struct):
    """This lists one hole's cards, latest first, to choose a wrong one from. `holes` is how many have been begun."""

    hole: int
    holes: int
    cards: list[NamedCard]


class RealView(Struct):
    """`seat` is drawn large. `asking` is whether a rank is wanted, and `confirming` whether Done is."""

    seat: int
    notice: str | None
    pad: list[PadKey]
    asking: bool
    confirming: bool
    marks: list[Mark]
    named: NamedView | None


class RealFormView(Struct):
    """The form for real cards starts with these values. Its other choices are those of the new-match form."""

    seats: list[SeatSetup]
    holes: int
    hole_choices: list[int]
    game: GameChoice


class StartReal(DecisionAction):
    """Begin a match with real cards. The seats are in the order of play."""

    seats: list[SeatSetup]
    holes: int
    rules: str


class Tap(Action):
    """Name the card that is asked for, or with none say that a computer player's move has been made."""

    card: str | None


class ListNamed(Action):
    """Show the cards that were tapped in a hole, or with none put the list away."""

    hole: int | None


class Correct(DecisionAction):
    """Rename a card that was tapped wrongly."""

    index: int
    card: str


RealAction = StartReal | Tap | ListNamed | Correct

"""What the table draws, and what the browser may ask of it."""

from typing import Literal

from msgspec import Struct

from ..actions import DecisionAction
from ..drawing.views import Choice, Line, RuleChoice, RuleView, Step


class LogEntry(Struct):
    """An entry puts a decision in words. `index` is its place in `Match.history`."""

    index: int
    seat: int
    line: Line


class Prompt(Struct):
    """The prompt says what can be done once the last step has been shown."""

    status: Line
    choices: list[Choice]
    can_undo: bool
    can_put_back: bool
    can_go_on: bool
    fault: str | None
    early_ending: str | None = None


class MatchView(Struct):
    """This is the match in play. The id of the last step names the decision that an action answers.

    `scores` start at `first_hole`. A match from a position may bring the totals of the holes `before` that.
    """

    steps: list[Step]
    prompt: Prompt
    log: list[LogEntry]
    scores: list[list[int]]
    winners: list[int]
    watching: bool
    house_rules: list[RuleView]
    under_way: bool = False
    first_hole: int = 1
    before: list[int] = []


class SeatSetup(Struct, forbid_unknown_fields=True):
    """A seat on the new-match form has a person's name, or a computer player's level."""

    name: str
    level: str | None


class GameChoice(Struct):
    """A named game, or a family's `saved` one, lists the rules in which it differs from the standard game."""

    name: str
    layout: str
    rules: dict[str, str]
    saved: bool


class CardValue(Struct):
    """Each of these cards is worth this much."""

    cards: list[str]
    worth: str


class HelpStep(Struct):
    """A step of the help is a sentence whose `lead` is in bold."""

    lead: str
    rest: str


class HelpView(Struct):
    """The help tells how to play by the rules in force."""

    game: str
    layout: str
    values: list[CardValue]
    house_rules: list[RuleView]
    steps: list[HelpStep]


class FormView(Struct):
    """The new-match form offers these choices, and starts with these values."""

    seats: list[SeatSetup]
    holes: int
    hole_choices: list[int]
    levels: list[str]
    rules: list[RuleChoice]
    most_seats: int
    layout: str
    games: list[GameChoice]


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

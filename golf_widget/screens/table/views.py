"""What the table draws: the form, and the match in play."""

from msgspec import Struct

from ..drawing.views import Choice, Line, RuleChoice, RuleView, Step


class LogEntry(Struct):
    """A decision in words, with its index in `Match.history`."""

    index: int
    seat: int
    line: Line


class Prompt(Struct):
    """What can be done once the last step has been shown."""

    status: Line
    choices: list[Choice]
    can_undo: bool
    can_put_back: bool
    can_go_on: bool
    fault: str | None
    early_ending: str | None = None


class MatchView(Struct):
    """A match in play. The id of the last step names the decision that an action answers."""

    steps: list[Step]
    prompt: Prompt
    log: list[LogEntry]
    scores: list[list[int]]
    winners: list[int]
    watching: bool
    house_rules: list[RuleView]
    under_way: bool = False


class SeatSetup(Struct, forbid_unknown_fields=True):
    """A seat on the new-match form: a person's name, or a computer player's level."""

    name: str
    level: str | None


class GameChoice(Struct):
    """A named game, or a family's `saved` rules, as the rules in which it differs from the standard game."""

    name: str
    layout: str
    rules: dict[str, str]
    saved: bool


class CardValue(Struct):
    """Some cards, and what each is worth."""

    cards: list[str]
    worth: str


class HelpStep(Struct):
    """A sentence that starts in bold."""

    lead: str
    rest: str


class HelpView(Struct):
    """How to play, by the rules in force."""

    game: str
    layout: str
    values: list[CardValue]
    house_rules: list[RuleView]
    steps: list[HelpStep]


class FormView(Struct):
    """The new-match form's choices and starting values."""

    seats: list[SeatSetup]
    holes: int
    hole_choices: list[int]
    levels: list[str]
    rules: list[RuleChoice]
    most_seats: int
    layout: str
    games: list[GameChoice]

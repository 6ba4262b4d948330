"""What the inspector draws, and what it may be asked."""

from typing import Literal

from msgspec import Struct

from ..actions import Action, DecisionAction
from ..drawing.ranking import RankingView
from ..drawing.views import BoardView, Choice, Line


class RankCount(Struct):
    """How many cards of a rank have never been seen, and how many are known to be in a reshuffled stock."""

    rank: str
    copies: int
    unseen: int
    stock: int | None


class NextCardView(Struct):
    """A rank that the stock could bring. `bar` places its value between the worst rank's, 0, and the best's, 1."""

    rank: str
    chance: str
    reply: Line
    place: str
    value: str
    bar: float


class PlayoutCount(Struct):
    """Play-outs finished, of those asked for."""

    done: int
    total: int


class EditorView(Struct):
    """The places whose card can be changed, and the deck by suit with the cards that are free to pick."""

    places: list[Choice]
    suits: list[list[str]]
    unseen: list[str]


class InspectorView(Struct):
    """The inspector. Away from the live position it brings its own board and status line."""

    subject: Literal["live", "past", "draft", "what_if"]
    index: int | None
    board: BoardView | None
    status: Line | None
    lit: list[str]
    text: str
    ranking: RankingView | None
    ranks: list[RankCount]
    next_cards: list[NextCardView]
    next_value: str
    progress: PlayoutCount | None
    editor: EditorView | None
    can_deepen: bool
    can_step_back: bool


class Inspect(Action):
    """Press one of the inspector's buttons."""

    name: Literal[
        "open", "close", "back", "forward", "live", "deepen", "stop", "edit", "stop_editing", "play_on", "as_it_was"
    ]


class Recall(Action):
    """Look back at a decision, by its index in `Match.history`."""

    index: int


class Wonder(DecisionAction):
    """Ask what would turn a move's reason round, and with `show` go to that position."""

    move: str
    show: bool


class Edit(DecisionAction):
    """Put a card at a place, or with None turn that place's card face down."""

    place: str
    card: str | None

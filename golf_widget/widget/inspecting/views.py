"""What the kernel sends for the inspector, the hints and the tutor."""

from typing import Literal

from msgspec import Struct

from ..ranking import RankingView
from ..views import BoardView, Choice, Line, Mark


class HintView(Struct):
    """The step of the hint that is on show. Only the last step has a ranking."""

    step: int
    steps: int
    line: Line
    marks: list[Mark]
    ranking: RankingView | None


class WarningView(Struct):
    """The tutor's word on a move that has not been played yet."""

    line: Line
    mark: Mark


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


class Progress(Struct):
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

    subject: Literal["live", "past", "draft"]
    index: int | None
    board: BoardView | None
    status: Line | None
    text: str
    ranking: RankingView | None
    ranks: list[RankCount]
    next_cards: list[NextCardView]
    next_value: str
    progress: Progress | None
    editor: EditorView | None
    can_deepen: bool
    can_step_back: bool


class AidsView(Struct):
    """The help that is on show."""

    hint: HintView | None
    warning: WarningView | None
    inspector: InspectorView | None

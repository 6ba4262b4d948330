"""What a review draws, and what the browser may ask of it."""

from typing import Literal

from msgspec import Struct

from ...analysis import Grade
from ..actions import Action
from ..drawing.coaching import PrincipleView
from ..drawing.ranking import Figure, RankingView
from ..drawing.views import BoardView, Line, SettingView
from ..lesson.views import LessonAction, StudyView


class Share(Struct):
    """A part of a player's margin. `bar` runs from -1 to 1."""

    label: str
    value: str
    bar: float


class PointView(Struct):
    """A point of advice: a principle, what it cost or gained, a sentence, and the decision that shows it best."""

    principle: PrincipleView
    amount: str
    line: Line
    at: int


class AdviceView(Struct):
    """The principles that cost a player most, and the best thing that they did."""

    leaks: list[PointView]
    best: PointView | None


class ResultView(Struct):
    """One player's match: `shares` add up to `margin`. `retries` is how many of their decisions were costly."""

    name: str
    person: bool
    total: int
    margin: str
    shares: list[Share]
    skill_note: str
    figures: list[Figure]
    grades: dict[str, int]
    retries: int
    advice: AdviceView | None


class LuckView(Struct):
    """A big turn of luck, for or against a seat."""

    seat: int
    good: bool
    points: str


class GradedView(Struct):
    """A decision in the list and on the chart. The list can be sorted by `weight`, its cost in points."""

    hole: int
    seat: int
    line: Line
    grade: Grade
    cost: str | None
    weight: float
    aids: list[str]
    luck: LuckView | None


class MomentView(Struct):
    """The table just before a decision, with every move's score; or, with a `what_if`, the table that it supposes."""

    at: int
    board: BoardView
    ranking: RankingView
    what_if: Line | None
    lit: list[str]


class ReportView(Struct):
    """A reviewed match. `chances` are by seat, before each decision and after the last."""

    title: str
    players: list[ResultView]
    decisions: list[GradedView]
    chances: list[list[float]]
    retries: int
    moment: MomentView | None


class ReviewPanel(Struct):
    """One of: how far a review has got, from 0 to 1; a drill; a report. `behind` is what leaving it returns to."""

    progress: float | None
    drill: StudyView | None
    report: ReportView | None
    behind: Literal["review", "table"] | None


class ReviewView(Struct):
    """Everything that a review's own widget draws."""

    desk: ReviewPanel | None
    settings: list[SettingView]


class Look(Action):
    """Go to a decision, or with none to the summary."""

    at: int | None


class Advise(Action):
    """Show a seat's advice on the summary."""

    seat: int


class Suppose(Action):
    """Ask what would turn a move's reason round at this decision, and with `show` go to that position."""

    at: int
    move: str
    show: bool


class TakeUp(Action):
    """Open a principle's lesson, or its drill: the seat's own mistakes against it, and then puzzles."""

    principle: str
    what: Literal["lesson", "drill"]
    seat: int | None = None


class Retry(Action):
    """Drill a seat's costly decisions, or with none the people's."""

    seat: int | None


class Drill(Action):
    """Do something in the drill."""

    step: LessonAction


class Leave(Action):
    """Close what is on show, if it still is."""

    what: Literal["drill", "review"]


class Open(Action):
    """At a table: review the match so far, or start the puzzles."""

    what: Literal["review", "puzzles"]


ReviewAction = Look | Advise | Suppose | TakeUp | Retry | Drill | Leave

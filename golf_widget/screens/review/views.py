"""These are the views that a review draws, and the actions that it takes."""

from typing import Literal

from msgspec import Struct

from ...analysis import Grade
from ..actions import Action
from ..drawing.coaching import PrincipleView
from ..drawing.ranking import Figure, RankingView
from ..drawing.views import BoardView, Line


class PointView(Struct):
    """A point of advice says what a principle cost or gained. The decision `at` shows it best."""

    principle: PrincipleView
    amount: str
    line: Line
    at: int


class AdviceView(Struct):
    """Advice names the principles that cost a player most, and the best thing that they did."""

    leaks: list[PointView]
    best: PointView | None


class ResultView(Struct):
    """This is one player's match. Its `figures` come before its `details`, and `retries` counts the costly moves."""

    name: str
    chart_key: str
    """This SVG shows a piece of the player's line on the chart."""
    person: bool
    figures: list[Figure]
    details: list[Figure]
    grades: dict[str, int]
    retries: int
    advice: AdviceView | None


class LuckView(Struct):
    """A big turn of luck went for or against this seat."""

    seat: int
    good: bool
    points: str


class GradedView(Struct):
    """This decision is listed, and marked on the chart. The list can be sorted by `weight`, its cost in points."""

    hole: int
    seat: int
    line: Line
    grade: Grade
    cost: str | None
    weight: float
    aids: list[str]
    luck: LuckView | None


class MomentView(Struct):
    """This is the table just before a decision, or with a `what_if`, the table that it supposes."""

    at: int
    board: BoardView
    ranking: RankingView
    what_if: Line | None
    lit: list[str]


class ReportView(Struct):
    """This is a reviewed match. `chart` is the SVG of `chances`, which has a row before each decision and one after."""

    title: str
    players: list[ResultView]
    decisions: list[GradedView]
    chances: list[list[float]]
    chart: str | None
    retries: int
    moment: MomentView | None


class ReviewPanel(Struct):
    """`graded` runs from 0 to 1 until the `report` is ready. Both are null while an exercise covers the review."""

    graded: float | None = None
    report: ReportView | None = None


class Look(Action):
    """Go to a decision, or to the summary if `at` is null."""

    at: int | None


class Advise(Action):
    """Show a seat's advice on the summary."""

    seat: int


class Suppose(Action):
    """Ask what would turn a move's reason round at this decision, and with `show` go to that position.

    With a move to set it `against`, ask for the reason between the two instead.
    """

    at: int
    move: str
    show: bool
    against: str | None = None


class TakeUp(Action):
    """Open a principle's lesson or its drill. The drill has the seat's own mistakes against it, and then puzzles."""

    principle: str
    what: Literal["lesson", "drill"]
    seat: int | None = None


class Retry(Action):
    """Drill a seat's costly decisions, or those of all the people if `seat` is null."""

    seat: int | None


ReviewAction = Look | Advise | Suppose | TakeUp | Retry


class StartReview(Action):
    """Review the match at the table, as far as it has gone."""


class LeaveReview(Action):
    """Close the table's review, if one is still open."""

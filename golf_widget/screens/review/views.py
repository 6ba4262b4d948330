"""What a review draws, and what the browser may ask of it."""

from typing import Literal

from msgspec import Struct

from ...analysis import Grade
from ..actions import Action
from ..drawing.ranking import Figure, RankingView
from ..drawing.views import BoardView, Line, SettingView
from ..lesson.views import LessonAction, StudyView


class Share(Struct):
    """A part of a player's margin. `bar` runs from -1 to 1."""

    label: str
    value: str
    bar: float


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


class LuckView(Struct):
    """A big turn of luck, for or against a seat."""

    seat: int
    good: bool
    points: str


class GradedView(Struct):
    """A decision in the list and on the chart."""

    hole: int
    seat: int
    line: Line
    grade: Grade
    cost: str | None
    aids: list[str]
    luck: LuckView | None


class MomentView(Struct):
    """The table just before a decision, with every move's score."""

    at: int
    board: BoardView
    ranking: RankingView


class ReportView(Struct):
    """A reviewed match. `chances` are by seat, before each decision and at the end of a finished match."""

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


ReviewAction = Look | Retry | Drill | Leave

"""What a lesson's table draws, and what the browser may ask of it. Fields named `html` are safe to show as HTML."""

from typing import Literal

from msgspec import Struct

from ...teaching.lessons.handout.document import Copy
from ...teaching.lessons.questions import TextBox
from ...teaching.lessons.study import Outcome
from ..actions import Action
from ..cursor.views import MoveRow
from ..drawing.maps import MapView
from ..drawing.views import ArrowView, Choice, Download, Line, Mark, Step


class ReplyView(Struct):
    """A reply gives the verdict on the learner's latest answer, which `choice` puts in words."""

    right: bool
    choice: str
    html: str


class OptionView(Struct):
    """An option says whether it is right only once it has been tried."""

    text: str
    right: bool | None
    html: str


class QuestionView(Struct):
    """A question holds no answer or hint that the learner has not reached."""

    html: str
    options: list[OptionView]
    hints: list[str]
    more_hints: bool
    reply: ReplyView | None
    outcome: Outcome | None
    written: TextBox | None = None
    offers_hints: bool = True
    offers_answer: bool = True
    given: str | None = None
    """In a live class this is the student's answer, or "" while one is awaited."""
    sent: str | None = None
    """This is what a live student wrote, once the reveal has taken their field away."""


class PageView(Struct):
    """A page's `steps` lay out its board, and are empty for prose alone. `resume` is the page after a side line."""

    heading: str
    played: list[Line]
    glyphs: list[str]
    html: str
    steps: list[Step]
    hole: str | None
    totals: bool
    counted: list[Line]
    choices: list[Choice]
    marks: list[Mark]
    arrows: list[ArrowView]
    question: QuestionView | None
    status: Line
    resume: int | None
    map: MapView | None = None


class PageRow(MoveRow):
    """A page's row in the move list has the page's index as its `node`."""

    outcome: Outcome | None = None


class StudyView(Struct):
    """A lesson is being studied. `decision` changes whenever anything else does."""

    title: str
    at: int
    decision: int
    page: PageView
    contents: list[PageRow]
    score: str | None = None
    printable: bool = True
    download: Download | None = None
    lesson: str | None = None
    """This names the lesson, if it is one of the course."""
    learner: str | None = None
    """Words that are typed and not yet sent are kept for this person alone."""
    saves: bool = False
    """This is true if the answers are being saved, and so outlast Python."""
    copy_notes: list[str] = []
    """These say what the student copy in `download` leaves out, and where it gives an answer away."""
    can_analyse: bool = False


class AnswerBar(Struct):
    """A bar shows how many gave an answer. `score` is Expert's figure for a move, and `own` marks the viewer's."""

    label: Line
    count: int
    share: float
    right: bool | None
    score: str
    own: bool = False


class TallyView(Struct):
    """A tally shows the class's answers once they are revealed. `html` is the reason for the right one."""

    bars: list[AnswerBar]
    html: str


class StudentEntry(Struct):
    """The teacher sees who has joined, whether they are there now, and whether they have answered."""

    name: str
    here: bool
    answered: bool


class LiveView(Struct):
    """In a live class a student is sent their own `name`, which is null until they join, and no one else's."""

    name: str | None
    students: list[StudentEntry]
    can_reveal: bool
    tally: TallyView | None
    download: Download | None = None


class Turn(Action):
    """The viewer goes to a page, counted from the first or from the one on show."""

    page: int
    relative: bool


class Choose(Action):
    """The viewer answers the question on a page. The answer is dropped if another page is on show by now."""

    host_only = False

    page: int
    choice: str


class Help(Action):
    """The viewer asks for the next hint, or for the answer."""

    page: int
    kind: Literal["hint", "answer"]


class FillMap(Action):
    """The viewer has drawn the map on a page as far as it goes, and asks for the next slice."""

    page: int


class Print(Action):
    """The viewer asks for the lesson as a page to print."""

    copy: Copy


class Join(Action):
    """A student joins a live class, and goes on with any work under that name. `correct` renames them instead."""

    host_only = False

    name: str
    correct: bool = False


class Lead(Action):
    """The teacher reveals the class's answers to the question on a page, or asks for the class's report."""

    page: int
    what: Literal["reveal", "report"]


LessonAction = Turn | Choose | Help | FillMap | Print

"""What a lesson's table draws, and what the browser may ask of it. Fields named `html` are safe to show as HTML."""

from typing import Literal

from msgspec import Struct

from ...lessons.handout import Copy
from ...lessons.study import Outcome
from ..actions import Action
from ..drawing.views import Choice, Download, Line, Mark, SettingView, Step
from ..guests import Invite, RoomView


class ReplyView(Struct):
    """The verdict on the learner's latest answer."""

    right: bool
    choice: str
    html: str


class OptionView(Struct):
    """One of a question's options, and whether it was right, once it has been tried."""

    text: str
    right: bool | None
    html: str


class QuestionView(Struct):
    """A question as far as the learner has got. It holds no answer or hint that they have not reached."""

    html: str
    options: list[OptionView]
    hints: list[str]
    more_hints: bool
    reply: ReplyView | None
    outcome: Outcome | None
    written: Literal["number", "open"] | None = None
    offers_hints: bool = True
    offers_answer: bool = True
    given: str | None = None
    """A student's answer in a live class, or "" while one is awaited."""


class PageView(Struct):
    """The page on show. `steps` bring its board on, and are empty for prose alone; `resume` ends a side line."""

    heading: str
    played: list[Line]
    html: str
    steps: list[Step]
    hole: str | None
    totals: bool
    counted: list[Line]
    choices: list[Choice]
    marks: list[Mark]
    question: QuestionView | None
    status: Line
    resume: int | None


class EntryView(Struct):
    """A page in the list of contents."""

    label: str
    kind: Literal["heading", "question", "other"]
    depth: int
    outcome: Outcome | None


class StudyView(Struct):
    """A lesson being studied. `decision` changes whenever anything else does."""

    title: str
    at: int
    decision: int
    page: PageView
    contents: list[EntryView]
    score: str | None = None
    printable: bool = True
    download: Download | None = None


class AnswerBar(Struct):
    """An answer, and how many of the class gave it. `score` is Expert's for a move, and `own` marks the viewer's."""

    label: Line
    count: int
    share: float
    right: bool | None
    score: str
    own: bool = False


class TallyView(Struct):
    """The class's answers to one question, once they are revealed. `html` is the reason for the right one."""

    bars: list[AnswerBar]
    html: str


class StudentEntry(Struct):
    """For the teacher: who has joined, whether they are there now, and whether they have answered."""

    name: str
    here: bool
    answered: bool


class LiveView(Struct):
    """A live class. A student is sent their own `name`, which is null until they join, and no one else's."""

    name: str | None
    students: list[StudentEntry]
    can_reveal: bool
    tally: TallyView | None
    download: Download | None = None


class LessonView(Struct):
    """Everything that a lesson's widget draws."""

    study: StudyView
    settings: list[SettingView]
    room: RoomView | None = None
    live: LiveView | None = None


class Turn(Action):
    """Go to a page, counted from the first or from the one on show."""

    page: int
    relative: bool


class Choose(Action):
    """Answer the question on a page. Dropped if another page is on show by now."""

    host_only = False

    page: int
    choice: str


class Help(Action):
    """Ask for the next hint, or for the answer."""

    page: int
    kind: Literal["hint", "answer"]


class Print(Action):
    """Ask for the lesson as a page to print."""

    copy: Copy


class Join(Action):
    """Join a live class."""

    host_only = False

    name: str


class Lead(Action):
    """Reveal the class's answers to the question on a page, or ask for the class's report."""

    page: int
    what: Literal["reveal", "report"]


LessonAction = Turn | Choose | Help | Print
ClassAction = LessonAction | Invite | Join | Lead

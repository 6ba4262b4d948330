"""What an assignment draws, and what a student may ask of it."""

from typing import Literal

from msgspec import Struct

from ...classroom.parts import Help
from ..actions import Action
from ..drawing.views import Download
from ..lesson.views import LessonAction, StudyView


class AssignmentEntry(Struct):
    """An assignment on the home screen."""

    name: str
    title: str


class PartView(Struct):
    """A lesson, some puzzles or a deal. `done` of its `steps` questions or holes are behind the student."""

    kind: Literal["lesson", "puzzles", "deal"]
    title: str
    about: str
    done: int
    steps: int


class AssignmentView(Struct):
    """`student` is null until a name is given, `study` is the part that is open, and `file` is for one view only."""

    name: str
    title: str
    html: str
    help: str
    student: str | None
    parts: list[PartView]
    study: StudyView | None
    file: Download | None


class HomeworkView(Struct):
    """`playing` names the assignment whose deal is on the table, and `withheld` is the help that it rules out."""

    listed: list[AssignmentEntry] = []
    page: AssignmentView | None = None
    playing: str | None = None
    withheld: list[Help] = []


class Assigned(Action):
    """Open an assignment where its student stopped, or with `parts` at its list of parts."""

    name: str
    parts: bool = False


class Sign(Action):
    """Work under a name, going on with any work begun under it. With `correct`, put it on the work that is open."""

    name: str
    correct: bool


class OpenPart(Action):
    """Open a part, counted from 0, or with null go back to the list."""

    part: int | None


class WorkOn(Action):
    """A step in the lesson or the puzzles that are open."""

    step: LessonAction


class HandIn(Action):
    """Ask for the file."""


HomeworkAction = Assigned | Sign | OpenPart | WorkOn | HandIn

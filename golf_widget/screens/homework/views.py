"""What an assignment draws, and what a student may ask of it."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from ...teaching.classroom.parts import Help
from ...teaching.classroom.work import MAX_HAND_IN
from ..actions import Action
from ..drawing.views import Download
from ..lesson.views import LessonAction, StudyView


class AssignmentEntry(Struct):
    """An entry stands for an assignment on the home screen."""

    name: str
    title: str


class PartView(Struct):
    """A part has `steps` questions or holes, and the student has finished `done` of them."""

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
    """The student opens an assignment where they stopped, or with `parts` at its list of parts."""

    name: str
    parts: bool = False


class Sign(Action):
    """The student gives a name, and goes on with any work begun under it. `correct` renames the open work instead."""

    name: str
    correct: bool


class GoOnFrom(Action):
    """The student goes on from the text of their hand-in, as on another device."""

    text: Annotated[str, Meta(max_length=MAX_HAND_IN)]


class OpenPart(Action):
    """The student opens a part, counted from 0, or with null goes back to the list."""

    part: int | None


class WorkOn(Action):
    """The student takes a step in the lesson or the puzzles that are open."""

    step: LessonAction


class HandIn(Action):
    """The student asks for the file to hand in."""


HomeworkAction = Assigned | Sign | GoOnFrom | OpenPart | WorkOn | HandIn

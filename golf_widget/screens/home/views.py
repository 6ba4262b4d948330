"""What the home screen draws, and what it may be asked."""

from typing import Literal

from msgspec import Struct

from ..actions import Action

WayToPlay = Literal["continue", "resume", "deal"]


class CourseEntry(Struct):
    """A lesson of the course. `name` is its file's stem, and the first lesson of a part names the `part`."""

    name: str
    title: str
    done: bool
    part: str | None = None


class HomeView(Struct):
    """`play` is what Play would do. `course` is null on the front page, and `lesson` is the one opened last."""

    play: WayToPlay
    course: list[CourseEntry] | None
    lesson: str | None


class Go(Action):
    """Go to the front page, the course or the table; or play: the unfinished match, or else the last set-up."""

    to: Literal["home", "course", "table", "play"]


class Learn(Action):
    """Open a lesson of the course."""

    name: str


class StudyPosition(Action):
    """Put a position's text on the table, with the inspector open, and with `edit` its cards ready to change."""

    text: str
    edit: bool

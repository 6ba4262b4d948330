"""The assignments at a table, and the one that a student has open."""

from collections.abc import Mapping

from ...game import GolfError, Match
from ...game.errors import brief, whole_number
from ...teaching.classroom import Assignment
from ...teaching.classroom.parts import HELP, DealPart, Help, Part
from ...teaching.classroom.work import PartWork, Work, file_name, student_name
from ...teaching.classroom.workbooks import Workbook, Workbooks
from ...teaching.lessons.prose import to_html
from ..actions import NotAllowedError, Viewer, for_field
from ..drawing.views import Download
from ..lesson.views import StudyView
from ..store import GuardedStore
from ..table.table import Table
from .parts import AssignedDeal, AssignedLesson
from .views import (
    Assigned,
    AssignmentEntry,
    AssignmentView,
    GoOnFrom,
    HandIn,
    HomeworkAction,
    HomeworkView,
    OpenPart,
    PartView,
    Sign,
    WorkOn,
)

_HELP_WORDS: dict[Help, str] = {"answers": "Show answer", "inspector": "the inspector", "tutor": "the tutor"}


class Homework:
    """Homework opens an assignment's parts, limits the help at the table, and saves the student's work."""

    def __init__(self, table: Table, store: GuardedStore, assignments: Mapping[str, Assignment]) -> None:
        self._table, self._folder = table, store.chosen.path.with_name("homework") if store.chosen else None
        self._assigned: dict[str, Workbooks] = {}
        for name, assignment in assignments.items():
            self.add(name, assignment)
        self._name: str | None = None
        self._book: Workbook | None = None
        self._lesson: AssignedLesson | None = None
        self._deal: AssignedDeal | None = None
        self._file: Download | None = None
        self.is_showing = False
        table.watchers.append(self.leave)

    @property
    def withheld(self) -> list[Help]:
        """The table withholds this help while an assigned deal is being played."""
        deal = self._playing
        return [kind for kind in HELP if kind not in deal.book.assignment.help] if deal and not deal.is_over else []

    @property
    def lesson(self) -> AssignedLesson | None:
        """This part is on show."""
        return self._lesson if self.is_showing else None

    @property
    def warning(self) -> str | None:
        cause = next((book.failure for book in self._books if book.failure), None)
        return cause and f"Your work on the assignment is not being saved, so hand it in before you stop: {cause}."

    def add(self, name: str, assignment: Assignment) -> None:
        """An assignment that was renamed comes under both names, and is listed once."""
        same = (each for each in self._assigned.values() if each.assignment.to_text() == assignment.to_text())
        self._assigned[name] = next(same, None) or Workbooks(assignment, self._folder)

    def check(self, wanted: Help | None) -> None:
        if wanted in self.withheld:
            raise NotAllowedError("this assignment does not allow that help until its match is over")

    def act(self, action: HomeworkAction) -> Match | None:
        """If the action opens a deal that is already finished, its match is returned for review."""
        match action:
            case Assigned():
                return self._open(action.name, resume=not action.parts)
            case Sign() if self._name is not None:
                with for_field("student"):
                    self._sign(self._assigned[self._name], action)
            case GoOnFrom() if self._name is not None:
                with for_field("student"):
                    self._turn_to(self._assigned[self._name].take_in(action.text))
            case OpenPart() if self._book:
                return self._open_part(self._book, action.part)
            case WorkOn() if self._lesson:
                self._lesson.act(action.step)
            case HandIn() if self._book:
                self._file = Download(file_name(self._book.assignment, self._book.work), self._book.to_text())
        return None

    def leave(self) -> None:
        self.is_showing = False

    def forget_file(self) -> None:
        """The hand-in holds the deals' seeds, so it must not linger in the view."""
        self._file = None

    def catch_up(self) -> None:
        """The open work takes in what another tab or kernel has saved."""
        changed = [book for book in self._books if book.catch_up()]
        if self._playing:
            was_showing = self.is_showing
            self._playing.catch_up()
            self.is_showing = was_showing
        if self._book in changed and self._book and self._lesson:
            self._lesson = self._lesson.reopened()

    def save(self) -> None:
        if self._playing:
            self._playing.save_record()
        for book in self._books:
            book.save()

    def view(self, viewer: Viewer) -> HomeworkView:
        if not viewer.is_host:
            return HomeworkView(withheld=self.withheld)
        page = None
        if self.is_showing and self._name is not None:
            work, study = self._book.work if self._book else None, self._lesson.view() if self._lesson else None
            assignment = (self._book or self._assigned[self._name]).assignment
            page = _assignment_view(self._name, assignment, work, study, self._file)
        names = {books: name for name, books in self._assigned.items()}
        listed = [AssignmentEntry(name, books.assignment.title) for books, name in names.items()]
        return HomeworkView(listed, page, self._playing.name if self._playing else None, self.withheld)

    @property
    def _playing(self) -> AssignedDeal | None:
        return self._deal if self._deal and self._deal.is_on_table else None

    @property
    def _books(self) -> list[Workbook]:
        return [book for book in dict.fromkeys([self._book, self._playing.book if self._playing else None]) if book]

    def _open(self, name: str, *, resume: bool) -> Match | None:
        if name not in self._assigned:
            known = f": they are {', '.join(self._assigned)}" if self._assigned else ""
            raise GolfError(f"there is no assignment named {brief(name)} here{known}")
        if name != self._name or not self._book:
            self._book = self._assigned[name].latest()
        self._name, self._lesson, self.is_showing = name, None, True
        if not self._book:
            return None
        at = self._book.work.at
        return self._open_part(self._book, at if resume and at in range(len(self._book.work.parts)) else None)

    def _sign(self, books: Workbooks, action: Sign) -> None:
        begun = books.named(action.name)
        if action.correct and self._book:
            if begun not in (None, self._book):
                raise GolfError("Somebody has already begun under that name on this computer. Add a surname.")
            self._book.work.name = student_name(action.name)
        else:
            self._turn_to(begun or books.begin(action.name))

    def _turn_to(self, book: Workbook) -> None:
        self._book, self._lesson, book.work.at = book, None, None
        book.save(touch=True)

    def _open_part(self, book: Workbook, index: int | None) -> Match | None:
        self._lesson, book.work.at, self.is_showing = None, None, True
        if index is None or self._name is None:
            return None
        part = book.assignment.parts[whole_number("the part", index, 0, len(book.work.parts) - 1)]
        if not isinstance(part, DealPart):
            self._lesson = AssignedLesson(book, index, part)
        elif (match := book.work.parts[index].match(part)).is_over:
            return match
        else:
            self._deal = AssignedDeal(self._table, self._name, book, index, part)
        book.work.at = index
        return None


def _assignment_view(
    name: str, assignment: Assignment, work: Work | None, study: StudyView | None, file: Download | None
) -> AssignmentView:
    done = work.parts if work else [PartWork() for _ in assignment.parts]
    allowed = ", ".join(_HELP_WORDS.get(kind, kind) for kind in HELP if kind in assignment.help)
    return AssignmentView(
        name=name,
        title=assignment.title,
        html=to_html(assignment.instructions) if assignment.instructions else "",
        help=f"Help allowed: {allowed or 'none'}. Your first answer to a question is the one that counts.",
        student=work.name if work else None,
        parts=list(map(_part_view, assignment.parts, done)),
        study=study,
        file=file,
    )


def _part_view(part: Part, work: PartWork) -> PartView:
    done, steps = work.progress(part)
    if isinstance(part, DealPart):
        about = "Played. Open it for your review" if done == steps else f"{done} of {steps} played"
    else:
        about = f"{done} of {steps} answered" if part.questions else "Read" if done else "To read"
    return PartView(part.kind, part.title, about, done, steps)

"""The assignments at a table, and the one that a student has open."""

from collections.abc import Mapping

from ...classroom import Assignment
from ...classroom.hand_in import file_name
from ...classroom.parts import HELP, DealPart, Help
from ...classroom.work import student_name
from ...classroom.workbooks import Workbook, Workbooks
from ...game import GolfError, Match
from ...game.errors import brief, whole_number
from ..actions import for_field
from ..drawing.views import Download
from ..store import GuardedStore
from ..table.table import Table
from ..viewer import NotAllowedError, Viewer
from .page import assignment_view
from .set_deal import SetDeal
from .set_lesson import SetLesson
from .views import Assigned, AssignmentEntry, HandIn, HomeworkAction, HomeworkView, OpenPart, Sign, WorkOn


class Homework:
    def __init__(self, table: Table, store: GuardedStore, assignments: Mapping[str, Assignment]) -> None:
        self._table, self._folder = table, store.chosen.path.with_name("homework") if store.chosen else None
        self._assigned = {name: Workbooks(each, self._folder) for name, each in assignments.items()}
        self._name: str | None = None
        self._book: Workbook | None = None
        self._lesson: SetLesson | None = None
        self._deal: SetDeal | None = None
        self._file: Download | None = None
        self.is_showing = False
        table.watchers.append(self.leave)

    @property
    def withheld(self) -> list[Help]:
        """At the table."""
        deal = self._playing
        return [kind for kind in HELP if kind not in deal.book.assignment.help] if deal and not deal.is_over else []

    @property
    def warning(self) -> str | None:
        cause = next((book.failure for book in self._books if book.failure), None)
        return cause and f"Your work on the assignment is not being saved, so hand it in before you stop: {cause}."

    def add(self, name: str, assignment: Assignment) -> None:
        self._assigned[name] = Workbooks(assignment, self._folder)

    def check(self, wanted: Help | None) -> None:
        if wanted in self.withheld:
            raise NotAllowedError("this assignment does not allow that help until its match is over")

    def act(self, action: HomeworkAction) -> Match | None:
        """Returns a finished match, if that is what was opened."""
        match action:
            case Assigned():
                return self._open(action.name, resume=not action.parts)
            case Sign() if self._name is not None:
                with for_field("student"):
                    self._sign(self._assigned[self._name], action)
            case OpenPart() if self._book:
                return self._take_up(self._book, action.part)
            case WorkOn() if self._lesson:
                self._lesson.act(action.step)
            case HandIn() if self._book:
                self._file = Download(file_name(self._book.assignment, self._book.work), self._book.to_text())
        return None

    def leave(self) -> None:
        self.is_showing = False

    def forget_file(self) -> None:
        """It holds the deals' seeds, so it does not linger in the view."""
        self._file = None

    def catch_up(self) -> None:
        """With what another tab or kernel has saved."""
        changed = [book for book in self._books if book.catch_up()]
        if self._playing:
            was_showing = self.is_showing
            self._playing.catch_up()
            self.is_showing = was_showing
        if self._book in changed and self._book and self._lesson:
            self._lesson = self._lesson.afresh()

    def save(self) -> None:
        if self._playing:
            self._playing.write_down()
        for book in self._books:
            book.save()

    def view(self, viewer: Viewer) -> HomeworkView:
        if not viewer.is_host:
            return HomeworkView(withheld=self.withheld)
        page = None
        if self.is_showing and self._name is not None:
            work, study = self._book.work if self._book else None, self._lesson.view() if self._lesson else None
            page = assignment_view(self._name, self._assigned[self._name].assignment, work, study, self._file)
        listed = [AssignmentEntry(name, each.assignment.title) for name, each in self._assigned.items()]
        return HomeworkView(listed, page, self._playing.name if self._playing else None, self.withheld)

    @property
    def _playing(self) -> SetDeal | None:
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
        return self._take_up(self._book, at if resume and at in range(len(self._book.work.parts)) else None)

    def _sign(self, books: Workbooks, action: Sign) -> None:
        begun = books.named(action.name)
        if action.correct and self._book:
            if begun not in (None, self._book):
                raise GolfError("Somebody has already begun under that name on this computer. Add a surname.")
            self._book.work.name = student_name(action.name)
        else:
            self._book, self._lesson = begun or books.begin(action.name), None
            self._book.work.at = None
            self._book.save(touch=True)

    def _take_up(self, book: Workbook, index: int | None) -> Match | None:
        self._lesson, book.work.at, self.is_showing = None, None, True
        if index is None or self._name is None:
            return None
        part = book.assignment.parts[whole_number("the part", index, 0, len(book.work.parts) - 1)]
        if not isinstance(part, DealPart):
            self._lesson = SetLesson(book, index, part)
        elif (match := book.work.parts[index].match(part)).is_over:
            return match
        else:
            self._deal = SetDeal(self._table, self._name, book, index, part)
        book.work.at = index
        return None

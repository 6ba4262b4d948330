"""The parts of an assignment as a student works on them: a lesson with only the allowed help, and a deal."""

from contextlib import suppress

from msgspec.structs import replace

from ...game import GolfError
from ...teaching.classroom.parts import DealPart, LessonPart
from ...teaching.classroom.workbooks import Workbook
from ..actions import NotAllowedError
from ..cursor.opening import Opening
from ..lesson.open_lesson import OpenLesson
from ..lesson.views import Choose, Help, LessonAction, Print, StudyView
from ..table.table import Table


class AssignedLesson:
    """The lesson opens where the student stopped, with their answers as they left them."""

    def __init__(self, book: Workbook, index: int, part: LessonPart) -> None:
        self._book, self._index, self._part = book, index, part
        self._open = OpenLesson(part.lesson)
        done = book.work.parts[index]
        for page in part.questions:
            if attempt := done.attempts.get(part.number(page)):
                self._open.study.resume(page, attempt)
        self._open.go(min(done.page, len(part.lesson.pages) - 1))
        self._note_page()

    def act(self, action: LessonAction) -> None:
        allowed, study = self._book.assignment.help, self._open.study
        if isinstance(action, Print):
            raise NotAllowedError("a lesson cannot be printed from an assignment")
        if isinstance(action, Help) and ("hints" if action.kind == "hint" else "answers") not in allowed:
            raise NotAllowedError(f"this assignment does not show {action.kind}s")
        self._open.act(action)
        self._note_page()
        if study.page.question and isinstance(action, Choose | Help) and action.page == study.at:
            self._book.work.parts[self._index].attempts[self._part.number(study.at)] = study.attempt_at(study.at)

    def opening(self, ranks: list[str] | None = None) -> Opening:
        if "inspector" not in self._book.assignment.help:
            raise NotAllowedError("this assignment does not allow the inspector, so it has no analysis board")
        return self._open.opening(ranks)

    def reopened(self) -> "AssignedLesson":
        """The lesson takes in the work that another table has saved, but stays on the same page."""
        self._note_page()
        return AssignedLesson(self._book, self._index, self._part)

    def view(self) -> StudyView:
        view, allowed = self._open.view(), self._book.assignment.help
        if question := view.page.question:
            question.offers_hints, question.offers_answer = "hints" in allowed, "answers" in allowed
        return replace(view, printable=False, can_analyse=view.can_analyse and "inspector" in allowed)

    def _note_page(self) -> None:
        done, study = self._book.work.parts[self._index], self._open.study
        done.page, done.read = study.at, done.read or study.at == len(study.pages) - 1


class AssignedDeal:
    """The deal is played at the table, and its record is kept in the workbook. `name` is the assignment's."""

    def __init__(self, table: Table, name: str, book: Workbook, index: int, part: DealPart) -> None:
        self.name, self.book = name, book
        self._table, self._index, self._part = table, index, part
        self._record: str | None = None
        """This is the record as this table last read or wrote it."""
        self._seat()

    @property
    def is_on_table(self) -> bool:
        return self._table.dealer is self._dealer

    @property
    def is_over(self) -> bool:
        return self._dealer.match.is_over

    def catch_up(self) -> None:
        """The table takes in the moves that were made at another table."""
        if self.book.work.parts[self._index].record != self._record:
            with suppress(GolfError):  # A damaged record gives way to the match that is here.
                self._seat()

    def save_record(self) -> None:
        record = self._dealer.match.to_text()
        if record != self._record:
            self.book.work.parts[self._index].record = self._record = record
            self._dealer.is_kept_apart = not self.is_over
            if self.is_over and self.book.work.at == self._index:
                self.book.work.at = None

    def _seat(self) -> None:
        done = self.book.work.parts[self._index]
        self._table.seat(done.match(self._part), self._part.players())
        self._dealer, self._record = self._table.live, done.record
        self._dealer.is_kept_apart = True

"""A lesson of an assignment: it gives only the help that is allowed, and writes down what the student does."""

from contextlib import suppress

from msgspec.structs import replace

from ...classroom.parts import LessonPart
from ...classroom.work import MAX_TRIES, Response
from ...classroom.workbooks import Workbook
from ...game import GolfError
from ..lesson.open_lesson import OpenLesson
from ..lesson.views import Choose, Help, LessonAction, Print, StudyView
from ..viewer import NotAllowedError


class SetLesson:
    """It opens where the student stopped, with their answers as they left them."""

    def __init__(self, book: Workbook, index: int, part: LessonPart) -> None:
        self._book, self._index, self._part = book, index, part
        self._open = OpenLesson(part.lesson)
        done = book.work.parts[index]
        for page in part.questions:
            if response := done.responses.get(part.number(page)):
                self._replay(page, response)
        self._open.study.go(0)
        self._open.go(min(done.page, len(part.lesson.pages) - 1))
        self._note_page()

    def act(self, action: LessonAction) -> None:
        allowed, study = self._book.assignment.help, self._open.study
        if isinstance(action, Print):
            raise NotAllowedError("a lesson cannot be printed from an assignment")
        if isinstance(action, Help) and ("hints" if action.kind == "hint" else "answers") not in allowed:
            raise NotAllowedError(f"this assignment does not show {action.kind}s")
        question, was_open = study.page.question, not study.attempt.outcome
        self._open.act(action)
        self._note_page()
        if not question or not isinstance(action, Choose | Help) or action.page != study.at:
            return
        response = self._book.work.response(self._book.assignment, self._index, study.at)
        if isinstance(action, Choose) and not question.is_scored:
            response.answers = [study.attempt.tried[-1].choice]
        elif isinstance(action, Choose) and was_open:
            response.answers = [*response.answers[: MAX_TRIES - 1], study.attempt.tried[-1].choice]
        response.hints, response.shown = study.attempt.hints, study.attempt.outcome == "shown"
        response.helped |= bool(response.hints) and not response.answers

    def afresh(self) -> "SetLesson":
        """As the student's work now has it, but on the same page."""
        self._note_page()
        return SetLesson(self._book, self._index, self._part)

    def view(self) -> StudyView:
        view, allowed = self._open.view(), self._book.assignment.help
        if question := view.page.question:
            question.offers_hints, question.offers_answer = "hints" in allowed, "answers" in allowed
        return replace(view, printable=False)

    def _replay(self, page: int, response: Response) -> None:
        study = self._open.study
        study.go(page)
        study.attempt.hints = response.hints if response.helped else 0
        with suppress(GolfError):  # The teacher may have changed an option since.
            for answer in response.answers:
                study.answer(answer)
            if response.shown:
                study.reveal()
        study.attempt.hints = response.hints

    def _note_page(self) -> None:
        done, study = self._book.work.parts[self._index], self._open.study
        done.page, done.read = study.at, done.read or study.at == len(study.pages) - 1

"""An exercise is a lesson that opens in front of a table or a review: one of the course, a drill, or some puzzles.

Each feature that sets exercises supplies a `Section`, which records the answers in that feature's own way.
"""

from msgspec.structs import replace

from ..teaching.lessons import Lesson, Page
from .actions import Action
from .lesson.open_lesson import OpenLesson
from .lesson.views import LessonAction, Print, StudyView


class ExerciseStep(Action):
    """Answer a question or turn a page in the exercise that is open."""

    step: LessonAction


class LeaveExercise(Action):
    """Close the exercise, if one is still open."""


ExerciseAction = ExerciseStep | LeaveExercise


class Exercises:
    """A screen shows one exercise at a time, whichever feature opened it."""

    def __init__(self) -> None:
        self.current: OpenLesson | None = None

    def open(self, lesson: OpenLesson) -> None:
        self.current = lesson

    def close(self) -> None:
        self.current = None

    def act(self, action: ExerciseAction) -> None:
        if isinstance(action, LeaveExercise):
            self.close()
        elif self.current:
            self.current.act(action.step)

    def view(self) -> StudyView | None:
        return self.current.view() if self.current else None


class Section:
    """A section is a run of pages that is told what the learner does on them. It numbers its own pages from 0."""

    hint_is_a_try = True
    """A hint is a miss from the moment that it is taken, as it is in the score, even if no answer follows."""

    def __init__(self, pages: list[Page], folder: str = "") -> None:
        self.pages = pages
        self.folder = folder
        """The relative links on the pages start from this folder."""

    def page(self, at: int) -> Page:
        """Return a page that is about to be shown or printed. A section may put off choosing it until now."""
        return self.pages[at]

    def reached(self, at: int) -> None:
        """Note that the page is on show."""

    def answered(self, at: int, *, right: bool) -> None:
        """Note the first try at the page's question. An answer that needed a hint is not `right`."""

    def remark(self, at: int) -> str:
        """Return a sentence to add to the page's status line, or an empty string."""
        return ""


class CountedLesson(OpenLesson):
    """This lesson runs through its sections in order, and reports to each so that the answers count."""

    def __init__(self, title: str, *sections: Section) -> None:
        self._sources = [(section, at) for section in sections for at in range(len(section.pages))]
        """Each page comes from a section, and has its own number there."""
        self._pages = [section.pages[at] for section, at in self._sources]
        self._counted: set[int] = set()
        self._fetch(0)
        folder = next((section.folder for section in sections if section.folder), "")
        super().__init__(Lesson(title, tuple(self._pages), folder=folder))
        self.study.pages = self._pages  # The study must see the pages that are fetched later.
        self._report()

    def go(self, page: int) -> None:
        self._fetch(page)
        super().go(page)

    def act(self, action: LessonAction) -> None:
        if isinstance(action, Print):
            for page in range(len(self._pages)):
                self._fetch(page)
            self._lesson = Lesson(self._lesson.title, self._pages, folder=self._lesson.folder)
        super().act(action)
        self._report()

    def view(self, place: int = 0) -> StudyView:
        view = super().view(place)
        section, at = self._sources[self.study.at]
        status = replace(view.page.status, text=f"{view.page.status.text} {section.remark(at)}".rstrip())
        return replace(view, page=replace(view.page, status=status))

    def _fetch(self, page: int) -> None:
        section, at = self._sources[page]
        self._pages[page] = section.page(at)

    def _report(self) -> None:
        page = self.study.at
        section, at = self._sources[page]
        section.reached(at)
        attempt = self.study.attempt_at(page)
        if (attempt.is_answered or (attempt.hints and section.hint_is_a_try)) and page not in self._counted:
            self._counted.add(page)
            section.answered(at, right=self.study.outcome == "right")

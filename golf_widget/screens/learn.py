"""Learn lists the course's lessons, opens them, keeps the learner's place, and ticks off those that are done."""

from contextlib import suppress
from dataclasses import replace

import msgspec
from msgspec import Struct

from ..teaching.course import PARTS, course_lesson, course_titles, find_in_course
from ..teaching.lessons.study import Attempt
from .actions import Action
from .drawing.wording import counted
from .exercise import CountedLesson, Section
from .learner import Learner
from .lesson.views import LessonAction, StudyView
from .store import GuardedStore


class CourseEntry(Struct):
    """This is a lesson of the course. `name` is its file's stem, and only the first lesson of a part has `part`."""

    name: str
    title: str
    done: bool
    part: str | None = None


class CourseView(Struct):
    """This is the course's page. `last` names the lesson that was opened last."""

    lessons: list[CourseEntry]
    last: str | None


class Learn(Action):
    """Open a lesson of the course by its number, name or title, where the learner left it.

    One that was finished starts again, unless a reload is to `resume` it.
    """

    name: str
    resume: bool = False


class _Bookmark(Struct, omit_defaults=True):
    """A bookmark holds a learner's page and attempts. The store keeps it, so its fields are a stored format."""

    page: int = 0
    reached_end: bool = False
    attempts: list[tuple[int, str, Attempt]] = []
    """Each attempt comes after its page and its question's words, since a later release may ask something else."""


class Course:
    """The course's list is read when its page opens, so that drawing it reads no file."""

    def __init__(self, learner: Learner, store: GuardedStore) -> None:
        self._learner, self._store = learner, store
        self._titles: dict[str, str] = {}
        self.last: str | None = None
        """The list marks the lesson with this name as the one opened last."""

    def read_titles(self) -> None:
        self._titles = course_titles()

    def lesson(self, typed: str, *, resume: bool = False) -> CountedLesson:
        name = find_in_course(typed) or typed
        opened = _BookmarkedLesson(name, self._learner, self._store, resume=resume)
        self.last = name
        return opened

    def section(self, name: str) -> Section:
        """Return a lesson as part of a longer exercise. Its title heads its first page, if that has no heading."""
        section = _CourseLesson(name, self._learner)
        first = section.pages[0]
        section.pages[0] = replace(first, heading=first.heading or course_lesson(name).title)
        return section

    def view(self) -> CourseView:
        parts = {names[0]: part for part, names in PARTS.items()}
        done = self._learner.lessons_done
        lessons = [CourseEntry(name, title, name in done, parts.get(name)) for name, title in self._titles.items()]
        return CourseView(lessons, self.last)


class _BookmarkedLesson(CountedLesson):
    """This lesson opens as its learner left it, and saves their page and their answers after every step."""

    def __init__(self, name: str, learner: Learner, store: GuardedStore, *, resume: bool) -> None:
        self._name, self._player, self._store = name, learner.name, store
        self._section = _CourseLesson(name, learner)
        super().__init__(course_lesson(name).title, self._section)
        with store.trying(), suppress(msgspec.DecodeError):
            if store.chosen and (text := store.chosen.bookmark(self._player, name)):
                self._open_at(msgspec.json.decode(text, type=_Bookmark), resume=resume)

    def act(self, action: LessonAction) -> None:
        super().act(action)
        asked = ((at, page.question) for at, page in enumerate(self.study.pages))
        attempts = [(at, question.prompt, self.study.attempt_at(at)) for at, question in asked if question]
        mark = _Bookmark(self.study.at, self._section.reached_end, [each for each in attempts if each[2] != Attempt()])
        with self._store.trying():
            if self._store.chosen:
                self._store.chosen.save_bookmark(self._player, self._name, msgspec.json.encode(mark).decode())

    def view(self, place: int = 0) -> StudyView:
        view = super().view(place)
        view.lesson, view.learner = self._name, self._player
        view.saves = self._store.chosen is not None and not self._store.warning
        return view

    def _open_at(self, mark: _Bookmark, *, resume: bool) -> None:
        """A lesson that starts again keeps only what the learner wrote in their own words."""
        questions = {at: page.question for at, page in enumerate(self.study.pages) if page.question}
        kept: dict[int, Attempt] = {}
        page = mark.page
        for was_at, prompt, attempt in mark.attempts:
            # A later release may add pages, so an attempt goes to the nearest question with its words.
            alike = [at for at, question in questions.items() if question.prompt == prompt and at not in kept]
            if alike:
                _, at = min((abs(each - was_at), each) for each in alike)
                kept[at] = attempt
                page = mark.page + at - was_at if was_at <= mark.page else page
        answered = {at for at, attempt in kept.items() if attempt.is_answered}
        goes_on = resume or not (mark.reached_end and self._section.untried <= answered)
        for at, attempt in kept.items():
            if goes_on or not questions[at].is_scored:
                self.study.resume(at, attempt)
                if at in answered:
                    self._section.untried.discard(at)
        if goes_on:
            self._section.reached_end |= mark.reached_end
            self.go(min(max(page, 0), len(self.study.pages) - 1))
            self._report()


class _CourseLesson(Section):
    """A lesson is done once the end of its main line has been reached, and every question on that line tried."""

    hint_is_a_try = False

    def __init__(self, name: str, learner: Learner) -> None:
        lesson = course_lesson(name)
        super().__init__(list(lesson.pages), lesson.folder)
        self._name, self._learner = name, learner
        main_line = [at for at, page in enumerate(self.pages) if not page.depth]
        self._end = main_line[-1]
        self.untried = {at for at in main_line if self.pages[at].question}
        self.reached_end = self._is_done = False

    def reached(self, at: int) -> None:
        self.reached_end |= at == self._end
        self._finish_if_done()

    def answered(self, at: int, *, right: bool) -> None:
        self.untried.discard(at)
        self._finish_if_done()

    def remark(self, at: int) -> str:
        if at != self._end or at in self.untried:
            return ""
        if self._is_done:
            return "Lesson done."
        return f"To finish the lesson, answer the {counted(len(self.untried), 'question')} left."

    def _finish_if_done(self) -> None:
        if self.reached_end and not self.untried and not self._is_done:
            self._is_done = True
            self._learner.finish_lesson(self._name)

"""Mistakes, a lesson of the course and puzzles, in that order, with answers that count for the learner."""

import dataclasses
import random
from collections.abc import Sequence

from msgspec.structs import replace

from ...lessons import Lesson, Page, Question
from ...lessons.course import course_lesson
from ...lessons.drills import drill
from ...lessons.puzzles import Puzzle, load_puzzles, puzzle_page
from ...lessons.puzzles.rating import Rating, near, rating_of
from ...storage import Mistake
from ..analyses import Analyses
from ..drawing.wording import counted
from ..lesson.open_lesson import OpenLesson
from ..lesson.views import LessonAction, Print, StudyView
from .learner import Learner
from .plan import Plan


def theme_words(theme: str) -> str:
    return theme.replace("-", " ").capitalize()


class Exercise(OpenLesson):
    """Only the first try at a question counts, and only without a hint. A puzzle is picked when its page is reached."""

    def __init__(
        self, title: str, learner: Learner, analyses: Analyses, plan: Plan, mistakes: Sequence[Mistake] = ()
    ) -> None:
        self._learner, self._plan = learner, plan
        self._unanswered = dict(enumerate(mistakes))
        self._pages = [_mistake_page(each, at, len(mistakes), analyses) for at, each in enumerate(mistakes, 1)]
        taught = course_lesson(plan.lesson) if plan.lesson else Lesson("", ())
        self._taught = {at: page for at, page in enumerate(taught.pages, len(self._pages)) if not page.depth}
        self._pages += taught.pages if title == taught.title else _under_its_title(taught)
        self._lesson_read = self._lesson_done = False
        self._unpicked = set(range(len(self._pages), len(self._pages) + plan.puzzles))
        self._pages += [Page.asking(Question(None), f"Puzzle {at + 1} of {plan.puzzles}") for at in range(plan.puzzles)]
        self._picked: dict[int, Puzzle] = {}
        self._rating = learner.rating() if plan.puzzles else Rating()
        self._recent = learner.recent_puzzles() if plan.puzzles else set()
        self._changes: dict[int, int | None] = {}
        """By page, what an answer did to the rating. None for a puzzle that was met lately, which is not rated."""
        self._pick(0)
        super().__init__(Lesson(title, tuple(self._pages), folder=taught.folder))
        self.study.pages = self._pages
        self._note_lesson()

    def go(self, page: int) -> None:
        self._pick(page)
        super().go(page)

    def act(self, action: LessonAction) -> None:
        if isinstance(action, Print):
            for at in sorted(self._unpicked):
                self._pick(at)
            self._lesson = dataclasses.replace(self._lesson, pages=tuple(self._pages))
        super().act(action)
        at, right = self.study.at, self.study.attempt.outcome == "right"
        if self._is_answered(at) and at in self._unanswered:
            self._learner.answer_mistake(self._unanswered.pop(at), right=right)
        if self._is_answered(at) and at in self._picked and at not in self._changes:
            self._rate(at, solved=right)
        self._note_lesson()

    def view(self, place: int = 0) -> StudyView:
        view = super().view(place)
        status = replace(view.page.status, text=f"{view.page.status.text} {self._standing()}".rstrip())
        return replace(view, page=replace(view.page, status=status))

    def _is_answered(self, at: int) -> bool:
        attempt = self.study.attempts.get(at)
        return attempt is not None and bool(attempt.outcome or attempt.tried)

    @property
    def _skipped(self) -> int:
        return sum(page.question is not None and not self._is_answered(at) for at, page in self._taught.items())

    def _note_lesson(self) -> None:
        """A lesson is done once its last page has been reached, and no question on its main line is left."""
        if self._plan.lesson and not self._lesson_done:
            self._lesson_read |= self.study.at == max(self._taught)
            if self._lesson_read and not self._skipped:
                self._lesson_done = True
                self._learner.finish_lesson(self._plan.lesson)

    def _pick(self, at: int) -> None:
        if at not in self._unpicked:
            return
        self._unpicked.remove(at)
        left = [each for each in load_puzzles() if each not in self._picked.values()]
        new = [each for each in left if each.position.to_text() not in self._recent]
        on_topic = [each for each in new if self._plan.principle and each.principle == self._plan.principle]
        self._picked[at] = puzzle = near(self._rating, on_topic or new or left, random.Random())
        page = puzzle_page(puzzle)
        text = f"{page.text} {page.heading}, rated {rating_of(puzzle):.0f}."
        self._pages[at] = dataclasses.replace(page, heading=self._pages[at].heading, text=text)

    def _rate(self, at: int, *, solved: bool) -> None:
        before, puzzle = self._rating, self._picked[at]
        self._changes[at] = None
        if puzzle.position.to_text() not in self._recent:
            self._rating = self._learner.answer_puzzle(puzzle, before, solved=solved)
            self._changes[at] = round(self._rating.value) - round(before.value)

    def _standing(self) -> str:
        at = self.study.at
        if at in self._changes:
            change = self._changes[at]
            moved = "a repeat is not rated" if change is None else f"{change:+}".replace("-", "−")
            return f"Your rating: {self._rating.value:.0f} ({moved})."
        if not self._taught or at != max(self._taught):
            return ""
        if self._lesson_done:
            return "Lesson done."
        is_open = self.study.page.question is not None and not self._is_answered(at)
        return "" if is_open else f"To finish the lesson, answer the {counted(self._skipped, 'question')} left."


def _under_its_title(lesson: Lesson) -> list[Page]:
    first = [dataclasses.replace(page, heading=page.heading or lesson.title) for page in lesson.pages[:1]]
    return [*first, *lesson.pages[1:]]


def _mistake_page(mistake: Mistake, number: int, count: int, analyses: Analyses) -> Page:
    heading = f"{theme_words(mistake.theme)}: {number} of {count}"
    return dataclasses.replace(drill([mistake], heading, analyses.deep).pages[0], heading=heading)

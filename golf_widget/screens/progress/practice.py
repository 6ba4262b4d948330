"""Practice plans a player's next ten minutes, and brings their own mistakes back to them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...analysis import PRINCIPLES
from ...store import Mistake, Progress, Store
from ...teaching.course import course_lesson, course_names
from ...teaching.drills import drill
from ..analyses import Analyses
from ..drawing.wording import counted
from ..exercise import Section
from ..store import GuardedStore

_SECONDS = 600
_SECONDS_TO_ANSWER = 40
_SECONDS_TO_READ = 20
_FEWEST = 3
"""However long the lesson is, a plan has this many puzzles, and this many mistakes if so many are due."""
_MOST_MISTAKES = _SECONDS // _SECONDS_TO_ANSWER - _FEWEST


class Plan(NamedTuple):
    """A plan has some mistakes, then perhaps a lesson, and then some puzzles, which are about any `principle`."""

    mistakes: int
    lesson: str | None
    puzzles: int
    principle: str | None

    @property
    def steps(self) -> list[str]:
        about = f": {PRINCIPLES[self.principle].name}" if self.principle else " near your rating"
        mistakes = [f"Retry {counted(self.mistakes, 'mistake')} from your matches"] if self.mistakes else []
        lesson = [f"Lesson: {course_lesson(self.lesson).title}"] if self.lesson else []
        return [*mistakes, *lesson, f"Solve {counted(self.puzzles, 'puzzle')}{about}"]


def plan_ten_minutes(store: Store, progress: Progress) -> Plan:
    """Plan around the principle that costs the player most. If none does, take the course's next lesson."""
    principle = next((cost.principle for cost in progress.costs if cost.lately), None)
    wanted = [PRINCIPLES[principle].lesson] if principle else course_names()
    lesson = next((name for name in wanted if name not in progress.lessons), None)
    questions = (_SECONDS - _seconds_for(lesson)) // _SECONDS_TO_ANSWER
    mistakes = min(store.count_due(progress.player, _MOST_MISTAKES), max(questions - _FEWEST, _FEWEST))
    return Plan(mistakes, lesson, max(questions - mistakes, _FEWEST), principle)


class OwnMistakes(Section):
    """Each stored mistake is asked again, and the answer sets when it is next due."""

    def __init__(self, mistakes: Sequence[Mistake], store: GuardedStore, analyses: Analyses) -> None:
        pages = []
        for number, mistake in enumerate(mistakes, 1):
            heading = f"{theme_words(mistake.theme)}: {number} of {len(mistakes)}"
            pages.append(replace(drill([mistake], heading, analyses.deep).pages[0], heading=heading))
        super().__init__(pages)
        self._mistakes, self._store = mistakes, store

    def answered(self, at: int, *, right: bool) -> None:
        with self._store.trying():
            self._store.needed.answer(self._mistakes[at], right=right)


def theme_words(theme: str) -> str:
    return theme.replace("-", " ").capitalize()


def _seconds_for(lesson: str | None) -> int:
    pages = course_lesson(lesson).pages if lesson else ()
    return sum(_SECONDS_TO_ANSWER if page.question else _SECONDS_TO_READ for page in pages if not page.depth)

"""What would help a player most in ten minutes."""

from typing import NamedTuple

from ...analysis import PRINCIPLES
from ...lessons.course import course_lesson, course_names
from ...storage import Progress
from ..drawing.wording import counted

_SECONDS, _QUESTION, _READING = 600, 40, 20
"""The whole, and the time allowed for a question and for any other page."""
_FEWEST = 3
"""Of puzzles, and of mistakes where so many are due, however long the lesson."""
MOST_MISTAKES = _SECONDS // _QUESTION - _FEWEST


class Plan(NamedTuple):
    mistakes: int = 0
    lesson: str | None = None
    puzzles: int = 0
    principle: str | None = None
    """What the puzzles should be about."""

    @property
    def steps(self) -> list[str]:
        about = f": {PRINCIPLES[self.principle].name}" if self.principle else " near your rating"
        mistakes = [f"{counted(self.mistakes, 'mistake')} of your own, due again"] if self.mistakes else []
        lesson = [f"Lesson: {course_lesson(self.lesson).title}"] if self.lesson else []
        return [*mistakes, *lesson, counted(self.puzzles, "puzzle") + about]


def ten_minutes(progress: Progress, due: int) -> Plan:
    """Due mistakes, then the costliest principle's lesson and puzzles. Without one, the course's next lesson."""
    principle = next((cost.principle for cost in progress.costs if cost.lately), None)
    wanted = [PRINCIPLES[principle].lesson] if principle else course_names()
    lesson = next((name for name in wanted if name not in progress.lessons), None)
    pages = course_lesson(lesson).pages if lesson else ()
    room = (_SECONDS - sum(_QUESTION if page.question else _READING for page in pages if not page.depth)) // _QUESTION
    mistakes = min(due, max(room - _FEWEST, _FEWEST))
    return Plan(mistakes, lesson, max(room - mistakes, _FEWEST), principle)

"""The ways into a principle: its lesson, and a drill on it."""

from collections.abc import Iterable

from ..analysis import PRINCIPLES, Principle
from ..analysis.review import GradedDecision
from ..game import GolfError
from ..game.errors import brief
from .course import course_lesson
from .drills import drill
from .lesson import Lesson
from .puzzles import puzzles

_PUZZLES = 5


def principle_lesson(key: str) -> Lesson:
    return course_lesson(principle_named(key).lesson)


def principle_drill(key: str, mistakes: Iterable[GradedDecision]) -> Lesson:
    """Those of the mistakes that went against it, worst first, and then a few puzzles."""
    principle, own = principle_named(key), [each for each in mistakes if each.principle == key]
    retried = drill(own, principle.name, {each.position: each.analysis for each in own}).pages if own else ()
    return Lesson.from_pages(principle.name, [*retried, *puzzles(principle=key, count=_PUZZLES).pages])


def principle_named(key: str) -> Principle:
    if key not in PRINCIPLES:
        raise GolfError(f"there is no principle {brief(key)}: they are {', '.join(PRINCIPLES)}")
    return PRINCIPLES[key]

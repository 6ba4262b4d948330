"""The course that comes with the package: whatever lessons its folder holds, in the order of their names."""

from functools import cache

from ..game import GolfError
from ..game.errors import brief
from ..runtime.shipped import shipped_notebooks
from .lesson import Lesson


def course_titles() -> dict[str, str]:
    """Each lesson's title, by its file's stem."""
    return {name: lesson.title for name, lesson in _course().items()}


def course_lesson(name: str) -> Lesson:
    if name not in _course():
        raise GolfError(f"the course has no lesson {brief(name)}")
    return _course()[name]


@cache
def _course() -> dict[str, Lesson]:
    return {path.stem: Lesson.load(path) for path in sorted((shipped_notebooks() / "course").glob("*.md"))}

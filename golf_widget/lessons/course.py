"""The course that comes with the package: whatever lessons its folder holds, in the order of their names."""

from functools import cache

from ..game import GolfError
from ..game.errors import brief
from ..runtime.shipped import shipped_notebooks
from .lesson import Lesson


def course_titles() -> dict[str, str]:
    """Each lesson's title, by its file's stem."""
    return {name: course_lesson(name).title for name in course_names()}


@cache
def course_names() -> tuple[str, ...]:
    return tuple(path.stem for path in sorted((shipped_notebooks() / "course").glob("*.md")))


@cache
def course_lesson(name: str) -> Lesson:
    if name not in course_names():
        raise GolfError(f"the course has no lesson {brief(name)}")
    return Lesson.load(shipped_notebooks() / "course" / f"{name}.md")

"""The course that comes with the package. A lesson is named by its file's stem, and `PARTS` gives the order."""

from functools import cache
from pathlib import Path

from ..game import GolfError
from ..game.errors import brief
from ..support.runtime import shipped_notebooks
from .lessons.lesson import Lesson

PARTS = {
    "Part 1: The principles": (
        "01-scoring",
        "07-opening-flips",
        "02-face-down-cards",
        "04-pairs",
        "empty-columns",
        "06-high-cards",
        "05-twos-and-kings",
        "good-cards",
        "open-columns",
        "03-stock-or-pile",
        "sure-savings",
        "09-feeding",
        "keep-moving",
        "10-going-out",
        "waiting",
        "11-last-turn",
        "strategy-card",
    ),
    "Part 2: The whole game": (
        "08-counting-cards",
        "unseen-cards",
        "bigger-tables",
        "the-lead",
        "12-match-score",
        "swings",
        "close-last-holes",
        "expert-two-players",
        "expert-three-players",
    ),
    "Part 3: Other ways to play": ("eight-cards", "nine-cards"),
    "Part 4: Annotated hands": (
        "one-point-too-dear",
        "three-kings",
        "no-mistake",
        "round-the-table",
        "the-comeback",
        "for-the-match",
    ),
}


def course_names() -> tuple[str, ...]:
    return tuple(name for names in PARTS.values() for name in names)


def course_titles() -> dict[str, str]:
    """Maps each lesson's name to its title. Only the headings are read, which is quick even in a browser."""
    return {name: _title(name) for name in course_names()}


def find_in_course(typed: str) -> str | None:
    """Returns the name of the lesson that has this number, name or title, if there is one."""
    wanted = typed.strip().lower().removeprefix("course/").removesuffix(".md").removeprefix("lesson ")
    for number, (stem, title) in enumerate(course_titles().items(), 1):
        spellings = (stem, stem.lstrip("0123456789-"), str(number), f"{number:02}", title, f"{number}. {title}")
        if wanted in map(str.lower, spellings):
            return stem
    return None


@cache
def course_lesson(name: str) -> Lesson:
    if name not in course_names():
        raise GolfError(f"the course has no lesson {brief(name)}")
    return Lesson.load(_path(name))


@cache
def _title(name: str) -> str:
    return next(line[2:] for line in _path(name).read_text("utf-8").splitlines() if line.startswith("# "))


def _path(name: str) -> Path:
    return shipped_notebooks() / "course" / f"{name}.md"

"""The course that comes with the package. A lesson is named by its file's stem, and this list gives the order."""

from functools import cache
from pathlib import Path

from ..game import GolfError
from ..game.errors import brief
from ..runtime.shipped import shipped_notebooks
from .lesson import Lesson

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
}


def course_names() -> tuple[str, ...]:
    return tuple(name for names in PARTS.values() for name in names)


def course_titles() -> dict[str, str]:
    """Each lesson's title, by its name. Only the headings are read, which is quick even in a browser."""
    lines = {name: _path(name).read_text("utf-8").splitlines() for name in course_names()}
    return {name: next(line[2:] for line in text if line.startswith("# ")) for name, text in lines.items()}


@cache
def course_lesson(name: str) -> Lesson:
    if name not in course_names():
        raise GolfError(f"the course has no lesson {brief(name)}")
    return Lesson.load(_path(name))


def _path(name: str) -> Path:
    return shipped_notebooks() / "course" / f"{name}.md"

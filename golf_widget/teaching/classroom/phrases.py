"""Reads what follows a label in an assignment: a lesson, some puzzles, a deal, or the help that is allowed."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from urllib.parse import unquote

from ...analysis import PRINCIPLES, THEMES
from ...game import GolfError, Rules
from ...game.codes import DealCode
from ...game.errors import brief, whole_number
from ...game.seats import LEVEL_NAMES, MAX_SEATS, STAND_IN
from ...game.skipped import skip
from ..course import course_lesson, course_titles, find_in_course
from ..lessons import Lesson
from ..lessons.prose import escape
from ..puzzles import DIFFICULTIES, puzzles
from .parts import HELP, DealPart, Help, LessonPart

MAX_PUZZLES = 50

_BETWEEN_WORDS = re.compile(r"[,;:.!()`*_'\"\u2018-\u201e]|[-\u2010-\u2014](?!\d)")
_NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_COUNT = rf"(?:[0-9]{{1,6}}|{'|'.join(_NUMBERS)})"
_HELP_WORDS: dict[str, Help] = {"hint": "hints", "answer": "answers", "show answer": "answers", "inspect": "inspector"}
_LINK = re.compile(r"\[[^\]]*\]\(<?([^()<>]+)>?\)")

PART_WORDS = (*LEVEL_NAMES, *DIFFICULTIES, *HELP, *_HELP_WORDS, "against", "rules")
"""A line with one of these words may belong to the label above it."""


def read_help(text: str) -> frozenset[Help]:
    words = [word.strip().removeprefix("the ") for word in re.split(r"[,;/&+]|\band\b", _bare_words(text))]
    words = [word for word in words if word]
    if words in (["none"], ["no"], ["no help"], ["nothing"]):
        return frozenset()
    if words in (["all"], ["any"], ["everything"]):
        return frozenset(HELP)
    known = _HELP_WORDS | {str(kind): kind for kind in HELP}
    if unknown := [word for word in words or [""] if word not in known]:
        raise GolfError(f"{brief(unknown[0])} is no kind of help: write none, all, or some of {', '.join(HELP)}")
    return frozenset(known[word] for word in words)


def read_lesson(number: int, text: str, folder: Path | None) -> LessonPart:
    """Finds a file beside the assignment, or else a lesson of the course by its number, its name or its title."""
    if len(links := _LINK.findall(text)) > 1:
        raise GolfError("give each lesson a `Lesson:` line of its own")
    if links and re.search(r"[^\W_]", beside := _LINK.sub("", text)):
        skip(number, f"{brief(beside.strip())} is skipped: `Lesson:` takes the link alone")
    name = (unquote(links[0]) if links else text).strip("`*\"'\u201c\u201d ").removesuffix(".")
    name = name.replace("\\", "/")
    if folder:
        for path in (folder / name, folder / f"{name}.md"):
            if len(name) < 250 and path.suffix.lower() in (".md", ".markdown", ".txt") and path.is_file():
                return LessonPart(Lesson.load(path))
    if stem := find_in_course(name):
        return LessonPart(course_lesson(stem))
    where = "is no .md file beside the assignment, and " if folder else ""
    raise GolfError(f"{brief(name)} {where}is not in the course, whose lessons are {', '.join(course_titles())}")


def puzzles_asked(text: str) -> tuple[int, dict[str, str]]:
    """Reads a count, and any of a theme or a principle and a difficulty, as in "5 easy, pairs". It draws no puzzle."""
    words = f" {' '.join(_BETWEEN_WORDS.sub(' ', text.lower()).split())} "
    chosen: dict[str, str] = {}
    for kind, names in (("principle", PRINCIPLES), ("theme", THEMES), ("difficulty", DIFFICULTIES)):
        for name in names:
            if kind not in chosen and (spelt := f" {name.replace('-', ' ')} ") in words:
                chosen[kind], words = name, words.replace(spelt, " ", 1)
    left = [word for word in words.split() if word not in ("puzzle", "puzzles", "on", "about", "of")]
    if len(left) != 1 or not re.fullmatch(_COUNT, left[0]):
        raise GolfError(
            f"cannot read {brief(text)}: write how many puzzles, and if you like one of {', '.join(DIFFICULTIES)} "
            f"and one of {', '.join(THEMES)}"
        )
    count = whole_number("the number of puzzles", _count(left[0]), 1, MAX_PUZZLES)
    if (most := _most_puzzles(**chosen)) < count:
        raise GolfError(f"there are only {most} such puzzles, not {count}")
    return count, chosen


@cache
def _most_puzzles(**chosen: str) -> int:
    return len(puzzles(**chosen, count=MAX_PUZZLES, seed=0).pages)  # type: ignore[arg-type]


def read_puzzles(text: str, seed: int) -> LessonPart:
    count, chosen = puzzles_asked(text)
    served = puzzles(**chosen, count=count, seed=seed)  # type: ignore[arg-type]
    lines = [f"# {escape(served.title)}"]
    for page in served.pages:
        assert page.question
        lines += [f"## {page.heading}", f"```golf\n{page.position}\n```", page.text]
        lines.append(f"**Question:** {page.question.prompt}")
    return LessonPart(Lesson.from_text("\n\n".join(lines) + "\n"), "puzzles")


def read_deal(text: str, seed: int) -> DealPart:
    """Reads a deal code, or words such as "3 holes against easy and hard, rules: jokers=2"."""
    said, _, rules = _bare_words(text).partition("rules:")
    said = said.rstrip(",;. ")
    if not (found := re.fullmatch(rf"({_COUNT})[ -]holes?(?:,? (?:against|vs\.?|versus):? (.+?))?", said)):
        if not re.fullmatch(r"[0-9][0-9a-z]{4}(?:[-\u2013\u2011 ]?[0-9a-z]{1,5})+", said) or "hole" in said:
            raise GolfError(f"cannot read {brief(text)}: write a deal code, or such as `3 holes against standard`")
        if rules:
            raise GolfError("a deal code holds its own rules: take out `rules:`, or write the deal in words")
        code = DealCode.from_text(said.upper())
    else:
        opponents = [each.strip() for each in re.split(r"[,;&+]|\band\b", found[2] or STAND_IN) if each.strip()]
        levels = [level for each in opponents for level in _levels(each)]
        if not 1 <= len(levels) < MAX_SEATS:
            raise GolfError(f"a student plays against 1 to {MAX_SEATS - 1} computer players, not {len(levels)}")
        code = DealCode(seed, (None, *levels), _count(found[1]), Rules.from_text(rules) if rules else Rules())
    if code.levels.count(None) != 1:
        raise GolfError(
            f"a deal needs one seat for the student, but this code has {code.levels.count(None)} for people"
        )
    return DealPart(code)


def _levels(text: str) -> list[str]:
    if not (found := re.fullmatch(rf"(?:({_COUNT}) |an? )?({'|'.join(LEVEL_NAMES)})s?(?: players?)?", text)):
        raise GolfError(f"{brief(text)} is not a level: the levels are {', '.join(LEVEL_NAMES)}")
    return [found[2]] * min(_count(found[1] or "1"), 99)


def _count(word: str) -> int:
    return _NUMBERS.index(word) + 1 if word in _NUMBERS else int(word)


def _bare_words(text: str) -> str:
    return " ".join(text.lower().replace("`", " ").split()).strip("*. ")

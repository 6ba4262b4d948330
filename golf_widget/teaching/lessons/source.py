"""The text of a lesson: its version, its limits, its keywords, and the numbered blocks that it is cut into."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from typing import NamedTuple

from ...game import GolfError
from ...game.errors import brief
from ...game.labels import Keywords
from ...game.skipped import gathering, skip
from ...game.text import tidy
from .sheets import without_cells

VERSION = 2
MAX_PAGES = {1: 2_000, 2: 20_000}
"""Each version of the format allows this many pages."""
MAX_DEPTH = 500
MAX_ITEMS = 40
AS_PROSE = "<!-- prose -->"
"""The rest of a line that starts with this is prose, whatever it looks like."""
MAX_LESSON = 1_000_000
MAX_OPENERS = 20_000
"""Markdown looks far ahead from each `[`, `<` and `&`, so a megabyte of them would take minutes."""

_SYNONYMS = {
    "open": ("open question", "discussion question"),
    "hint": ("hints", "clue"),
    "right": ("answers", "correct", "solution", "right answer", "right move", "correct answer", "correct move"),
    "wrong": ("incorrect", "wrong answer", "wrong move", "incorrect answer", "incorrect move"),
}
KEYWORDS = Keywords(
    spellings={
        word: word for word in ("move", "instead", "mark", "arrow", "map", "seat", "question", "hint", "right", "wrong")
    }
    | {"moves": "move", "marks": "mark", "arrows": "arrow", "answer": "right", "discuss": "open"},
    synonyms={word: keyword for keyword, words in _SYNONYMS.items() for word in words}
    | {f"{word}s": keyword for keyword, words in _SYNONYMS.items() for word in words if " " in word},
)
UNDER_A_QUESTION = ("hint", "right", "wrong")
STATED_KINDS = ("move", "number")
"""A label such as `Question (move):` settles the kind, however the prompt is worded."""

_STATED_VERSION = re.compile(r"<!-*\W*golf +lesson +([0-9]{1,9})\b", re.I)
_SIGNS_OF_LESSON = re.compile(
    r"^[ \t>]*+(?:(?:```|~~~)[ \t]*golf|<!--|[*_]*+(?:open )?question\b[ \d*_]*+:)", re.I | re.M
)
_BOLD_LABEL = re.compile(r"^[ \t>]*+\*\*\w+:?\*\*", re.M)
_PILE_LINE = re.compile(r"^[ \t*_]*+pile[ *_]*+:", re.I | re.M)


class LessonError(GolfError):
    """A lesson that cannot be read or replayed."""


class Block(NamedTuple):
    """One line of a lesson, or one whole fence or comment."""

    number: int
    """A block has the number of its first line, counted from 1."""
    kind: str
    """Markdown tells apart a title, heading, position, code, comment, blank and prose.

    A line of prose may then turn out to be a rule, a label that has one of the `KEYWORDS`, or an unknown label.
    """
    text: str
    """The text has no label, heading marks or quote marks. Code keeps its fence, and a position does not."""
    depth: int = 0
    """The block stands within this many block quotes."""
    length: int = 1
    """The block takes up this many lines."""
    as_prose: str = ""
    """A loosely written label may be prose after all, so it is kept whole here. So is an unmarked fence."""
    remark: str = ""
    """A label may have a remark in brackets, as in `Move (Ann):`."""
    part: str = ""
    """Where several blocks share a line, this is the block's own part of it, with its label."""
    is_literal: bool = False
    """This code is one line that was marked `AS_PROSE`."""


def clean(text: object) -> str:
    """Returns the tidied text of a lesson or an assignment, and refuses one that is over the limits."""
    if not isinstance(text, str):
        raise LessonError(f"a lesson is text, not {brief(text)}")
    if len(text) > MAX_LESSON or len(data := text.encode(errors="replace")) > MAX_LESSON:
        raise LessonError(f"the lesson is too large: it may be at most {MAX_LESSON:,} bytes")
    cleaned = without_cells(tidy(data.decode()), KEYWORDS)
    if extra := next(islice(re.finditer(r"[\[<&]", cleaned), MAX_OPENERS, None), None):
        line = cleaned.count("\n", 0, extra.start()) + 1
        raise LessonError(f"line {line}: a lesson may hold at most {MAX_OPENERS:,} of the signs [, < and &")
    return cleaned


def is_lesson(text: str) -> bool:
    """Tells a lesson from a bare position. It goes by signs alone, so that a broken lesson gets a lesson's errors."""
    text = clean(text)
    return bool(_SIGNS_OF_LESSON.search(text) or (_BOLD_LABEL.search(text) and not _PILE_LINE.search(text)))


def header(version: int) -> str:
    return f"<!-- golf lesson {version} -->"


def stated_version(text: str) -> int | None:
    """Returns the version in the header that a lesson starts with, if it has one."""
    found = _STATED_VERSION.match(text.lstrip()[:200])
    return int(found[1]) if found else None


def with_version(text: str, version: int) -> str:
    if found := _STATED_VERSION.match(text := text.lstrip("\n")):
        return f"{text[: found.start(1)]}{version}{text[found.end(1) :]}"
    return f"{header(version)}\n\n{text}"


def check_version(number: int, comment: str) -> None:
    """Refuses a comment that is the header of a newer format."""
    if (version := _STATED_VERSION.search(comment[:200])) and int(version[1]) > VERSION:
        raise LessonError(
            f"line {number}: this lesson is in format {version[1]}, from a newer Golf widget; this one reads {VERSION}"
        )


def with_line(number: int, error: GolfError) -> str:
    """Returns the error's message, starting with this line's number unless it already names a line."""
    return str(error) if str(error).startswith("line ") else f"line {number}: {error}"


def doubt(message: str) -> None:
    """Reports a doubt, if there is one, about the line that is being read inside `reading`."""
    if message:
        skip(0, message)


@contextmanager
def reading(number: int) -> Iterator[None]:
    """Gives the line's number to each `doubt` that arises inside, unless the line is refused."""
    with gathering() as skipped:
        yield
    for line, message in skipped:
        skip(line or number, message)


@contextmanager
def within_fence(number: int) -> Iterator[None]:
    """Counts the errors and skipped lines of a fence's text from the top of the file. The fence opens on `number`."""
    try:
        with gathering() as skipped:
            yield
    except GolfError as error:
        cause, count = re.subn(r"(^|\bon )line (\d+)", lambda at: f"{at[1]}line {int(at[2]) + number}", str(error))
        raise LessonError(cause if count else f"line {number}: {cause}") from None
    for line, message in skipped:
        skip(number + line, message)

"""Reads an assignment's Markdown: its title, its instructions, its parts and its help."""

from __future__ import annotations

import hashlib
import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path

from ..formats.skipped import gathering, skip
from ..game import GolfError
from ..game.errors import brief
from ..lessons import Lesson
from ..lessons.labels import loose_label
from ..lessons.prose import to_plain
from ..lessons.source import Block, clean, scan
from . import entries
from .parts import Help, LessonPart, Part

VERSION = 1
HEADER = f"<!-- golf assignment {VERSION} -->"
MAX_PARTS = 50

_KEYWORDS = {
    **{"lesson": "lesson", "puzzles": "puzzles", "puzzle": "puzzles"},
    **{"deal": "deal", "deal code": "deal", "match": "deal", "help": "help", "help allowed": "help"},
    **{"allowed help": "help", "lessons": "lesson", "deals": "deal"},
}
_VERSION = re.compile(r"<!\W*golf +assignment +([0-9]{1,9})\b", re.I)
_LATER = re.compile(r"(?<=[\w.`]) +(?=\*\*(?:lesson|puzzles|deal|help):?\*\*)", re.I)


@dataclass
class Read:
    title: str = ""
    prose: list[str] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    help: frozenset[Help] | None = None


def is_assignment(text: str) -> bool:
    return bool(_VERSION.search(text[:1000]))


def is_lesson(text: str) -> bool:
    """Whether it says that it is one, or else asks questions of its own and lists no parts."""
    if is_assignment(text) or re.match(r"\W*<!\W*golf +lesson\b", text, re.I):
        return not is_assignment(text)
    blocks = list(scan(clean(text)))
    labels = (loose_label(block.text) for block in blocks if block.kind in ("prose", "item"))
    lists_parts = any(label and label.words.lower() in _KEYWORDS for label in labels)
    return not lists_parts and any(block.kind in ("question", "open", "move") for block in blocks)


def read_assignment(text: str, folder: Path | None) -> Read:
    """`text` is cleaned, and `folder` is where its lesson files are."""
    if (version := _VERSION.search(text[:1000])) and int(version[1]) > VERSION:
        raise GolfError(f"this assignment is in format {version[1]}, from a newer golf-widget, so upgrade")
    read, blocks, lines = Read(), list(scan(text)), text.split("\n")
    read.title = to_plain(next((block.text for block in blocks if block.kind == "title"), "")) or "Assignment"
    for block in blocks:
        try:
            _read_block(block, read, folder, lines[block.number - 1])
        except GolfError as error:
            raise GolfError(f"{'' if str(error).startswith('line ') else f'line {block.number}: '}{error}") from None
        if len(read.parts) > MAX_PARTS:
            raise GolfError(f"line {block.number}: an assignment may have at most {MAX_PARTS} parts")
    if not read.parts:
        raise GolfError(
            "the assignment lists nothing to do: add a line such as `Lesson: 4`, `Puzzles: 5` or `Deal: 3 holes`"
        )
    return read


def _read_block(block: Block, read: Read, folder: Path | None, line: str) -> None:
    match block.kind:
        case "comment":
            pass
        case "title" if not any(read.prose) and not read.parts:
            pass
        case "position":
            _add_puzzle(block, read)
        case "code" if (kind := block.text.partition("\n")[0].strip("`~ ").lower()) in ("lesson", "puzzles"):
            lesson = _lesson_within(block, block.text.split("\n")[1:-1])
            read.parts.append(LessonPart(lesson, "lesson" if kind == "lesson" else "puzzles"))
        case "code" | "blank":
            read.prose.append(block.text)
        case "title" | "heading" | "rule":
            if (label := loose_label(block.text)) and label.words.lower() in _KEYWORDS:
                skip(block.number, f"{brief(block.text)} is read as a heading, and adds no part: take out its # signs")
            read.prose.append(line)
        case "prose" | "item":
            for text in _LATER.split(block.text):
                _read_line(block.number, text, read, folder)
        case "question" | "open" | "move" | "instead" | "right" | "wrong":
            raise GolfError("questions and moves belong in a lesson: list its file, or put it in a ````lesson fence")
        case _:
            read.prose.append(line)


def _read_line(number: int, line: str, read: Read, folder: Path | None) -> None:
    label = loose_label(line)
    keyword = _KEYWORDS.get(label.words.lower()) if label else None
    if not label or not keyword:
        _remark_on(number, line, label.words if label else None)
        read.prose.append(line)
        return
    if not label.rest:
        raise GolfError(f"write what is meant after `{label.words}:`, on the same line")
    # The same title gives the same puzzles and cards, wherever it is opened.
    alike = sum(part.kind == keyword for part in read.parts)
    seed = int.from_bytes(hashlib.shake_256(f"golf {keyword} {alike} {read.title}".encode()).digest(5))
    if keyword == "help":
        if read.help is not None:
            raise GolfError("`Help:` is given twice")
        read.help = entries.read_help(label.rest)
    elif keyword == "lesson":
        read.parts.append(entries.read_lesson(label.rest, folder))
    else:
        read.parts.append((entries.read_deal if keyword == "deal" else entries.read_puzzles)(label.rest, seed))


def _remark_on(number: int, line: str, label: str | None) -> None:
    """A label that is misspelt, or a listed one with no colon, would otherwise drop a part in silence."""
    listed = re.match(r"(?: *(?:[-*+\u2022\u2013]|\d+[.)]) +[*_]*|\*\*)([a-z]+)", line, re.I)
    word = label or (listed[1] if listed else "")
    if near := get_close_matches(word.lower(), _KEYWORDS, 1, 0.75):
        advice = f"write `**{_KEYWORDS[near[0]].title()}:**`"
        skip(number, f"{brief(line.strip())} looks like a label, but is read as prose: {advice}, or reword it")


def _add_puzzle(block: Block, read: Read) -> None:
    lines = ["```golf", *block.text.split("\n"), "```", "", "**Question:** Find the best move."]
    _lesson_within(block._replace(number=block.number - 1), lines)
    read.parts.append(LessonPart(Lesson.from_text("\n".join(["# Find the best move", "", *lines, ""])), "puzzles"))


def _lesson_within(fence: Block, lines: list[str]) -> Lesson:
    """Its errors and skipped lines are counted from the top of the assignment."""
    try:
        with gathering() as skipped:
            lesson = Lesson.from_text("\n".join(lines).rstrip("\n") + "\n")
    except GolfError as error:
        raise GolfError(re.sub(r"\bline (\d+)", lambda at: f"line {int(at[1]) + fence.number}", str(error))) from None
    for line, message in skipped:
        skip(fence.number + line, message)
    return lesson

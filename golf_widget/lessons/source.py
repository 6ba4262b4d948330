"""Cuts a lesson's text into numbered blocks, however an editor or a word processor saved it."""

from __future__ import annotations

import difflib
import re
import textwrap
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple, get_args

from ..game import GolfError
from ..game.errors import brief
from ..game.moves import Kind

MAX_LESSON = 1_000_000
MAX_OPENERS = 20_000
"""Of `[`, `<` and `&`. Markdown looks far ahead from each, so a megabyte of them would take minutes."""
VERSION = 1
HEADER = f"<!-- golf lesson {VERSION} -->"
KEYWORDS = ("move", "instead", "mark", "seat", "question", "hint", "right", "wrong")

_ALIASES = {"moves": "move", "marks": "mark", "answer": "right"}
_SPACES = str.maketrans("\u00a0\u2007\u2009\u202f\u3000", "     ", "\ufeff\u200b\0")
_QUOTES = re.compile(r"(?: *> ?)*")
_FENCE = re.compile(r" *(`{3,}+|~{3,}+)([^`]*)")
_HEADING = re.compile(r" *(#{1,6}) +(\S.*)")
_RULE = re.compile(r"[-*_]{3,}|[\u2013\u2014]+-*")
_LABEL = re.compile(
    r" *+((?:[-*+\u2013\u2014\u2022]|\d{1,3}[.)]) ++)?([*_]{0,2})([a-z]{1,12})(?: \(.{1,200}?\))?(?: *+:\2|\2 *+:) *",
    re.I,
)
MOVE_WORD = f"(?:{'|'.join(get_args(Kind))})"
_BEFORE_MOVE = re.compile(r" *+(?:[-*+] ++)?[*_]{0,2}([a-z]{3,12})[*_: ]{1,6}`" + MOVE_WORD, re.I)
_SIGNS_OF_LESSON = re.compile(r"^[ \t>]*+(?:(?:```|~~~)[ \t]*golf|\*\*\w+:?\*\*|<!--)", re.I | re.M)
_VERSION = re.compile(r"<!-*\W*golf +lesson +([0-9]{1,9})\b", re.I)


class LessonError(GolfError):
    """A lesson that cannot be read or replayed."""


class Block(NamedTuple):
    """One line, or one fenced block."""

    number: int
    kind: str
    """A keyword, or title, heading, rule, position, code, comment, blank, prose, or item: a listed unknown label."""
    text: str
    """Without its keyword, heading marks or fence."""
    depth: int = 0
    """How many block quotes it stands in."""
    length: int = 1


def clean(text: object) -> str:
    """The text with plain line ends and spaces."""
    if not isinstance(text, str):
        raise LessonError(f"a lesson is text, not {brief(text)}")
    if len(text) > MAX_LESSON or len(data := text.encode(errors="replace")) > MAX_LESSON:
        raise LessonError(f"the lesson is too large: it may be at most {MAX_LESSON:,} bytes")
    cleaned = re.sub(r"\r\n?", "\n", data.decode()).translate(_SPACES)
    if extra := next(islice(re.finditer(r"[\[<&]", cleaned), MAX_OPENERS, None), None):
        line = cleaned.count("\n", 0, extra.start()) + 1
        raise LessonError(f"line {line}: a lesson may hold at most {MAX_OPENERS:,} of the signs [, < and &")
    return cleaned


def is_lesson(text: str) -> bool:
    """Whether the text is meant as a lesson rather than as a bare position."""
    return bool(_SIGNS_OF_LESSON.search(clean(text)))


def scan(text: str) -> Iterator[Block]:
    """The blocks of a cleaned text."""
    lines = enumerate(textwrap.dedent(text.expandtabs(4)).split("\n"), 1)
    kind = "blank"
    for number, raw in lines:
        depth, line = _unquoted(raw)
        if fence := _FENCE.fullmatch(line):
            block = _fenced(number, fence, depth, lines)
        elif line.lstrip().startswith("<!--"):
            block = _comment(number, line, depth, lines)
        else:
            block = Block(number, *_classify(line, in_paragraph=kind == "prose"), depth)
            if block.kind == "prose" and (kind != "prose" or line.lstrip().startswith(tuple("-*_+"))):
                _check_spelling(block)
        kind = block.kind
        yield block


def _unquoted(raw: str) -> tuple[int, str]:
    quotes = found[0] if (found := _QUOTES.match(raw)) else ""
    return quotes.count(">"), raw[len(quotes) :]


def _classify(line: str, in_paragraph: bool) -> tuple[str, str]:
    if not line.strip():
        return "blank", ""
    if heading := _HEADING.fullmatch(line):
        return "title" if heading[1] == "#" else "heading", heading[2].strip()
    if not in_paragraph and _RULE.fullmatch(line.strip()):
        return "rule", ""
    if label := _LABEL.match(line):
        listed, bold, word = label[1], label[2], label[3].lower()
        word = _ALIASES.get(word, word)
        # A wrapped sentence may happen to put "right:" first on a line.
        if word in KEYWORDS and (listed or bold or not in_paragraph):
            return word, line[label.end() :].strip()
        if listed and bold:
            return "item", line
    return "prose", line


def _check_spelling(prose: Block) -> None:
    """What is nearly a keyword, and has a move after it, must not pass as prose."""
    if found := _BEFORE_MOVE.match(prose.text):
        word = found[1].lower()
        for near in difflib.get_close_matches(word, [*KEYWORDS, *_ALIASES], n=1, cutoff=0.75):
            if ":" in found[0] or not found[0].lstrip()[0].isalpha():
                raise LessonError(f"line {prose.number}: write `**{near.title()}:**` here, or reword it if it is prose")


def _fenced(number: int, fence: re.Match[str], depth: int, lines: Iterator[tuple[int, str]]) -> Block:
    body: list[str] = []
    for _, raw in lines:
        line = _unquoted(raw)[1] if depth else raw
        if line.strip().startswith(fence[1]) and not line.strip().strip(fence[1][0]):
            if fence[2].strip().lower() == "golf":
                return Block(number, "position", "\n".join(body), depth, len(body) + 2)
            return Block(number, "code", "\n".join([fence[0], *body, line]), depth, len(body) + 2)
        body.append(line)
    raise LessonError(f"line {number}: this fence is never closed; end the block with a line of {fence[1][:9]}")


def _comment(number: int, line: str, depth: int, lines: Iterator[tuple[int, str]]) -> Block:
    if (version := _VERSION.search(line[:200])) and int(version[1]) > VERSION:
        raise LessonError(
            f"line {number}: this lesson is in format {version[1]}, from a newer Golf widget; this one reads {VERSION}"
        )
    last = number
    while not (end := re.search("(?:--|[\u2013\u2014])>|\u2192", line)):
        last, line = next(lines, (0, ""))
        if not last:
            raise LessonError(f"line {number}: this comment is never closed; end it with -->")
    return Block(number, "comment", line[end.end() :].strip(), depth, last - number + 1)

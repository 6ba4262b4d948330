"""Cuts a lesson's text into numbered blocks, however an editor or a word processor saved it."""

from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import NamedTuple, get_args

from ..game import GolfError
from ..game.errors import brief
from ..game.moves import Kind
from .labels import UNDER_A_QUESTION, exact_label, loose_label, nearest_keyword, split_at_labels

MAX_LESSON = 1_000_000
MAX_OPENERS = 20_000
"""Of `[`, `<` and `&`. Markdown looks far ahead from each, so a megabyte of them would take minutes."""
VERSION = 1
HEADER = f"<!-- golf lesson {VERSION} -->"

_SPACES = str.maketrans("\u00a0\u2007\u2009\u202f\u3000", "     ", "\ufeff\u200b\u200e\u200f\u2060\x1a\0")
_QUOTES = re.compile(r"(?: *> ?)*")
_FENCE = re.compile(r" *(`{3,}+|~{3,}+)([^`]*)")
_HEADING = re.compile(r" *(#{1,6}) +(\S.*)")
_RULE = re.compile(r"[-*_]{3,}|[\u2013\u2014]+-*")
_COMMENT = re.compile(r" *<!(?:--|[\u2013\u2014])")
_LATER_COMMENT = re.compile(r"(`[^`]*+`)|<!--(?:(?!-->|<!--).)*+-->")
_ONE_CELL = r'(?:"((?:[^"\n]|"")*+)"|([^"{0}\n]*+)){0}*+'
MOVE_WORD = f"(?:{'|'.join(get_args(Kind))})"
_BEFORE_MOVE = re.compile(r" *+(?:[-*+] ++)?[*_]{0,2}([a-z]{3,12})[*_: ]{1,6}`" + MOVE_WORD, re.I)
_SIGNS_OF_LESSON = re.compile(
    r"^[ \t>]*+(?:(?:```|~~~)[ \t]*golf|<!--|[*_]*+(?:open )?question\b[ \d*_]*+:)", re.I | re.M
)
_BOLD_LABEL = re.compile(r"^[ \t>]*+\*\*\w+:?\*\*", re.M)
_PILE_LINE = re.compile(r"^[ \t*_]*+pile[ *_]*+:", re.I | re.M)
_VERSION = re.compile(r"<!-*\W*golf +lesson +([0-9]{1,9})\b", re.I)


class LessonError(GolfError):
    """A lesson that cannot be read or replayed."""


class Block(NamedTuple):
    """One line, or one fenced block."""

    number: int
    kind: str
    """A keyword, or open, title, heading, rule, position, code, comment, blank, prose, or item: an unknown label."""
    text: str
    """Without its keyword, heading marks or fence."""
    depth: int = 0
    """How many block quotes it stands in."""
    length: int = 1
    as_prose: str = ""
    """The whole line, where its label is loosely written and so may be prose after all."""


def clean(text: object) -> str:
    """The text with plain line ends and spaces."""
    if not isinstance(text, str):
        raise LessonError(f"a lesson is text, not {brief(text)}")
    if len(text) > MAX_LESSON or len(data := text.encode(errors="replace")) > MAX_LESSON:
        raise LessonError(f"the lesson is too large: it may be at most {MAX_LESSON:,} bytes")
    cleaned = _out_of_cells(re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", data.decode()).translate(_SPACES))
    if extra := next(islice(re.finditer(r"[\[<&]", cleaned), MAX_OPENERS, None), None):
        line = cleaned.count("\n", 0, extra.start()) + 1
        raise LessonError(f"line {line}: a lesson may hold at most {MAX_OPENERS:,} of the signs [, < and &")
    return cleaned


def _out_of_cells(text: str) -> str:
    """The lines of a spreadsheet's one column, or any other text as it is."""
    lines = text.removesuffix("\n").split("\n")
    for separator in ",;\t":
        rows = list(takewhile(bool, map(re.compile(_ONE_CELL.format(separator)).fullmatch, lines)))
        if len(rows) < max(len(lines), 2):
            continue
        cells = [(row[1] or "", row[2] or "") for row in rows if row]
        # A line of prose may be in quotes of its own, but no label or heading is.
        is_quoted = any(quoted.startswith("#") or exact_label(quoted.lstrip("> ")) for quoted, _ in cells)
        if is_quoted or all(line.endswith(separator) for line in lines):
            return "".join(quoted.replace('""', '"') + bare + "\n" for quoted, bare in cells)
    return text


def is_lesson(text: str) -> bool:
    """Whether the text is meant as a lesson rather than as a bare position."""
    text = clean(text)
    return bool(_SIGNS_OF_LESSON.search(text) or (_BOLD_LABEL.search(text) and not _PILE_LINE.search(text)))


def scan(text: str) -> Iterator[Block]:
    """The blocks of a cleaned text."""
    lines = enumerate(textwrap.dedent(text.expandtabs(4)).split("\n"), 1)
    above, asking = Block(0, "blank", ""), False
    for number, raw in lines:
        depth, line = _unquoted(raw)
        if fence := _FENCE.fullmatch(line):
            above, asking = _fenced(number, fence, depth, lines), False
            yield above
            continue
        if _COMMENT.match(line):
            above, line = _comment(number, line, depth, lines)
            yield above
            if not line:
                continue
            number += above.length - 1
        shown = _LATER_COMMENT.sub(lambda found: found[1] or "", line)
        for at, part in enumerate([shown] if _HEADING.fullmatch(shown) else split_at_labels(shown)):
            block = _classify(Block(number, "prose", part, depth), above, asking=asking, starts_line=not at)
            is_loose = block.kind == "prose" or (block.as_prose and ":" not in part)
            if is_loose and not at and (above.kind != "prose" or part.lstrip().startswith(tuple("-*_+"))):
                _check_spelling(number, part)
            if block.kind not in ("prose", "blank", "item"):
                asking = block.kind in ("question", "open", *UNDER_A_QUESTION)
            yield (above := block)


def _unquoted(raw: str) -> tuple[int, str]:
    quotes = found[0] if (found := _QUOTES.match(raw)) else ""
    return quotes.count(">"), raw[len(quotes) :]


def _classify(prose: Block, above: Block, *, asking: bool, starts_line: bool) -> Block:
    line, in_paragraph = prose.text, above.kind == "prose" or bool(above.as_prose)
    if not line.strip():
        return prose._replace(kind="blank", text="")
    if heading := _HEADING.fullmatch(line):
        return prose._replace(kind="title" if heading[1] == "#" else "heading", text=heading[2].strip())
    if not in_paragraph and _RULE.fullmatch(line.strip()):
        return prose._replace(kind="rule", text="")
    exact = exact_label(line) if starts_line else None
    if exact and exact.kind and (exact.is_marked or not in_paragraph):
        return prose._replace(kind=exact.kind, text=exact.rest)
    if (label := loose_label(line, asking=asking)) and label.kind:
        # A wrapped sentence may happen to put "move:" first on a line.
        runs_on = in_paragraph and label.words.islower() and not label.is_marked and above.text[-1:] not in ".?!:"
        if not runs_on or (asking and label.kind in UNDER_A_QUESTION):
            return prose._replace(kind=label.kind, text=label.rest, as_prose=line)
    return prose._replace(kind="item") if exact and not exact.kind else prose


def _check_spelling(number: int, line: str) -> None:
    """What is nearly a keyword, and has a move after it, must not pass as prose."""
    found = _BEFORE_MOVE.match(line)
    if found and (near := nearest_keyword(found[1])) and (":" in found[0] or not found[0].lstrip()[0].isalpha()):
        raise LessonError(f"line {number}: write `**{near.title()}:**` here, or reword it if it is prose")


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


def _comment(number: int, line: str, depth: int, lines: Iterator[tuple[int, str]]) -> tuple[Block, str]:
    """The comment, and what follows it on its last line."""
    if (version := _VERSION.search(line[:200])) and int(version[1]) > VERSION:
        raise LessonError(
            f"line {number}: this lesson is in format {version[1]}, from a newer Golf widget; this one reads {VERSION}"
        )
    last = number
    while not (end := re.search("(?:--|[\u2013\u2014])>|\u2192", line)):
        last, line = next(lines, (0, ""))
        if not last:
            raise LessonError(f"line {number}: this comment is never closed; end it with -->")
    return Block(number, "comment", "", depth, last - number + 1), line[end.end() :].strip()

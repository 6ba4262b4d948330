"""The `key: value` lines that positions, records and deal codes are written in."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import NamedTuple

from .errors import NotationError, brief, located
from .labels import without_marks
from .text import check_size, plain, tidy, trimmed, unquote_row

MAX_LINES = 100_000
"""This is more than twice the length of the longest match's record."""

_OPENING_QUOTES = tuple('"\u201c\u201d\u201e\u00ab\u2018')
_CLOSING_QUOTES = tuple('"\u201c\u201d\u00bb\u2019')
_IN_CURLY_QUOTES = "[\u201c\u201d\u201e\u00ab](?:[^\u201c\u201d\u201e\u00ab\u00bb\\\\]|\\\\.)*+[\u201c\u201d\u00bb]"
_QUOTED_NAME = re.compile(rf'"(?:[^"\\]|\\.)*+"|{_IN_CURLY_QUOTES}|\u2018[^\u2018\u2019]*+\u2019')
_BARE_NAME = re.compile(r"[^\W_](?:[\w .'-]*[\w.])?")
_BEFORE_COMMENT = re.compile(rf"(?:(?<![^\s:,;])(?:{_QUOTED_NAME.pattern})|[^#])*+")
_BLANK_RULE_OR_FENCE = re.compile(r"[-=_*\u2013\u2014]*|(?:```|~~~)\w*")


class TextLine(NamedTuple):
    """One line, cut at its colon and at the # that starts its comment."""

    number: int
    key: str
    """A line with no colon has an empty key. A quoted name keeps its quotes, so it is never taken for a keyword."""
    value: str
    comment: str = ""

    @property
    def keyword(self) -> str:
        return " ".join(plain(self.key).lower().split())

    @property
    def text(self) -> str:
        return f"{self.key}: {self.value}".rstrip() if self.key else self.value

    def keyed(self) -> TextLine:
        """Returns this line, and refuses it if it has no key."""
        if not self.key:
            advice = "put a name with a # in quotes" if ":" in self.comment else "write `NAME: cards` or `key: value`"
            raise NotationError(f"{brief(self.value)} has no colon; {advice}, or start a note with #")
        return self


def read_lines(text: object, what: str, limit: int) -> list[TextLine]:
    """Returns the lines that say something: blank ones, comments, and Markdown's rules and fences are left out."""
    typed = tidy(check_size(text, what, limit)).split("\n", MAX_LINES)
    if len(typed) > MAX_LINES:
        raise NotationError(f"a {what} may have at most {MAX_LINES:,} lines")
    return [line for number, each in enumerate(typed, 1) if (line := _read_line(number, each))]


def _read_line(number: int, typed: str) -> TextLine | None:
    whole = without_marks(unquote_row(trimmed(typed)))
    before_comment = found[0] if "#" in whole and (found := _BEFORE_COMMENT.match(whole)) else whole
    line = trimmed(before_comment)
    if _BLANK_RULE_OR_FENCE.fullmatch(line):
        return None
    name = _QUOTED_NAME.match(line)
    colon = line.find(":", name.end() if name else 0)
    key, value = (line[:colon], line[colon + 1 :]) if colon > 0 else ("", line)
    return TextLine(number, trimmed(key), trimmed(value), whole[len(before_comment) :])


def on_line(number: int) -> AbstractContextManager[None]:
    """Puts the line's number before the message of an error raised inside."""
    return located(f"line {number}")


def write_name(name: str, keywords: Collection[str]) -> str:
    """Writes a name as it is, or in JSON's quotes where it could be taken for something else."""
    if _BARE_NAME.fullmatch(name) and "  " not in name and name.lower() not in keywords:
        return name
    quoted = json.dumps(name, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in quoted)


def read_name(text: str) -> str:
    if not text.startswith(_OPENING_QUOTES):
        return " ".join(plain(text).split())
    try:
        return str(json.loads(f'"{text[1:-1]}"' if text[1:].endswith(_CLOSING_QUOTES) else text, strict=False))
    except ValueError:
        raise NotationError(f"the quotes in the name {brief(text)} do not match") from None


def read_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,20}", plain(text)):
        raise NotationError(f"{brief(text)} is not a whole number")
    return int(plain(text))

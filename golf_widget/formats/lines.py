"""The `key: value` lines that positions, records and deal codes are written in, as people type and paste them."""

from __future__ import annotations

import json
import re
from collections.abc import Collection
from contextlib import AbstractContextManager
from typing import NamedTuple

from ..game.errors import NotationError, brief, located

MAX_LINES = 100_000
"""More than twice the longest match."""

_OPENING, _CLOSING = "\u201c\u201d\u201e\u00ab\u2018", "\u201c\u201d\u00bb\u2019"
_PLAIN = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2015\u2212", "-")
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\ufeff\u200b\u200e\u200f\u2060\u00ad\x1a", "")
)
_PLAIN_NAME = re.compile(r"[^\W_](?:[\w .'-]*[\w.])?")
_CURLY = "[\u201c\u201d\u201e\u00ab](?:[^\u201c\u201d\u201e\u00ab\u00bb\\\\]|\\\\.)*+[\u201c\u201d\u00bb]"
_QUOTED = re.compile(rf'"(?:[^"\\]|\\.)*+"|{_CURLY}|\u2018[^\u2018\u2019]*+\u2019')
_BEFORE_COMMENT = re.compile(rf"(?:(?<![^\s:,;])(?:{_QUOTED.pattern})|[^#])*+")
_EDGES = " \t,;\u00a0\u202f\ufeff\u200b\x1a"
_ORNAMENT = re.compile(r"[-=_*\u2013\u2014]*|(?:```|~~~)\w*")
_CELL = r'"(?:[^"]|"")*+"'
_ROW_OF_CELLS = re.compile(rf'(?!"[^"]*+"[\s,;]*+:)(?="|.*?""")(?:(?:{_CELL}|[^",;\t]*+)(?:[,;\t]|\Z))++')
_MARKDOWN_KEY = re.compile(r"(?:[-*\u2022\u00b7\uf0b7]\s++)?(?:\*\*([^*:]++)(?::\*\*|\*\*:))?")


class TextLine(NamedTuple):
    number: int
    key: str
    """As written: a quoted name keeps its quotes, so it is never taken for a keyword. Empty if there is no colon."""
    value: str
    comment: str = ""

    @property
    def keyword(self) -> str:
        return " ".join(plain(self.key).lower().split())

    @property
    def text(self) -> str:
        return f"{self.key}: {self.value}".rstrip() if self.key else self.value

    def keyed(self) -> TextLine:
        """This line, if it has a key."""
        if not self.key:
            advice = "put a name with a # in quotes" if ":" in self.comment else "write `NAME: cards` or `key: value`"
            raise NotationError(f"{brief(self.value)} has no colon; {advice}, or start a note with #")
        return self


def plain(text: str) -> str:
    """Without a word processor's dashes, apostrophes and invisible marks."""
    return text if text.isascii() else text.translate(_PLAIN)


def check_size(text: object, what: str, limit: int) -> str:
    if not isinstance(text, str):
        raise NotationError(f"a {what} is text, not {brief(text)}")
    if len(text) > limit:
        raise NotationError(f"a {what} may be at most {limit:,} characters; this one has {len(text):,}")
    if len(text.encode(errors="replace")) > limit:
        raise NotationError(f"a {what} may be at most {limit:,} bytes")
    return text


def read_lines(text: object, what: str, limit: int) -> list[TextLine]:
    """The lines of `text`, without blank ones, comments, rules and Markdown's fences."""
    raws = re.split("\r\n?|[\n\v\f\x85\u2028\u2029]", check_size(text, what, limit), maxsplit=MAX_LINES)
    if len(raws) > MAX_LINES:
        raise NotationError(f"a {what} may have at most {MAX_LINES:,} lines")
    lines = []
    for number, raw in enumerate(raws, 1):
        raw = _undressed(_trimmed(raw))
        kept = found[0] if "#" in raw and (found := _BEFORE_COMMENT.match(raw)) else raw
        line = _trimmed(kept)
        if not _ORNAMENT.fullmatch(line):
            quoted = _QUOTED.match(line)
            colon = line.find(":", quoted.end() if quoted else 0)
            key, value = (line[:colon], line[colon + 1 :]) if colon > 0 else ("", line)
            lines.append(TextLine(number, _trimmed(key), _trimmed(value), raw[len(kept) :]))
    return lines


def _undressed(line: str) -> str:
    """Without a spreadsheet's quotes round its cells, a list's bullet, or the bold of a key."""
    if '"' in line and _ROW_OF_CELLS.fullmatch(line):
        line = _trimmed(re.sub(_CELL, lambda cell: cell[0][1:-1].replace('""', '"'), line))
    found = _MARKDOWN_KEY.match(line)
    assert found
    return (f"{found[1]}:" if found[1] else "") + line[found.end() :]


def _trimmed(text: str) -> str:
    """Without the spaces, or a spreadsheet's empty cells, at either end."""
    return text.strip().strip(_EDGES).strip()


def on_line(number: int) -> AbstractContextManager[None]:
    return located(f"line {number}")


def write_name(name: str, keywords: Collection[str]) -> str:
    """A name as it is, or in JSON's quotes where it could be taken for something else."""
    if _PLAIN_NAME.fullmatch(name) and "  " not in name and name.lower() not in keywords:
        return name
    quoted = json.dumps(name, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in quoted)


def read_name(text: str) -> str:
    if not text.startswith(('"', *_OPENING)):
        return " ".join(plain(text).split())
    try:
        return str(json.loads(f'"{text[1:-1]}"' if text[1:].endswith(('"', *_CLOSING)) else text, strict=False))
    except ValueError:
        raise NotationError(f"the quotes in the name {brief(text)} do not match") from None


def read_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,20}", plain(text)):
        raise NotationError(f"{brief(text)} is not a whole number")
    return int(plain(text))


def words(text: str) -> list[str]:
    return plain(text).replace('"', "").replace(",", " ").replace(";", " ").split()

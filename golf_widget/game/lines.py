"""The `key: value` lines that positions and records are written in."""

from __future__ import annotations

import json
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from .errors import GolfError, NotationError, brief

_PLAIN_NAME = re.compile(r"[^\W_](?:[\w .'-]*[\w.])?")
_QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')
_BEFORE_COMMENT = re.compile(rf"(?:(?<![^\s:]){_QUOTED.pattern}|[^#])*+")


class Line(NamedTuple):
    number: int
    key: str
    """As written: a quoted name keeps its quotes, so it is never taken for a keyword."""
    value: str

    @property
    def keyword(self) -> str:
        return self.key.lower()


def read_lines(text: object, what: str, limit: int) -> list[Line]:
    """The lines of `text`, without blank ones and comments."""
    if not isinstance(text, str):
        raise NotationError(f"a {what} is text, not {brief(text)}")
    if len(text) > limit:
        raise NotationError(f"a {what} may be at most {limit:,} characters; this one has {len(text):,}")
    lines = []
    for number, raw in enumerate(re.split(r"\r\n?|\n", text.removeprefix("\ufeff")), 1):
        kept = _BEFORE_COMMENT.match(raw)
        if line := kept[0].strip() if kept else "":
            quoted = _QUOTED.match(line)
            start = quoted.end() if quoted else 0
            key, colon, value = line[start:].partition(":")
            if not colon:
                raise NotationError(f"line {number}: {brief(line)} has no colon; write `NAME: cards` or `key: value`")
            lines.append(Line(number, (line[:start] + key).strip(), value.strip()))
    return lines


@contextmanager
def on_line(number: int) -> Iterator[None]:
    """Adds the line's number to an error raised inside."""
    try:
        yield
    except GolfError as error:
        error.args = (f"line {number}: {error}",)
        raise


def write_name(name: str, keywords: Collection[str]) -> str:
    """A name as it is, or in JSON's quotes where it could be taken for something else."""
    if _PLAIN_NAME.fullmatch(name) and "  " not in name and name.lower() not in keywords:
        return name
    quoted = json.dumps(name, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else json.dumps(letter)[1:-1] for letter in quoted)


def read_name(text: str) -> str:
    if not text.startswith('"'):
        return " ".join(text.split())
    try:
        return str(json.loads(text))
    except ValueError:
        raise NotationError(f"the quotes in the name {brief(text)} do not match") from None


def read_number(text: str) -> int:
    if not re.fullmatch(r"[+-]?[0-9]{1,20}", text):
        raise NotationError(f"{brief(text)} is not a whole number")
    return int(text)


def words(text: str) -> list[str]:
    return text.replace(",", " ").split()

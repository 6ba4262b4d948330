"""Tidies a position's lines before they are read: skips its title, and joins layouts written on several lines."""

from __future__ import annotations

from collections.abc import Collection

from ..game.errors import brief
from .cards import card_words, is_card
from .lines import TextLine, on_line
from .skipped import skip

FACE_DOWN = ("??", "?", "x", "X", "xx", "XX")
ROW = 3
"""So many cards make a line part of a layout, and no title."""


def tidy(lines: list[TextLine], keywords: Collection[str], slots: int = 6) -> list[TextLine]:
    tidied: list[TextLine] = []
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        last = tidied[-1] if tidied else None
        if not last and line.keyword not in keywords and count_cards(_with_its_row(line, below)) < ROW:
            skip_title(line)
        elif last and not line.key and last.keyword not in keywords and len(_slots(last.value)) < slots:
            rows = (row.strip("/ ") for row in (last.value, line.value))
            tidied[-1] = last._replace(value=" / ".join(filter(None, rows)))
        else:
            with on_line(line.number):
                tidied.append(line.keyed())
    return tidied


def skip_title(line: TextLine) -> None:
    skip(line.number, f"{brief(line.text)} is skipped as a title, and changes nothing; start it with # if it is one")


def count_cards(text: str) -> int:
    return sum(word in FACE_DOWN or is_card(word) for word in _slots(text))


def _with_its_row(line: TextLine, below: TextLine | None) -> str:
    """Where the line's cards would be: they may go on below it, or stand behind a # in a name."""
    if not line.key:
        return line.value + line.comment
    goes_on = below and not below.key and count_cards(line.value) == len(_slots(line.value))
    return f"{line.value} {below.value}" if below and goes_on else line.value


def _slots(text: str) -> list[str]:
    return card_words(text.replace("/", " "))

"""Tidies a position's lines before they are read: drops its title, and joins layouts written on several lines."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection
from itertools import dropwhile

from .cards import SUIT_SIGNS, is_card
from .lines import Line, on_line, words

FACE_DOWN = ("??", "?", "x", "X", "xx", "XX")

_SIGN = re.compile(f" ?([{SUIT_SIGNS}])[\ufe0e\ufe0f]?")


def card_words(text: str) -> list[str]:
    """A suit's sign ends a card, whatever spaces are round it."""
    return _SIGN.sub(r"\1 ", " ".join(words(text))).split()


def tidy(lines: list[Line], keywords: Collection[str]) -> list[Line]:
    players = {line.keyword for line in lines if line.key}
    tidied: list[Line] = []
    for line in dropwhile(lambda line: _is_title(line, keywords, players), lines):
        last = tidied[-1] if tidied else None
        if last and not line.key and last.keyword not in keywords and len(_slots(last.value)) < 6:
            rows = (row.strip("/ ") for row in (last.value, line.value))
            tidied[-1] = last._replace(value=" / ".join(filter(None, rows)))
        else:
            with on_line(line.number):
                tidied.append(line.keyed())
    return tidied


def _slots(text: str) -> list[str]:
    return card_words(text.replace("/", " "))


def _is_title(line: Line, keywords: Collection[str], players: Collection[str]) -> bool:
    """Only what cannot be a mistyped player or keyword, which must never be dropped in silence."""
    said = _slots(line.value + ("" if line.key else line.comment))
    cards = sum(word in FACE_DOWN or is_card(word) for word in said)
    if not line.key:
        return cards < 3 and bool(said) and said[0].lower() not in keywords
    return not (
        2 * cards >= len(said)
        or cards >= 3
        or line.value.count("/") == 1
        or " ".join(said).lower() in players
        or not any(letter.isalpha() for letter in line.value)
        or difflib.get_close_matches(line.keyword[:20], list(keywords), cutoff=0.75)
    )

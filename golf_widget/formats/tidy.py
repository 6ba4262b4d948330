"""Tidies a position's lines before they are read: drops its title, and joins layouts written on several lines."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection
from itertools import takewhile

from ..game.errors import NotationError
from ..game.rules import CHOICES, MAX_SEATS
from .cards import card_words, is_card
from .lines import TextLine, on_line, words

FACE_DOWN = ("??", "?", "x", "X", "xx", "XX")

_RULE = re.compile(rf"\b(?:{'|'.join(CHOICES)}) ?=", re.IGNORECASE)
_CARD_TALK = ("drew", "took", "hand", "held", "holding", "card", "discard", "top")
_RUN_TOGETHER = re.compile(r"(?:[2-9atjqk?x][cdhs]?|10[cdhs]?| ){6,24}", re.IGNORECASE)


def tidy(lines: list[TextLine], keywords: Collection[str]) -> list[TextLine]:
    players = {line.keyword for line in lines if line.key}
    titles = list(takewhile(lambda line: _is_title(line, keywords, players), lines))
    tidied: list[TextLine] = []
    for line in lines[len(titles) :]:
        last = tidied[-1] if tidied else None
        if last and not line.key and last.keyword not in keywords and len(_slots(last.value)) < 6:
            rows = (row.strip("/ ") for row in (last.value, line.value))
            tidied[-1] = last._replace(value=" / ".join(filter(None, rows)))
        else:
            with on_line(line.number):
                tidied.append(line.keyed())
    if "turn" not in players:
        _check_titles(titles, [line for line in tidied if line.keyword not in keywords][1:MAX_SEATS])
    return tidied


def _check_titles(titles: list[TextLine], waiting: list[TextLine]) -> None:
    """A title such as "Ben to play" must not be dropped while the turn goes to the first seat."""
    for seat in waiting:
        mover = re.compile(rf"(?<!\w){re.escape(seat.keyword)}(?: to (?:play|move|draw)|'s (?:turn|move))\b")
        for title in titles:
            if mover.search(" ".join(words(f"{title.key} {title.value}".lower()))):
                with on_line(title.number):
                    raise NotationError(f"a title does not say whose turn it is: add the line `turn: {seat.key}`")


def _slots(text: str) -> list[str]:
    return card_words(text.replace("/", " "))


def _is_title(line: TextLine, keywords: Collection[str], players: Collection[str]) -> bool:
    """Only what cannot be a mistyped player or keyword, which must never be dropped in silence."""
    said = _slots(line.value + ("" if line.key else line.comment))
    cards = sum(word in FACE_DOWN or is_card(word) for word in said)
    if _RULE.search(line.value):
        return False
    if cards and (line.keyword if line.key else said[0].lower()) in _CARD_TALK:
        return False
    if not line.key:
        is_sentence = len(said) > 2 and said[-1].endswith("?") and not cards
        return cards < 3 and bool(said) and (is_sentence or said[0].lower() not in keywords)
    return not (
        2 * cards >= len(said)
        or cards >= 3
        or _RUN_TOGETHER.fullmatch(line.value[:60])
        or line.value.count("/") == 1
        or " ".join(said).lower() in players
        or not any(letter.isalpha() for letter in line.value)
        or difflib.get_close_matches(line.keyword[:20], list(keywords), cutoff=0.75)
    )

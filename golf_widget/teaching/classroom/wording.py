"""Tells a correction of some words from a change to what they say."""

from __future__ import annotations

import re
import unicodedata
from collections import Counter
from difflib import SequenceMatcher
from functools import lru_cache
from typing import NamedTuple

_MOST_WORDS = 300
"""Texts that differ are compared by this many words."""
_WORD = re.compile(r"(?:(?<!\w)-)?\d+(?:\.\d+)?|[^\W\d_]+|[+/<>=%\u00d7\u00f7\u2660-\u2667]")
_LIKENESS_OF_A_SLIP = 0.75

_SYNONYMS = (
    "not no never cannot without except false; yes true; 0 zero nothing none; 1 one; 2 two; 3 three; 4 four; 5 five;"
    "6 six; 7 seven; 8 eight; 9 nine; 10 ten; ace; jack j; queen q; king k; joker; red; black; \u2660 spade;"
    "\u2665 heart; \u2666 diamond; \u2663 club; stock; pile; pair; row; column; knock; discard; keep; top; bottom;"
    "left; middle; up; down; first; second; third; last; before; after; odd; even; win; lose;"
    "likely chance probability odds; unlikely;"
    "more most higher highest high greater larger above over; less least lower lowest low fewer smaller below under;"
    "best better good; worst worse bad; always; sometimes; plus +; minus; <; >; /; \u00d7; \u00f7"
)
_TERMS = {word: words.split()[0] for words in _SYNONYMS.split(";") for word in words.split()}
"""These words decide what a question about cards asks. Each stands for the first of its synonyms."""


class Change(NamedTuple):
    """This is how one text differs from another, once slips of spelling are set aside."""

    likeness: float
    """The likeness runs from 0 to 1, where only the spelling differs."""
    contradicts: bool
    """A card, a number or the like has given way to another, or a "not" has come or gone."""
    keeps_terms: bool
    """Both texts name the same cards, numbers and the like, or neither names any."""
    terms: int
    """The earlier text names this many."""

    @property
    def is_respelling(self) -> bool:
        return self.likeness == 1


@lru_cache(maxsize=4096)
def words_of(text: str) -> tuple[str, ...]:
    """Capitals, accents, punctuation and Markdown are left out."""
    text = unicodedata.normalize("NFKD", text.casefold()).replace("\u2212", "-")
    text = re.sub("[\u0300-\u036f]", "", re.sub("n['\u2019]t\\b", " not", text))
    return tuple(_WORD.findall(text)) or (text.strip(),)


def change(before: str, after: str) -> Change:
    old, new = list(words_of(before)[:_MOST_WORDS]), list(words_of(after)[:_MOST_WORDS])
    if "".join(old) == "".join(new) and _figures(old) == _figures(new):
        old = new
    for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
        for at in range(start, end) if tag == "replace" else ():
            old[at] = next((word for word in new[new_start:new_end] if _is_slip(old[at], word)), old[at])
    were, are = ([term for word in words if (term := _term(word))] for words in (old, new))
    has_gone, has_come = Counter(were) - Counter(are), Counter(are) - Counter(were)
    is_exchanged = were != are and bool(has_gone) == bool(has_come)
    likeness = SequenceMatcher(None, old, new, autojunk=False).ratio()
    return Change(likeness, is_exchanged or "not" in has_gone + has_come, were == are, len(were))


def _figures(words: list[str]) -> list[str]:
    return [word for word in words if word[-1:].isdigit()]


def _term(word: str) -> str | None:
    if word[-1:].isdigit():
        return word
    return _TERMS.get(word) or _TERMS.get(word.removesuffix("s")) or _TERMS.get(word.removesuffix("es"))


def _is_slip(typed: str, meant: str) -> bool:
    if _term(typed) and _term(meant):
        return _term(typed) == _term(meant)
    shorter, longer = sorted((typed, meant), key=len)
    if _figures([typed, meant]) or longer in (f"{prefix}{shorter}" for prefix in ("un", "im", "in", "dis", "non")):
        return False
    return sorted(typed) == sorted(meant) or SequenceMatcher(None, typed, meant).ratio() >= _LIKENESS_OF_A_SLIP

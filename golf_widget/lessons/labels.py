"""What looks like a label, such as `- **Hint 2:**`, and which keyword it stands for."""

from __future__ import annotations

import difflib
import re
from functools import lru_cache
from typing import NamedTuple

KEYWORDS = ("move", "instead", "mark", "seat", "question", "hint", "right", "wrong")
UNDER_A_QUESTION = ("hint", "right", "wrong")

_SPELLINGS = {word: word for word in KEYWORDS} | {"moves": "move", "marks": "mark", "answer": "right"}
_SPELLINGS |= {"discuss": "open"}
_OTHER_WORDS = {
    "open": ("open question", "discussion question"),
    "hint": ("hints", "clue"),
    "right": ("answers", "correct", "solution", "right answer", "right move", "correct answer", "correct move"),
    "wrong": ("incorrect", "wrong answer", "wrong move", "incorrect answer", "incorrect move"),
}
_MEANINGS = _SPELLINGS | {word: kind for kind, words in _OTHER_WORDS.items() for word in words}

_BULLET = r"(?:[-*+\u2013\u2014\u2022]|\d{1,3}[.)]) ++"
_EXACT = re.compile(rf" *+({_BULLET})?([*_]{{0,2}})([a-z]{{1,12}})(?: \(.{{1,200}}?\))?(?: *+:\2|\2 *+:) *", re.I)
_WORDS = r"(?P<words>[^\W\d_]{1,15}+(?: [^\W\d_]{1,15}+){0,2}?)(?: ?#?\d{1,3}[a-z]?)?(?: ?\([^()]{1,200}+\))?"
_LEAD = r" *+(?P<lead>(?:\(?\w{1,3}\) |\d{1,3}\. |[a-z]\. |o |\[.\] |<[a-z]{1,6}>|[^\w`\"\u201c]|_){0,12}+)"
_CLOSE = r"(?:[*_\\]|</[a-z]{1,6}>)"
_LOOSE = re.compile(rf"{_LEAD}{_WORDS}{_CLOSE}*+ *+[:\uff1a](?!//){_CLOSE}*+ *", re.I)
_NO_COLON = re.compile(rf"{_LEAD}{_WORDS}(?:\.?[*_]{{2}}[ =\u2013\u2014-]*+| ++[=\u2013\u2014\u2192-]++>? ++)", re.I)
_OPEN = re.compile(r"\(open\)", re.I)
_TICKED = re.compile(rf" *+(?:{_BULLET})?(?:\[x\]|[\u2713\u2714\u2705])", re.I)
_ASKING = "|".join(word for word, kind in _MEANINGS.items() if kind in UNDER_A_QUESTION)
_LATER = re.compile(
    rf"(?<=[^\s*+>-]) ++(?=\*\*(?:{'|'.join(_MEANINGS)})(?: \d+)?(?::\*\*|\*\*:))"
    rf"|(?<=[?.]) ++(?=[(\[]?(?:{_ASKING})(?: \d+)?:)",
    re.I,
)


class Label(NamedTuple):
    kind: str
    """The keyword that it stands for, or "" if there is none."""
    words: str
    rest: str
    is_marked: bool
    """Whether a bullet, bold or some other sign sets it apart from a sentence."""


def exact_label(line: str) -> Label | None:
    """A label of one word, written as the format has it. One that is no keyword counts only in a list, in bold."""
    found = _EXACT.match(line)
    if not found or not ((kind := _SPELLINGS.get(found[3].lower(), "")) or (found[1] and found[2])):
        return None
    if kind == "question" and _OPEN.search(found[0]):
        kind = "open"
    return Label(kind, found[3], line[found.end() :].strip(), bool(found[1] or found[2]))


def loose_label(line: str, *, asking: bool = False) -> Label | None:
    """Up to three words and a number, before a colon. Under a question, bold, a dash or a tick may stand for that."""
    found = _LOOSE.match(line)
    if not found and asking:
        if _TICKED.match(line):
            return Label("", "", line, True)
        found = _NO_COLON.match(line)
        if found and _meaning(found["words"]) not in UNDER_A_QUESTION:
            return None
    if not found:
        return None
    return Label(_meaning(found["words"]), found["words"], line[found.end() :].strip(), bool(found["lead"]))


def _meaning(words: str) -> str:
    return _MEANINGS.get(words.lower()) or _MEANINGS.get(words.lower().removesuffix("s") if " " in words else "", "")


@lru_cache(maxsize=256)
def nearest_keyword(word: str) -> str | None:
    """The keyword that a word may be a misspelling of."""
    return next(iter(difflib.get_close_matches(word.lower(), list(_SPELLINGS), n=1, cutoff=0.75)), None)


def split_at_labels(line: str) -> list[str]:
    """A line, cut before each label that stands further along it."""
    first = _LOOSE.match(line)
    start = first.end() if first else 0
    head, *others = _LATER.split(line[start:])
    return [line[:start] + head, *others]

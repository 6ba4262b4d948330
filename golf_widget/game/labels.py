"""The grammar of a line that starts with a label, such as `pile:`, `- **Hint 2:**` or `Deal code:`.

A label is an optional bullet, some words that may be in bold, and a colon. Each format brings its own `Keywords`.
In a position or a record the words may be any player's name, so those formats only need `without_marks`.
"""

from __future__ import annotations

import re
from collections.abc import Mapping
from difflib import get_close_matches
from functools import cache, lru_cache
from typing import NamedTuple

_BULLET = r"[-*+\u2013\u2014\u2022\u00b7\uf0b7]"
"""The last three are the bullets that word processors write."""
LIST_MARK = rf"(?:{_BULLET}|\d{{1,3}}[.)]) ++"

_MARKED_NAME = re.compile(rf"(?:{_BULLET}\s++)?(?:\*\*(?P<name>[^*:]++)(?::\*\*|\*\*:))?")

_EXACT = re.compile(
    rf" *+(?P<list_mark>{LIST_MARK})?(?P<bold>[*_]{{0,2}})(?P<word>[a-z]{{1,12}})(?: \((?P<remark>.{{1,200}}?)\))?"
    r"(?: *+:(?P=bold)|(?P=bold) *+:) *",
    re.I,
)

# A loose label may follow any mixture of `a)`, `1.`, `[x]`, `<b>` and signs, and may end in a number or a remark.
_MARKS = r" *+(?P<marks>(?:\(?\w{1,3}\) |\d{1,3}\. |[a-z]\. |o |\[.\] |<[a-z]{1,6}>|[^\w`\"\u201c]|_){0,12}+)"
_WORDS = (
    r"(?P<words>[^\W\d_]{1,15}+(?: [^\W\d_]{1,15}+){0,2}?)(?: ?#?\d{1,3}[a-z]?)?(?: ?\((?P<remark>[^()]{1,200}+)\))?"
)
_END_OF_BOLD = r"(?:[*_\\]|</[a-z]{1,6}>)*+"
_LOOSE = re.compile(rf"{_MARKS}{_WORDS}{_END_OF_BOLD} *+[:\uff1a](?!//){_END_OF_BOLD} *", re.I)
_NO_COLON = re.compile(
    rf"{_MARKS}{_WORDS}(?:\.?[*_]{{2}}(?: *+(?:[=\u2014]|[-\u2013]++(?![\d.])))* *+| ++[=\u2013\u2014\u2192-]++>? ++)",
    re.I,
)


class Label(NamedTuple):
    """The label that a line starts with, and the rest of that line."""

    keyword: str
    """This is the keyword that the words stand for, or "" if they stand for none."""
    words: str
    rest: str
    is_marked: bool
    """A marked label is set apart from a sentence by a bullet, bold or some other sign."""
    remark: str = ""
    """A remark stands in brackets before the colon, as in `Move (Ann):`."""


class Keywords:
    """The labels that one format knows. `spellings` and `synonyms` map words in lower case to their keyword.

    Only a spelling makes an exact label, or is offered in place of a misspelt word.
    """

    def __init__(self, spellings: Mapping[str, str], synonyms: Mapping[str, str] | None = None) -> None:
        self.spellings = spellings
        self.meanings = {**spellings, **(synonyms or {})}

    def exact(self, line: str) -> Label | None:
        """Reads a label of one word, written as the format has it. An unknown word counts only in a list, in bold."""
        if not (found := _EXACT.match(line)):
            return None
        keyword, marks = self.spellings.get(found["word"].lower(), ""), found.group("list_mark", "bold")
        label = Label(keyword, found["word"], _rest(found), any(marks), found["remark"] or "")
        return label if keyword or all(marks) else None

    def loose(self, line: str) -> Label | None:
        """Reads up to three words before a colon, whatever they are and however they are marked."""
        return self._label(_match_loosely(line))

    def without_colon(self, line: str) -> Label | None:
        """Reads words that end in bold or a dash where the colon should be, as in `**Answer** pile`."""
        return self._label(_NO_COLON.match(line))

    def nearest(self, word: str) -> str | None:
        """Returns the spelling that a word may be a slip for."""
        return _nearest(word.lower(), tuple(self.spellings))

    def _label(self, found: re.Match[str] | None) -> Label | None:
        if not found:
            return None
        keyword = self.meanings.get(found["words"].lower(), "")
        return Label(keyword, found["words"], _rest(found), bool(found["marks"]), found["remark"] or "")


def without_marks(line: str) -> str:
    """Takes off a bullet and the bold of a label. A number stays, since it may be part of a name."""
    found = _MARKED_NAME.match(line)
    assert found
    return (f"{found['name']}:" if found["name"] else "") + line[found.end() :]


def split_at_labels(line: str, in_bold: tuple[str, ...], after_a_sentence: tuple[str, ...] = ()) -> list[str]:
    """Cuts a line before each label that stands further along it. The arguments say which words count, and where."""
    if ":" not in line:
        return [line]
    first = _match_loosely(line)
    start = first.end() if first else 0
    head, *others = _gap_before_a_label(in_bold, after_a_sentence).split(line[start:])
    return [line[:start] + head, *others]


@cache
def _gap_before_a_label(in_bold: tuple[str, ...], after_a_sentence: tuple[str, ...]) -> re.Pattern[str]:
    gaps = [rf"(?<=[^\s*+>-]) ++(?=\*\*(?:{'|'.join(in_bold)})(?: \d+)?(?::\*\*|\*\*:))"]
    if after_a_sentence:
        gaps.append(rf"(?<=[?.]) ++(?=[(\[]?(?:{'|'.join(after_a_sentence)})(?: \d+)?:)")
    return re.compile("|".join(gaps), re.I)


def _match_loosely(line: str) -> re.Match[str] | None:
    """Most lines of prose have no colon, and looking for one is much quicker than the pattern."""
    return _LOOSE.match(line) if ":" in line or "\uff1a" in line else None


@lru_cache(maxsize=256)
def _nearest(word: str, spellings: tuple[str, ...]) -> str | None:
    return next(iter(get_close_matches(word, spellings, n=1, cutoff=0.75)), None)


def _rest(found: re.Match[str]) -> str:
    return found.string[found.end() :].strip()

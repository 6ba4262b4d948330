"""Compares people's names as a class writes them: in any case, in either order, and with or without accents."""

import re
import unicodedata
from difflib import SequenceMatcher
from functools import lru_cache

_ALIKE = 0.75
"""Two spellings of one name share at least this much of their letters."""


def folded(name: str) -> str:
    """A name is folded to one case and one spacing, and keeps its accents."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


@lru_cache(maxsize=8192)  # A roll call compares every student with every name on the roster.
def words_of(name: str) -> tuple[str, ...]:
    """The words come sorted, without the accents of Latin letters. A name with no letter or digit is one word."""
    plain = re.sub("['\u2019\u0300-\u036f]", "", unicodedata.normalize("NFKD", folded(name)))
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in plain)
    return tuple(sorted(spaced.split())) or (folded(name),)


def is_short_for(short: str, full: str) -> bool:
    """A short form leaves words out or cuts them to initials, as "Ann" and "Ann L." do for "Lee, Ann"."""
    left, wanted = list(words_of(full)), sorted(words_of(short), key=len, reverse=True)
    if wanted[0] not in left:
        return False
    for word in wanted:
        found = word if word in left else next((each for each in left if each[0] == word), None)
        if found is None:
            return False
        left.remove(found)
    return True


def is_respelling(one: str, other: str) -> bool:
    """One name could be a correction of the other."""
    if is_short_for(one, other) or is_short_for(other, one):
        return True
    ours, theirs = set(words_of(one)), set(words_of(other))
    # A family name that both have says nothing, so only the words that differ are compared.
    return SequenceMatcher(None, " ".join(sorted(ours - theirs)), " ".join(sorted(theirs - ours))).ratio() >= _ALIKE


def mentions(path: str, name: str) -> tuple[int, int]:
    """A path mentions a name this many times in whole words, and this many times within words."""
    in_path, wanted = words_of(path), words_of(name)
    return sum(map(in_path.count, wanted)), sum(map(" ".join(in_path).count, wanted))

"""The odds of a draw that a lesson quotes or asks for, held to a count of the cards."""

from __future__ import annotations

import re
from fractions import Fraction

from ..game import Card, GolfError, Position
from ..game.errors import brief
from .numbers import NUMBER, Number, Target

_WORDS = "ace two three four five six seven eight nine ten jack queen king joker"
_RANKS = dict(zip(_WORDS.split(), ["A", *map(str, range(2, 11)), "J", "Q", "K", "Jk"], strict=True)) | {"deuce": "2"}
_RANK = rf"`?(?:{'|'.join(_RANKS)}|10|[2-9]|(?-i:Jk|[AJQK]))`?(?!\w)"
_ONE = rf"(?:an? |another |the last )?{_RANK}"
_DRAW = (
    r"\b(?:chances?|probability|odds) (?:of drawing|to draw|that \w+ draws?) "
    rf"(?P<ranks>{_ONE}(?:(?:,|,? or) {_ONE})*+)(?: or (?P<way>less|lower|better|more|higher|worse))?"
    r"(?: (?:from the stock|next|now|here))*+"
)
_SAYS = rf" (?P<verb>is|are|was|were|=) (?:about |only |just |exactly )?[`$]?(?P<figure>{NUMBER})(?![\d%]| to \d|:\d)"

CLAIM = re.compile((_DRAW + _SAYS).replace(" ?", r"\s?").replace(" ", r"(?:[\s>]++)"), re.I)
"""As in "the chance of drawing a king is 4/45". It may wrap, even inside a block quote."""
ASKED = re.compile((_DRAW + r"\s*+[?.(]").replace(" ", r"\s++"), re.I)


def chance(said: re.Match[str], position: Position) -> tuple[int, int]:
    """How many of the cards that the stock could bring are among those named, and how many it could bring."""
    pool = position.unseen if position.stock is None else position.stock
    if not pool or position.is_over:
        raise GolfError(f"the prose speaks of {brief(said[0])}, but no card can be drawn on this page")
    named = [word.strip("`") for word in re.findall(_RANK, said["ranks"], re.I)]
    ranks = {_RANKS.get(word.lower(), word) for word in named}
    points = position.rules.points
    worth = [points[card.rank] for card in position.deck if card.rank in ranks]

    def is_named(card: Card) -> bool:
        if not said["way"] or not worth:
            return card.rank in ranks
        is_low = said["way"].lower() in ("less", "lower", "better")
        return points[card.rank] <= max(worth) if is_low else points[card.rank] >= min(worth)

    return sum(map(is_named, pool)), len(pool)


def holds(stated: Target, count: int, pool: int) -> bool:
    value = Fraction(count, pool)
    return stated.number.is_rounded(value) or abs(stated.number.value - value) <= (stated.tolerance or 0)


def written_like(stated: Number, text: str, count: int, pool: int) -> str:
    """The true figure, in the form that the teacher chose."""
    if stated.is_percentage:
        return f"{100 * count / pool:.1f}%"
    if not stated.is_fraction:
        return f"{count / pool:.3f}"
    return f"{count}{found[0] if (found := re.search(' in | out of ', text)) else '/'}{pool}"

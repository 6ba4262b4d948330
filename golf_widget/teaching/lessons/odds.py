"""Checks the odds of a draw that a lesson quotes or asks for, by counting the cards."""

from __future__ import annotations

import re
from collections.abc import Iterator
from fractions import Fraction

from ...game import Card, GolfError, Position
from ...game.errors import brief
from .numerals import NUMBER, Number
from .questions import Dispute
from .targets import Target, read_target

_NAMES = "ace two three four five six seven eight nine ten jack queen king joker"
_RANKS = dict(zip(_NAMES.split(), ["A", *map(str, range(2, 11)), "J", "Q", "K", "Jk"], strict=True)) | {"deuce": "2"}
_RANK = rf"`?(?:{'|'.join(_RANKS)}|10|[2-9]|(?-i:Jk|[AJQK]))`?(?!\w)"
_CARD = rf"(?:an? |another |the last )?{_RANK}"
_DRAW = (
    r"\b(?:chances?|probability|odds) (?:of drawing|to draw|that \w+ draws?) "
    rf"(?P<ranks>{_CARD}(?:(?:,|,? or) {_CARD})*+)(?: or (?P<way>less|lower|better|more|higher|worse))?"
    r"(?: (?:from the stock|next|now|here))*+"
)
_SAYS = rf" (?P<verb>is|are|was|were|=) (?:about |only |just |exactly )?[`$]?(?P<figure>{NUMBER})(?![\d%]| to \d|:\d)"

ODDS_CLAIM = re.compile((_DRAW + _SAYS).replace(" ?", r"\s?").replace(" ", r"(?:[\s>]++)"), re.I)
"""A claim reads like "the chance of drawing a king is 4/45". It may wrap, even inside a block quote."""
ODDS_ASKED = re.compile((_DRAW + r"\s*+[?.(]").replace(" ", r"\s++"), re.I)
"""A prompt asks for odds with words like "the chance of drawing a king?"."""


def dispute_odds(line: int, draw: re.Match[str], position: Position, figure: str) -> Iterator[Dispute]:
    """A figure is disputed if it is not the chance of the draw. `draw` is a match of `ODDS_CLAIM` or `ODDS_ASKED`."""
    try:
        stated = read_target(" ".join(figure.replace(">", " ").split()))
        count, pool = _chance(draw, position)
    except GolfError as error:
        yield Dispute(line, str(error))
        return
    if not _holds(stated, count, pool):
        right = _written_like(stated.number, figure, count, pool)
        message = f"the chance of that draw is given as {figure}, but {count} of {pool} cards make it {right}"
        yield Dispute(line, message, (figure, right) if stated.tolerance is None else None)


def _chance(draw: re.Match[str], position: Position) -> tuple[int, int]:
    """The chance is the count of the named cards that the stock could bring, and the count of all that it could."""
    pool = position.unseen if position.stock is None else position.stock
    if not pool or position.is_over:
        raise GolfError(f"the prose speaks of {brief(draw[0])}, but no card can be drawn on this page")
    named = [word.strip("`") for word in re.findall(_RANK, draw["ranks"], re.I)]
    ranks = {_RANKS.get(word.lower(), word) for word in named}
    points = position.rules.points
    worth = [points[card.rank] for card in position.deck if card.rank in ranks]

    def is_named(card: Card) -> bool:
        if not draw["way"] or not worth:
            return card.rank in ranks
        is_low = draw["way"].lower() in ("less", "lower", "better")
        return points[card.rank] <= max(worth) if is_low else points[card.rank] >= min(worth)

    return sum(map(is_named, pool)), len(pool)


def _holds(stated: Target, count: int, pool: int) -> bool:
    value = Fraction(count, pool)
    return stated.number.is_rounded(value) or abs(stated.number.value - value) <= (stated.tolerance or 0)


def _written_like(stated: Number, text: str, count: int, pool: int) -> str:
    """The true figure is written in the form that the teacher chose."""
    if stated.is_percentage:
        return f"{100 * count / pool:.1f}%"
    if not stated.is_fraction:
        return f"{count / pool:.3f}"
    return f"{count}{found[0] if (found := re.search(' in | out of | of ', text)) else '/'}{pool}"

"""The deck, and cards as they are shown and as people type them."""

from __future__ import annotations

import re
from typing import NamedTuple

from .errors import NotationError, brief
from .text import words

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("c", "d", "h", "s")
JOKER = "Jk"
"""Jokers have this rank. In place of a suit, one is red and one is black."""
POINTS = dict(zip((*RANKS, JOKER), (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2), strict=True))
RANK_WORDS = {
    **{"A": "ace", "2": "two", "3": "three", "4": "four", "5": "five", "6": "six", "7": "seven", "8": "eight"},
    **{"9": "nine", "10": "ten", "J": "jack", "Q": "queen", "K": "king", JOKER: "joker"},
}
ONE_TOO_MANY = {2: "third", 4: "fifth", 8: "ninth"}
"""Given how many cards a rank has, this names the one after the last."""

SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠", "r": "★", "b": "★"}
"""Each suit is shown by its sign."""
_SUIT_SIGNS = "♣♦♥♠♧♢♡♤❤"
_SUIT_LETTERS = str.maketrans(_SUIT_SIGNS, "cdhscdhsh", "\ufe0e\ufe0f")
_SIGN = re.compile(f" ?([{_SUIT_SIGNS}])[\ufe0e\ufe0f]?")
_SIGN_FIRST = re.compile(f"([{_SUIT_SIGNS}])[\ufe0e\ufe0f]? ?(10|[2-9atjqk])", re.I)
_STARTS_WITH_SIGN = re.compile(f"[?x ]*+[{_SUIT_SIGNS}]", re.I)
_CARD = re.compile(r"(10|[2-9atjqk])([cdhs]?)|(?:jk|joker|🃏)([rb]?)")


class Card(NamedTuple):
    rank: str
    suit: str

    @classmethod
    def from_text(cls, text: Card | str) -> Card:
        rank, suit = read_card(str(text) if isinstance(text, Card) else text)
        if not suit:
            raise NotationError(f"{brief(text)} has no suit: add {' or '.join(suits_of(rank))}")
        return cls(rank, suit)

    @property
    def points(self) -> int:
        """These are the usual points. `Rules.points` has those of a table."""
        if self.rank not in POINTS:
            raise NotationError(f"{brief(self.rank)} is not a rank: the ranks are {', '.join(POINTS)}")
        return POINTS[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card.from_text({str(self)!r})"


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
JOKERS = (Card(JOKER, "r"), Card(JOKER, "b"))

CardName = Card | str | int
"""A real card is named by a `Card`, by its text, or by its rank alone."""


def suits_of(rank: str) -> tuple[str, ...]:
    return tuple(card.suit for card in JOKERS) if rank == JOKER else SUITS


def card_words(text: str) -> list[str]:
    """Split text into cards.

    A suit's sign ends a card, whatever spaces are round it, unless the first card has its sign in front.
    """
    spaced = " ".join(words(text))
    if _STARTS_WITH_SIGN.match(spaced):
        spaced = _SIGN_FIRST.sub(r" \2\1", spaced)
    return _SIGN.sub(r"\1 ", spaced).split()


def is_card(text: str) -> bool:
    return bool(_CARD.fullmatch(text.lower().translate(_SUIT_LETTERS)))


def read_card(text: object) -> tuple[str, str]:
    """Return the rank and suit in `text`. The suit is empty where it was left out."""
    found = _CARD.fullmatch(text.strip().lower().translate(_SUIT_LETTERS)) if isinstance(text, str) else None
    if not found:
        raise NotationError(f"{brief(text)} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (c, d, h, s)")
    return (found[1].upper().replace("T", "10"), found[2]) if found[1] else (JOKER, found[3])

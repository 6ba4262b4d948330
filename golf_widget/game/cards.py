"""The deck."""

from __future__ import annotations

import re
from typing import NamedTuple

from .errors import NotationError, brief

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("c", "d", "h", "s")
JOKER = "Jk"
"""The jokers' rank. In place of a suit, one is red and one is black."""
POINTS = dict(zip((*RANKS, JOKER), (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2), strict=True))

SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠", "r": "★", "b": "★"}
"""How each suit is shown."""
SUIT_SIGNS = "♣♦♥♠♧♢♡♤❤"
"""Every sign that is read as a suit."""
_SUIT_LETTERS = str.maketrans(SUIT_SIGNS, "cdhscdhsh", "\ufe0e\ufe0f")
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
        if self.rank not in POINTS:
            raise NotationError(f"{brief(self.rank)} is not a rank: the ranks are {', '.join(POINTS)}")
        return POINTS[self.rank]

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"Card.from_text({str(self)!r})"


DECK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
JOKERS = (Card(JOKER, "r"), Card(JOKER, "b"))


def suits_of(rank: str) -> tuple[str, ...]:
    return tuple(card.suit for card in JOKERS) if rank == JOKER else SUITS


def is_card(text: str) -> bool:
    return bool(_CARD.fullmatch(text.lower().translate(_SUIT_LETTERS)))


def read_card(text: str) -> tuple[str, str]:
    """The rank and suit in `text`. The suit is empty where it was left out."""
    found = _CARD.fullmatch(text.strip().lower().translate(_SUIT_LETTERS)) if isinstance(text, str) else None
    if not found:
        raise NotationError(f"{brief(text)} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (c, d, h, s)")
    return (found[1].upper().replace("T", "10"), found[2]) if found[1] else (JOKER, found[3])

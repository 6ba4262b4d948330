"""The deck."""

from __future__ import annotations

from typing import NamedTuple

from .errors import NotationError, brief

RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = ("c", "d", "h", "s")
JOKER = "Jk"
"""The jokers' rank. In place of a suit, one is red and one is black."""
POINTS = dict(zip((*RANKS, JOKER), (1, -2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 0, -2), strict=True))


class Card(NamedTuple):
    rank: str
    suit: str

    @classmethod
    def from_text(cls, text: Card | str) -> Card:
        from ..formats.cards import read_whole_card

        return read_whole_card(text)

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
ONE_TOO_MANY = {2: "third", 4: "fifth", 8: "ninth"}
"""By the copies that there are of a rank."""


def suits_of(rank: str) -> tuple[str, ...]:
    return tuple(card.suit for card in JOKERS) if rank == JOKER else SUITS

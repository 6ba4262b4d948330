"""Cards as they are shown, and as people type them: in either case, with a suit's letter, its sign or no suit."""

import re

from ..game.cards import JOKER, Card, suits_of
from ..game.errors import NotationError, brief
from .lines import words

SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠", "r": "★", "b": "★"}
"""How each suit is shown."""
_SUIT_SIGNS = "♣♦♥♠♧♢♡♤❤"
_SUIT_LETTERS = str.maketrans(_SUIT_SIGNS, "cdhscdhsh", "\ufe0e\ufe0f")
_SIGN = re.compile(f" ?([{_SUIT_SIGNS}])[\ufe0e\ufe0f]?")
_SIGN_FIRST = re.compile(f"([{_SUIT_SIGNS}])[\ufe0e\ufe0f]? ?(10|[2-9atjqk])", re.I)
_STARTS_WITH_SIGN = re.compile(f"[?x ]*+[{_SUIT_SIGNS}]", re.I)
_CARD = re.compile(r"(10|[2-9atjqk])([cdhs]?)|(?:jk|joker|🃏)([rb]?)")


def card_words(text: str) -> list[str]:
    """A suit's sign ends a card, whatever spaces are round it, unless the first card has its sign in front."""
    spaced = " ".join(words(text))
    if _STARTS_WITH_SIGN.match(spaced):
        spaced = _SIGN_FIRST.sub(r" \2\1", spaced)
    return _SIGN.sub(r"\1 ", spaced).split()


def is_card(text: str) -> bool:
    return bool(_CARD.fullmatch(text.lower().translate(_SUIT_LETTERS)))


def read_card(text: str) -> tuple[str, str]:
    """The rank and suit in `text`. The suit is empty where it was left out."""
    found = _CARD.fullmatch(text.strip().lower().translate(_SUIT_LETTERS)) if isinstance(text, str) else None
    if not found:
        raise NotationError(f"{brief(text)} is not a card: write a rank (A, 2 to 10, J, Q, K) and a suit (c, d, h, s)")
    return (found[1].upper().replace("T", "10"), found[2]) if found[1] else (JOKER, found[3])


def read_whole_card(text: Card | str) -> Card:
    """A card whose suit is given."""
    rank, suit = read_card(str(text) if isinstance(text, Card) else text)
    if not suit:
        raise NotationError(f"{brief(text)} has no suit: add {' or '.join(suits_of(rank))}")
    return Card(rank, suit)

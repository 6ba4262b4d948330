"""Suits for real cards that were named by rank alone. A position holds whole cards, so each is lent a suit."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from .cards import Card, suits_of


class Sighting(NamedTuple):
    """A card as it was named, and every card of that rank that could have come to light there, in order."""

    named: Card
    possible: Sequence[Card]


def fitted_suits(rank: str, sightings: Iterable[Sighting]) -> list[str]:
    """Suits for one rank's sightings in a hole that was played through with the first possible card each time.

    They agree with every suit that was named, and are the first that do in the alphabet. The list stops short at a
    sighting that nothing fits. A card from a reshuffled stock may be any of its rank there, so all ways are kept.
    """
    suits = suits_of(rank)
    ways: dict[tuple[str, ...], list[str]] = {suits: []}  # From the true suit of each card played, to the suits so far.
    for named, possible in sightings:
        played = suits.index(possible[0].suit)
        fitting = [
            ([*so_far, true[twin]], _swapped(true, played, twin))
            for true, so_far in ways.items()
            for twin in (suits.index(card.suit) for card in possible)
            if named.suit in ("", true[twin])
        ]
        if not fitting:
            break
        ways = {true: so_far for so_far, true in sorted(fitting, reverse=True)}
    return min(ways.values())


def _swapped(suits: tuple[str, ...], first: int, second: int) -> tuple[str, ...]:
    changed = list(suits)
    changed[first], changed[second] = suits[second], suits[first]
    return tuple(changed)

"""Moves as numbers, and a position as a vector. Trained agents depend on both orders."""

from collections import Counter
from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from ..game import JOKER, RANKS, SUITS, Card, Move, Position, Rules
from ..game.moves import DISCARD, FLIPS, KNOCK, PASS, PILE, STOCK, SWAPS
from ..game.rules import MAX_HOLES, MAX_TURNS
from ..game.shapes import SIX

ACTIONS = (*FLIPS[: SIX.slots], STOCK, PILE, *SWAPS[: SIX.slots], DISCARD, PASS)
"""With six cards, each action plays the move at its index here."""

_RANKS = (*RANKS, JOKER)
_WIDEST_LEAD = 100


def actions_for(rules: Rules) -> tuple[Move, ...]:
    """Return `ACTIONS`, and then any that these rules add: the further slots' flips, their swaps, and the knock."""
    further = slice(SIX.slots, rules.shape.slots)
    return (*ACTIONS, *FLIPS[further], *SWAPS[further], *[KNOCK] * rules.knock)


def action_mask(position: Position, seat: int) -> NDArray[np.int8]:
    legal = position.legal_moves() if seat == position.turn else ()
    return np.array([move in legal for move in actions_for(position.rules)], np.int8)


def observation(position: Position, seat: int) -> NDArray[np.float32]:
    """Encode a position from 0 to 1, with `seat` first. Only a `Position` goes in, so no hidden card can come out."""
    seats = [(seat + offset) % len(position.names) for offset in range(len(position.names))]
    totals = position.totals or (0,) * len(seats)
    numbers: list[float] = []
    for each in seats:
        for card in position.layouts[each]:
            numbers += _rank(card)
        behind = min(totals[each] - min(totals), _WIDEST_LEAD) / _WIDEST_LEAD
        numbers += [each == position.turn and not position.is_over, each == position.out, behind]
    numbers += [*_rank(position.pile[-1] if position.pile else None), *_rank(position.held)]
    for cards in (position.pile, position.unseen, position.stock or ()):
        numbers += _shares(cards, position)
    numbers += [position.drawn is not None, position.taken is not None, position.discarded]
    numbers += [position.stock is not None, position.is_last_stock, position.stock_size / len(position.deck)]
    numbers += [position.turns / MAX_TURNS, ((position.holes or 1) - (position.hole or 1)) / MAX_HOLES]
    return np.array(numbers, np.float32)


def _rank(card: Card | None) -> list[bool]:
    """Return one flag for each rank, and a last one for no card to see."""
    return [*(card is not None and card.rank == rank for rank in _RANKS), card is None]


def _shares(cards: Iterable[Card], position: Position) -> list[float]:
    """Return the share of each rank's cards that is among these."""
    counts = Counter(card.rank for card in cards)
    return [counts[rank] / (len(SUITS) * position.decks) for rank in _RANKS]

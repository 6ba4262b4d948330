"""The cards still to come."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..evaluation.holes import Holes
from ..evaluation.moves import search_for
from ..evaluation.ranks import count_ranks, margins
from ..evaluation.search import MATCH_WIN, SCORE
from ..game import RANKS, Move, Position
from ..game.moves import DISCARD, SWAPS


@dataclass(frozen=True)
class NextCard:
    rank: str
    count: int
    """How many of the cards that the stock could bring have this rank."""
    chance: float
    reply: Move
    """Expert's move on drawing it."""
    margin: float
    match_win: float | None
    """On a match's last hole."""


def unseen_ranks(position: Position) -> dict[str, int]:
    """By rank, the cards never seen: face down or, before the reshuffle, in the stock."""
    return dict(zip(RANKS, count_ranks(position.unseen), strict=True))


def next_cards(position: Position) -> tuple[NextCard, ...]:
    """Each rank that a draw could bring; nothing unless the mover is about to draw."""
    if "stock" not in position.legal_moves():
        return ()
    counts = count_ranks(position.unseen if position.stock is None else position.stock)
    ranks, search = np.flatnonzero(counts), search_for(position)
    values = search.places(Holes.of([position]).pick(np.zeros_like(ranks)).drawing(ranks)).values
    return tuple(
        NextCard(
            rank=RANKS[rank],
            count=counts[rank],
            chance=counts[rank] / sum(counts),
            reply=(*SWAPS, DISCARD)[place],
            margin=float(margins(places[place, SCORE])[0]),
            match_win=float(places[place, MATCH_WIN, 0]) if search.totals else None,
        )
        for rank, places, place in zip(ranks, values, search.utility(values).argmax(1), strict=True)
    )

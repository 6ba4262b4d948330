"""The cards still to come."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..evaluation.default import evaluator_for
from ..evaluation.holes import Holes
from ..evaluation.moves import search_for
from ..evaluation.ranks import ALL_RANKS, THROW, count_ranks, margins
from ..evaluation.search import MATCH_WIN, SCORE
from ..game import Move, Position
from ..game.moves import DISCARD, SWAPS
from ..game.position import as_position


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


def unseen_ranks(position: Position | str) -> dict[str, int]:
    """By rank, the cards never seen: face down or, before the reshuffle, in the stock."""
    position = as_position(position)
    counts = dict(zip(ALL_RANKS, count_ranks(position.unseen), strict=True))
    return {card.rank: counts[card.rank] for card in position.rules.deck}


def next_cards(position: Position | str) -> tuple[NextCard, ...]:
    """Each rank that a draw could bring; nothing unless the mover is about to draw."""
    position = as_position(position)
    if "stock" not in position.legal_moves():
        return ()
    counts = count_ranks(position.unseen if position.stock is None else position.stock)
    ranks, search = np.flatnonzero(counts), search_for(position, evaluator_for(position))
    places, best = search.choose(Holes.of([position]).pick(np.zeros_like(ranks)).drawing(ranks), ranks >= 0)
    return tuple(
        NextCard(
            rank=ALL_RANKS[rank],
            count=counts[rank],
            chance=counts[rank] / sum(counts),
            reply=SWAPS[place] if place < THROW else DISCARD,
            margin=float(margins(values[SCORE])[0]),
            match_win=float(values[MATCH_WIN, 0]) if search.totals else None,
        )
        for rank, place, values in zip(ranks, places, best.values, strict=True)
    )

"""The cards still to come."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..evaluation.aims import chances_in
from ..evaluation.default import evaluator_for
from ..evaluation.holes import Holes
from ..evaluation.lines import lines_of
from ..evaluation.ranks import ALL_RANKS, count_ranks, margins
from ..evaluation.search import EXPERT
from ..evaluation.tree import Tree
from ..game import Move, Position
from ..game.moves import DISCARD, SWAPS
from ..game.position import as_position
from ..runtime.threads import one_thread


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
    return {card.rank: counts[card.rank] for card in position.deck}


@one_thread()
def next_cards(position: Position | str) -> tuple[NextCard, ...]:
    """Each rank that a draw could bring; nothing unless the mover is about to draw."""
    position = as_position(position)
    if "stock" not in position.legal_moves():
        return ()
    counts = count_ranks(position.unseen if position.stock is None else position.stock)
    evaluator = evaluator_for(position)
    lines = lines_of(position, evaluator, EXPERT)
    assert isinstance(lines.searched, Tree)
    first, drawn = lines.searched.layers[0], lines.mix.line[lines.mix.move == 0]
    scores = lines.leaves().figures(evaluator).scores[drawn]
    chances = chances_in(first.worth[drawn], scores).clip(0, 1) if lines.decided is None else lines.decided[0 * drawn]
    slots = lines.uprights[0].slots[position.turn].tolist()
    return tuple(
        NextCard(
            rank=ALL_RANKS[rank],
            count=counts[rank],
            chance=counts[rank] / sum(counts),
            reply=SWAPS[_first_alike(position, slots.index(place))] if place < len(slots) else DISCARD,
            margin=float(margin[0]),
            match_win=float(chance[0]) if position.is_last_hole else None,
        )
        for rank, place, margin, chance in zip(
            np.flatnonzero(counts), first.step.place[drawn], margins(scores), chances, strict=True
        )
    )


def _first_alike(position: Position, slot: int) -> int:
    return int(Holes.of([position]).first_alike()[0, slot])

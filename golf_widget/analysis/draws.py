"""The cards still to come: the ranks never seen, and what each would be worth if it were drawn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..evaluation.batch.arrays import ALL_RANKS, count_ranks, margins
from ..evaluation.batch.positions import PositionBatch
from ..evaluation.match.aims import can_end_match, chances_in
from ..evaluation.search.deepening import EXPERT
from ..evaluation.search.lines import lines_of
from ..evaluation.search.tree import Tree
from ..evaluation.weights import evaluator_for
from ..game import Move, Position
from ..game.moves import DISCARD, SWAPS
from ..game.position import as_position
from ..support.threads import one_thread


@dataclass(frozen=True)
class NextCard:
    """This is one rank that a draw could bring, with the best reply and the margin after it."""

    rank: str
    count: int
    """This many of the cards that the stock could bring have the rank."""
    chance: float
    reply: Move
    """Expert makes this move on drawing the rank."""
    margin: float
    match_win: float | None
    """The mover then has this chance of the match. It is None unless this hole can end it."""


class NextCards(tuple[NextCard, ...]):
    """These are the ranks that a draw could bring."""

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a plain dict for each rank."""
        return [vars(card) | {"reply": str(card.reply)} for card in self]


def unseen_ranks(position: Position | str) -> dict[str, int]:
    """Count by rank the cards never seen, which lie face down or, before the reshuffle, in the stock."""
    position = as_position(position)
    counts = dict(zip(ALL_RANKS, count_ranks(position.unseen), strict=True))
    return {card.rank: counts[card.rank] for card in position.deck}


@one_thread()
def next_cards(position: Position | str) -> NextCards:
    """Describe each rank that a draw could bring. There are none unless the mover is about to draw."""
    position = as_position(position)
    if "stock" not in position.legal_moves():
        return NextCards()
    counts = count_ranks(position.unseen if position.stock is None else position.stock)
    evaluator = evaluator_for(position)
    lines = lines_of(position, evaluator, EXPERT)
    assert isinstance(lines.searched, Tree)
    # The stock is move 0, and has one line for each live rank. The scores have the shape (those lines, seats).
    first, drawn = lines.searched.layers[0], lines.move_lines.line[lines.move_lines.move == 0]
    scores = lines.figures(evaluator).scores[drawn]
    chances = chances_in(first.equity[drawn], scores).clip(0, 1) if lines.decided is None else lines.decided[0 * drawn]
    # The search puts the slots in its own order, so a reply's place is mapped back to the real layout.
    slots = lines.canonicals[0].slots[position.turn].tolist()
    return NextCards(
        NextCard(
            rank=ALL_RANKS[rank],
            count=counts[rank],
            chance=counts[rank] / sum(counts),
            reply=SWAPS[_first_alike(position, slots.index(place))] if place < len(slots) else DISCARD,
            margin=float(margin[0]),
            match_win=float(chance[0]) if can_end_match(position) else None,
        )
        for rank, place, margin, chance in zip(
            np.flatnonzero(counts), first.step.place[drawn], margins(scores), chances, strict=True
        )
    )


def _first_alike(position: Position, slot: int) -> int:
    """Return the first of the mover's slots that is interchangeable with this one."""
    return int(PositionBatch.of([position]).first_alike()[0, slot])

"""Splits a move's margin into parts that add up to it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, get_args

import numpy as np

from ..evaluation.expectation import scores_after_placing
from ..evaluation.holes import Holes, places_of
from ..evaluation.moves import search_for
from ..evaluation.ranks import DOWN, THROW, Floats, margin_weights
from ..evaluation.search import SCORE
from ..game import Move, Position

Part = Literal["now", "prospects", "gift", "timing"]
PARTS: tuple[Part, ...] = get_args(Part)


def known_parts(position: Position) -> dict[Move, dict[Part, float]]:
    """For each move, three parts of its margin. The mover's own later prospects are the rest.

    now: the margin were every card turned up after the move, face-down cards at their true odds.
    gift: the change from letting the next player take the thrown card, against making them draw.
    timing: what the others gain before the hole ends, which a move can change only by bringing the end nearer.
    """
    moves = position.legal_moves()
    if position.is_opening:
        return {move: {"now": 0.0, "gift": 0.0, "timing": 0.0} for move in moves}
    holes = Holes.of([position])
    if position.held:
        table = _by_place(position, holes)[0][0, places_of(position)]
    else:
        odds = holes.stock_odds()[0]
        cards = np.append(np.flatnonzero(odds), DOWN)
        parts, utility = _by_place(position, holes.pick(np.zeros_like(cards)).drawing(cards))
        utility[-1, THROW] = -np.inf
        best = parts[np.arange(len(cards)), utility.argmax(1)]
        table = np.stack((odds[cards[:-1]] @ best[:-1], best[-1]))
    return {
        move: {"now": float(now), "gift": float(gift), "timing": float(timing)}
        for move, (now, gift, timing) in zip(moves, table, strict=True)
    }


def _by_place(position: Position, held: Holes) -> tuple[Floats, Floats]:
    """(rows, 7, 3) the parts, and (rows, 7) what Expert chooses by."""
    search, weights = search_for(position), margin_weights(held.seats)
    values, now = search.places(held).values, scores_after_placing(held)
    no_gift = replace(search, gifts=False).places(held).values[:, :, SCORE]
    parts = (now @ weights, (values[:, :, SCORE] - no_gift) @ weights, (no_gift - now)[..., 1:] @ weights[1:])
    return np.stack(parts, -1), search.utility(values)

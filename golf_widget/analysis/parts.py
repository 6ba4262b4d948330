"""Splits a move's margin into parts that add up to it."""

from __future__ import annotations

from dataclasses import replace
from typing import Literal, get_args

import numpy as np

from ..evaluation.evaluator import Evaluator
from ..evaluation.expectation import scores_after_placing
from ..evaluation.holes import Holes, best_places
from ..evaluation.moves import search_for
from ..evaluation.ranks import DOWN, Flags, Floats, margin_weights
from ..evaluation.search import SCORE, Search
from ..game import Move, Position

Part = Literal["now", "prospects", "gift", "timing"]
PARTS: tuple[Part, ...] = get_args(Part)


def known_parts(position: Position, evaluator: Evaluator) -> dict[Move, dict[Part, float]]:
    """For each move, three parts of its margin. The mover's own later prospects are the rest.

    now: the margin were every card turned up after the move, face-down cards at their true odds.
    gift: the change from letting the next player take the thrown card, against making them draw.
    timing: what the others gain before the hole ends, which a move can change only by bringing the end nearer.
    """
    moves = position.legal_moves()
    if position.is_opening:
        return {move: {"now": 0.0, "gift": 0.0, "timing": 0.0} for move in moves}
    holes, search = Holes.of([position]), search_for(position, evaluator)
    if "stock" in moves:
        odds = holes.stock_odds()[0]
        cards = np.append(np.flatnonzero(odds), DOWN)
        parts, utility = _by_place(search, holes.pick(np.zeros_like(cards)).drawing(cards), cards != DOWN)
        best = parts[np.arange(len(cards)), utility.argmax(1)]
        table = np.stack((odds[cards[:-1]] @ best[:-1], best[-1]))
    else:
        parts, utility = _by_place(search, holes, np.array([not position.taken]))
        table = parts[0, best_places(position, utility[0])]
    return {
        move: {"now": float(now), "gift": float(gift), "timing": float(timing)}
        for move, (now, gift, timing) in zip(moves, table, strict=True)
    }


def _by_place(search: Search, held: Holes, drew: Flags) -> tuple[Floats, Floats]:
    """(rows, places, 3) the parts, and (rows, places) what Expert chooses by."""
    weights, legal = margin_weights(held.seats), held.legal(drew)
    values = search.places(held, legal).values
    scores, no_gift = values[:, :, SCORE], replace(search, gifts=False).places(held, legal).values[:, :, SCORE]
    now, (rows, places) = scores.copy(), np.nonzero(legal)
    going_on = ~held.pick(rows).ends(places)
    now[rows[going_on], places[going_on]] = scores_after_placing(held, rows, places)[going_on]
    parts = (now @ weights, (scores - no_gift) @ weights, (no_gift - now)[..., 1:] @ weights[1:])
    return np.stack(parts, -1), np.where(legal, search.utility(values), -np.inf)

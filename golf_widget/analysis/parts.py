"""Splits a move's margin into parts that add up to it."""

from __future__ import annotations

from typing import Literal, get_args

import numpy as np

from ..evaluation.evaluator import Evaluator
from ..evaluation.expectation import scores_after_placing
from ..evaluation.lines import lines_of
from ..evaluation.ranks import margin_weights
from ..evaluation.tree import Tree
from ..game import Move, Position
from ..runtime.threads import one_thread

Part = Literal["now", "prospects", "gift", "timing"]
PARTS: tuple[Part, ...] = get_args(Part)


@one_thread()
def known_parts(position: Position, evaluator: Evaluator, depth: int) -> dict[Move, dict[Part, float]]:
    """For each move, three parts of its margin. The mover's own later prospects are the rest.

    now: the margin were every card turned up after the move, face-down cards at their true odds.
    gift: the change from letting the next player take the thrown card, against making them draw.
    timing: what the others gain before the hole ends, which a move can change only by bringing the end nearer.
    """
    moves, lines = position.legal_moves(), lines_of(position, evaluator, depth)
    if not isinstance(lines.searched, Tree):
        return {move: {"now": 0.0, "gift": 0.0, "timing": 0.0} for move in moves}
    first, weights = lines.searched.layers[0].step, margin_weights(len(position.names))
    scores, no_gift = (lines.leaves(gifts=gifts).figures(evaluator).scores for gifts in (True, False))
    now = np.where(first.ends[:, None], scores, scores_after_placing(first.held.holes, first.hand, first.place))
    parts = (now @ weights, (scores - no_gift) @ weights, (no_gift - now)[:, 1:] @ weights[1:])
    return {
        move: {"now": float(now), "gift": float(gift), "timing": float(timing)}
        for move, (now, gift, timing) in zip(moves, lines.mix.mean(np.stack(parts, -1)), strict=True)
    }

"""A lesson's file writes a move as `swap 3`. Its reader sees no numbers on the cards, so gets the move's name."""

from __future__ import annotations

import re
from collections.abc import Sequence

from ...analysis.vocabulary import move_name
from ...game import Move, Position
from .phrases import WHOLE_MOVE

_WRITTEN = re.compile(
    rf"(?<!`)`(?P<move>{WHOLE_MOVE})`(?!`)(?=(?P<claim>[\s>]+(?:is best|loses|scores|wins the|was the move))?)"
)


def with_move_names(markdown: str, positions: Sequence[Position]) -> str:
    """Name each move in backticks. It is made in the first of the `positions` that allows it, as a claim is checked.

    Outside a claim, a move stays as it is written if it has no slot, as in "the `pile`", or could have two names.
    """

    def named(found: re.Match[str]) -> str:
        move = Move.from_text(found["move"])
        names = [move_name(position, move) for position in positions if move in position.legal_moves()]
        is_clear = names and (found["claim"] or (move.slot and len(set(names)) == 1))
        return f"“{names[0]}”" if is_clear else found[0]

    return _WRITTEN.sub(named, markdown)

"""Moves as people type them: in either case, with any spaces."""

from ..game.errors import NotationError, brief
from ..game.moves import MOVES, MOVES_IN_WORDS, Move

_BY_TEXT = {str(move).replace(" ", ""): move for move in MOVES}


def read_move(text: Move | str) -> Move:
    if isinstance(text, Move):
        return text
    if isinstance(text, str) and (move := _BY_TEXT.get("".join(text.lower().split()))):
        return move
    raise NotationError(f"{brief(text)} is not a move: {MOVES_IN_WORDS}")

"""Breaking loops. Two players can pass pile cards for ever, each time expecting a gain that never comes."""

from __future__ import annotations

from collections.abc import Callable

from ..game import Move, Position
from ..game.moves import PILE
from ..game.turns import shows_card, step

IDLE_TURNS = 12
"""This many turns in a row with no new card seen are a loop."""
_FREE_TURNS = 60
"""A loop costs a search for each of its turns to find, so none is looked for in a hole shorter than this."""


def starts_loop(position: Position, move: Move, best: Callable[[Position], Move]) -> bool:
    """Whether the move, and everyone's best moves after it, would only pass pile cards round the table."""
    if move != PILE or position.turns < _FREE_TURNS or position.out is not None:
        return False
    last = position.turns + IDLE_TURNS
    while not shows_card(position, move):
        position, ended = step(position, move, None)
        if ended or position.turns == last:
            return not ended
        move = best(position)
    return False

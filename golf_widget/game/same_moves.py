"""Which legal moves are one and the same move, such as the two places of an empty column."""

from __future__ import annotations

from collections.abc import Hashable
from itertools import permutations

from .moves import DISCARD, Move
from .position import Position

_TURNED = "turned"
"""This stands for the rank of a card that a move turns up."""


def distinct_moves(position: Position) -> dict[Move, tuple[Move, ...]]:
    """Map each plain move to all the legal moves that are the same as it. The plain one comes first among them.

    Moves are the same if they leave the same ranks in the same columns, and throw the same rank. Discarding is plainer
    than swapping a card for its own rank, and otherwise the lowest slot is the plain one.
    """
    groups: dict[Hashable, list[Move]] = {}
    for move in position.legal_moves():
        group = groups.setdefault(_outcome(position, move), [])
        group.insert(0 if move == DISCARD else len(group), move)
    return {group[0]: tuple(group) for group in groups.values()}


def same_moves(position: Position, move: Move) -> tuple[Move, ...]:
    """Return the legal moves that are the same as this one, with the plain one first."""
    return next(group for group in distinct_moves(position).values() if move in group)


def plain_move(position: Position, move: Move) -> Move:
    return move if move.slot is None else same_moves(position, move)[0]


def _outcome(position: Position, move: Move) -> Hashable:
    ranks = [card.rank if card else "" for card in position.layouts[position.turn]]
    held, rules = position.held, position.rules
    if move.slot is not None:
        thrown, ranks[move.slot - 1] = ranks[move.slot - 1], held.rank if held else _TURNED
    elif held and rules.flip_on_discard == "never":
        thrown = held.rank
    else:
        return move
    width = len(ranks) // rules.shape.rows
    if not rules.rows_cancel:
        return thrown, *sorted(tuple(sorted(ranks[at::width])) for at in range(width))
    # Where rows count too, only whole rows and whole columns may change places.
    rows = [ranks[at : at + width] for at in range(0, len(ranks), width)]
    return thrown, *min(sorted(zip(*order, strict=True)) for order in permutations(rows))

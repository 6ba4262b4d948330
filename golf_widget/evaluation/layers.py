"""The network's forward pass, for NumPy at run time and for JAX in training.

Columns, seats and ranks each pass through a layer that all of their kind share, and are pooled for a trunk. What the
trunk makes of the table goes back to every seat and rank. So no weight belongs to a slot or a seat, and one set of
shapes fits every table. The pile's top is not an input: one pass answers for every top.
"""

from types import ModuleType
from typing import NamedTuple

import numpy as np

from .features import COLUMN_FACTS, RANK_FACTS, SEAT_FACTS, TABLE_FACTS, Array, Features
from .ranks import DOWN

Weights = dict[str, Array]
"""Matrices of (outputs, inputs), by name."""

DRAW, TAKE, HOLD = 0, 1, 1 + DOWN
"""The ways that a turn can start: a draw, then taking each rank from the pile, then holding each from the stock."""
OPTIONS = HOLD + DOWN


class Widths(NamedTuple):
    column: int
    seat: int
    rank: int
    trunk: int
    block: int
    blocks: int
    verdict: int
    """Of a seat, once it has heard from the trunk."""
    effects: int
    """The ways in which a card can bear on the seats' scores. Half as many more bear on their chances alone."""


FULL = Widths(column=32, seat=64, rank=32, trunk=128, block=96, blocks=2, verdict=64, effects=6)
QUICK = Widths(column=12, seat=32, rank=16, trunk=64, block=48, blocks=1, verdict=32, effects=4)


def shapes(widths: Widths, table_facts: int = TABLE_FACTS) -> dict[str, tuple[int, int]]:
    found = {
        "columns": (widths.column, COLUMN_FACTS),
        "seats": (widths.seat, widths.column + SEAT_FACTS),
        "ranks": (widths.rank, RANK_FACTS),
        "trunk": (widths.trunk, 2 * widths.seat + widths.rank + table_facts),
        "to_seats": (widths.verdict, widths.trunk),
        "to_ranks": (2 * widths.rank, widths.trunk),
        "verdicts": (widths.verdict, widths.seat),
        "seat_out": (2 + widths.effects, widths.verdict),
        "seat_wins_out": (1 + widths.effects // 2, widths.verdict),
        "rank_out": (2 * widths.effects, widths.rank),
        "rank_wins_out": (widths.effects, widths.rank),
        "table_out": (3, widths.trunk),
    }
    for block in range(widths.blocks):
        found[f"block{block}_in"] = (2 * widths.block, widths.trunk)
        found[f"block{block}_out"] = (widths.trunk, widths.block)
    return found


class Thoughts(NamedTuple):
    """The last hidden layers."""

    trunk: Array
    """(units, rows)"""
    seats: Array
    """(units, seats, rows)"""
    ranks: Array
    """(units, ranks, rows)"""


def positive(x: Array) -> Array:
    """Twice the part above 0. NumPy does this faster than `maximum`, and faster still in place, as all through here."""
    found = abs(x)
    found += x
    return found


def through(matrix: Array, units: Array) -> Array:
    """A layer, applied along the first axis."""
    return (matrix @ units.reshape(len(units), -1)).reshape(len(matrix), *units.shape[1:])


def _normal(xp: ModuleType, units: Array) -> Array:
    return units * (1 / xp.sqrt((units * units).sum(0) / len(units) + 0.01))


def think(xp: ModuleType, weights: Weights, seen: Features) -> Thoughts:
    columns = positive(through(weights["columns"], seen.columns)).sum(1) / 4
    seats = positive(through(weights["seats"], xp.concatenate((columns, seen.seats))))
    ranks = through(weights["ranks"], seen.ranks)
    stock = abs(ranks)
    stock *= seen.odds
    rivals = seats[:, 1:].sum(1) / (seats.shape[1] - 1)
    trunk = weights["trunk"] @ xp.concatenate((seats[:, 0], rivals, stock.sum(1), seen.table))
    for block in range(sum(name.endswith("_in") for name in weights)):
        gate, amount = (weights[f"block{block}_in"] @ _normal(xp, trunk)).reshape(2, -1, trunk.shape[1])
        trunk += weights[f"block{block}_out"] @ (positive(gate) * amount)
    trunk = _normal(xp, trunk)
    verdicts = positive(through(weights["verdicts"], seats) + (weights["to_seats"] @ trunk)[:, None])
    shift, scale = (weights["to_ranks"] @ trunk).reshape(2, len(ranks), 1, -1)
    ranks += shift
    ranks = positive(ranks)
    ranks *= 1 + scale
    return Thoughts(trunk, verdicts, ranks)


def _effects(by_rank: Array, by_seat: Array) -> Array:
    """(taking or holding, ranks, seats, rows) each way that a rank can matter, times how much it does to the seat."""
    return (by_rank.reshape(len(by_seat), 2, DOWN, 1, -1) * by_seat[:, None, None]).sum(0)


def _options(xp: ModuleType, by_rank: Array, odds: Array) -> tuple[Array, Array]:
    """A draw is worth the mean of what it might bring."""
    return (by_rank[1] * odds[:, None]).sum(0), by_rank.reshape(2 * DOWN, *by_rank.shape[2:])


def scores(xp: ModuleType, weights: Weights, seen: Features, thoughts: Thoughts) -> Array:
    """(options, seats, rows) as corrections to the cards as they lie, and to what a rank would gain at once."""
    by_seat = through(weights["seat_out"], thoughts.seats)
    level, on_drawing = by_seat[0], by_seat[1:2]
    found = _effects(through(weights["rank_out"], thoughts.ranks), by_seat[2:])
    gains = xp.stack((seen.gains, positive(seen.gains) / 2))  # A drawn card may be thrown away.
    mover = np.eye(len(seen.standing), 1, dtype=np.float32)
    found += seen.standing + 2 * level
    found -= gains[:, :, None] * mover
    drawing, rest = _options(xp, found, seen.odds)
    return xp.concatenate((drawing + on_drawing / 4, rest))


def chances(xp: ModuleType, weights: Weights, seen: Features, thoughts: Thoughts, scores: Array) -> Array:
    """(options, seats, rows) of ending lowest with the totals, as corrections to what the scores alone would say."""
    edge, by_seat = xp.split(through(weights["seat_wins_out"], thoughts.seats), [1])
    effects = _effects(through(weights["rank_wins_out"], thoughts.ranks), by_seat)
    sharpness = xp.exp(2 * xp.tanh(weights["table_out"][0] @ thoughts.trunk / 2)) / 4
    finals = scores[TAKE:].reshape(2, DOWN, *scores.shape[1:]) + seen.behind
    logits = effects / 4 + edge / 2 - sharpness * finals
    odds = xp.exp(logits - logits.max(2, keepdims=True))
    drawing, rest = _options(xp, odds / odds.sum(2, keepdims=True), seen.odds)
    return xp.concatenate((drawing[None], rest))


def doubts(xp: ModuleType, weights: Weights, thoughts: Thoughts) -> Array:
    """(2, rows) how far a search is expected to differ: on the mover's margin, and on the mover's chance."""
    usual = np.array([[0.3], [0.015]], np.float32)
    return usual * xp.exp(3 * xp.tanh(weights["table_out"][1:] @ thoughts.trunk / 3))

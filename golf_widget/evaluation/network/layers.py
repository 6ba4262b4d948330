"""The network's forward pass, written once for NumPy in play and for JAX in training.

Columns, seats and ranks each pass through a layer that all of their kind share, and are pooled for a trunk. What the
trunk makes of the table goes back to every seat and rank. So no weight of a small network belongs to a slot or a seat,
and it fits every table. The pile's top is not an input: one pass answers for every top.

A large network has some more layers, each of which only adds to what is there, so a small one can grow into it. A layer
whose name ends in `_out` starts small, and a pass uses whichever layers the weights have.

`xp` is `numpy` or `jax.numpy`. Sums are made in place wherever they can be, as NumPy is faster so. No layer has a bias,
since one fact of each kind is always 1.
"""

from types import ModuleType
from typing import NamedTuple

import numpy as np

from ..batch.arrays import DOWN
from .features import COLUMN_FACTS, OVERLAP_FACTS, RANK_FACTS, SEAT_FACTS, SLOT_FACTS, Array, Features

Weights = dict[str, Array]
"""Each layer is a matrix of (outputs, inputs), under the name that it has in a weights file."""
Shapes = dict[str, tuple[int, int]]

DRAW, TAKE, HOLD = 0, 1, 1 + DOWN
"""The options are the ways to start a turn: a draw, then taking each rank, and then holding each from the stock."""
OPTIONS = HOLD + DOWN

_USUAL_ERRORS = np.array([[0.3], [0.015]], np.float32)
"""The network gives its standard errors, of a margin and of a chance, as multiples of these."""
_SWAP_VIEWS = 4
"""The slots are rated in this many ways, and a rank is told its best swap by each."""
_PLACE_EFFECTS = 3
"""A card and a slot can suit each other in this many ways, beyond the points that the swap gains at once."""


class Widths(NamedTuple):
    """The sizes of a network are counted in units."""

    column: int
    seat: int
    rank: int
    trunk: int
    block: int
    blocks: int
    """The trunk has this many gated residual blocks."""
    seat_head: int
    """A seat has this many units once the trunk's result has been added to it."""
    effects: int
    """A card can bear on the seats' scores in this many ways. Half as many more bear on their chances alone."""
    seat_block: int = 0
    rank_block: int = 0
    """Each seat, and each rank, passes through a gated block of so many units. A 0 leaves the block out."""
    slot: int = 0
    """Each of the mover's slots has this many units. With none, the network does not rate the places for a card."""
    neighbours: bool = False
    """The trunk tells the next seat and the last from the other rivals. This needs three seats or more."""


SMALL = Widths(column=32, seat=64, rank=32, trunk=128, block=96, blocks=2, seat_head=64, effects=6)
QUICK = Widths(column=12, seat=32, rank=16, trunk=64, block=48, blocks=1, seat_head=32, effects=4)
LARGE = SMALL._replace(blocks=3, seat_block=48, rank_block=16, slot=24, neighbours=True)
LARGE_FOR_TWO = LARGE._replace(blocks=4, neighbours=False)
QUICK_OF_LARGE = QUICK._replace(slot=16)


def shapes(widths: Widths, table_facts: int) -> Shapes:
    layers = {
        "columns": (widths.column, COLUMN_FACTS),
        "seats": (widths.seat, widths.column + SEAT_FACTS),
        "ranks": (widths.rank, RANK_FACTS),
        "trunk": (widths.trunk, 2 * widths.seat + widths.rank + table_facts),
        "to_seats": (widths.seat_head, widths.trunk),
        "to_ranks": (2 * widths.rank, widths.trunk),
        "verdicts": (widths.seat_head, widths.seat),
        "seat_out": (2 + widths.effects, widths.seat_head),
        "seat_wins_out": (1 + widths.effects // 2, widths.seat_head),
        "rank_out": (2 * widths.effects, widths.rank),
        "rank_wins_out": (widths.effects, widths.rank),
        "table_out": (3, widths.trunk),
    }
    blocks = {f"block{number}": (widths.trunk, widths.block) for number in range(widths.blocks)}
    blocks |= {"seat_block": (widths.seat, widths.seat_block), "rank_block": (widths.rank, widths.rank_block)}
    for name, (outside, inside) in blocks.items():
        if inside:
            layers |= {f"{name}_in": (2 * inside, outside), f"{name}_out": (outside, inside)}
    if widths.neighbours:
        layers["neighbours_out"] = (widths.trunk, 2 * widths.seat)
        layers["own_verdicts_out"] = (3 * widths.seat_head, widths.trunk)
    if widths.slot:
        layers |= {
            "overlaps_out": (widths.column, OVERLAP_FACTS),
            "slots": (widths.slot, SLOT_FACTS),
            "column_to_slots": (widths.slot, widths.column),
            "to_slots": (widths.slot, widths.trunk),
            "swap_views": (_SWAP_VIEWS, widths.slot),
            "best_swaps_out": (widths.rank, _SWAP_VIEWS),
            "slot_places_out": (2 + _PLACE_EFFECTS, widths.slot),
            "rank_places": (1 + _PLACE_EFFECTS, widths.rank),
        }
    return layers


def rates_places(weights: Weights) -> bool:
    return "slots" in weights


class Activations(NamedTuple):
    """Every output is read from these last hidden layers."""

    trunk: Array
    """The table's units are (units, rows)."""
    seats: Array
    """The seats' units are (units, seats, rows)."""
    ranks: Array
    """The ranks' units are (units, ranks, rows)."""
    slots: Array = None
    """The units of the mover's slots are (units, slots, rows), in a network that has them."""


def activations(xp: ModuleType, weights: Weights, inputs: Features) -> Activations:
    # Each seat's columns are added up, so their order cannot matter. `seats` is (units, seats, rows).
    columns = linear(weights["columns"], inputs.columns)
    if "overlaps_out" in weights:
        columns += linear(weights["overlaps_out"], inputs.overlaps)
    columns = relu(columns)
    seats = relu(linear(weights["seats"], xp.concatenate((columns.sum(1) / 4, inputs.seats))))
    if "seat_block_in" in weights:
        seats += _gated(weights, "seat_block", seats)
    ranks = linear(weights["ranks"], inputs.ranks)
    trunk = _trunk(xp, weights, inputs, seats, ranks)

    # The trunk's result is added to every seat. The mover and its neighbours may each be given more of their own.
    seats = linear(weights["verdicts"], seats)
    seats += (weights["to_seats"] @ trunk)[:, None]
    if "own_verdicts_out" in weights:
        mover, following, last = (weights["own_verdicts_out"] @ trunk).reshape(3, len(seats), -1)
        between = [xp.zeros_like(mover)] * (seats.shape[1] - 3)
        seats += xp.stack((mover, following, *between, last), axis=1)

    # It also shifts and scales every rank.
    shift, scale = (weights["to_ranks"] @ trunk).reshape(2, len(ranks), 1, -1)
    ranks += shift
    slots = _slots(weights, inputs, columns[:, :, 0], trunk) if rates_places(weights) else None
    if slots is not None:
        # This is (views, ranks, slots, rows): what a swap gains at once, and what each view adds for the slot.
        swaps = inputs.swap_gains / 6 + linear(weights["swap_views"], slots)[:, None]
        ranks += linear(weights["best_swaps_out"], swaps.max(2))
    ranks = relu(ranks)
    ranks *= 1 + scale
    if "rank_block_in" in weights:
        ranks += _gated(weights, "rank_block", ranks)
    return Activations(trunk, relu(seats), ranks, slots)


def _trunk(xp: ModuleType, weights: Weights, inputs: Features, seats: Array, ranks: Array) -> Array:
    """The trunk sees the mover, the mean of the rivals, and the ranks weighted by their odds. It is (units, rows)."""
    stock = abs(ranks)
    stock *= inputs.odds
    rivals = seats[:, 1:].sum(1) / (seats.shape[1] - 1)
    trunk = weights["trunk"] @ xp.concatenate((seats[:, 0], rivals, stock.sum(1), inputs.table))
    if "neighbours_out" in weights:
        trunk += weights["neighbours_out"] @ xp.concatenate((seats[:, 1], seats[:, -1]))
    for number in range(sum(name.startswith("block") for name in weights) // 2):
        trunk += _gated(weights, f"block{number}", _rms_norm(xp, trunk))
    return _rms_norm(xp, trunk)


def _slots(weights: Weights, inputs: Features, own_columns: Array, trunk: Array) -> Array:
    """Each of the mover's slots sees its card, its column and the trunk. The result is (units, slots, rows)."""
    around = linear(weights["column_to_slots"], own_columns) + (weights["to_slots"] @ trunk)[:, None]
    units, columns, rows = around.shape
    # Slots are numbered along the layout's rows, so this shape puts each of them over its column.
    slots = linear(weights["slots"], inputs.slots).reshape(units, -1, columns, rows)
    slots += around[:, None]
    return relu(slots).reshape(units, -1, rows)


def scores(xp: ModuleType, weights: Weights, inputs: Features, hidden: Activations) -> Array:
    """The expected final scores are (options, seats, rows).

    The network gives only corrections: to the cards as they lie, and to what a rank would gain the mover at once.
    """
    by_seat = linear(weights["seat_out"], hidden.seats)
    on_any_option, on_drawing = by_seat[0], by_seat[1:2]
    by_card = _card_effects(linear(weights["rank_out"], hidden.ranks), by_seat[2:])
    by_card += inputs.standing + 2 * on_any_option
    # A card from the stock may be thrown away, so its gain is never below 0.
    gains = xp.stack((inputs.gains, relu(inputs.gains) / 2))
    is_mover = np.eye(len(inputs.standing), 1, dtype=np.float32)
    by_card -= gains[:, :, None] * is_mover
    drawing, other_options = _by_option(by_card, inputs.odds)
    return xp.concatenate((drawing + on_drawing / 4, other_options))


def chances(xp: ModuleType, weights: Weights, inputs: Features, hidden: Activations, scores: Array) -> Array:
    """The chances of ending lowest, with any totals added, are (options, seats, rows).

    They are a softmax over the seats' expected totals. The network gives its sharpness, and corrections to its logits.
    """
    edge, by_seat = xp.split(linear(weights["seat_wins_out"], hidden.seats), [1])
    effects = _card_effects(linear(weights["rank_wins_out"], hidden.ranks), by_seat)
    sharpness = xp.exp(2 * xp.tanh(weights["table_out"][0] @ hidden.trunk / 2)) / 4
    finals = scores[TAKE:].reshape(2, DOWN, *scores.shape[1:]) + inputs.behind
    by_card = softmax(xp, effects / 4 + edge / 2 - sharpness * finals, axis=2)
    drawing, other_options = _by_option(by_card, inputs.odds)
    return xp.concatenate((drawing[None], other_options))


def standard_errors(xp: ModuleType, weights: Weights, hidden: Activations) -> Array:
    """These (2, rows) figures say how far a search is expected to differ, on the mover's margin and on its chance."""
    return _USUAL_ERRORS * xp.exp(3 * xp.tanh(weights["table_out"][1:] @ hidden.trunk / 3))


def place_ratings(xp: ModuleType, weights: Weights, inputs: Features, hidden: Activations) -> Array:
    """The ratings of each slot, and then of a discard, are (ranks, places, rows), in points.

    They are rough, and only the gaps between one rank's places mean anything. They say which places are worth a look.
    """
    by_slot, by_rank = linear(weights["slot_places_out"], hidden.slots), linear(weights["rank_places"], hidden.ranks)
    swaps = inputs.swap_gains * (1 + by_slot[0] / 4) + 2 * by_slot[1]
    for of_slot, of_rank in zip(by_slot[2:], by_rank[1:], strict=True):
        swaps += of_slot * of_rank[:, None]
    return xp.concatenate((swaps, by_rank[0][:, None]), axis=1)


def _card_effects(by_rank: Array, by_seat: Array) -> Array:
    """What taking or holding each rank does to each seat is (2, ranks, seats, rows).

    It is a sum over the effects: how much of one the rank has, times how much that one matters to the seat. `by_rank`
    is (2 * effects, ranks, rows), and `by_seat` is (effects, seats, rows).
    """
    return (by_rank.reshape(len(by_seat), 2, DOWN, 1, -1) * by_seat[:, None, None]).sum(0)


def _by_option(by_card: Array, odds: Array) -> tuple[Array, Array]:
    """Figures of (2, ranks, seats, rows) become (seats, rows) for a draw, and (2 * ranks, seats, rows) for the rest.

    A draw is worth the mean of holding each rank that it might bring.
    """
    return (by_card[1] * odds[:, None]).sum(0), by_card.reshape(2 * DOWN, *by_card.shape[2:])


def _gated(weights: Weights, name: str, units: Array) -> Array:
    """In a gated block, half of the inner units say how much of the other half gets through."""
    gate, amount = linear(weights[f"{name}_in"], units).reshape(2, -1, *units.shape[1:])
    return linear(weights[f"{name}_out"], relu(gate) * amount)


def linear(matrix: Array, units: Array) -> Array:
    """A layer turns (inputs, …) into (outputs, …)."""
    return (matrix @ units.reshape(len(units), -1)).reshape(len(matrix), *units.shape[1:])


def relu(units: Array) -> Array:
    """This ReLU gives twice the part above 0, which NumPy works out faster than `maximum`."""
    doubled = abs(units)
    doubled += units
    return doubled


def softmax(xp: ModuleType, logits: Array, axis: int = 0) -> Array:
    odds = xp.exp(logits - logits.max(axis, keepdims=True))
    return odds / odds.sum(axis, keepdims=True)


def _rms_norm(xp: ModuleType, units: Array) -> Array:
    return units * (1 / xp.sqrt((units * units).sum(0) / len(units) + 0.01))

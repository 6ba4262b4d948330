"""Hard's way of playing, for whole batches: a few tables of what a column is likely to cost."""

from __future__ import annotations

import numpy as np

from .holes import Holes
from .ranks import DOWN, FACES, MATE, SHOWING, THROW, VALUE, Floats, Ints, add_up, column_codes
from .simulator import Simulator

PAIRING = 0.34
"""The chance that a card over a face-down one ends as a pair."""
DAWDLING = 1.0
"""The cost of each card that is still face down."""
MENDING = 0.1
"""The share of a high card, above a 3, that later turns will take off."""
GOOD_DRAW = 3.5
"""What a draw from the stock gains, and so what the pile must beat."""
GIFT = 4.0
"""A thrown card is a gift as far as it gains the next player more than this."""
MEANNESS = 0.6
"""How much of a gift counts against the giver, shared among the opponents."""
_NEVER = 50.0


def _column_costs(pairing: float, dawdling: float, mending: float) -> Floats:
    costs = SHOWING.astype(np.float32)
    mend = mending * np.maximum(VALUE - 3, 0)
    costs[:DOWN, :DOWN] -= np.maximum.outer(mend, mend) * (1 - np.eye(DOWN))
    costs[DOWN, :DOWN] = costs[:DOWN, DOWN] = (VALUE + VALUE.mean()) * (1 - pairing) + dawdling
    costs[DOWN, DOWN] = 2 * VALUE.mean() * (1 - 3 / 51) + 2 * dawdling
    return costs


LIKELY = _column_costs(3 / 51, 0, 0)
"""A column's likely points if it were turned up now."""
_COSTS = np.stack([_column_costs(PAIRING, DAWDLING, MENDING), LIKELY])
# By (last turn, new card, old card, its mate).
_GAINS = _COSTS[:, None] - _COSTS[:, :DOWN, None]
# By (column, card): what the card would gain there, beyond GIFT.
_GIFTS = np.maximum(np.maximum(_GAINS[1], _GAINS[1].swapaxes(1, 2)) - GIFT, 0).reshape(DOWN, -1).T
_GIFTS = np.pad(_GIFTS, ((0, 0), (0, 1))).astype(np.float32)


def place_values(holes: Holes) -> Floats:
    """(rows, 7) what each slot, and then a discard, gains with `holes.card`."""
    mine, codes = holes.layouts[:, 0], column_codes(holes.layouts)
    last = holes.out > 0
    slots = mine * np.uint8(FACES) + mine[:, MATE]
    card = holes.card.astype(np.intp) * SHOWING.size
    values = np.zeros((holes.rows, THROW + 1), np.float32)
    values[:, :THROW] = _GAINS.take((last * _GAINS[0].size + card)[:, None] + slots)

    wanted = [_GIFTS.take(codes[:, 1, column], axis=0) for column in range(3)]
    gifts = np.maximum(np.maximum(wanted[0], wanted[1]), wanted[2])
    thrown = np.column_stack((mine, holes.card)) + FACES * np.arange(holes.rows)[:, None]
    values -= gifts.take(thrown) * ((holes.out != 1) * np.float32(MEANNESS / (holes.seats - 1)))[:, None]

    down = mine == DOWN
    rows = np.flatnonzero((down.view(np.uint8) @ np.ones(6, np.uint8) == 1) & ~last)
    slot = down[rows].argmax(1)
    standing = add_up(LIKELY.take(codes[rows]))
    final = standing[:, 0] - _GAINS[1].take(card[rows] + slots[rows, slot])
    values[rows, slot] -= _NEVER * (final > standing[:, 1:].min(1))
    return values


def pile_gain(holes: Holes) -> Floats:
    """How much better the pile's top is than a draw."""
    gain: Floats = np.maximum.reduce(list(place_values(holes).T[:THROW])) - GOOD_DRAW
    return gain


def play_on(simulator: Simulator) -> Floats:
    """Finish the holes from the start of a turn, and return their scores."""
    while simulator.holes.rows:
        values = place_values(simulator.holes)
        places: Ints = values[:, :THROW].argmax(1)
        draws = values[np.arange(len(places)), places] <= GOOD_DRAW
        simulator.draw(draws)
        places[draws] = place_values(simulator.holes.pick(np.flatnonzero(draws))).argmax(1)
        simulator.place(places)
    return simulator.scores


def self_play(seats: int, holes: int, seed: int) -> Floats:
    """(holes, seats) scores of Hard against itself, the leader first."""
    rng, scores = np.random.default_rng(seed), []
    for start in range(0, holes, 8192):
        simulator = Simulator.new(seats, min(8192, holes - start), rng)
        simulator.open()
        scores.append(play_on(simulator))
    return np.concatenate(scores)

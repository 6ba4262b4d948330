"""Hard's way of playing, for whole batches: a few tables of what a column is likely to cost."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ..game import Rules
from ..runtime.threads import one_thread
from .expectation import four_of_a_kind_points
from .holes import Holes
from .ranks import AVERAGE, DOWN, FACES, MATE, THROW, VALUE, Floats, Ints, add_up, column_codes, showing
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
CAUTION = 0.3
"""The lead needed to go out, for each point of penalty."""
_NEVER = 50.0


def _column_costs(rules: Rules, pairing: float, dawdling: float, mending: float) -> Floats:
    costs = showing(rules).astype(np.float32)
    mend = mending * np.maximum(VALUE - 3, 0)
    costs[:DOWN, :DOWN] -= np.maximum.outer(mend, mend) * (1 - np.eye(DOWN))
    lone = (VALUE + AVERAGE) * (1 - pairing) + costs.diagonal()[:DOWN] * pairing
    costs[DOWN, :DOWN] = costs[:DOWN, DOWN] = lone + dawdling
    costs[DOWN, DOWN] = 2 * AVERAGE * (1 - 3 / 51) + 2 * dawdling
    return costs


@lru_cache
def likely(rules: Rules) -> Floats:
    """A column's likely points if it were turned up now."""
    return _column_costs(rules, 3 / 51, 0, 0)


@lru_cache
def _tables(rules: Rules) -> tuple[Floats, Floats]:
    """Gains by (last turn, new card, old card, its mate), and gifts by (column, card)."""
    costs = np.stack([_column_costs(rules, PAIRING, DAWDLING, MENDING), likely(rules)])
    gains = costs[:, None] - costs[:, :DOWN, None]
    in_either_slot = np.maximum(gains[1], gains[1].swapaxes(1, 2))
    gifts = np.maximum(in_either_slot - GIFT, 0).reshape(DOWN, -1).T
    # A face-down card that is thrown counts as no gift.
    return gains, np.pad(gifts, ((0, 0), (0, 1))).astype(np.float32)


def place_values(holes: Holes) -> Floats:
    """(rows, places) what each place gains with `holes.card`, were it drawn from the stock."""
    values = np.zeros((holes.rows, holes.places), np.float32)
    codes = column_codes(holes.layouts)
    values[:, :THROW] = _swap_gains(holes)
    if holes.rules.four_of_a_kind:
        values[:, :THROW] += _four_of_a_kind_gains(holes)
    values -= _gift_costs(holes, codes[:, 1])

    # Where one card is down, covering it goes out, which is never done while behind.
    rows = np.flatnonzero((holes.cards_down() == 1) & (holes.out == 0))
    mine = holes.layouts[:, 0]
    slot = (mine[rows] == DOWN).argmax(1)
    standing = add_up(likely(holes.rules).take(codes[rows]))
    behind = standing[:, 0] - standing[:, 1:].min(1) + CAUTION * holes.rules.going_out_penalty
    mate, costs = mine[rows, MATE[slot]], likely(holes.rules)
    last_gain = costs[DOWN, mate] - costs[holes.card[rows], mate]
    values[rows, slot] -= _NEVER * (behind > last_gain)

    if holes.places > THROW + 1:
        # A card whose mate is down too is the one to turn up, as that spoils no chance of a pair.
        flip_gains = np.where(mine[:, MATE] == DOWN, DAWDLING, -DAWDLING)
        values[:, THROW + 1 :] += np.where(holes.out[:, None] == 0, flip_gains, 0)
        values[rows, THROW + 1 + slot] += np.where(behind > 0, -_NEVER, 2 * DAWDLING)
        values[~holes.legal(np.ones(holes.rows, bool))] = -np.inf
    return values


def _swap_gains(holes: Holes) -> Floats:
    """(rows, 6) looked up by flat index, which is several times faster than by four."""
    gains, _ = _tables(holes.rules)
    mine = holes.layouts[:, 0]
    by_turn = (holes.out > 0) * gains[0].size
    by_card = holes.card.astype(np.intp) * FACES**2
    by_slot = mine * np.uint8(FACES) + mine[:, MATE]
    found: Floats = gains.take((by_turn + by_card)[:, None] + by_slot)
    return found


def _four_of_a_kind_gains(holes: Holes) -> Floats:
    """(rows, 6)"""
    rows, slots = np.divmod(np.arange(holes.rows * THROW), THROW)
    before = four_of_a_kind_points(holes)[:, :1]
    after = four_of_a_kind_points(holes.pick(rows).placing(slots))[:, -1]
    return before - after.reshape(-1, THROW)


def _gift_costs(holes: Holes, next_columns: Ints) -> Floats:
    """(rows, places) what counts against each place for the card that it leaves to the next player."""
    _, gift_table = _tables(holes.rules)
    first, second, third = (gift_table.take(next_columns[:, column], axis=0) for column in range(3))
    by_card = np.maximum(np.maximum(first, second), third)
    discards = [holes.card] * (holes.places - THROW)
    thrown = np.column_stack((holes.layouts[:, 0], *discards))
    row_starts = FACES * np.arange(holes.rows)[:, None]
    gifts = by_card.take(row_starts + thrown)
    next_plays = holes.out != 1
    meanness = next_plays * np.float32(MEANNESS / (holes.seats - 1))
    costs: Floats = gifts * meanness[:, None]
    return costs


def pile_gain(holes: Holes) -> Floats:
    """How much better the pile's top is than a draw."""
    gain: Floats = place_values(holes)[:, :THROW].max(1) - GOOD_DRAW
    return gain


@one_thread()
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

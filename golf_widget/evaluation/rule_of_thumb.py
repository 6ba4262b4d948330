"""Hard's way of playing, for whole batches: a few tables of what a column is likely to cost."""

from __future__ import annotations

from functools import lru_cache

import numpy as np

from ..game import Position, Rules
from ..runtime.threads import one_thread
from .expectation import four_of_a_kind_points
from .holes import Holes
from .ranks import AVERAGE, DOWN, FACES, MATE, ONE, THROW, VALUE, Flags, Floats, Ints, add_up, column_codes, showing
from .simulator import Simulator
from .viewpoint import as_seen_by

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


def match_totals(position: Position) -> Ints | None:
    """On a match's last hole the totals, the mover's first."""
    return as_seen_by(position.turn, np.array(position.totals)) if position.is_last_hole else None


def is_behind(standing: Floats, gain: Floats | float, rules: Rules, totals: Ints | None) -> Flags:
    """Whether going out for this gain is likely to lose, from (rows, seats) likely points with the mover's first.

    What is at stake is the hole, or with `totals` the match.
    """
    in_hole: Flags = standing[:, 0] - standing[:, 1:].min(1) + CAUTION * rules.going_out_penalty > gain
    if totals is None:
        return in_hole
    ends = standing + totals.astype(standing.dtype)
    in_match: Flags = ends[:, 0] - ends[:, 1:].min(1) + in_hole * rules.going_out_penalty > gain
    return in_match


def place_values(holes: Holes, totals: Ints | None = None) -> Floats:
    """(rows, places) what each place gains with `holes.card`, were it drawn from the stock."""
    rules, last_card = holes.rules, holes.last_stock & (holes.size == 0)
    values = np.zeros((holes.rows, holes.places), np.float32)
    codes = column_codes(holes.layouts)
    values[:, :THROW] = _swap_gains(holes, last_turn=(holes.out > 0) | last_card)
    values -= _gift_costs(holes, codes[:, 1], next_plays=(holes.out != 1) & ~last_card)

    # Where one card is down, covering it goes out, which is never done while behind.
    rows = np.flatnonzero((holes.cards_down() == 1) & (holes.out == 0))
    mine = holes.layouts[:, 0]
    slot = (mine[rows] == DOWN).argmax(1)
    mate, costs = mine[rows, MATE[slot]], likely(rules)
    standing = add_up(costs.take(codes[rows]))
    last_gain = costs[DOWN, mate] - costs[holes.card[rows], mate]
    if rules.four_of_a_kind:
        bonus_gains = _four_of_a_kind_gains(holes)
        values[:, :THROW] += bonus_gains
        standing += four_of_a_kind_points(holes.pick(rows))
        last_gain += bonus_gains[rows, slot]
    # With the last card drawn, staying in avoids nothing but a penalty.
    at_stake = ~last_card[rows] | bool(rules.going_out_penalty)
    values[rows, slot] -= _NEVER * (is_behind(standing, last_gain, rules, totals) & at_stake)

    if holes.places > THROW + 1:
        # A card whose mate is down too is the one to turn up, as that spoils no chance of a pair.
        flip_gains = np.where(mine[:, MATE] == DOWN, DAWDLING, -DAWDLING)
        values[:, THROW + 1 :] += np.where(holes.out[:, None] == 0, flip_gains, 0)
        behind = is_behind(standing, 0, rules, totals) & at_stake
        values[rows, THROW + 1 + slot] += np.where(behind, -_NEVER, 2 * DAWDLING)
        values[~holes.legal(np.ones(holes.rows, bool))] = -np.inf
    return values


def _swap_gains(holes: Holes, last_turn: Flags) -> Floats:
    """(rows, 6) looked up by flat index, which is several times faster than by four."""
    gains, _ = _tables(holes.rules)
    mine = holes.layouts[:, 0]
    by_turn = last_turn * gains[0].size
    by_card = holes.card.astype(np.intp) * FACES**2
    by_slot = mine * np.uint8(FACES) + mine[:, MATE]
    found: Floats = gains.take((by_turn + by_card)[:, None] + by_slot)
    return found


def _four_of_a_kind_gains(holes: Holes) -> Floats:
    """(rows, 6)"""
    # The mover's layout as it is, and with the card in each slot, stand in for seven seats.
    layouts = np.repeat(holes.layouts[:, :1], 1 + THROW, axis=1)
    layouts[:, 1 + np.arange(THROW), np.arange(THROW)] = holes.card[:, None]
    points = np.zeros((holes.rows, 1 + THROW), np.float32)
    # With fewer than three of a rank in sight, the chance is too small to count.
    near = np.flatnonzero((ONE[holes.layouts[:, 0]].sum(1) + ONE[holes.card]).max(1) > 2)
    points[near] = four_of_a_kind_points(holes.pick(near)._replace(layouts=layouts[near]))
    return points[:, :1] - points[:, 1:]


def _gift_costs(holes: Holes, next_columns: Ints, next_plays: Flags) -> Floats:
    """(rows, places) what counts against each place for the card that it leaves to the next player."""
    _, gift_table = _tables(holes.rules)
    first, second, third = (gift_table.take(next_columns[:, column], axis=0) for column in range(3))
    by_card = np.maximum(np.maximum(first, second), third)
    if holes.rules.four_of_a_kind:
        by_card[:, :DOWN] -= holes.rules.four_of_a_kind * _completes_four(holes.layouts[:, 1])
    discards = [holes.card] * (holes.places - THROW)
    thrown = np.column_stack((holes.layouts[:, 0], *discards))
    row_starts = FACES * np.arange(holes.rows)[:, None]
    gifts = by_card.take(row_starts + thrown)
    meanness = next_plays * np.float32(MEANNESS / (holes.seats - 1))
    costs: Floats = gifts * meanness[:, None]
    return costs


def _completes_four(layouts: Ints) -> Flags:
    """(rows, ranks) whether a layout has a pair of the rank, and one more in another column."""
    in_column = ONE[layouts[:, :3]] + ONE[layouts[:, 3:]]
    completes: Flags = (in_column == 2).any(1) & (in_column == 1).any(1)
    return completes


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

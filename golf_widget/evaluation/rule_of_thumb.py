"""Hard's way of playing, for whole batches: a few tables of what a column is likely to cost."""

from __future__ import annotations

from functools import lru_cache, reduce

import numpy as np

from ..game import Position, Rules
from ..game.rules import KNOCK_WITH
from ..runtime.threads import one_thread
from .bonuses import MIXED, bonus_gains, expected_bonuses, has_bonus, one_rank
from .grid import beside, column_codes, mate_codes
from .holes import Holes
from .ranks import DOWN, FACES, ONE, Flags, Floats, Ints, add_up, average, scoring, showing, values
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
KNOCKING_LEAD = 6.0
"""The lead needed to knock."""
_NEVER = 50.0
_BY_CHANCE = 3 / 51
"""That a face-down card matches another."""


def _column_costs(rules: Rules, pairing: float, dawdling: float, mending: float) -> Floats:
    rows, worth = rules.shape.rows, np.append(values(rules).astype(float), 0)
    cards = np.sort(np.indices((FACES,) * rows).reshape(rows, -1), axis=0)
    rank, down = one_rank(cards, 0), (cards == DOWN).sum(0)
    costs = showing(rules).ravel() + down * average(rules)
    costs -= (rank == MIXED) * mending * np.maximum(worth[cards].max(0) - 3, 0)
    # A column of three may be mixed and yet lack only one card. Its middle card is then of the rank that it wants.
    doubled = (rank == MIXED) & (cards[1:] == cards[:-1]).any(0)
    wanted = np.where(doubled, cards[rows // 2], cards[0])
    matched = showing(rules).take(wanted * (FACES ** np.arange(rows)).sum())
    chances = np.select(
        [doubled, rank == DOWN, rank != MIXED], [pairing - _BY_CHANCE, _BY_CHANCE ** (rows - 1), pairing**down]
    )
    costs += chances * (matched - costs) + down * dawdling
    found: Floats = costs.astype(np.float32).reshape(FACES, -1)
    return found


@lru_cache
def likely(rules: Rules) -> Floats:
    """A column's likely points if it were turned up now, by one of its cards and the code of the rest."""
    return _column_costs(rules, _BY_CHANCE, 0, 0) if rules == scoring(rules) else likely(scoring(rules))


@lru_cache
def _tables(rules: Rules) -> tuple[Floats, Floats]:
    """Gains by (last turn, new card, old card, its mates), and gifts by (column, card)."""
    if rules != scoring(rules):
        return _tables(scoring(rules))
    costs = np.stack([_column_costs(rules, PAIRING, DAWDLING, MENDING), likely(rules)])
    gains, rows = costs[:, None] - costs[:, :DOWN, None], rules.shape.rows
    in_first_slot = gains[1].reshape(DOWN, *(FACES,) * rows)
    in_any_slot = np.max([in_first_slot.swapaxes(1, 1 + slot) for slot in range(rows)], axis=0)
    gifts = np.maximum(in_any_slot - GIFT, 0).reshape(DOWN, -1).T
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


def standings(holes: Holes) -> Floats:
    """(rows, seats) likely points."""
    points = add_up(likely(holes.rules).take(column_codes(holes.layouts)))
    return points + expected_bonuses(holes) if has_bonus(holes.rules) else points


def knock_values(holes: Holes, totals: Ints | None = None) -> Floats:
    """(rows,) on the scale of a pile card's gain: a little more than a draw, if well ahead and free to knock."""
    free = (holes.cards_down() <= KNOCK_WITH) & (holes.out == 0)
    ahead = ~is_behind(standings(holes), -KNOCKING_LEAD, holes.rules, totals)
    return np.where(free & ahead, GOOD_DRAW + 1, -_NEVER)


def place_values(holes: Holes, totals: Ints | None = None) -> Floats:
    """(rows, places) what each place gains with `holes.card`, were it drawn from the stock."""
    rules, grid, last_card = holes.rules, holes.grid, holes.last_stock & (holes.size == 0)
    found, mine = np.zeros((holes.rows, holes.places), np.float32), holes.layouts[:, 0]
    mates = mate_codes(mine)
    found[:, : grid.throw] = _swap_gains(holes, mates, last_turn=(holes.out > 0) | last_card)
    found -= _gift_costs(holes, next_plays=(holes.out != 1) & ~last_card)

    # Where one card is down, covering it goes out, which is never done while behind.
    rows = np.flatnonzero((holes.cards_down() == 1) & (holes.out == 0))
    slot, costs = (mine[rows] == DOWN).argmax(1), likely(rules)
    standing = add_up(costs.take(column_codes(holes.layouts[rows])))
    last_gain = costs[DOWN, mates[rows, slot]] - costs[holes.card[rows], mates[rows, slot]]
    if has_bonus(rules):
        bonuses = bonus_gains(holes)
        found[:, : grid.throw] += bonuses
        standing += expected_bonuses(holes.pick(rows))
        last_gain += bonuses[rows, slot]
    # With the last card drawn, staying in avoids nothing but a penalty.
    at_stake = ~last_card[rows] | bool(rules.going_out_penalty)
    found[rows, slot] -= _NEVER * (is_behind(standing, last_gain, rules, totals) & at_stake)

    if holes.places > grid.throw + 1:
        # A card whose mates are down too is the one to turn up, as that spoils no chance of a pair.
        flip_gains = np.where(mates == grid.mates - 1, DAWDLING, -DAWDLING)
        found[:, grid.throw + 1 : grid.knock] += np.where(holes.out[:, None] == 0, flip_gains, 0)
        behind = is_behind(standing, 0, rules, totals) & at_stake
        found[rows, grid.throw + 1 + slot] += np.where(behind, -_NEVER, 2 * DAWDLING)
        found[~holes.legal(np.ones(holes.rows, bool))] = -np.inf
    return found


def _swap_gains(holes: Holes, mates: Ints, last_turn: Flags) -> Floats:
    """(rows, slots) looked up by flat index, which is several times faster than by four."""
    gains, _ = _tables(holes.rules)
    by_turn = last_turn * gains[0].size
    by_card = holes.card.astype(np.intp) * gains[0, 0].size
    found: Floats = gains.take((by_turn + by_card)[:, None] + beside(holes.layouts[:, 0], mates, holes.grid))
    return found


def _gift_costs(holes: Holes, next_plays: Flags) -> Floats:
    """(rows, places) what counts against each place for the card that it leaves to the next player."""
    _, gift_table = _tables(holes.rules)
    by_card = reduce(np.maximum, (gift_table.take(codes, axis=0) for codes in column_codes(holes.layouts[:, 1]).T))
    if holes.rules.four_of_a_kind:
        by_card[:, :DOWN] -= holes.rules.four_of_a_kind * _completes_four(holes)
    discards = [holes.card] * (holes.places - holes.throw)
    thrown = np.column_stack((holes.layouts[:, 0], *discards))
    row_starts = FACES * np.arange(holes.rows)[:, None]
    gifts = by_card.take(row_starts + thrown)
    meanness = next_plays * np.float32(MEANNESS / (holes.seats - 1))
    costs: Floats = gifts * meanness[:, None]
    return costs


def _completes_four(holes: Holes) -> Flags:
    """(rows, ranks) whether the next player has a column of the rank, and another that lacks one card."""
    in_column = ONE[holes.layouts[:, 1, holes.grid.columns]].sum(2, dtype=np.int8)
    completes: Flags = (in_column == holes.grid.rows).any(1) & (in_column == holes.grid.rows - 1).any(1)
    return completes


@one_thread()
def play_on(simulator: Simulator) -> Floats:
    """Finish the holes from the start of a turn, and return their scores."""
    while simulator.holes.rows:
        holes = simulator.holes
        gains = place_values(holes)[:, : holes.throw]
        places: Ints = gains.argmax(1)
        gain = gains[np.arange(len(places)), places]
        if holes.rules.knock:
            knocking = knock_values(holes)
            places, gain = np.where(knocking > gain, holes.grid.knock, places), np.maximum(knocking, gain)
        draws = gain <= GOOD_DRAW
        simulator.draw(draws)
        places[draws] = place_values(simulator.holes.pick(np.flatnonzero(draws))).argmax(1)
        simulator.place(places)
    return simulator.scores


def self_play(seats: int, holes: int, seed: int, rules: Rules = Rules()) -> Floats:
    """(holes, seats) scores of Hard against itself, the leader first."""
    rng, scores = np.random.default_rng(seed), []
    for start in range(0, holes, 8192):
        simulator = Simulator.new(seats, min(8192, holes - start), rng, rules)
        simulator.open()
        scores.append(play_on(simulator))
    return np.concatenate(scores)

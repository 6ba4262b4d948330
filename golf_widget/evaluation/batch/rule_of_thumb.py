"""Hard's way of playing, for whole batches. It goes by a few tables of what a column is likely to cost.

Its constants in points are for the usual card values, and are multiplied by `point_scale`.
"""

from __future__ import annotations

from functools import lru_cache, reduce

import numpy as np

from ...game import Position, Rules
from ...game.rules import KNOCK_WITH
from ...support.threads import one_thread
from .arrays import (
    DOWN,
    FACES,
    MIXED,
    ONE_HOT,
    Flags,
    Floats,
    Ints,
    add_up,
    as_seen_by,
    average_points,
    beside,
    column_codes,
    column_rules,
    every_column,
    mate_codes,
    one_rank,
    point_scale,
    rank_points,
    shown_points,
)
from .bonuses import has_bonus
from .positions import PositionBatch
from .scores import bonus_gains, expected_bonuses
from .simulator import Simulator

_PAIR_CHANCE = 0.34
"""A card over a face-down one ends as a pair this often."""
_DOWN_COST = 1.0
"""Each card that is still face down costs this many points."""
_REPAIR_SHARE = 0.1
"""Later turns take off this share of what a high card scores above `_LOW_CARD`."""
GOOD_DRAW = 3.5
"""A draw from the stock gains about this many points, so the pile must gain more."""
_GIFT_FROM = 4.0
"""A thrown card is a gift as far as it gains the next player more than this."""
_GIFT_WEIGHT = 0.6
"""This much of a gift counts against the giver, divided by the number of opponents."""
_LEAD_PER_PENALTY = 0.3
"""Going out needs this much lead for each point of penalty."""
_KNOCKING_LEAD = 6.0
"""A knock needs a lead of this many points."""
_LOW_CARD = 3
_HOLES_AT_ONCE = 8192
_NEVER = 50.0
"""This cost outweighs any gain, and so rules a place out."""
_BLIND_MATCH = 3 / 51
"""A face-down card matches a given card this often."""


def good_draw(rules: Rules) -> float:
    return GOOD_DRAW * point_scale(rules)


def place_values(holes: PositionBatch, totals: Ints | None = None) -> Floats:
    """Return what each of the (rows, places) gains with `holes.card`, were that drawn from the stock."""
    rules, grid, last_card = holes.rules, holes.grid, holes.last_stock & (holes.size == 0)
    found, mine = np.zeros((holes.rows, holes.places), np.float32), holes.layouts[:, 0]
    mates = mate_codes(mine)
    found[:, : grid.throw] = _swap_gains(holes, mates, last_turn=(holes.out > 0) | last_card)
    found -= _gift_costs(holes, next_plays=(holes.out != 1) & ~last_card)

    # Where one card is down, covering it goes out, which is never done while behind.
    rows = np.flatnonzero((holes.cards_down() == 1) & (holes.out == 0))
    slot, costs = (mine[rows] == DOWN).argmax(1), likely_points(rules)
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
        down_cost = _DOWN_COST * point_scale(rules)
        flip_gains = np.where(mates == grid.mates - 1, down_cost, -down_cost)
        found[:, grid.throw + 1 : grid.knock] += np.where(holes.out[:, None] == 0, flip_gains, 0)
        behind = is_behind(standing, 0, rules, totals) & at_stake
        found[rows, grid.throw + 1 + slot] += np.where(behind, -_NEVER, 2 * down_cost)
        found[~holes.legal(np.ones(holes.rows, bool))] = -np.inf
    return found


def knock_values(holes: PositionBatch, totals: Ints | None = None) -> Floats:
    """Return each row's gain from a knock. It is a little more than a draw's if well ahead and free to knock."""
    free = (holes.cards_down() <= KNOCK_WITH) & (holes.out == 0)
    ahead = ~is_behind(_standings(holes), -_KNOCKING_LEAD * point_scale(holes.rules), holes.rules, totals)
    return np.where(free & ahead, good_draw(holes.rules) + 1, -_NEVER)


@lru_cache
def likely_points(rules: Rules) -> Floats:
    """Return a (faces, mate codes) table of a column's likely points, were it turned up now."""
    return (
        _column_costs(rules, _BLIND_MATCH, 0, 0) if rules == column_rules(rules) else likely_points(column_rules(rules))
    )


def match_totals(position: Position) -> Ints | None:
    """Return the totals, with the mover's first, if the hole would end the match as the cards lie. Else return None."""
    if position.totals is None or not (position.is_last_hole or position.rules.play_to):
        return None
    totals = as_seen_by(position.turn, np.array(position.totals))
    if position.is_last_hole:
        return totals
    ends = totals + _standings(PositionBatch.of([position]))[0]
    return totals if np.rint(ends.max()) >= position.rules.play_to else None


def is_behind(standing: Floats, gain: Floats | float, rules: Rules, totals: Ints | None) -> Flags:
    """Say whether going out for this gain is likely to lose the hole, or with `totals` the match.

    `standing` holds the (rows, seats) likely points, with the mover's first.
    """
    in_hole: Flags = standing[:, 0] - standing[:, 1:].min(1) + _LEAD_PER_PENALTY * rules.going_out_penalty > gain
    if totals is None:
        return in_hole
    ends = standing + totals.astype(standing.dtype)
    in_match: Flags = ends[:, 0] - ends[:, 1:].min(1) + in_hole * rules.going_out_penalty > gain
    return in_match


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
        draws = gain <= good_draw(holes.rules)
        simulator.draw(draws)
        places[draws] = place_values(simulator.holes.pick(np.flatnonzero(draws))).argmax(1)
        simulator.place(places)
    return simulator.scores


def self_play(seats: int, holes: int, seed: int, rules: Rules = Rules()) -> Floats:
    """Return the (holes, seats) scores of Hard against itself, with the leader first."""
    rng, scores = np.random.default_rng(seed), []
    for start in range(0, holes, _HOLES_AT_ONCE):
        simulator = Simulator.new(seats, min(_HOLES_AT_ONCE, holes - start), rng, rules)
        simulator.open()
        scores.append(play_on(simulator))
    return np.concatenate(scores)


def _column_costs(rules: Rules, pair_chance: float, down_cost: float, repair_share: float) -> Floats:
    """Return a (faces, mate codes) table of what each column is likely to cost in the end.

    The cost starts from the points that show and an average card for each one down. It then moves towards the points of
    the matched column, by the chance of a match.
    """
    rows, points = rules.shape.rows, np.append(rank_points(rules).astype(float), 0)
    cards, scale = every_column(rows), point_scale(rules)
    rank, down = one_rank(cards, 0), (cards == DOWN).sum(0)
    costs = shown_points(rules).ravel() + down * average_points(rules)
    costs -= (rank == MIXED) * repair_share * np.maximum(points[cards].max(0) - _LOW_CARD * scale, 0)
    # A column of three may be mixed and yet lack only one card. Its middle card is then of the rank that it wants.
    doubled = (rank == MIXED) & (cards[1:] == cards[:-1]).any(0)
    wanted = np.where(doubled, cards[rows // 2], cards[0])
    matched = shown_points(rules).take(wanted * (FACES ** np.arange(rows)).sum())
    chances = np.select(
        [doubled, rank == DOWN, rank != MIXED],
        [pair_chance - _BLIND_MATCH, _BLIND_MATCH ** (rows - 1), pair_chance**down],
    )
    costs += chances * (matched - costs) + down * down_cost * scale
    found: Floats = costs.astype(np.float32).reshape(FACES, -1)
    return found


@lru_cache
def _gain_tables(rules: Rules) -> tuple[Floats, Floats]:
    """Return the gains of a swap, and the gifts that a thrown card makes to a column.

    The gains have the shape (is last turn, new rank, old face, mate codes), and the gifts (column codes, faces).
    """
    if rules != column_rules(rules):
        return _gain_tables(column_rules(rules))
    costs = np.stack([_column_costs(rules, _PAIR_CHANCE, _DOWN_COST, _REPAIR_SHARE), likely_points(rules)])
    gains, rows = costs[:, None] - costs[:, :DOWN, None], rules.shape.rows
    in_first_slot = gains[1].reshape(DOWN, *(FACES,) * rows)
    in_any_slot = np.max([in_first_slot.swapaxes(1, 1 + slot) for slot in range(rows)], axis=0)
    gifts = np.maximum(in_any_slot - _GIFT_FROM * point_scale(rules), 0).reshape(DOWN, -1).T
    # A face-down card that is thrown counts as no gift.
    return gains, np.pad(gifts, ((0, 0), (0, 1))).astype(np.float32)


def _standings(holes: PositionBatch) -> Floats:
    """Return the (rows, seats) likely points."""
    points = add_up(likely_points(holes.rules).take(column_codes(holes.layouts)))
    return points + expected_bonuses(holes) if has_bonus(holes.rules) else points


def _swap_gains(holes: PositionBatch, mates: Ints, last_turn: Flags) -> Floats:
    """Return the (rows, slots) gains of each swap. One flat index is several times faster than four."""
    gains, _ = _gain_tables(holes.rules)
    by_turn = last_turn * gains[0].size
    by_card = holes.card.astype(np.intp) * gains[0, 0].size
    found: Floats = gains.take((by_turn + by_card)[:, None] + beside(holes.layouts[:, 0], mates, holes.grid))
    return found


def _gift_costs(holes: PositionBatch, next_plays: Flags) -> Floats:
    """Return what counts against each of the (rows, places) for the card that it leaves to the next player."""
    _, gift_table = _gain_tables(holes.rules)
    by_card = reduce(np.maximum, (gift_table.take(codes, axis=0) for codes in column_codes(holes.layouts[:, 1]).T))
    if holes.rules.four_of_a_kind:
        by_card[:, :DOWN] -= holes.rules.four_of_a_kind * _completes_four(holes)
    discards = [holes.card] * (holes.places - holes.throw)
    thrown = np.column_stack((holes.layouts[:, 0], *discards))
    row_starts = FACES * np.arange(holes.rows)[:, None]
    gifts = by_card.take(row_starts + thrown)
    weight = next_plays * np.float32(_GIFT_WEIGHT / (holes.seats - 1))
    costs: Floats = gifts * weight[:, None]
    return costs


def _completes_four(holes: PositionBatch) -> Flags:
    """Say for (rows, ranks) whether the next player has a column of the rank, and another that lacks one card."""
    in_column = ONE_HOT[holes.layouts[:, 1, holes.grid.columns]].sum(2, dtype=np.int8)
    completes: Flags = (in_column == holes.grid.rows).any(1) & (in_column == holes.grid.rows - 1).any(1)
    return completes

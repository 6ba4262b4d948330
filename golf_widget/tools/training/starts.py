"""How the holes of self-play begin: their rules, their cards and their stakes.

Good play from a fresh deal would never reach much of what people ask about, so many holes begin elsewhere.
"""

from contextlib import suppress
from typing import Any

import numpy as np

from ...evaluation.batch.arrays import DOWN, ONE_HOT, deck_counts, rank_points
from ...evaluation.batch.positions import PositionBatch, hole_rules
from ...evaluation.batch.rule_of_thumb import GOOD_DRAW, place_values
from ...evaluation.batch.scores import expected_scores
from ...evaluation.network.kinds import layout_for
from ...game import GAMES, GolfError, Rules
from ...game.rules import game_of
from .holes import StakedHoles, sample, sample_cards

_HOUSE_RULES: dict[str, list[Any]] = {
    "last_turn": [False],
    "reshuffles": [0, 0, 0, 2, None],
    "flip_on_discard": ["may", "must"],
    "jokers": [2],
    "paired_twos_count": [True],
    "four_of_a_kind": [-5, -10, -10, -10, -20, -20, -30, -50],
    "going_out_penalty": [5, 10, 10, 10, 10, 20, 30, 50],
}
"""A rule that is changed takes one of these settings. Repeats make the usual ones more likely."""
_LAYOUT_RULES: dict[str, list[Any]] = _HOUSE_RULES | {
    "last_turn": [True, False],
    "flip_on_discard": ["never", "may", "must", "must-unless-last"],
    "jokers": [0, 2],
    "four_of_a_kind": [0, 0, -10, -10, -20],
    "decks": [1, 2],
    "opening_flips": [0, 1, 2, 3],
    "two_points": [-2, 2],
    "joker_points": [0, -2, -3, -5, -5],
    "knock": [True],
    "rows_cancel": [True],
}
_CHANGED_RULES = 0.25
"""A random mix changes each rule with this chance."""
_LAST_HOLES = 0.2
"""This share of the holes are the last of a match."""
_SAME_COLUMN = 0.15
"""This share of the openings turn up one whole column."""
_BLUNDERS_FROM_STOCK = 0.7
"""This share of the blunders are made with a drawn card, and the rest with the pile's."""
_NOISE_LEVELS = (0, 1.5, 4, 100)
"""These points of noise in Hard's judgement give play like that of each level, and play at random."""


def named_game(layout: str) -> Rules:
    return GAMES[game_of(Rules(layout=layout))]


def random_house_rules(rng: np.random.Generator) -> Rules:
    """The mix has at least one house rule."""
    changes: dict[str, Any] = {}
    while not changes:
        changes = _random_changes(_HOUSE_RULES, rng)
    return Rules(**changes)


def random_layout_rules(layout: str, seats: int, rng: np.random.Generator) -> Rules:
    """The mix is one that the layout's network serves. It is made from the named game, or from the plain layout."""
    while True:
        changes = _random_changes(_LAYOUT_RULES, rng)
        with suppress(GolfError):
            rules = (named_game(layout) if rng.random() < 0.6 else Rules(layout=layout)).changed(**changes)
            rules.check_table(seats)
            if layout_for(rules, seats):
                return rules


def _random_changes(settings: dict[str, list[Any]], rng: np.random.Generator) -> dict[str, Any]:
    return {name: each[rng.integers(len(each))] for name, each in settings.items() if rng.random() < _CHANGED_RULES}


def dealt(
    seats: int, count: int, rules: Rules, rng: np.random.Generator, same_column: float = _SAME_COLUMN
) -> PositionBatch:
    """These holes are at their first turn, with the opening flips made."""
    holes = _all_face_down(seats, count, rules, rng)
    for seat in range(seats):
        for flip in range(rules.flips):
            under_the_last = rng.random(count) < same_column if flip else np.zeros(count, bool)
            slots = np.where(under_the_last, flip - 1 + rules.shape.width, flip)
            holes = holes.flipping(seat, slots, sample(holes.unseen, rng))
    return holes


def in_opening(opened: PositionBatch, rng: np.random.Generator) -> PositionBatch:
    """Holes at their first turn are taken back to before one of the opening flips."""
    # These arrays are (rows, seats, slots).
    up = opened.layouts != DOWN
    flip_number = up.reshape(opened.rows, -1).cumsum(1).reshape(up.shape)
    undone = up & (flip_number > rng.integers(opened.rules.flips * opened.seats, size=(opened.rows, 1, 1)))
    unseen = opened.unseen + ONE_HOT[np.where(undone, opened.layouts, DOWN)].sum((1, 2), dtype=np.int8)
    return opened._replace(layouts=np.where(undone, DOWN, opened.layouts).astype(np.uint8), unseen=unseen)


def after_weak_play(seats: int, count: int, rules: Rules, rng: np.random.Generator) -> PositionBatch:
    """Hard plays each hole, with noise, for a random number of turns or until the next move would end it."""
    holes, stopped = dealt(seats, count, rules, rng), []
    turns, noise = rng.integers(1, (rules.shape.slots + 1) * seats, count), rng.choice(_NOISE_LEVELS, (count, 1))
    while holes.rows:
        pile_gain = place_values(holes)[:, : holes.throw].max(1) - GOOD_DRAW
        draws = pile_gain <= noise[:, 0] * rng.normal(size=holes.rows)
        held = holes.drawing(np.where(draws, sample(holes.stock_odds(), rng), DOWN))
        worth = place_values(held) + noise * rng.normal(size=(held.rows, held.places))
        places = np.where(held.legal(draws), worth, -np.inf).argmax(1)
        stops = held.ends(places) | (holes.turns >= turns)
        stopped.append(StakedHoles.for_margin(holes.pick(np.flatnonzero(stops))))
        rest = np.flatnonzero(~stops)
        holes = held.placing(places, sample(held.unseen, rng)).pick(rest)
        turns, noise = turns[rest], noise[rest]
    return StakedHoles.joined(stopped).holes


def after_a_blunder(holes: PositionBatch, rng: np.random.Generator) -> PositionBatch:
    """Each mover puts a card in any place at all, since an analysis scores the bad moves too.

    A hole that this would end is left as it was.
    """
    draws = rng.random(holes.rows) < _BLUNDERS_FROM_STOCK
    held = holes.drawing(np.where(draws, sample(holes.stock_odds(), rng), DOWN))
    places = sample(held.legal(draws), rng)
    ends, after = held.ends(places), held.placing(places, sample(held.unseen, rng))
    return after.pick(np.flatnonzero(~ends)).joined(holes.pick(np.flatnonzero(ends)))


def made_up(seats: int, count: int, rules: Rules, rng: np.random.Generator) -> PositionBatch:
    """These layouts are as somebody might type them: high or low, with many pairs or none, and at unlike stages."""
    holes, rows = _all_face_down(seats, count, rules, rng), np.arange(count)
    out = np.where(rng.random(count) < 0.06 * rules.last_turn, rng.integers(1, seats, count), 0)
    grid = holes.grid
    usual_down = [1, 1, 2, *range(1, grid.slots - rules.flips + 1)]
    for seat in range(seats):
        # Each layout has a bias of its own: (rows, ranks) towards low or high cards, and (rows, 1) towards pairs.
        rank_bias = np.exp(-rank_points(rules) * rng.uniform(-0.15, 0.35, (count, 1)))
        pair_bias = 200 * rng.random((count, 1)) ** 4
        cards_down = np.where((out == seat) & (out > 0), 0, rng.choice(usual_down, count))
        # The slots are filled in a random order, and the first few stay face down.
        for number, slots in enumerate(rng.random((count, grid.slots)).argsort(1).T):
            mates = ONE_HOT[holes.layouts[rows[:, None], seat, grid.others[slots]]].sum(1)
            cards = sample(holes.unseen * (rank_bias + pair_bias * mates), rng)
            holes = holes.flipping(seat, slots, np.where(number < cards_down, DOWN, cards))
    # Some of the stock goes to the pile.
    size = np.ceil(holes.size * (1 - rng.random(count) ** 2)).astype(np.int8)
    unseen = sample_cards(holes.unseen, holes.unseen.sum(1) - holes.size + size, rng)
    return holes._replace(out=out.astype(np.int8), unseen=unseen, size=size)


def with_short_stock(holes: PositionBatch, rng: np.random.Generator) -> PositionBatch:
    """The same layouts are put near the end of the first stock, or in a later stock and mostly near its end."""
    rules, count = holes.rules, holes.rows
    cards_down = (holes.layouts == DOWN).sum((1, 2))
    # These (rows, ranks) cards are shared out afresh among the face-down slots, the stock and the pile.
    free = deck_counts(rules) - ONE_HOT[holes.layouts].sum((1, 2), dtype=np.int8) - ONE_HOT[holes.card]
    longest = free.sum(1) - cards_down
    reshuffled = (rng.random(count) < 0.7) & (rules.reshuffles != 0)
    few = rng.geometric(1 / (holes.seats + 2), count)
    size = np.minimum(np.where(reshuffled & (rng.random(count) < 0.25), rng.integers(1, longest + 1), few), longest)
    unseen = sample_cards(free, cards_down + size * ~reshuffled, rng)
    return holes._replace(
        unseen=unseen,
        stock=sample_cards(free - unseen, size * reshuffled, rng),
        size=size.astype(np.int8),
        shuffles=(reshuffled * rng.integers(1, (rules.reshuffles or 1) + 1, count)).astype(np.int16),
    )


def with_stakes(holes: PositionBatch, rng: np.random.Generator, last_holes: float = _LAST_HOLES) -> StakedHoles:
    """A share become last holes. Their totals are as a match leaves them, or are made close as the cards lie."""
    count = holes.rows
    for_match = rng.random(count) < last_holes
    close = rng.random((count, 1)) < 0.55
    spread = np.where(close, rng.uniform(1, 8, (count, 1)), rng.uniform(3, 26, (count, 1)))
    totals = spread * rng.normal(size=(count, holes.seats)) - close * expected_scores(holes) * rng.uniform(0.4, 1)
    restarted = holes._replace(turns=np.zeros_like(holes.turns))
    return StakedHoles(restarted, np.rint(totals).astype(int) * for_match[:, None], for_match)


def _all_face_down(seats: int, count: int, rules: Rules, rng: np.random.Generator) -> PositionBatch:
    tops = sample(np.tile(deck_counts(hole_rules(rules, seats)), (count, 1)), rng)
    return PositionBatch.dealt(seats, tops, rules)

"""Where the holes of self-play begin. Good play alone would never reach much of what people ask about."""

import numpy as np

from ..evaluation.expectation import expected_scores
from ..evaluation.holes import Holes, in_a_hole
from ..evaluation.ranks import DOWN, ONE, Ints, copies, values
from ..evaluation.rule_of_thumb import GOOD_DRAW, place_values
from ..game import Rules
from .cards import any_of, some_of
from .tables import Tables

FOR_MATCH = 0.25
"""The share of holes that are the last of a match."""
_SAME_COLUMN = 0.15
"""The share of openings that turn up one whole column."""
_BLUNDERING = (0, 1.5, 4, 100)
"""Points of noise in Hard's judgement, for play like that of each level, and at random."""


def _new(seats: int, count: int, rules: Rules, rng: np.random.Generator) -> Holes:
    return Holes.dealt(seats, any_of(np.tile(copies(in_a_hole(rules, seats)), (count, 1)), rng), rules)


def dealt(seats: int, count: int, rules: Rules, rng: np.random.Generator, same_column: float = _SAME_COLUMN) -> Holes:
    """At the first turn."""
    holes = _new(seats, count, rules, rng)
    for seat in range(seats):
        for flip in range(rules.flips):
            under = rng.random(count) < same_column if flip else np.zeros(count, bool)
            slots = np.where(under, flip - 1 + rules.shape.width, flip)
            holes = holes.flipping(seat, slots, any_of(holes.unseen, rng))
    return holes


def in_opening(opened: Holes, rng: np.random.Generator) -> Holes:
    """Holes at their first turn, taken back to before one of the opening flips."""
    up = opened.layouts != DOWN
    flip_number = up.reshape(opened.rows, -1).cumsum(1).reshape(up.shape)
    hidden = up & (flip_number > rng.integers(opened.rules.flips * opened.seats, size=(opened.rows, 1, 1)))
    unseen = opened.unseen + ONE[np.where(hidden, opened.layouts, DOWN)].sum((1, 2), dtype=np.int8)
    return opened._replace(layouts=np.where(hidden, DOWN, opened.layouts).astype(np.uint8), unseen=unseen)


def played(seats: int, count: int, rules: Rules, rng: np.random.Generator) -> Holes:
    """After some turns of weaker play."""
    holes, stopped = dealt(seats, count, rules, rng), []
    turns, noise = rng.integers(1, (rules.shape.slots + 1) * seats, count), rng.choice(_BLUNDERING, (count, 1))
    while holes.rows:
        pile_gain = place_values(holes)[:, : holes.throw].max(1) - GOOD_DRAW
        draws = pile_gain <= noise[:, 0] * rng.normal(size=holes.rows)
        held = holes.drawing(np.where(draws, any_of(holes.stock_odds(), rng), DOWN))
        worth = place_values(held) + noise * rng.normal(size=(held.rows, held.places))
        places = np.where(held.legal(draws), worth, -np.inf).argmax(1)
        stops = held.ends(places) | (holes.turns >= turns)
        stopped.append(_for_margin(holes.pick(np.flatnonzero(stops))))
        rest = np.flatnonzero(~stops)
        holes = held.placing(places, any_of(held.unseen, rng)).pick(rest)
        turns, noise = turns[rest], noise[rest]
    return Tables.joined(stopped).holes


def typed(seats: int, count: int, rules: Rules, rng: np.random.Generator) -> Holes:
    """Layouts as somebody might make them up: high or low, with many pairs or none, and at unlike stages."""
    holes, rows = _new(seats, count, rules, rng), np.arange(count)
    out = np.where(rng.random(count) < 0.06 * rules.last_turn, rng.integers(1, seats, count), 0)
    grid = holes.grid
    usual_down = [1, 1, 2, *range(1, grid.slots - rules.flips + 1)]
    for seat in range(seats):
        taste = np.exp(-values(rules) * rng.uniform(-0.15, 0.35, (count, 1)))
        pairing = 200 * rng.random((count, 1)) ** 4
        cards_down = np.where((out == seat) & (out > 0), 0, rng.choice(usual_down, count))
        for number, slots in enumerate(rng.random((count, grid.slots)).argsort(1).T):
            mates = ONE[holes.layouts[rows[:, None], seat, grid.others[slots]]].sum(1)
            cards = any_of(holes.unseen * (taste + pairing * mates), rng)
            holes = holes.flipping(seat, slots, np.where(number < cards_down, DOWN, cards))
    size = np.ceil(holes.size * (1 - rng.random(count) ** 2))
    return _thinned(holes._replace(out=out.astype(np.int8)), size.astype(np.int8), rng)


def _thinned(holes: Holes, size: Ints, rng: np.random.Generator) -> Holes:
    """With cards of a first stock moved to the pile, to leave this many."""
    return holes._replace(unseen=some_of(holes.unseen, holes.unseen.sum(1) - holes.size + size, rng), size=size)


def short_of_cards(holes: Holes, rng: np.random.Generator) -> Holes:
    """The same layouts near the end of the first stock, or in a later one and mostly near its end."""
    rules, count = holes.rules, holes.rows
    cards_down = (holes.layouts == DOWN).sum((1, 2))
    free = copies(rules) - ONE[holes.layouts].sum((1, 2), dtype=np.int8) - ONE[holes.card]
    most = free.sum(1) - cards_down
    later = (rng.random(count) < 0.7) & (rules.reshuffles != 0)
    few = rng.geometric(1 / (holes.seats + 2), count)
    size = np.minimum(np.where(later & (rng.random(count) < 0.25), rng.integers(1, most + 1), few), most)
    unseen = some_of(free, cards_down + size * ~later, rng)
    return holes._replace(
        unseen=unseen,
        stock=some_of(free - unseen, size * later, rng),
        size=size.astype(np.int8),
        shuffles=(later * rng.integers(1, (rules.reshuffles or 1) + 1, count)).astype(np.int16),
    )


def _for_margin(holes: Holes) -> Tables:
    return Tables(holes, np.zeros((holes.rows, holes.seats), int), np.zeros(holes.rows, bool))


def at_stake(holes: Holes, rng: np.random.Generator, for_match: float = FOR_MATCH) -> Tables:
    """Some become last holes, with totals as a match leaves them, or made to be close as the cards lie."""
    count, last = holes.rows, rng.random(holes.rows) < for_match
    close = rng.random((count, 1)) < 0.55
    spread = np.where(close, rng.uniform(1, 8, (count, 1)), rng.uniform(3, 26, (count, 1)))
    totals = spread * rng.normal(size=(count, holes.seats)) - close * expected_scores(holes) * rng.uniform(0.4, 1)
    return Tables(holes._replace(turns=np.zeros_like(holes.turns)), np.rint(totals).astype(int) * last[:, None], last)

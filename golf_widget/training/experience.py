"""Self-play, turned into examples for the network to learn from.

Each turn is looked into for two cards from the stock and two on the pile. The line that is played adds what the turns
after it found, fading as in TD(λ). Every target is a mean over the cards that could come, or has their luck taken out.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..evaluation.layers import DRAW, HOLD, OPTIONS, TAKE
from ..evaluation.ranks import DOWN, ONE, Flags, Floats, Ints, copies
from ..evaluation.viewpoint import NEXT, as_seen_by, back_from
from .backups import Judge, after_next_flip, best_places, plausible
from .cards import any_of, at_odds, turned_up
from .tables import Tables

TRACE = 0.75
NARROW, WIDE = 3.0, 7.0
"""How many points behind a place may seem, and still be tried. The first misses some best moves, and saves time."""
_DRAW_WEIGHT, _TAKE_WEIGHT, _HOLD_WEIGHT = 1.0, 0.6, 0.3
_WORTH_A_LOOK = 1.5
"""A card on the pile is tried if the network puts it within this many points of a draw."""
_CURIOUS = 0.1
"""The share of poorer ones that are tried all the same."""
_WILD = 0.2
_CONTRARY = 0.25
"""The share of random moves that take their card from the wrong source."""
_LONGEST, _STRAGGLERS = 10 / 3, 0.01
"""Holes are left unfinished after this many turns for each slot, or once only this share of them is still in play."""
_TOP, _OTHER_TOP, _DRAWN, _OTHER_DRAWN = range(4)


class Fate(NamedTuple):
    """How the hole ended, counted from the mover."""

    layouts: Ints
    """(rows, seats, slots) all up."""
    out: Ints
    """The seat, or -1."""
    turns: Ints
    """Of all seats together. It is 0 where the hole was not played well to its end, and teaches no forecast."""


class Examples(NamedTuple):
    tables: Tables
    targets: Floats
    """(rows, options, 2, seats)"""
    weights: Floats
    """(rows, options) 0 for an option that was not looked into."""
    misses: Floats
    """(rows, 2, seats) how far the network was from the target of the best option."""
    takes: Flags
    """Whether that is to take the pile."""
    fate: Fate

    @classmethod
    def joined(cls, parts: Sequence[Examples]) -> Examples:
        tables, *arrays, fates = zip(*parts, strict=True)
        fate = Fate._make(map(np.concatenate, zip(*fates, strict=True)))
        return cls._make([Tables.joined(tables), *map(np.concatenate, arrays), fate])

    def pick(self, rows: Ints) -> Examples:
        picked = (part[rows] for part in (self.targets, self.weights, self.misses, self.takes))
        return Examples._make([self.tables.pick(rows), *picked, Fate._make(part[rows] for part in self.fate)])


class Seat(NamedTuple):
    """Who plays a seat, and who learns from it. In plain self-play all three are one network."""

    now: Judge
    """Judges the seat's own draw."""
    later: Judge
    """Judges the turns that its moves lead to."""
    pupil: Judge
    reach: float = WIDE


class _Turn(NamedTuple):
    examples: Examples
    """Targets and misses that look one move ahead. What came later is added afterwards."""
    live: Ints
    played: Ints
    """The option that was played, by its card."""
    followed: Flags
    """Whether its card went to the best place, so that what came later tells its worth."""
    sound: Flags
    """Whether it came from the better source too."""


def _blank(tables: Tables) -> Examples:
    rows, seats = tables.rows, tables.holes.seats
    targets, weights = np.zeros((rows, OPTIONS, 2, seats), np.float32), np.zeros((rows, OPTIONS), np.float32)
    fate = Fate(tables.holes.layouts.copy(), np.zeros(rows, int), np.zeros(rows, int))
    return Examples(tables, targets, weights, np.zeros_like(targets[:, DRAW]), np.zeros(rows, bool), fate)


def _cards_to_try(tables: Tables, gains: Floats, wild: Flags, rng: np.random.Generator) -> tuple[Ints, Flags]:
    """(rows, 4) the pile's top, another of its cards and two far apart in the stock, and whether to try each."""
    holes, rows = tables.holes, np.arange(tables.rows)
    pile = copies(holes.rules) - holes.unseen - holes.stock - ONE[holes.layouts].sum((1, 2), dtype=np.int8)
    tempting = (pile > 0) & (gains > -_WORTH_A_LOOK)
    tempting[rows, holes.card] = False
    odds, chance = holes.stock_odds(), rng.random(tables.rows)
    cards = [holes.card, any_of(tempting, rng) % DOWN, at_odds(odds, chance), at_odds(odds, (chance + 0.5) % 1)]
    tried = np.ones((tables.rows, len(cards)), bool)
    tried[:, _TOP] = (gains[rows, holes.card] > -_WORTH_A_LOOK) | wild | (rng.random(tables.rows) < _CURIOUS)
    tried[:, _OTHER_TOP] = tempting.any(1) & (rng.random(tables.rows) < 0.5)
    return np.column_stack(cards), tried


def _turn(tables: Tables, live: Ints, seat: Seat, wild: Flags, rng: np.random.Generator) -> tuple[_Turn, Tables, Ints]:
    """And the card in hand, and its place."""
    every, own_view = np.arange(tables.rows), seat.now(tables)
    known = own_view if seat.pupil is seat.now else seat.pupil(tables)
    worth = tables.utility(own_view[:, :HOLD])
    cards, tried = _cards_to_try(tables, worth[:, TAKE:] - worth[:, :TAKE], wild, rng)
    rows, kinds = np.nonzero(tried)
    branch = (tried.cumsum() - 1).reshape(tried.shape)
    card, drew = cards[rows, kinds], kinds >= _DRAWN
    held = tables.pick(rows)
    held = held._replace(holes=held.holes._replace(card=card).drawing(np.where(drew, card, DOWN)))
    allowed = plausible(held.holes, drew, seat.reach)
    placed = best_places(held, allowed, any_of(held.holes.unseen, rng), seat.later, rng)

    examples, option = _blank(tables), np.where(drew, HOLD, TAKE) + card
    examples.targets[rows, option] = placed.values
    examples.weights[rows, option] = np.where(drew, _HOLD_WEIGHT, _TAKE_WEIGHT)
    expected = np.einsum("nr,nrks->nks", tables.holes.stock_odds(), known[:, HOLD:])
    examples.targets[:, DRAW] = expected + (placed.values - known[rows, option])[branch[:, _DRAWN:]].mean(1)
    examples.weights[:, DRAW] = _DRAW_WEIGHT
    examples.takes[:] = tried[:, _TOP] & (placed.worth[branch[:, _TOP]] > worth[:, DRAW])
    best = np.where(examples.takes, TAKE + tables.holes.card, DRAW)
    examples.misses[:] = examples.targets[every, best] - known[every, best]

    contrary = wild & (rng.random(tables.rows) < _CONTRARY)
    chosen = branch[every, np.where(examples.takes != contrary, _TOP, _DRAWN)]
    anywhere = held.holes.legal(drew)[chosen] & (rng.random((tables.rows, 1)) < 0.7)
    places = np.where(wild & ~contrary, any_of(allowed[chosen] | anywhere, rng), placed.places[chosen])
    followed = places == placed.places[chosen]
    return _Turn(examples, live, option[chosen], followed, followed & ~contrary), held.pick(chosen), places


def play(start: Tables, seats: Sequence[Seat], wild_turns: Ints, rng: np.random.Generator) -> list[Examples]:
    """The examples from these holes, by turn. Some of each hole's first `wild_turns` are random, and the last is."""
    tables, live, turns = start, np.arange(start.rows), list[_Turn]()
    fate, count = _blank(start).fate, len(seats)
    for step in range(round(_LONGEST * count * start.holes.throw)):
        to_go = wild_turns[live] - step
        wild = (to_go == 1) | ((to_go > 1) & (rng.random(len(live)) < _WILD))
        turn, held, places = _turn(tables, live, seats[step % count], wild, rng)
        turns.append(turn)
        after, ends = held.placing(places, any_of(held.holes.unseen, rng)), held.holes.ends(places)
        if ends.any():
            done, out = live[ends], held.holes.seat_out(places)[ends]
            layouts = turned_up(after.holes.pick(np.flatnonzero(ends)), 1, rng.integers(1 << 20, size=len(done)))
            fate.layouts[done] = back_from(step + 1, layouts[:, 0], axis=1)
            fate.out[done], fate.turns[done] = np.where(out < 0, -1, out + step), step + 1
        tables, live = after.pick(np.flatnonzero(~ends)), live[~ends]
        if len(live) <= _STRAGGLERS * start.rows:
            break
    later = np.zeros((start.rows, 2, count), np.float32)
    for step, turn in reversed(list(enumerate(turns))):
        later = back_from(NEXT, later)
        _look_back(turn, later)
        seen, out = turn.examples.fate, fate.out[turn.live]
        seen.layouts[:] = as_seen_by(step, fate.layouts[turn.live], axis=1)
        seen.out[:] = np.where(out < 0, -1, (out - step) % count)
        seen.turns[:] = np.maximum(fate.turns[turn.live] - step, 0) * (step >= wild_turns[turn.live])
    return [turn.examples for turn in turns]


def _look_back(turn: _Turn, later: Floats) -> None:
    """Add the next turn's misses to the targets of the line played, and leave this turn's own in their place."""
    examples, tail = turn.examples, TRACE * later[turn.live] * turn.followed[:, None, None]
    examples.targets[np.arange(len(tail)), turn.played] += tail
    examples.targets[:, DRAW] += tail * (turn.played >= HOLD)[:, None, None]
    examples.misses[:] += tail * turn.sound[:, None, None]
    later[turn.live] = examples.misses


def openings(tables: Tables, judge: Judge) -> Examples:
    """The leader chooses after the flips, so the pile's top is taught as worth the better choice, and never less."""
    examples, rows, top = _blank(tables), np.arange(tables.rows), TAKE + tables.holes.card
    examples.targets[:], with_top = after_next_flip(tables, judge)
    examples.targets[rows, top] = with_top
    examples.weights[:, DRAW] = examples.weights[rows, top] = _DRAW_WEIGHT
    examples.misses[:] = with_top - judge(tables)[rows, top]
    return examples

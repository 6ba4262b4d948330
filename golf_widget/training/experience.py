"""Self-play, turned into examples for the network to learn from.

The target for a turn is TD(λ) over the turns after it, with the luck of every drawn and revealed card taken out.
Some moves are made at random, so that the network also learns positions that good play never reaches.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..evaluation.features import Features, features
from ..evaluation.holes import Holes
from ..evaluation.network import Network, raw_chances
from ..evaluation.policy import choose_source, luck_of_draw, luck_of_reveal, weigh_places
from ..evaluation.ranks import DOWN, ONE, Flags, Floats, Ints
from ..evaluation.showdown import win_shares
from ..evaluation.simulator import Simulator
from ..evaluation.viewpoint import NEXT, as_seen_by, back_from
from ..game import Rules

TRACE = 0.7
WIN_TRACE = 0.85
CURIOUS = 0.25
"""The share of poor pile cards that are tried all the same."""
WILD = 0.35
"""The share of random moves in the wildest holes; most have far fewer."""
SAME_COLUMN = 0.2
"""The share of openings that turn up one whole column."""
DRAW, TAKE, HOLD = range(3)
"""The branches of a turn."""


class Examples(NamedTuple):
    """Each row teaches up to three branches: drawing, taking the pile's top, and holding the drawn card."""

    ranks: Floats
    summary: Floats
    cards: Ints
    """(rows, 2) the pile's top and the drawn card."""
    targets: Floats
    """(rows, 3, seats) less the part that the network gets for nothing."""
    taught: Flags
    """(rows, 3)"""
    totals: Floats
    """(rows, seats) expected scores, plus a head start that some holes are given."""
    wins: Floats
    """(rows, seats) the chances of being lowest with that head start."""

    @classmethod
    def joined(cls, parts: Sequence[Examples]) -> Examples:
        return cls(*map(np.concatenate, zip(*parts, strict=True)))


class Seat(NamedTuple):
    """Who plays a seat, and who learns from it. In plain self-play all three are one network."""

    now: Network
    """Judges the seat's own draw."""
    later: Network
    """Judges the turns that its moves lead to."""
    pupil: Network


class _Turn(NamedTuple):
    live: Ints
    examples: Examples
    """Its targets for the branch played are filled in afterwards."""
    base: Floats
    value: Floats
    draws: Flags
    sound_source: Flags
    sound_place: Flags
    ended: Flags
    best: Floats
    draw_luck: Floats
    reveal_luck: Floats


def play(seats: Sequence[Seat], holes: int, rng: np.random.Generator, rules: Rules = Rules()) -> list[Examples]:
    """The examples from some new holes, by seat."""
    count = len(seats)
    simulator = Simulator.new(count, holes, rng, rules)
    for seat in range(count):
        simulator.flip(seat, np.zeros(holes, int))
        simulator.flip(seat, np.where(rng.random(holes) < SAME_COLUMN, 3, 1))
    opened = simulator.holes
    wildness = WILD * rng.random(holes) ** 3
    head_starts = _head_starts(holes, count, rng)
    turns = []
    while simulator.holes.rows:
        head_start = as_seen_by(simulator.step, head_starts[simulator.live])
        turns.append(_turn(simulator, seats[simulator.step % count], wildness[simulator.live], head_start, rng))
    wins = as_seen_by(simulator.step, win_shares(simulator.scores + head_starts))
    values = np.zeros((holes, count), np.float32)
    for turn in reversed(turns):
        values, wins = back_from(NEXT, values), back_from(NEXT, wins)
        _look_back(turn, values, wins)
    examples = [[turn.examples for turn in turns[seat::count]] for seat in range(count)]
    examples[0].append(_openings(opened, seats[0].pupil, values, head_starts, wins, rng))
    return [Examples.joined(parts) for parts in examples]


def _head_starts(holes: int, seats: int, rng: np.random.Generator) -> Floats:
    """Points carried into each hole, as on a match's last. Over a third of the holes have none."""
    leads = rng.normal(size=(holes, seats))
    spread = np.maximum(rng.uniform(-10, 16, (holes, 1)), 0)
    return np.round(leads * spread)


def _choose_place(margins: Floats, wildness: Floats, rng: np.random.Generator) -> Ints:
    """Mostly the best. Half of the random moves are near misses, and half are anything at all."""
    wild = rng.random(len(margins)) < wildness
    heat = np.where(wild, rng.choice([1.5, 50], len(margins)), 0)
    chosen: Ints = (margins + heat[:, None] * rng.gumbel(size=margins.shape)).argmax(1)
    return chosen


def _base(seen: Features, tops: Ints, held: Ints) -> Floats:
    """(rows, 3, seats) the part of each branch that the network gets for nothing."""
    rows = np.arange(len(tops))
    base = np.repeat(seen.standing[:, None], 3, axis=1)
    base[:, TAKE, 0] -= seen.gains[rows, tops]
    base[:, HOLD, 0] -= np.maximum(seen.gains[rows, held], 0)
    return base


def _turn(simulator: Simulator, seat: Seat, wildness: Floats, head_start: Floats, rng: np.random.Generator) -> _Turn:
    holes, live = simulator.holes, simulator.live
    rows, seen = np.arange(holes.rows), features(holes)
    outlook = seat.now.read(seen)
    source = choose_source(holes, outlook, seat.later, rng.random(holes.rows) < CURIOUS)
    contrary = rng.random(holes.rows) < wildness / 2
    draws = source.draws != contrary
    simulator.draw(draws)
    held = simulator.holes
    places = weigh_places(held, seat.later, held.legal(draws))
    margins = places.worth
    best = margins.argmax(1)
    chosen = _choose_place(margins, wildness, rng)
    after = simulator.place(chosen)

    cards = np.column_stack((holes.card, held.card))
    base = _base(seen, holes.card, held.card)
    targets, taught = np.zeros_like(base), np.column_stack((draws, ~draws, draws))
    targets[source.looked, TAKE] = source.taking - base[source.looked, TAKE]
    taught[source.looked, TAKE] = True
    known = outlook if seat.pupil is seat.now else seat.pupil.read(seen)
    value = known.scores(holes.card, ~source.draws)
    totals = value + head_start
    return _Turn(
        live=live,
        examples=Examples(seen.ranks, seen.summary, cards, targets, taught, totals, raw_chances(known.winning, totals)),
        base=base,
        value=value,
        draws=draws,
        sound_source=draws == source.draws,
        sound_place=margins[rows, chosen] == margins[rows, best],
        ended=held.ends(chosen),
        best=places.scores[rows, best],
        draw_luck=luck_of_draw(holes, known, held.card, draws),
        reveal_luck=luck_of_reveal(places, chosen, after),
    )


def _look_back(turn: _Turn, values: Floats, wins: Floats) -> None:
    """Fill in a turn's targets from the next turn's `values` and `wins`, and leave its own in their place."""
    examples, draws = turn.examples, turn.draws
    # What followed tells the worth of the card in hand only if it was placed well, and play went on.
    followed = turn.sound_place & ~turn.ended
    placed = np.where(followed[:, None], values[turn.live] - turn.reveal_luck, turn.best)
    played = placed - turn.draw_luck
    examples.targets[:, DRAW] = played - turn.base[:, DRAW]
    examples.targets[~draws, TAKE] = (placed - turn.base[:, TAKE])[~draws]
    examples.targets[:, HOLD] = placed - turn.base[:, HOLD]
    trace = np.where(turn.sound_source, TRACE, 0)  # A random move says nothing of the turns before it.
    values[turn.live] = turn.value + trace[:, None] * (played - turn.value)

    surprise = (wins[turn.live] - examples.wins) * (turn.sound_source & turn.sound_place)[:, None]
    wins[turn.live] = examples.wins + WIN_TRACE * surprise
    examples.wins[:] += surprise


def _openings(
    opened: Holes, pupil: Network, values: Floats, head_starts: Floats, wins: Floats, rng: np.random.Generator
) -> Examples:
    """Each hole partway through its opening flips, worth what its first turn proved to be."""
    up = opened.layouts != DOWN
    flip_number = up.reshape(opened.rows, -1).cumsum(1).reshape(up.shape)
    flips_made = rng.integers(2 * opened.seats, size=(opened.rows, 1, 1))
    hidden = up & (flip_number > flips_made)
    unseen = opened.unseen + ONE[np.where(hidden, opened.layouts, DOWN)].sum((1, 2), dtype=np.int8)
    layouts = np.where(hidden, DOWN, opened.layouts).astype(np.uint8)
    seen = features(opened._replace(layouts=layouts, unseen=unseen))
    targets = np.repeat((values - seen.standing)[:, None], 3, axis=1)
    targets[:, TAKE, 0] += seen.gains[np.arange(opened.rows), opened.card]
    cards = np.column_stack((opened.card, opened.card))
    taught = np.tile([False, True, False], (opened.rows, 1))
    totals = pupil.read(seen).on_taking(opened.card) + head_starts
    return Examples(seen.ranks, seen.summary, cards, targets, taught, totals, wins)

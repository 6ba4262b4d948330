"""Playing holes, and turning their turns into examples for the network to learn from.

Each turn looks ahead for two cards from the stock and two on the pile. The line that is played adds what the turns
after it found, fading as in TD(λ). Every target is a mean over the cards that could come, or has their luck taken out.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from ...evaluation.batch.arrays import DOWN, NEXT, ONE_HOT, Flags, Floats, Ints, as_seen_by, back_from, deck_counts
from ...evaluation.network.layers import DRAW, HOLD, OPTIONS, TAKE
from .holes import StakedHoles, quantile, sample, turned_up
from .lookahead import ValueFunction, after_next_flip, best_placement, plausible_places, promising_places

NARROW_REACH, WIDE_REACH = 3.0, 7.0
"""A place is tried if it seems within this many points of the best. The first misses some best moves, but is faster."""

_LAMBDA = 0.6
_DRAW_IMPORTANCE, _TAKE_IMPORTANCE, _HOLD_IMPORTANCE = 1.0, 0.6, 0.3
_NEAR_A_DRAW = 1.5
"""A card on the pile is tried if the network puts it within this many points of a draw."""
_POOR_TOPS_TRIED = 0.1
"""This share of the poorer ones are tried all the same."""
_RANDOM_MOVES = 0.2
"""This share of the moves are random, for as long as a hole is exploring."""
_WRONG_SOURCE = 0.25
"""This share of the random moves take their card from the worse source."""
_ANY_PLACE = 0.7
"""This share of the random placements may go in any legal place, and not only in one that was tried."""
_TURNS_A_SLOT, _STRAGGLERS = 10 / 3, 0.01
"""Holes are left unfinished after this many turns for each slot, or once only this share of them is still in play."""
_TOP, _OTHER_TOP, _DRAWN, _OTHER_DRAWN = range(4)
"""A turn may try the pile's top, another card of the pile, and two cards of the stock."""


class Ending(NamedTuple):
    """This says how each hole ended, with seats counted from the mover."""

    layouts: Ints
    """The final layouts are (rows, seats, slots), with every card up."""
    out: Ints
    """The seats that went out are (rows,), with -1 for nobody."""
    turns: Ints
    """These (rows,) counts are of all seats' turns to come. A 0 marks a hole that was not played well to its end."""

    @classmethod
    def unknown(cls, turns: StakedHoles) -> Ending:
        return cls(turns.holes.layouts.copy(), np.zeros(turns.rows, int), np.zeros(turns.rows, int))


class Examples(NamedTuple):
    """Each row is the start of a turn, and what the network should learn from it."""

    turns: StakedHoles
    targets: Floats
    """The values that it should have given are (rows, options, 2, seats)."""
    importance: Floats
    """Each target's weight in the loss is (rows, options). It is 0 for an option that was not tried."""
    errors: Floats
    """The best option's target, less the network's answer, is (rows, 2, seats)."""
    ratings: Floats
    """Each rank's utility in each slot, and as a discard, is (rows, ranks, places). It is NaN where not tried."""
    ending: Ending

    @classmethod
    def blank(cls, turns: StakedHoles) -> Examples:
        targets = np.zeros((turns.rows, OPTIONS, 2, turns.holes.seats), np.float32)
        importance = np.zeros((turns.rows, OPTIONS), np.float32)
        ratings = np.full((turns.rows, DOWN, turns.holes.throw + 1), np.nan, np.float32)
        return cls(turns, targets, importance, np.zeros_like(targets[:, DRAW]), ratings, Ending.unknown(turns))

    @classmethod
    def joined(cls, batches: Sequence[Examples]) -> Examples:
        turns, *arrays, endings = zip(*batches, strict=True)
        ending = Ending._make(map(np.concatenate, zip(*endings, strict=True)))
        return cls._make([StakedHoles.joined(turns), *map(np.concatenate, arrays), ending])

    def pick(self, rows: Ints) -> Examples:
        turns, *arrays, ending = self
        picked = Ending._make(array[rows] for array in ending)
        return Examples._make([turns.pick(rows), *(array[rows] for array in arrays), picked])

    def error_sizes(self) -> Floats:
        """These (rows,) sizes say how wrong the network was, in what the mover plays for."""
        return abs(self.turns.utility(self.errors))


class Guide(NamedTuple):
    """A large network rates the places for a card, so that only the promising ones need a pass of their own."""

    judge: Callable[[StakedHoles], tuple[Floats, Floats]]
    """It gives what a value function does, and the (rows, ranks, places) ratings."""
    rated_within: float
    """A place is tried if it is rated within this many points of the best."""


class Agent(NamedTuple):
    """An agent plays one seat. In plain self-play its three value functions are the same network's."""

    own_turn: ValueFunction
    """This one judges the seat's own draw."""
    next_turn: ValueFunction
    """This one judges the turns that the seat's moves lead to."""
    student: ValueFunction
    """This one learns from the seat's turns, so the errors are its own."""
    reach: float = WIDE_REACH
    guide: Guide | None = None
    """A guide stands in for `own_turn`, and narrows the places that are tried."""


class _Step(NamedTuple):
    """A step is one turn of every hole that is still in play. Its arrays are (rows,)."""

    examples: Examples
    """Their targets and errors look one move ahead, until `_back_up` adds what came later."""
    held: StakedHoles
    """These holes have the card that was played in hand."""
    options: Ints
    """These options took or held that card."""
    places: Ints
    best_place: Flags
    """Where the card went to its best place, what came later tells its value."""
    best_move: Flags
    """Where it also came from the better source, what came later tells the turn's value."""


def play(
    start: StakedHoles, agents: Sequence[Agent], exploring: Ints, rng: np.random.Generator, cut_short: float = 0
) -> list[Examples]:
    """This plays the holes to their ends, and gives the examples of each turn in order.

    Each hole explores for its (rows,) number of turns: some of those moves are random, and the last always is.
    After each turn a hole is left unfinished with the chance `cut_short`, or most examples would be of late turns.
    """
    seats, ending = len(agents), Ending.unknown(start)
    # `live` numbers the holes that are still in play by their rows in `start`.
    turns, live, history = start, np.arange(start.rows), list[tuple[Ints, _Step]]()
    for number in range(round(_TURNS_A_SLOT * seats * start.holes.throw)):
        left = exploring[live] - number
        at_random = (left == 1) | ((left > 1) & (rng.random(len(live)) < _RANDOM_MOVES))
        step = _step(turns, agents[number % seats], at_random, rng)
        history.append((live, step))
        held, places = step.held, step.places
        after, ends = held.placing(places, sample(held.holes.unseen, rng)), held.holes.ends(places)
        if ends.any():
            done, out = live[ends], held.holes.seat_out(places)[ends]
            layouts = turned_up(after.holes.pick(np.flatnonzero(ends)), 1, rng.integers(1 << 20, size=len(done)))
            ending.layouts[done] = back_from(number + 1, layouts[:, 0], axis=1)
            ending.out[done], ending.turns[done] = np.where(out < 0, -1, out + number), number + 1
        goes_on = ~ends & (rng.random(len(live)) >= cut_short)
        turns, live = after.pick(np.flatnonzero(goes_on)), live[goes_on]
        if len(live) <= _STRAGGLERS * start.rows:
            break
    _back_up(history, ending, exploring)
    return [step.examples for _, step in history]


def opening_examples(openings: StakedHoles, value_of: ValueFunction) -> Examples:
    """The leader chooses after the flips, so the pile's top is taught as worth the better choice, and never less."""
    examples, rows, top = Examples.blank(openings), np.arange(openings.rows), TAKE + openings.holes.card
    examples.targets[:], with_top = after_next_flip(openings, value_of)
    examples.targets[rows, top] = with_top
    examples.importance[:, DRAW] = examples.importance[rows, top] = _DRAW_IMPORTANCE
    examples.errors[:] = with_top - value_of(openings)[rows, top]
    return examples


def _step(turns: StakedHoles, agent: Agent, at_random: Flags, rng: np.random.Generator) -> _Step:
    every_row = np.arange(turns.rows)
    own_values, ratings = agent.guide.judge(turns) if agent.guide else (agent.own_turn(turns), None)
    predicted = own_values if agent.student is agent.own_turn else agent.student(turns)
    utility = turns.utility(own_values[:, :HOLD])

    # A branch is one card that one row tries. `branch` is (rows, 4), and numbers those that are tried.
    cards, tried = _cards_to_try(turns, utility[:, TAKE:] - utility[:, :TAKE], at_random, rng)
    rows, sources = np.nonzero(tried)
    branch = (tried.cumsum() - 1).reshape(tried.shape)
    card, drew = cards[rows, sources], sources >= _DRAWN
    held = turns.pick(rows)
    held = held._replace(holes=held.holes._replace(card=card).drawing(np.where(drew, card, DOWN)))
    if agent.guide and ratings is not None:
        allowed = promising_places(held.holes, drew, ratings[rows, card], agent.guide.rated_within, rng)
    else:
        allowed = plausible_places(held.holes, drew, agent.reach)
    placed = best_placement(held, allowed, sample(held.holes.unseen, rng), agent.next_turn, rng)

    examples, option = Examples.blank(turns), np.where(drew, HOLD, TAKE) + card
    examples.targets[rows, option] = placed.values
    examples.importance[rows, option] = np.where(drew, _HOLD_IMPORTANCE, _TAKE_IMPORTANCE)
    examples.ratings[rows, card] = np.where(allowed, placed.by_place, np.nan)[:, : held.holes.throw + 1]
    # A draw's target is the predicted mean over all cards, plus the mean error on the two that were tried. So the luck
    # of which two they were drops out.
    expected = np.einsum("nr,nrks->nks", turns.holes.stock_odds(), predicted[:, HOLD:])
    examples.targets[:, DRAW] = expected + (placed.values - predicted[rows, option])[branch[:, _DRAWN:]].mean(1)
    examples.importance[:, DRAW] = _DRAW_IMPORTANCE
    takes = tried[:, _TOP] & (placed.utility[branch[:, _TOP]] > utility[:, DRAW])
    best = np.where(takes, TAKE + turns.holes.card, DRAW)
    examples.errors[:] = examples.targets[every_row, best] - predicted[every_row, best]

    # A random move takes its card from the wrong source, or else puts it in a random place.
    wrong_source = at_random & (rng.random(turns.rows) < _WRONG_SOURCE)
    chosen = branch[every_row, np.where(takes != wrong_source, _TOP, _DRAWN)]
    anywhere = held.holes.legal(drew)[chosen] & (rng.random((turns.rows, 1)) < _ANY_PLACE)
    places = np.where(at_random & ~wrong_source, sample(allowed[chosen] | anywhere, rng), placed.places[chosen])
    best_place = places == placed.places[chosen]
    return _Step(examples, held.pick(chosen), option[chosen], places, best_place, best_place & ~wrong_source)


def _cards_to_try(turns: StakedHoles, gains: Floats, at_random: Flags, rng: np.random.Generator) -> tuple[Ints, Flags]:
    """This gives (rows, 4) cards, and whether to try each. `gains` are (rows, ranks), of taking over drawing."""
    holes, rows = turns.holes, np.arange(turns.rows)
    pile = deck_counts(holes.rules) - holes.unseen - holes.stock - ONE_HOT[holes.layouts].sum((1, 2), dtype=np.int8)
    tempting = (pile > 0) & (gains > -_NEAR_A_DRAW)
    tempting[rows, holes.card] = False
    # The two draws lie half of the stock apart, so that their errors tend to cancel.
    odds, fraction = holes.stock_odds(), rng.random(turns.rows)
    cards = [holes.card, sample(tempting, rng) % DOWN, quantile(odds, fraction), quantile(odds, (fraction + 0.5) % 1)]
    tried = np.ones((turns.rows, len(cards)), bool)
    tried[:, _TOP] = (gains[rows, holes.card] > -_NEAR_A_DRAW) | at_random | (rng.random(turns.rows) < _POOR_TOPS_TRIED)
    tried[:, _OTHER_TOP] = tempting.any(1) & (rng.random(turns.rows) < 0.5)
    return np.column_stack(cards), tried


def _back_up(history: list[tuple[Ints, _Step]], ending: Ending, exploring: Ints) -> None:
    """Going back from the last turn, each example is given the later turns' errors, and how its hole ended."""
    holes, seats, _ = ending.layouts.shape
    later_errors = np.zeros((holes, 2, seats), np.float32)
    for number, (live, step) in reversed(list(enumerate(history))):
        later_errors = back_from(NEXT, later_errors)
        examples, trace = step.examples, _LAMBDA * later_errors[live] * step.best_place[:, None, None]
        examples.targets[np.arange(len(live)), step.options] += trace
        examples.targets[:, DRAW] += trace * (step.options >= HOLD)[:, None, None]
        examples.errors[:] += trace * step.best_move[:, None, None]
        later_errors[live] = examples.errors

        out = ending.out[live]
        examples.ending.layouts[:] = as_seen_by(number, ending.layouts[live], axis=1)
        examples.ending.out[:] = np.where(out < 0, -1, (out - number) % seats)
        # A turn with a random move still to come teaches no forecast.
        examples.ending.turns[:] = np.maximum(ending.turns[live] - number, 0) * (number >= exploring[live])

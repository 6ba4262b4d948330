"""The turns that a search has looked at, for a batch of positions with one table and one aim.

A turn has options: to take each rank that could be on the pile, or to draw. An option leads to hands, one for each card
that it could bring. A hand has placements, one for each distinct place for its card. A placement ends the hole or leads
to the next seat's turns, one for each card that it could show. A line is a placement of the first step, with all that
follows from it. Where a swap throws a face-down card on the pile, one pooled turn may stand for every rank it could be.

An option has the evaluator's equity until it is opened, and then the equity of its best play. It also has bounds that
hold whatever the evaluator says. Where they meet, the option is solved.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np

from ...game.rules import KNOCK_WITH
from ..batch.arrays import (
    DOWN,
    FACES,
    NEXT,
    ONE_HOT,
    Flags,
    Floats,
    Ints,
    add_up,
    back_from,
    back_from_each,
    weighted_sums,
)
from ..batch.positions import PositionBatch
from ..batch.showdown import MOST_DEALS, Endings
from ..evaluator import Evaluator
from ..match.aims import ending_equities, option_equities
from .policy import POOLED_FROM, worth_trying

DRAW = DOWN
"""This is a turn's last option. Those before it take each rank from the pile."""

_DEALS_A_HOLE, _FEWEST_DEALS = 2048, 16
"""An ending gets about its share of `_DEALS_A_HOLE` deals, by its odds, and never fewer than `_FEWEST_DEALS`."""
_MORE_IF_SOLVABLE = 8
_SOLVABLE_STOCK = 2
"""With two players and this many cards left to draw, a line can often be solved."""
_UNKNOWN = np.array([-1000.0, 1000.0])
"""No equity lies outside these bounds."""
_TOLERANCE_IN_POINTS, _TOLERANCE_IN_CHANCE = 2e-5, 1e-8
"""Bounds that are this near have met."""


class Tree:
    """A tree grows a layer at a time, and keeps the equities and bounds of all its turns in flat arrays."""

    def __init__(
        self, evaluator: Evaluator, roots: PositionBatch, totals: Ints | None, legal: Flags | None, exhaustive: Flags
    ) -> None:
        """Open the roots. `legal` gives their places if they hold a card, and is None if they are about to draw.

        Below an `exhaustive` root, even hopeless swaps are tried.
        """
        self.evaluator, self.roots, self.totals, self.exhaustive = evaluator, roots, totals, exhaustive
        self.placing = legal is not None
        self.tolerance = _TOLERANCE_IN_POINTS if totals is None else _TOLERANCE_IN_CHANCE
        every, zeros = np.arange(roots.rows), np.zeros(roots.rows, int)
        tops = ONE_HOT.take(roots.card, axis=0).astype(np.float32)
        self.turns = Turns(roots, tops, every, zeros, zeros, np.ones(roots.rows), np.zeros(roots.rows, bool))
        self.equity: Floats = np.zeros((roots.rows, FACES, roots.seats))
        """The equities have the shape (turns, options, seats)."""
        self.bounds: Floats = np.tile(_UNKNOWN, (roots.rows, FACES, 1))
        """The least and the most that each option can give its mover have the shape (turns, options, 2)."""
        self.opened: Flags = np.zeros((roots.rows, FACES), bool)
        self.doubt: Floats = np.zeros(roots.rows)
        self.ratings: Floats | None = None
        """If the evaluator rates places, these are its (turns, ranks, places) ratings. The roots' are 0."""
        self.layers: list[Layer] = []
        if self.placing:
            self.open(every, roots.card, legal)
        else:
            self.open(np.repeat(every, 2), np.column_stack((zeros + DRAW, roots.card)).ravel())

    def totals_at(self, turns: Turns) -> Ints | None:
        """Return any totals as (turns, seats), counted from each turn's own mover."""
        return None if self.totals is None else back_from_each(-turns.level, self.totals[turns.root])

    def open(self, turns: Ints, options: Ints, legal: Flags | None = None) -> None:
        """Play out these options of these turns as a new layer, and carry the news back to the roots."""
        step = Step.of(self.turns, turns, options, legal, self.exhaustive, self.ratings)
        placements = len(step.hand)
        lines = step.held.line[step.hand] if self.layers else np.arange(placements)
        solvable = step.held.solvable[step.hand] if self.layers else self._solvable_lines(step)
        equity, bounds, exact = (
            np.zeros((placements, self.roots.seats)),
            np.zeros((placements, 2)),
            np.ones(placements, bool),
        )
        if step.ends.any():
            ending = np.flatnonzero(step.ends)
            totals = self.totals_at(step.held)
            equity[ending], exact[ending] = ending_equities(step.endings(ending), totals, self.evaluator)
            bounds[ending] = equity[ending, :1]
        start, reveals = len(self.doubt), Branches(np.zeros(0, int), np.zeros(0))
        if not step.ends.all():
            reveals, following = step.following(solvable, lines)
            self._add(following)
        estimated, added = self.equity[turns, options, 0], slice(start, len(self.doubt))
        self.layers.append(Layer(step, lines, reveals, added, equity, bounds, ~exact, estimated))
        self.opened[turns, options] = True
        for layer in reversed(self.layers):
            self._back_up(layer)

    def _solvable_lines(self, first: Step) -> Flags:
        """Say of each placement of the first step whether the hole may end soon enough to solve it."""
        held = first.held.holes.pick(first.hand)
        solvable = held.out == 2
        if held.seats == 2:
            short = self.roots.last_stock & (self.roots.size <= _SOLVABLE_STOCK)
            solvable |= short[first.held.root[first.hand]] | (held.goes_out(first.place) & self.placing)
        flags: Flags = solvable
        return flags

    def _add(self, turns: Turns) -> None:
        """Append these turns, with the evaluator's equities for their options."""
        outlook = self.evaluator.outlook(turns.holes, holding=self.totals is None, totals=self.totals_at(turns))
        if (ratings := outlook.ratings) is not None:
            earlier = np.zeros_like(ratings, shape=(self.roots.rows, *ratings.shape[1:]))
            self.ratings = np.concatenate((earlier if self.ratings is None else self.ratings, ratings))
        self.turns = self.turns.joined(turns)
        self.equity = np.concatenate((self.equity, option_equities(outlook)))
        self.bounds = np.concatenate((self.bounds, np.tile(_UNKNOWN, (turns.holes.rows, FACES, 1))))
        self.opened = np.concatenate((self.opened, np.zeros((turns.holes.rows, FACES), bool)))
        self.doubt = np.concatenate((self.doubt, (outlook.match or outlook).doubt))

    def choices(self, turns: slice) -> Floats:
        """Return how often each of the (turns, options) is played."""
        own, tops = self.equity[turns, :, 0], self.turns.tops[turns]
        takes = own[:, :DRAW] > own[:, DRAW:]
        return np.column_stack((tops * takes, (tops * ~takes).sum(1)))

    def _back_up(self, layer: Layer) -> None:
        """Pass equities and bounds up from a layer's next turns to its placements, and on to the options it opened."""
        step, later = layer.step, layer.next_turns
        if len(layer.reveals.parent):
            equity = back_from(NEXT, (self.choices(later)[:, None] @ self.equity[later])[:, 0])
            layer.equity[~step.ends] = layer.reveals.mean(equity)
            layer.bounds[~step.ends] = layer.reveals.mean(self._bounds_for_last_mover(later, equity[:, :1]))
            if self.roots.rules.knock:
                layer.bounds[step.blind_knocks] = _UNKNOWN
        # A hand's placements lie together, so `reduceat` finds the first of the best in each hand.
        firsts, own = step.firsts, layer.equity[:, 0]
        is_best = own == np.maximum.reduceat(own, firsts)[step.hand]
        layer.chosen = np.minimum.reduceat(np.where(is_best, np.arange(len(own)), len(own)), firsts)
        self.equity[step.turns, step.options] = step.hands.mean(layer.equity[layer.chosen])
        by_hand = np.maximum.reduceat(layer.bounds, firsts)
        by_hand[step.skips, 1] = _UNKNOWN[1]
        self.bounds[step.turns, step.options] = step.hands.mean(by_hand)

    def _bounds_for_last_mover(self, turns: slice, equity: Floats) -> Floats:
        """Return (turns, 2) bounds on what these turns give the seat that has just moved.

        With two players, one's gain is the other's loss. With more, nothing is known of a turn until it is solved.
        """
        tops, bounds = self.turns.holes.card[turns], self.bounds[turns]
        theirs = np.maximum(bounds[np.arange(len(tops)), tops], bounds[:, DRAW])
        theirs[tops == DRAW] = _UNKNOWN
        if self.roots.seats == 2:
            return -theirs[:, ::-1]
        return np.where(self.solved(theirs)[:, None], equity, _UNKNOWN)

    def solved(self, bounds: Floats) -> Flags:
        solved: Flags = bounds[..., 1] - bounds[..., 0] < self.tolerance
        return solved

    def reach(
        self, lines: Floats, by_option: Callable[[slice], Floats], by_placement: Callable[[Layer], Floats]
    ) -> Reach:
        """Pass a weight for each line down the tree. The functions give each option's and each placement's share."""
        options = np.zeros(self.opened.shape)
        placements: list[Floats] = []
        for layer in self.layers:
            step, later = layer.step, layer.next_turns
            if placements:
                hands = options[step.turns, step.options][step.hands.parent] * step.hands.odds
                placements.append(hands[step.hand] * by_placement(layer))
            else:
                placements.append(lines)
            arriving = placements[-1][~step.ends][layer.reveals.parent] * layer.reveals.odds
            options[later] = arriving[:, None] * by_option(later)
        return Reach(options, placements)


class Turns(NamedTuple):
    """These turns are about to start, and each has its seats counted from its own mover.

    A field has the shape (turns,) unless it says otherwise.
    """

    holes: PositionBatch
    tops: Floats
    """The odds of the pile's top have the shape (turns, ranks). Where it is not sure, `holes.card` is DOWN."""
    root: Ints
    """Each turn comes from this position of the batch."""
    line: Ints
    """Each turn comes from this placement of the first step."""
    level: Ints
    """This many turns have been played since the root."""
    odds: Floats
    """The cards that lead here have this chance."""
    solvable: Flags
    """Where the line could be solved, nothing may be pooled or skipped."""

    def pick(self, rows: Ints) -> Turns:
        return Turns._make([self.holes.pick(rows), *(part.take(rows, axis=0) for part in self[1:])])

    def joined(self, more: Turns) -> Turns:
        parts = map(np.concatenate, zip(self[1:], more[1:], strict=True))
        return Turns._make([self.holes.joined(more.holes), *parts])


class Branches(NamedTuple):
    """These are the outcomes of chance, each with its parent and its odds, in the order of their parents."""

    parent: Ints
    odds: Floats

    def mean(self, by_child: Floats) -> Floats:
        """Average (outcomes, ...) figures for each parent."""
        return weighted_sums(self.parent, self.odds, by_child)


@dataclass
class Step:
    """A step lays out one turn's play from some options: the hands that they bring, and the placements of each."""

    turns: Ints
    options: Ints
    """An option is `options[i]` of the tree's turn `turns[i]`."""
    hands: Branches
    """The parents of the hands are those options."""
    held: Turns
    """Each hand has a row here, with its card in hand."""
    hand: Ints
    place: Ints
    """A placement puts the card of `hand[i]` in `place[i]`."""
    tried: Ints
    """Each of the (hands, places) has the number of the placement that stands for it, or -1."""
    ends: Flags
    """These flags mark the placements that end the hole."""
    skips: Flags
    """These flags mark the hands that leave a legal place untried, and so have no upper bound."""

    @classmethod
    def of(
        cls, every: Turns, turns: Ints, options: Ints, legal: Flags | None, exhaustive: Flags, ratings: Floats | None
    ) -> Step:
        """Lay out these options. `legal` is given only for roots that hold a card already."""
        sources, draws = every.pick(turns), options == DRAW
        holes = sources.holes
        # A pooled top still counts as unseen, so naming its rank takes one card from the count.
        named = ONE_HOT.take(options, axis=0) * (holes.card == DOWN)[:, None]
        holes = holes._replace(card=options.astype(np.uint8), unseen=holes.unseen - named)
        # The (sources, faces) odds spread a draw over the ranks. A card from the pile is one hand, marked DOWN.
        odds = _normalised(np.column_stack((holes.stock_odds() * draws[:, None], ~draws)))
        source, cards = np.nonzero(odds)
        hands = Branches(source, odds[source, cards])
        held = sources._replace(holes=holes).pick(source)
        chance = np.where(draws, 1, sources.tops[np.arange(len(turns)), options % DRAW])
        held = held._replace(holes=held.holes.drawing(cards), odds=held.odds * chance[source] * hands.odds)
        if legal is not None:
            allowed = legal
        else:
            drew, tries_all = cards != DOWN, exhaustive[held.root] | (held.level == 0) | (held.holes.out == 1)
            legal, rated = held.holes.legal(drew), None if ratings is None else ratings[turns[source], held.holes.card]
            allowed = np.where(tries_all[:, None], legal, worth_trying(held.holes, drew, rated))
        hand, place, tried = held.holes.distinct_places(allowed)
        skips = np.count_nonzero(legal & ~allowed, axis=1) > 0
        return cls(turns, options, hands, held, hand, place, tried, held.holes.pick(hand).ends(place), skips)

    @property
    def firsts(self) -> Ints:
        """Each hand's placements start at this index."""
        return np.searchsorted(self.hand, np.arange(len(self.tried)))

    def endings(self, placements: Ints) -> Endings:
        """Return these placements as endings. The likelier one is, the more deals its last cards get."""
        hand = self.hand[placements]
        multiple = np.where(self.held.solvable[hand], _MORE_IF_SOLVABLE, 1)
        deals = multiple * np.maximum(4 ** np.ceil(np.log2(self.held.odds[hand] * _DEALS_A_HOLE) / 2), _FEWEST_DEALS)
        deals = np.where(self.held.level[hand] == 0, MOST_DEALS, deals.clip(max=MOST_DEALS))
        return Endings(self.held.holes, hand, self.place[placements], deals.astype(int))

    def following(self, solvable: Flags, lines: Ints) -> tuple[Branches, Turns]:
        """Return the next seat's turns after the placements that do not end the hole, with their branches.

        Both arguments have an entry for each placement.
        """
        going_on = np.flatnonzero(~self.ends)
        before, places = self.held.pick(self.hand[going_on]), self.place[going_on]
        odds = _normalised(before.holes.odds_after(places))
        pooled = (
            is_pooled(before.holes, solvable[going_on]) & before.holes.shows(places) & (places < before.holes.throw)
        )
        # In these (placements, faces) odds, a pooled swap has all of its weight on DOWN.
        by_card: Floats = np.column_stack((odds * ~pooled[:, None], pooled))
        placement, shown = np.nonzero(by_card)
        reveals, before = Branches(placement, by_card[placement, shown]), before.pick(placement)
        after = before.holes.placing(places[placement], shown)
        tops = np.where(pooled[placement, None], odds[placement], ONE_HOT.take(after.card, axis=0))
        placements = going_on[placement]
        turns = Turns(
            after,
            tops,
            before.root,
            lines[placements],
            before.level + 1,
            before.odds * reveals.odds,
            solvable[placements],
        )
        # A knock in the first step is split again for each card that it turns up.
        for _ in range(KNOCK_WITH * after.rules.knock):
            knocked = after.knocks(places[reveals.parent]) & (turns.level == 1)
            rows, chances, turned = turns.holes.turning_up(-1, knocked)
            reveals = Branches(reveals.parent[rows], reveals.odds[rows] * chances)
            turns = turns.pick(rows)._replace(holes=turned, odds=turns.odds[rows] * chances)
        return reveals, turns

    @property
    def blind_knocks(self) -> Flags:
        """These flags mark the knocks past the first step, whose cards stay face down for the last turns."""
        return self.held.holes.knocks(self.place) & (self.held.level[self.hand] > 0) & ~self.ends


@dataclass
class Layer:
    """A layer is a step, with what the search knows of each of its placements."""

    step: Step
    lines: Ints
    """Each placement belongs to this line."""
    reveals: Branches
    """These branches lead from the placements that play on to the tree's `next_turns`."""
    next_turns: slice
    equity: Floats
    """The equities have the shape (placements, seats)."""
    bounds: Floats
    """The least and the most that each placement can give its mover have the shape (placements, 2)."""
    sampled: Flags
    """These flags mark the endings whose last cards were sampled, or after which a race may go on."""
    estimated: Floats
    """The evaluator gave the mover this equity for each option, before it was opened."""
    chosen: Ints = field(init=False)
    """This is each hand's best placement."""


class Reach(NamedTuple):
    """This says how much of some weight reaches each part of the tree."""

    options: Floats
    """The weights of the options have the shape (turns, options)."""
    placements: list[Floats]
    """Each layer has an array, with a weight for each placement."""


def _normalised(odds: Floats) -> Floats:
    """Return odds that add up to 1 in double precision, so that a sure result stays sure."""
    precise = odds.astype(np.float64)
    return precise / add_up(precise)[:, None]


def is_pooled(holes: PositionBatch, solvable: Flags) -> Flags:
    """Say for each row whether one turn may stand for every card that a swap could throw on the pile."""
    pooled: Flags = ~solvable & (holes.unseen.sum(1) >= POOLED_FROM)
    return pooled

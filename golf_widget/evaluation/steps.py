"""One step of the search: some options of some turns, through every card that they bring and every place for it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ..game.rules import KNOCK_WITH
from .holes import Holes
from .policy import POOLED_FROM, worth_trying
from .ranks import DOWN, ONE, Flags, Floats, Ints, add_up, weighted_sums
from .showdown import MOST_DEALS, Ends

DRAW = DOWN
"""A turn's options are to take each rank from the pile, and then this."""

_DEALS_A_HOLE, _FEWEST_DEALS = 2048, 16
_WITH_CARE = 8


class Turns(NamedTuple):
    """Turns about to start, each with its seats counted from its own mover."""

    holes: Holes
    tops: Floats
    """(turns, ranks) the odds of the pile's top. Where it is not sure, `holes.card` is DOWN."""
    root: Ints
    """The position in question that leads here."""
    line: Ints
    """The place, of those in the first step, that leads here."""
    level: Ints
    """Turns played since the root."""
    odds: Floats
    """The chance of the cards that lead here."""
    careful: Flags
    """Whether the line could be solved, so that nothing may be pooled or skipped."""

    def pick(self, rows: Ints) -> Turns:
        return Turns._make([self.holes.pick(rows), *(part.take(rows, axis=0) for part in self[1:])])

    def joined(self, more: Turns) -> Turns:
        parts = map(np.concatenate, zip(self[1:], more[1:], strict=True))
        return Turns._make([self.holes.joined(more.holes), *parts])


class Fan(NamedTuple):
    """Rows that hang from parents, in their parents' order."""

    parent: Ints
    odds: Floats

    def mean(self, values: Floats) -> Floats:
        return weighted_sums(self.parent, self.odds, values)


@dataclass
class Step:
    turns: Ints
    options: Ints
    """The turn and the option of each source of cards."""
    hands: Fan
    held: Turns
    """By hand, with the card in hand."""
    hand: Ints
    place: Ints
    """The hand and the place of each way to go on."""
    tried: Ints
    """(hands, places) the way that stands for each place, or -1."""
    ends: Flags

    @classmethod
    def of(cls, every: Turns, turns: Ints, options: Ints, legal: Flags | None, thorough: Flags) -> Step:
        """`legal` is for roots that hold a card already. Only `thorough` roots have their hopeless swaps tried."""
        sources, draws = every.pick(turns), options == DRAW
        holes = sources.holes
        named = ONE.take(options, axis=0) * (holes.card == DOWN)[:, None]
        holes = holes._replace(card=options.astype(np.uint8), unseen=holes.unseen - named)
        odds = _whole(np.column_stack((holes.stock_odds() * draws[:, None], ~draws)))
        source, cards = np.nonzero(odds)
        hands = Fan(source, odds[source, cards])
        held = sources._replace(holes=holes).pick(source)
        chance = np.where(draws, 1, sources.tops[np.arange(len(turns)), options % DRAW])
        held = held._replace(holes=held.holes.drawing(cards), odds=held.odds * chance[source] * hands.odds)
        if legal is None:
            drew, whole = cards != DOWN, thorough[held.root] | (held.level == 0) | (held.holes.out == 1)
            legal = np.where(whole[:, None], held.holes.legal(drew), worth_trying(held.holes, drew))
        hand, place, tried = held.holes.distinct_places(legal)
        return cls(turns, options, hands, held, hand, place, tried, held.holes.pick(hand).ends(place))

    @property
    def firsts(self) -> Ints:
        """Each hand's first way."""
        return np.searchsorted(self.hand, np.arange(len(self.tried)))

    def endings(self, ways: Ints) -> Ends:
        """The likelier a way is, the more deals its last cards get."""
        hand = self.hand[ways]
        care = np.where(self.held.careful[hand], _WITH_CARE, 1)
        deals = care * np.maximum(4 ** np.ceil(np.log2(self.held.odds[hand] * _DEALS_A_HOLE) / 2), _FEWEST_DEALS)
        deals = np.where(self.held.level[hand] == 0, MOST_DEALS, deals.clip(max=MOST_DEALS))
        return Ends(self.held.holes, hand, self.place[ways], deals.astype(int))

    def following(self, careful: Flags, lines: Ints) -> tuple[Fan, Turns]:
        """The next seat's turns, after the ways that do not end the hole. Both arguments are by way."""
        going_on = np.flatnonzero(~self.ends)
        before, places = self.held.pick(self.hand[going_on]), self.place[going_on]
        odds = _whole(before.holes.odds_after(places))
        pooled = pools(before.holes, careful[going_on]) & before.holes.shows(places) & (places < before.holes.throw)
        by_card: Floats = np.column_stack((odds * ~pooled[:, None], pooled))
        way, shown = np.nonzero(by_card)
        fan, before = Fan(way, by_card[way, shown]), before.pick(way)
        after = before.holes.placing(places[way], shown)
        tops = np.where(pooled[way, None], odds[way], ONE.take(after.card, axis=0))
        ways = going_on[way]
        turns = Turns(after, tops, before.root, lines[ways], before.level + 1, before.odds * fan.odds, careful[ways])
        for _ in range(KNOCK_WITH * after.rules.knock):
            knocked = after.knocks(places[fan.parent]) & (turns.level == 1)
            rows, chances, turned = turns.holes.turning_up(-1, knocked)
            fan = Fan(fan.parent[rows], fan.odds[rows] * chances)
            turns = turns.pick(rows)._replace(holes=turned, odds=turns.odds[rows] * chances)
        return fan, turns

    @property
    def blind_knocks(self) -> Flags:
        """By way. Past the first step a knock's cards are left face down, so the last turns are played without them."""
        return self.held.holes.knocks(self.place) & (self.held.level[self.hand] > 0) & ~self.ends


def _whole(odds: Floats) -> Floats:
    """Odds that add up to 1 to double precision, so that a sure result stays sure."""
    precise = odds.astype(np.float64)
    return precise / add_up(precise)[:, None]


def pools(holes: Holes, careful: Flags) -> Flags:
    pooled: Flags = ~careful & (holes.unseen.sum(1) >= POOLED_FROM)
    return pooled

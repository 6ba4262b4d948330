"""Luck: what each drawn or revealed card was worth, less its mean over all the cards that it could have been.

Whatever the network's errors, that has a mean of exactly 0, so taking it from a result adds no bias.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ..game import Decision, GolfError
from . import weights
from .holes import Holes, leader, places_for
from .network import Network
from .policy import weigh_places
from .ranks import Floats, Ints, copies, margins, rank_of, shares, weighted_sums
from .showdown import final_scores

Worth = Callable[[Ints, Ints], Floats]
"""Expected scores, given some rows and a card for each."""

_AT_ONCE = 256
_STEPS_A_HOLE = 50_000


def luck(decisions: Sequence[Decision]) -> Floats:
    """(decisions, seats) in points of margin.

    A decision's luck is that of the card it showed, of the last cards if it ended the hole, and of the pile's
    first card if it began the hole.
    """
    if not decisions:
        return np.zeros((0, 0))
    seats, rules = len(decisions[0].position.names), decisions[0].position.rules
    if any((len(each.position.names), each.position.rules) != (seats, rules) for each in decisions):
        raise GolfError("luck is worked out for one number of players and one set of rules at a time")
    network, found = weights.network_for(seats, rules), np.zeros((len(decisions), seats))
    for applies, measure in _KINDS:
        rows = [row for row, decision in enumerate(decisions) if applies(decision)]
        for start in range(0, len(rows), _AT_ONCE):
            some = rows[start : start + _AT_ONCE]
            chosen = [decisions[row] for row in some]
            first = np.array([leader(decision.position) for decision in chosen])
            scores = measure(chosen, Holes.of([decision.position for decision in chosen], list(first)), network)
            found[some] += np.take_along_axis(scores, (np.arange(seats) - first[:, None]) % seats, 1)
    return margins(found)


def _surprise(odds: Floats, came: Sequence[int] | Ints, worth: Worth) -> Floats:
    rows, cards = np.nonzero(odds)
    weight = (cards == np.array(came)[rows]) - odds[rows, cards]
    return weighted_sums(rows, weight, worth(rows, cards))


def _at_turn(holes: Holes, network: Network) -> Floats:
    return network.outlook(holes).given(holes.card)


def _cards(decisions: list[Decision]) -> list[int]:
    return [rank_of(decision.card) for decision in decisions]


def _places(decisions: list[Decision]) -> Ints:
    return np.array([places_for(decision.position, decision.move)[0] for decision in decisions])


def _first_top(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    odds = np.tile(shares(copies(holes.rules)[None]), (holes.rows, 1))
    return _surprise(odds, holes.card, lambda _, tops: _at_turn(Holes.dealt(holes.seats, tops, holes.rules), network))


def _flip(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    seats = np.array([(decision.seat - leader(decision.position)) % holes.seats for decision in decisions])
    slots = _places(decisions)
    return _surprise(
        shares(holes.unseen),
        _cards(decisions),
        lambda rows, cards: _at_turn(holes.pick(rows).flipping(seats[rows], slots[rows], cards), network),
    )


def _draw(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    def worth(rows: Ints, cards: Ints) -> Floats:
        held = holes.pick(rows).drawing(cards)
        return weigh_places(held, network, held.legal(np.ones(held.rows, bool))).best()

    return _surprise(holes.stock_odds(), _cards(decisions), worth)


def _reveal(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    places = _places(decisions)
    return _surprise(
        shares(holes.unseen),
        _cards(decisions),
        lambda rows, cards: np.roll(_at_turn(holes.pick(rows).placing(places[rows], cards), network), 1, axis=1),
    )


def _showdown(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    expected = final_scores(holes, np.arange(holes.rows), _places(decisions), _STEPS_A_HOLE * holes.rows)[0]
    surprise: Floats = [np.roll(each.result.scores, -each.seat) for each in decisions if each.result] - expected
    return surprise


_KINDS: list[tuple[Callable[[Decision], bool], Callable[[list[Decision], Holes, Network], Floats]]] = [
    (lambda d: not any(map(any, d.position.layouts)), _first_top),
    (lambda d: d.position.is_opening, _flip),
    (lambda d: d.move.kind == "stock", _draw),
    (lambda d: bool(d.card and d.move.slot) and not d.position.is_opening and not d.result, _reveal),
    (lambda d: d.result is not None, _showdown),
]

"""Luck: what each drawn or revealed card was worth, less its mean over all the cards that it could have been.

Whatever the network's errors, that has a mean of exactly 0, so taking it from a result adds no bias.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ..game import Decision, GolfError
from . import weights
from .expectation import expected_scores, scores_after_placing
from .holes import Holes, leader
from .network import Network
from .policy import weigh_places
from .ranks import DOWN, THROW, Floats, Ints, margins, rank_of, shares, weighted_sums

Worth = Callable[[Ints, Ints], Floats]
"""Expected scores, given some rows and a card for each."""

_AT_ONCE = 256


def luck(decisions: Sequence[Decision]) -> Floats:
    """(decisions, seats) in points of margin.

    A decision's luck is that of the card it showed, of the last cards if it ended the hole, and of the pile's
    first card if it began the hole.
    """
    if not decisions:
        return np.zeros((0, 0))
    seats = len(decisions[0].position.names)
    if any(len(decision.position.names) != seats for decision in decisions):
        raise GolfError("luck is worked out for one number of players at a time")
    network, found = weights.shipped(seats), np.zeros((len(decisions), seats))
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
    return np.array([decision.move.slot - 1 if decision.move.slot else THROW for decision in decisions])


def _first_top(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    worth = _at_turn(Holes.dealt(holes.seats, np.arange(DOWN)), network)
    scores: Floats = worth[holes.card] - worth.mean(0)
    return scores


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
        drew = np.ones(len(rows), bool)
        places = weigh_places(holes.pick(rows).drawing(cards), network, drew)
        return places.best(drew)

    return _surprise(holes.stock_odds(), _cards(decisions), worth)


def _reveal(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    places = _places(decisions)
    return _surprise(
        shares(holes.unseen),
        _cards(decisions),
        lambda rows, cards: np.roll(_at_turn(holes.pick(rows).placing(places[rows], cards), network), 1, axis=1),
    )


def _showdown(decisions: list[Decision], holes: Holes, network: Network) -> Floats:
    ends = Holes.of([d.result.position for d in decisions if d.result], [d.seat for d in decisions])
    expected = scores_after_placing(holes)[np.arange(holes.rows), _places(decisions)]
    surprise: Floats = expected_scores(ends) - expected
    return surprise


_KINDS: list[tuple[Callable[[Decision], bool], Callable[[list[Decision], Holes, Network], Floats]]] = [
    (lambda d: d.move.kind == "flip" and not any(map(any, d.position.layouts)), _first_top),
    (lambda d: d.move.kind == "flip", _flip),
    (lambda d: d.move.kind == "stock", _draw),
    (lambda d: d.move.kind == "swap" and d.card is not None and not d.result, _reveal),
    (lambda d: d.result is not None, _showdown),
]

"""Luck: what each drawn or revealed card was worth, less its mean over all the cards that it could have been.

Whatever the evaluator's errors, that has a mean of exactly 0, so taking it from a result adds no bias.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ...game import Decision, GolfError, Phase
from ...game.rules import KNOCK_WITH
from ...support.threads import one_thread
from ..batch.arrays import (
    NEXT,
    Floats,
    Ints,
    as_seen_by,
    back_from,
    back_from_each,
    deck_counts,
    margins,
    odds_from,
    rank_of,
    weighted_sums,
)
from ..batch.positions import PositionBatch, leader, places_for
from ..batch.showdown import Endings
from ..evaluator import Evaluator
from .policy import weigh_places

_ScoresWith = Callable[[Ints, Ints], Floats]
"""Such a function takes some rows and a card for each, and gives (rows, seats) expected scores."""

_AT_ONCE = 256
_DEALS = 8192


@one_thread()
def luck(decisions: Sequence[Decision], evaluator: Evaluator) -> Floats:
    """Return the (decisions, seats) luck in points of margin.

    A decision's luck is that of the card it showed, of the last cards if it ended the hole, and of the pile's first
    card if it began the hole.
    """
    if not decisions:
        return np.zeros((0, 0))
    seats, rules = len(decisions[0].position.names), decisions[0].position.rules
    if any((len(each.position.names), each.position.rules) != (seats, rules) for each in decisions):
        raise GolfError("luck is worked out for one number of players and one set of rules at a time")
    found = np.zeros((len(decisions), seats))
    for applies, measure in _CHANCE_EVENTS:
        rows = [row for row, decision in enumerate(decisions) if applies(decision)]
        for start in range(0, len(rows), _AT_ONCE):
            some = rows[start : start + _AT_ONCE]
            chosen = [decisions[row] for row in some]
            positions = [decision.position for decision in chosen]
            leaders = [leader(position) for position in positions]
            scores = measure(chosen, PositionBatch.of(positions, leaders), evaluator)
            found[some] += back_from_each(leaders, scores)
    return margins(found)


def _luck_of_card(odds: Floats, came: Sequence[int] | Ints, scores_with: _ScoresWith) -> Floats:
    """Return the (rows, seats) scores with the card that came, less their mean at these (rows, ranks) odds."""
    rows, cards = np.nonzero(odds)
    is_the_one = cards == np.array(came)[rows]
    return weighted_sums(rows, is_the_one - odds[rows, cards], scores_with(rows, cards))


def _at_turn(holes: PositionBatch, evaluator: Evaluator) -> Floats:
    """Return the (rows, seats) expected scores at the start of a turn."""
    return evaluator.outlook(holes).given(holes.card)


def _cards(decisions: list[Decision]) -> list[int]:
    return [rank_of(decision.card) for decision in decisions]


def _places(decisions: list[Decision]) -> Ints:
    return np.array([places_for(decision.position, decision.move)[0] for decision in decisions])


def _first_top(decisions: list[Decision], holes: PositionBatch, evaluator: Evaluator) -> Floats:
    def scores_with(rows: Ints, tops: Ints) -> Floats:
        return _at_turn(PositionBatch.dealt(holes.seats, tops, holes.rules), evaluator)

    whole_deck = odds_from(deck_counts(holes.rules)[None])
    return _luck_of_card(np.tile(whole_deck, (holes.rows, 1)), holes.card, scores_with)


def _flip(decisions: list[Decision], holes: PositionBatch, evaluator: Evaluator) -> Floats:
    seats = np.array([(decision.seat - leader(decision.position)) % holes.seats for decision in decisions])
    slots = _places(decisions)

    def scores_with(rows: Ints, cards: Ints) -> Floats:
        return _at_turn(holes.pick(rows).flipping(seats[rows], slots[rows], cards), evaluator)

    return _luck_of_card(odds_from(holes.unseen), _cards(decisions), scores_with)


def _draw(decisions: list[Decision], holes: PositionBatch, evaluator: Evaluator) -> Floats:
    def scores_with(rows: Ints, cards: Ints) -> Floats:
        held = holes.pick(rows).drawing(cards)
        return weigh_places(held, evaluator, held.legal(np.ones(held.rows, bool))).best()

    return _luck_of_card(holes.stock_odds(), _cards(decisions), scores_with)


def _reveal(decisions: list[Decision], holes: PositionBatch, evaluator: Evaluator) -> Floats:
    places = _places(decisions)

    def scores_with(rows: Ints, cards: Ints) -> Floats:
        return back_from(NEXT, _at_turn(holes.pick(rows).placing(places[rows], cards), evaluator))

    return _luck_of_card(odds_from(holes.unseen), _cards(decisions), scores_with)


def _knock(decisions: list[Decision], holes: PositionBatch, evaluator: Evaluator) -> Floats:
    rows, odds, each = np.arange(holes.rows), np.ones(holes.rows), holes.placing(_places(decisions))
    for _ in range(KNOCK_WITH):
        parents, chances, each = each.turning_up(-1, np.ones(each.rows, bool))
        rows, odds = rows[parents], odds[parents] * chances
    came = _at_turn(PositionBatch.of([decision.after for decision in decisions]), evaluator)
    return back_from(NEXT, came - weighted_sums(rows, odds, _at_turn(each, evaluator)))


def _showdown(decisions: list[Decision], holes: PositionBatch, evaluator: Evaluator) -> Floats:
    expected, _ = Endings(holes, np.arange(holes.rows), _places(decisions), _DEALS).scores()
    scored = [as_seen_by(each.seat, np.array(each.result.scores)) for each in decisions if each.result]
    beyond_expected: Floats = np.array(scored) - expected
    return beyond_expected


def _begins_hole(decision: Decision) -> bool:
    position = decision.position
    return not (position.turns or position.held or position.discarded or any(map(any, position.layouts)))


def _reveals(decision: Decision) -> bool:
    """Say whether the decision shows a face-down card in the course of play."""
    in_play = decision.position.phase is not Phase.OPENING and decision.result is None
    return in_play and decision.card is not None and bool(decision.move.slot)


_CHANCE_EVENTS: list[
    tuple[Callable[[Decision], bool], Callable[[list[Decision], PositionBatch, Evaluator], Floats]]
] = [
    (_begins_hole, _first_top),
    (lambda decision: decision.position.phase is Phase.OPENING, _flip),
    (lambda decision: decision.move.kind == "stock", _draw),
    (_reveals, _reveal),
    (lambda decision: decision.move.kind == "knock" and decision.result is None, _knock),
    (lambda decision: decision.result is not None, _showdown),
]
"""Each test of a decision comes with a function that gives the (decisions, seats) change in expected scores."""

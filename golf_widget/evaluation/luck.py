"""Luck: what each drawn or revealed card was worth, less its mean over all the cards that it could have been.

Whatever the evaluator's errors, that has a mean of exactly 0, so taking it from a result adds no bias.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

import numpy as np

from ..game import Decision, GolfError, Phase
from ..game.rules import KNOCK_WITH
from ..runtime.threads import one_thread
from .evaluator import Evaluator
from .holes import Holes, leader, places_for
from .policy import weigh_places
from .ranks import Floats, Ints, copies, margins, rank_of, shares, weighted_sums
from .showdown import Ends
from .viewpoint import NEXT, as_seen_by, back_from, back_from_each

Worth = Callable[[Ints, Ints], Floats]
"""Expected scores, given some rows and a card for each."""

_AT_ONCE = 256
_DEALS = 8192


@one_thread()
def luck(decisions: Sequence[Decision], evaluator: Evaluator) -> Floats:
    """(decisions, seats) in points of margin.

    A decision's luck is that of the card it showed, of the last cards if it ended the hole, and of the pile's
    first card if it began the hole.
    """
    if not decisions:
        return np.zeros((0, 0))
    seats, rules = len(decisions[0].position.names), decisions[0].position.rules
    if any((len(each.position.names), each.position.rules) != (seats, rules) for each in decisions):
        raise GolfError("luck is worked out for one number of players and one set of rules at a time")
    found = np.zeros((len(decisions), seats))
    for applies, measure in _KINDS:
        rows = [row for row, decision in enumerate(decisions) if applies(decision)]
        for start in range(0, len(rows), _AT_ONCE):
            some = rows[start : start + _AT_ONCE]
            chosen = [decisions[row] for row in some]
            positions = [decision.position for decision in chosen]
            leaders = [leader(position) for position in positions]
            scores = measure(chosen, Holes.of(positions, leaders), evaluator)
            found[some] += back_from_each(leaders, scores)
    return margins(found)


def _surprise(odds: Floats, came: Sequence[int] | Ints, worth: Worth) -> Floats:
    """The worth of the card that came, less the mean worth at these odds."""
    rows, cards = np.nonzero(odds)
    is_the_one = cards == np.array(came)[rows]
    return weighted_sums(rows, is_the_one - odds[rows, cards], worth(rows, cards))


def _at_turn(holes: Holes, evaluator: Evaluator) -> Floats:
    return evaluator.outlook(holes).given(holes.card)


def _cards(decisions: list[Decision]) -> list[int]:
    return [rank_of(decision.card) for decision in decisions]


def _places(decisions: list[Decision]) -> Ints:
    return np.array([places_for(decision.position, decision.move)[0] for decision in decisions])


def _first_top(decisions: list[Decision], holes: Holes, evaluator: Evaluator) -> Floats:
    def worth(rows: Ints, tops: Ints) -> Floats:
        return _at_turn(Holes.dealt(holes.seats, tops, holes.rules), evaluator)

    whole_deck = shares(copies(holes.rules)[None])
    return _surprise(np.tile(whole_deck, (holes.rows, 1)), holes.card, worth)


def _flip(decisions: list[Decision], holes: Holes, evaluator: Evaluator) -> Floats:
    seats = np.array([(decision.seat - leader(decision.position)) % holes.seats for decision in decisions])
    slots = _places(decisions)

    def worth(rows: Ints, cards: Ints) -> Floats:
        return _at_turn(holes.pick(rows).flipping(seats[rows], slots[rows], cards), evaluator)

    return _surprise(shares(holes.unseen), _cards(decisions), worth)


def _draw(decisions: list[Decision], holes: Holes, evaluator: Evaluator) -> Floats:
    def worth(rows: Ints, cards: Ints) -> Floats:
        held = holes.pick(rows).drawing(cards)
        return weigh_places(held, evaluator, held.legal(np.ones(held.rows, bool))).best()

    return _surprise(holes.stock_odds(), _cards(decisions), worth)


def _reveal(decisions: list[Decision], holes: Holes, evaluator: Evaluator) -> Floats:
    places = _places(decisions)

    def worth(rows: Ints, cards: Ints) -> Floats:
        return back_from(NEXT, _at_turn(holes.pick(rows).placing(places[rows], cards), evaluator))

    return _surprise(shares(holes.unseen), _cards(decisions), worth)


def _knock(decisions: list[Decision], holes: Holes, evaluator: Evaluator) -> Floats:
    rows, odds, each = np.arange(holes.rows), np.ones(holes.rows), holes.placing(_places(decisions))
    for _ in range(KNOCK_WITH):
        parents, chances, each = each.turning_up(-1, np.ones(each.rows, bool))
        rows, odds = rows[parents], odds[parents] * chances
    came = _at_turn(Holes.of([decision.after for decision in decisions]), evaluator)
    return back_from(NEXT, came - weighted_sums(rows, odds, _at_turn(each, evaluator)))


def _showdown(decisions: list[Decision], holes: Holes, evaluator: Evaluator) -> Floats:
    expected, _ = Ends(holes, np.arange(holes.rows), _places(decisions), _DEALS).scores()
    scored = [as_seen_by(each.seat, np.array(each.result.scores)) for each in decisions if each.result]
    surprise: Floats = np.array(scored) - expected
    return surprise


def _begins_hole(decision: Decision) -> bool:
    position = decision.position
    return not (position.turns or position.held or position.discarded or any(map(any, position.layouts)))


def _reveals(decision: Decision) -> bool:
    """Whether it shows a face-down card in the course of play."""
    in_play = decision.position.phase is not Phase.OPENING and decision.result is None
    return in_play and decision.card is not None and bool(decision.move.slot)


_KINDS: list[tuple[Callable[[Decision], bool], Callable[[list[Decision], Holes, Evaluator], Floats]]] = [
    (_begins_hole, _first_top),
    (lambda decision: decision.position.phase is Phase.OPENING, _flip),
    (lambda decision: decision.move.kind == "stock", _draw),
    (_reveals, _reveal),
    (lambda decision: decision.move.kind == "knock" and decision.result is None, _knock),
    (lambda decision: decision.result is not None, _showdown),
]

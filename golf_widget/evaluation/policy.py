"""Expert's way of playing, for whole batches: the move that the evaluator likes best, with the luck it meets."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from .aims import POINT_OF_MATCH, point_of
from .bonuses import bonus_gains
from .evaluator import Evaluator, Outlook, Worths
from .grid import mate_codes
from .holes import Holes
from .ranks import DOWN, Flags, Floats, Ints, margin_weights
from .rule_of_thumb import likely
from .showdown import Ends
from .viewpoint import NEXT, as_seen_by, back_from

WORTH_A_LOOK = 0.6
"""The pile's top is tried in every slot if the evaluator puts it within this many points of a draw."""
HOPELESS, OUTCLASSED = 5.0, 8.0
"""Play-outs skip a swap that loses the first of these at once, or gains the second less than another swap."""
POOLED_FROM = 10
"""With this many cards unseen, one fewer hardly changes the odds, so one turn can stand for all that a swap shows."""
_DEALS = 170
"""Enough to enumerate two face-down cards."""


class Places(NamedTuple):
    """The ways to place a card. Seats are counted from the mover."""

    scores: Floats
    """(rows, places, seats)"""
    worth: Floats
    """(rows, places) what the mover plays for; minus infinity where the place is not allowed."""
    luck: Floats
    """(tried, ranks, seats) for the places that were tried, how each card that they could show changes the scores."""
    tried: Ints
    """(rows, places) each place's row in `luck`."""
    match: Places | None = None
    """Where totals were given, the same with chances of the match in place of the scores."""

    def best(self) -> Floats:
        """(rows, seats) the scores of the mover's choice."""
        scores: Floats = self.scores[np.arange(len(self.scores)), self.worth.argmax(1)]
        return scores


def weigh_places(holes: Holes, evaluator: Evaluator, allowed: Flags, totals: Ints | None = None) -> Places:
    """What comes of each allowed way to place the card in hand. With (rows, seats) totals, all play for the match."""
    rows, places, tried = holes.distinct_places(allowed)
    held = holes.pick(rows)
    odds, ends = held.odds_after(places), held.ends(places)
    by_card = np.zeros((1 if totals is None else 2, len(rows), DOWN, holes.seats), np.float32)

    def outlook_after(ways: Ints, after: Holes) -> Outlook:
        return evaluator.outlook(after, totals=None if totals is None else as_seen_by(NEXT, totals[rows[ways]]))

    ending = np.flatnonzero(ends)
    if len(ending):
        last = Ends(holes, rows[ending], places[ending], _DEALS)
        by_card[0, ending] = last.scores()[0][:, None]
        if totals is not None:
            by_card[1, ending] = last.wins(totals)[0][:, None]

    # A card that a swap shows goes on the pile, so one outlook stands for all that it could be.
    apart = ~ends & (held.flips(places) | (held.shows(places) & (held.unseen.sum(1) < POOLED_FROM)))
    plain = np.flatnonzero(~ends & ~apart)
    if len(plain):
        by_card[:, plain] = back_from(NEXT, _by_top(outlook_after(plain, held.pick(plain).placing(places[plain]))))

    # Each rank needs an outlook of its own if it stays in the layout, or says much about the few cards left unseen.
    if apart.any():
        showing, cards = np.nonzero(odds * apart[:, None])
        after = held.pick(showing).placing(places[showing], cards)
        by_card[:, showing, cards] = back_from(NEXT, as_played(outlook_after(showing, after), after.card))

    means = odds[:, None] @ by_card
    figures, luck = means[:, tried, 0], by_card - means
    worth = np.where(allowed, _aimed_at(*figures), -np.inf)
    match = None if totals is None else Places(figures[1], worth, luck[1], tried)
    return Places(figures[0], worth, luck[0], tried, match)


def _aimed_at(scores: Floats, chances: Floats | None = None) -> Floats:
    margin = scores @ margin_weights(scores.shape[-1])
    return margin if chances is None else chances[..., 0].astype(np.float64) + POINT_OF_MATCH * margin


def kinds(outlook: Outlook) -> list[Worths]:
    """Scores, and then any chances of the match."""
    return [outlook, outlook.match] if outlook.match else [outlook]


def as_played(outlook: Outlook, tops: Ints) -> Floats:
    """(kinds, rows, seats) with these cards on the pile, and the better choice made."""
    takes = _pile_gain(outlook, [each.on_taking(tops) for each in kinds(outlook)]) > 0
    return np.stack([each.scores(tops, takes) for each in kinds(outlook)])


def _by_top(outlook: Outlook) -> Floats:
    """(kinds, rows, ranks, seats) the same for every card that could be on the pile."""
    if not outlook.match:
        return outlook.by_top()[None]
    both = kinds(outlook)
    takes = _aimed_at(*(each.taking for each in both)) > _aimed_at(*(each.drawing[:, None] for each in both))
    return np.stack([np.where(takes[..., None], each.taking, each.drawing[:, None]) for each in both])


def _pile_gain(outlook: Outlook, taking: list[Floats], rows: Ints | slice = slice(None)) -> Floats:
    return _aimed_at(*taking) - _aimed_at(*(each.drawing[rows] for each in kinds(outlook)))


def worth_trying(holes: Holes, drew: Flags) -> Flags:
    """The legal places, less the swaps that throw away many points where some other place does not."""
    gains = gains_at_once(holes)
    best = gains.max(1, keepdims=True)
    hopeless = gains <= np.minimum(best, 0) - HOPELESS
    # With one card down, the swap that gains most may be ruled out by going out.
    outclassed = (gains < best - OUTCLASSED) & (holes.cards_down() > 1)[:, None]
    allowed = holes.legal(drew)
    allowed[:, : holes.throw] = ~(hopeless | outclassed) | builds_up(holes)
    return allowed


def gains_at_once(holes: Holes) -> Floats:
    """(rows, slots) the likely points that the card in hand takes off in each."""
    mine, costs = holes.layouts[:, 0], likely(holes.rules)
    mates = mate_codes(mine)
    gains: Floats = costs[mine, mates] - costs[holes.card[:, None], mates]
    return gains + bonus_gains(holes) if holes.rules.rows_cancel else gains


def builds_up(holes: Holes) -> Flags | bool:
    """(rows, slots) whether the card in hand joins its own rank in a column of three, which costs before it pays."""
    if holes.grid.rows == 2:
        return False
    mine = holes.layouts[:, 0]
    joins: Flags = (mine[:, holes.grid.others] == holes.card[:, None, None]).any(2) & (mine != holes.card[:, None])
    return joins


class Source(NamedTuple):
    """Stock or pile."""

    draws: Flags
    looked: Ints
    """The rows whose pile card was tried in every slot."""
    taking: Floats
    """(looked, seats) the scores of its best slot."""


def choose_source(
    holes: Holes, outlook: Outlook, evaluator: Evaluator, curious: Flags | None = None, totals: Ints | None = None
) -> Source:
    """By the outlook, but with a closer look at the pile's top where the choice is near, and in `curious` rows."""
    gain = _pile_gain(outlook, [each.on_taking(holes.card) for each in kinds(outlook)])
    draws = gain <= 0
    near = abs(gain) < WORTH_A_LOOK * (point_of(outlook.match.drawing[:, 0]) if outlook.match else 1)
    looked = np.flatnonzero(near if curious is None else near | curious)
    held = holes.pick(looked)
    places = weigh_places(
        held, evaluator, held.legal(np.zeros(held.rows, bool)), None if totals is None else totals[looked]
    )
    taking = [each.best() for each in (places, places.match) if each]
    draws[looked] = _pile_gain(outlook, taking, looked) <= 0
    return Source(draws, looked, taking[0])


def luck_of_draw(before: Holes, outlook: Worths, drawn: Ints, draws: Flags) -> Floats:
    """(rows, seats) how the drawn card changed each expected score; its mean over the stock is exactly 0."""
    mean = (before.stock_odds()[:, None] @ outlook.holding)[:, 0]
    came = outlook.holding[np.arange(before.rows), drawn]
    return np.where(draws[:, None], came - mean, 0)


def luck_of_reveal(places: Places, chosen: Ints, after: Holes) -> Floats:
    """(rows, seats) the same for a face-down card that the chosen place brought to light."""
    rows = np.arange(after.rows)
    cards = np.where(after.flips(chosen), after.layouts[rows, -1, after.grid.slot[chosen]], after.card)
    luck: Floats = places.luck[places.tried[rows, chosen], cards]
    return luck

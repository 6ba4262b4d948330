"""The layers that turn the network's last thoughts into a forecast, for NumPy at run time and for JAX in training."""

from types import ModuleType
from typing import NamedTuple

import numpy as np

from .column_tables import PAIRED, QUARTERS, column_tables
from .expectation import expected_columns, pair_chances
from .features import COLUMN_FACTS, SEAT_FACTS, Array, Features
from .grid import column_codes
from .holes import Holes
from .layers import DRAW, HOLD, TAKE, Thoughts, Weights, Widths, chances, positive, scores, through
from .ranks import ONE, Flags, margin_weights

_COLUMN, _SEAT = 24, 48
_HUMPS = 4
"""A seat's final score is a mixture of this many logistic curves."""
_POINTS_A_MATCH = 25
_TOP_SCALES = np.array([1, 1, 1 / (6 * QUARTERS), 1 / (6 * QUARTERS)], np.float32)[:, None, None, None]


def shapes(widths: Widths) -> dict[str, tuple[int, int]]:
    return {
        "columns": (_COLUMN, COLUMN_FACTS + 2 * PAIRED + 1),
        "seats": (_SEAT, widths.verdict + SEAT_FACTS + _COLUMN + 2),
        "table": (_SEAT, widths.trunk + widths.rank + 1),
        "among_seats": (_SEAT, 2 * _SEAT),
        "to_columns": (_COLUMN, _SEAT),
        "verdicts": (_COLUMN, _COLUMN),
        "column_out": (2, _COLUMN),
        "seat_out": (2 + 3 * _HUMPS, _SEAT),
    }


class Start(NamedTuple):
    """What a forecast needs beyond the features. The rows come last."""

    top: Array
    """(ranks, rows) 1 for the pile's top."""
    top_facts: Array
    """(facts, columns, seats, rows) what that card is to each column."""
    columns: Array
    pairs: Array
    """(columns, seats, rows) points and chances, were every card turned up now."""
    for_match: Array

    @classmethod
    def of(cls, holes: Holes, for_match: Flags) -> "Start":
        by_rank = column_tables(holes.rules).by_rank[:, :PAIRED]
        top_facts = by_rank[column_codes(holes.layouts), :, holes.card[:, None, None]].T * _TOP_SCALES
        lying = (part.T.astype(np.float32) for part in (expected_columns(holes), pair_chances(holes)))
        return cls._make([ONE[holes.card].T.astype(np.float32), top_facts, *lying, for_match])


class Foreseen(NamedTuple):
    columns: Array
    pair_logits: Array
    """(columns, seats, rows)"""
    turns: Array
    """(seats, rows)"""
    goes_out: Array
    """(seats + 1, rows) the last is the chance that nobody does."""
    shares: Array
    middles: Array
    widths: Array
    """(humps, seats, rows) of the final scores."""

    def below(self, xp: ModuleType, points: Array) -> Array:
        """The chance of a lower final score, for (…, seats, rows) points."""
        return (self.shares * logistic(xp, (points[..., None, :, :] - self.middles) / self.widths)).sum(-3)


def logistic(xp: ModuleType, logits: Array) -> Array:
    return (1 + xp.tanh(logits / 2)) / 2


def _softmax(xp: ModuleType, logits: Array) -> Array:
    odds = xp.exp(logits - logits.max(0))
    return odds / odds.sum(0)


def choice(xp: ModuleType, weights: Weights, seen: Features, thoughts: Thoughts, start: Start) -> tuple[Array, Array]:
    """From the network's own weights: how likely the mover is to take the pile, and (seats, rows) expected scores."""
    points = scores(xp, weights, seen, thoughts)
    both = points, chances(xp, weights, seen, thoughts, points)
    more_points, more_chance = ((each[TAKE:HOLD] * start.top[:, None]).sum(0) - each[DRAW] for each in both)
    gain = xp.where(start.for_match, _POINTS_A_MATCH * more_chance[0], margin_weights(len(more_points)) @ more_points)
    return logistic(xp, 6 * gain), points[DRAW] + (gain > 0) * more_points


def foresee(
    xp: ModuleType, weights: Weights, seen: Features, thoughts: Thoughts, start: Start, takes: Array, means: Array
) -> Foreseen:
    """`takes` and `means` are from `choice`."""
    taker = np.eye(len(means), 1, dtype=np.float32) * takes
    facts = seen.columns, start.top_facts, start.top_facts * taker, start.pairs[None]
    columns = positive(through(weights["columns"], xp.concatenate(facts)))
    own = thoughts.seats / 2, seen.seats, columns.mean(1), xp.stack(((means - seen.standing) / 4, taker))
    table = thoughts.trunk, (thoughts.ranks * start.top).sum(1) * takes / 2, takes[None]
    seats = through(weights["seats"], xp.concatenate(own)) + (weights["table"] @ xp.concatenate(table))[:, None]
    seats = positive(seats) / 2
    seats = positive(through(weights["among_seats"], xp.concatenate((seats, seats - seats.mean(1, keepdims=True)))))
    columns = positive(through(weights["verdicts"], columns) + through(weights["to_columns"], seats)[:, None])
    points, pairing = through(weights["column_out"], columns)
    turns, goes_out, humps = xp.split(through(weights["seat_out"], seats), [1, 2])
    shares, middles, widths = xp.split(humps, 3)
    shares, pairs = _softmax(xp, shares), start.pairs.clip(0.05, 0.95)
    middles = 4 * middles + np.linspace(-3, 3, _HUMPS, dtype=np.float32)[:, None, None]
    return Foreseen(
        columns=start.columns + 2 * points,
        pair_logits=pairing + xp.log(pairs / (1 - pairs)),
        turns=2 * xp.logaddexp(turns[0] + 1, 0),
        goes_out=_softmax(xp, xp.concatenate((goes_out[0], xp.full_like(goes_out[0, :1], -2)))),
        shares=shares,
        middles=means + middles - (shares * middles).sum(0),
        widths=0.05 + 2 * xp.logaddexp(widths, 0),
    )

"""The small layers that turn the network's activations into a forecast, for NumPy in play and for JAX in training."""

from __future__ import annotations

from types import ModuleType
from typing import NamedTuple

import numpy as np

from ..batch.arrays import ONE_HOT, Flags, column_codes, margin_weights, point_scale
from ..batch.positions import PositionBatch
from ..batch.scores import expected_columns, pair_chances
from .columns import PAIRED, RELATION_SCALES, column_tables
from .features import COLUMN_FACTS, OVERLAP_FACTS, SEAT_FACTS, Array, Features
from .layers import (
    DRAW,
    HOLD,
    TAKE,
    Activations,
    Shapes,
    Weights,
    Widths,
    chances,
    linear,
    place_ratings,
    relu,
    scores,
    softmax,
)

POINTS_A_MATCH = 25
"""At the rate of a close match, the whole chance of winning it is worth about this many points of margin."""

_COLUMN_UNITS, _SEAT_UNITS = 24, 48
_COMPONENTS = 4
"""A seat's final score is a mixture of this many logistic distributions."""


def shapes(widths: Widths) -> Shapes:
    """`widths` are those of the network that these layers sit on."""
    in_detail = {"details_out": (_COLUMN_UNITS, OVERLAP_FACTS + len(RELATION_SCALES))} if widths.slot else {}
    return in_detail | {
        "columns": (_COLUMN_UNITS, COLUMN_FACTS + 2 * len(RELATION_SCALES) + 1),
        "seats": (_SEAT_UNITS, widths.seat_head + SEAT_FACTS + _COLUMN_UNITS + 2),
        "table": (_SEAT_UNITS, widths.trunk + widths.rank + 1),
        "among_seats": (_SEAT_UNITS, 2 * _SEAT_UNITS),
        "to_columns": (_COLUMN_UNITS, _SEAT_UNITS),
        "verdicts": (_COLUMN_UNITS, _COLUMN_UNITS),
        "column_out": (2, _COLUMN_UNITS),
        "seat_out": (2 + 3 * _COMPONENTS, _SEAT_UNITS),
    }


class ForecastFeatures(NamedTuple):
    """A forecast is told these facts as well as the network's own. Unlike those, they include the pile's top."""

    top: Array
    """The pile's top is (ranks, rows), with 1 for its rank."""
    top_relations: Array
    """That card's relations to each column are (relations, columns, seats, rows)."""
    columns: Array
    """The columns' expected points, were every card turned up now, are (columns, seats, rows)."""
    pairs: Array
    """The columns' chances of being pairs, were every card turned up now, are (columns, seats, rows)."""
    for_match: Array
    """These (rows,) flags say which holes are played for the match."""

    @classmethod
    def of(cls, holes: PositionBatch, for_match: Flags) -> ForecastFeatures:
        relations = column_tables(holes.rules).relations[:, :PAIRED]
        of_top = relations[column_codes(holes.layouts), :, holes.card[:, None, None]].T
        return cls(
            top=ONE_HOT[holes.card].T.astype(np.float32),
            top_relations=of_top * RELATION_SCALES[:, None, None, None],
            columns=expected_columns(holes).T.astype(np.float32) / np.float32(point_scale(holes.rules)),
            pairs=pair_chances(holes).T.astype(np.float32),
            for_match=for_match,
        )


class RawForecast(NamedTuple):
    """The layers give this forecast, before anything that the rules have settled is filled in."""

    columns: Array
    """The columns' expected final points are (columns, seats, rows)."""
    pair_logits: Array
    """The logits of their ending paired are (columns, seats, rows)."""
    turns: Array
    """The expected turns to come are (seats, rows)."""
    goes_out: Array
    """The chances of going out are (seats + 1, rows). The last is the chance that nobody does."""
    shares: Array
    centres: Array
    scales: Array
    """The shares, centres and scales of the final scores' distributions are each (components, seats, rows)."""

    def chance_below(self, xp: ModuleType, points: Array) -> Array:
        """This gives the chance that a final score is below `points`, which are (…, seats, rows)."""
        return (self.shares * logistic(xp, (points[..., None, :, :] - self.centres) / self.scales)).sum(-3)


def raw_forecast(
    xp: ModuleType, weights: Weights, network: Weights, inputs: Features, more: ForecastFeatures, hidden: Activations
) -> RawForecast:
    """`weights` are the forecast's own, and `network` are those that gave the activations."""
    takes, means = _first_choice(xp, network, inputs, more, hidden)
    # This is (seats, rows): the chance of taking the pile's top, which is 0 for all but the mover.
    taker = np.eye(len(means), 1, dtype=np.float32) * takes

    # The columns, which are (units, columns, seats, rows), feed the seats, which are (units, seats, rows).
    column_facts = inputs.columns, more.top_relations, more.top_relations * taker, more.pairs[None]
    columns = linear(weights["columns"], xp.concatenate(column_facts))
    if "details_out" in weights:
        gets_top = _column_for_top(xp, network, inputs, more, hidden)[:, None] * taker
        columns += linear(weights["details_out"], xp.concatenate((inputs.overlaps, more.top_relations * gets_top)))
    columns = relu(columns)
    seat_facts = hidden.seats / 2, inputs.seats, columns.mean(1), xp.stack(((means - inputs.standing) / 4, taker))
    table_facts = hidden.trunk, (hidden.ranks * more.top).sum(1) * takes / 2, takes[None]
    table = weights["table"] @ xp.concatenate(table_facts)
    seats = relu(linear(weights["seats"], xp.concatenate(seat_facts)) + table[:, None]) / 2

    # Each seat is compared with the mean of all, and the result goes back to its columns.
    seats = relu(linear(weights["among_seats"], xp.concatenate((seats, seats - seats.mean(1, keepdims=True)))))
    columns = relu(linear(weights["verdicts"], columns) + linear(weights["to_columns"], seats)[:, None])

    more_points, more_pairing = linear(weights["column_out"], columns)
    turns, goes_out, mixture = xp.split(linear(weights["seat_out"], seats), [1, 2])
    shares, offsets, scales = xp.split(mixture, 3)
    shares, pairs = softmax(xp, shares), more.pairs.clip(0.05, 0.95)
    # The components start apart, or they would all learn the same.
    offsets = 4 * offsets + np.linspace(-3, 3, _COMPONENTS, dtype=np.float32)[:, None, None]
    nobody = xp.full_like(goes_out[0, :1], -2)
    return RawForecast(
        columns=more.columns + 2 * more_points,
        pair_logits=more_pairing + xp.log(pairs / (1 - pairs)),
        turns=2 * xp.logaddexp(turns[0] + 1, 0),
        goes_out=softmax(xp, xp.concatenate((goes_out[0], nobody))),
        shares=shares,
        # The mixture is moved so that its mean is the network's expected score.
        centres=means + offsets - (shares * offsets).sum(0),
        scales=0.05 + 2 * xp.logaddexp(scales, 0),
    )


def _first_choice(
    xp: ModuleType, network: Weights, inputs: Features, more: ForecastFeatures, hidden: Activations
) -> tuple[Array, Array]:
    """This gives the (rows,) chance that the mover takes the pile, and (seats, rows) scores after the better choice."""

    def change_on_taking(by_option: Array) -> Array:
        return (by_option[TAKE:HOLD] * more.top[:, None]).sum(0) - by_option[DRAW]

    points = scores(xp, network, inputs, hidden)
    more_points, more_chance = change_on_taking(points), change_on_taking(chances(xp, network, inputs, hidden, points))
    gain = xp.where(more.for_match, POINTS_A_MATCH * more_chance[0], margin_weights(len(more_points)) @ more_points)
    return logistic(xp, 6 * gain), points[DRAW] + (gain > 0) * more_points


def _column_for_top(
    xp: ModuleType, network: Weights, inputs: Features, more: ForecastFeatures, hidden: Activations
) -> Array:
    """This gives the (columns, rows) chances of where the mover would put the pile's top, having taken it."""
    by_slot = (place_ratings(xp, network, inputs, hidden)[:, :-1] * more.top[:, None]).sum(0)
    columns, _, rows = more.columns.shape
    return softmax(xp, 3 * by_slot).reshape(-1, columns, rows).sum(0)


def logistic(xp: ModuleType, logits: Array) -> Array:
    """Written with `tanh`, it cannot overflow."""
    return (1 + xp.tanh(logits / 2)) / 2

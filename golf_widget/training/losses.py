"""What each set of weights is taught: the network, its quick copy, and its forecasts."""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ..evaluation import forecast_layers, layers
from ..evaluation.features import Array, Features
from ..evaluation.forecast_layers import Start
from ..evaluation.grid import column_codes
from ..evaluation.layers import DRAW, HOLD, TAKE, Weights
from ..evaluation.ranks import margin_weights, showing
from .backups import final_scores
from .experience import Examples

_POINTS_A_HOLE, _POINTS_A_MATCH = 6, 22
"""What a whole chance of winning weighs in the loss."""
_SPREAD_PER_MISS = np.sqrt(np.pi / 2)
"""A normal miss's standard deviation, over its mean size."""
_NEAR_A_DRAW = 2
"""The quick copy need hardly learn the worth of a pile card that is more points than this behind a draw."""


class Outcome(NamedTuple):
    """How each hole ended, in the shapes of `Foreseen`."""

    columns: Array
    pairs: Array
    turns: Array
    goes_out: Array
    scores: Array
    known: Array

    @classmethod
    def of(cls, examples: Examples) -> Outcome:
        (layouts, out, turns), holes = examples.fate, examples.tables.holes
        seats, columns = np.arange(holes.seats)[:, None], layouts[..., holes.grid.columns]
        parts = (
            showing(holes.rules).take(column_codes(layouts)).T,
            (columns == columns[..., :1]).all(-1).T,
            np.ceil((turns - seats) / holes.seats),
            np.vstack((out == seats, out < 0)),
            final_scores(layouts[:, None], out, holes.rules)[1, :, 0].T,
            turns > 0,
        )
        return cls._make(part.astype(np.float32) for part in parts)


class Batch(NamedTuple):
    """Examples of one table size, with the rows last."""

    seen: Features
    start: Start
    outcome: Outcome
    targets: Array
    """(2, options, seats, rows)"""
    weights: Array
    """(options, rows)"""
    misses: Array
    """(2, rows) in the mover's margin and chance."""

    @classmethod
    def of(cls, examples: Examples) -> Batch:
        tables, misses = examples.tables, examples.misses
        own = np.array([misses[:, 0] @ margin_weights(tables.holes.seats), misses[:, 1, 0]])
        told = tables.features(), Start.of(tables.holes, tables.for_match), Outcome.of(examples)
        batch: Batch = jax.device_put(cls(*told, examples.targets.transpose(2, 1, 3, 0), examples.weights.T, abs(own)))
        return batch


def answers(weights: Weights, seen: Features) -> tuple[Array, Array, Array]:
    """Scores, chances and doubts."""
    thoughts = layers.think(jnp, weights, seen)
    scores = layers.scores(jnp, weights, seen, thoughts)
    return scores, layers.chances(jnp, weights, seen, thoughts, scores), layers.doubts(jnp, weights, thoughts)


def value_loss(weights: Weights, batch: Batch) -> Array:
    """Squared error in scores and chances, and the likelihood of the misses given the doubts."""
    scores, chances, doubts = answers(weights, batch.seen)
    seats, errors, for_match = scores.shape[1], scores - batch.targets[0], batch.start.for_match
    common = errors.mean(1)
    of_margins = ((errors - common[:, None]) ** 2).mean(1) * (seats / (seats - 1)) ** 2
    # The hardest positions count for less than their squares would make them, or they would crowd out the rest.
    trust = jnp.where(for_match, 0.25, 1) * 0.6 / (0.3 + jax.lax.stop_gradient(doubts[0]))
    stakes = jnp.where(for_match, _POINTS_A_MATCH, _POINTS_A_HOLE)
    of_chances = ((chances - batch.targets[1]) ** 2).mean(1) * stakes**2
    squares = (batch.weights * (trust * (of_margins + 0.5 * common**2) + of_chances)).sum(0)
    surprise = jnp.log(doubts) + _SPREAD_PER_MISS * batch.misses / doubts
    return (squares + 0.01 * surprise.sum(0)).mean()


def copy_loss(weights: Weights, batch: Batch, teacher: Weights) -> Array:
    """The same, where the targets are the teacher's answers for every card."""
    scores, chances, doubts = answers(teacher, batch.seen)
    gains = margin_weights(scores.shape[1]) @ (scores[TAKE:HOLD] - scores[DRAW])
    odds = batch.seen.odds
    taking = batch.weights[TAKE:HOLD] / 2 + odds * jnp.where(gains > -_NEAR_A_DRAW, 1, 0.1)
    shares = jnp.concatenate((jnp.ones_like(odds[:1]), taking, odds / 3))
    lesson = batch._replace(targets=jnp.stack((scores, chances)), weights=shares, misses=doubts / _SPREAD_PER_MISS)
    return value_loss(weights, lesson)


def forecast_loss(weights: Weights, batch: Batch, network: Weights) -> Array:
    """How unlikely the forecast made what happened. Only the forecast's own layers learn from it."""
    told, came = (batch.seen, layers.think(jnp, network, batch.seen), batch.start), batch.outcome
    said = forecast_layers.foresee(jnp, weights, *told, *forecast_layers.choice(jnp, network, *told))
    by_column = (said.columns - came.columns) ** 2 / 20 + optax.sigmoid_binary_cross_entropy(
        said.pair_logits, came.pairs
    )
    of_score = said.below(jnp, came.scores + 0.5) - said.below(jnp, came.scores - 0.5)
    by_seat = by_column.sum(0) + said.turns - came.turns * jnp.log(said.turns + 1e-3) - jnp.log(of_score + 1e-5) / 2
    of_going_out = (came.goes_out * jnp.log(said.goes_out + 1e-6)).sum(0)
    return (came.known * (by_seat.mean(0) - of_going_out)).mean()

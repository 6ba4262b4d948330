"""What each subnetwork is taught: the full network, its quick copy, and its forecasts. The rows come last."""

from __future__ import annotations

from typing import NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ...evaluation.batch.arrays import column_codes, margin_weights, shown_points
from ...evaluation.network import layers
from ...evaluation.network.features import Array, Features
from ...evaluation.network.forecast_layers import ForecastFeatures, raw_forecast
from ...evaluation.network.layers import DRAW, HOLD, TAKE, Weights
from .examples import Examples
from .holes import CHANCE, SCORE
from .lookahead import final_scores

_HOLE_STAKE, _MATCH_STAKE = 6, 22
"""In the loss, the whole chance of winning a hole or a match weighs as much as this many points."""
_SPREAD_PER_ERROR = np.sqrt(np.pi / 2)
"""A normal error's standard deviation is this many times its mean size."""
_RATINGS_WEIGHT = 0.15
_NEAR_A_DRAW = 2
"""The quick copy need hardly learn the value of a pile card that is more points than this behind a draw."""


class ForecastTargets(NamedTuple):
    """These say how each hole ended, in the shapes of a `RawForecast`."""

    columns: Array
    pairs: Array
    turns: Array
    goes_out: Array
    scores: Array
    """The final scores are (seats, rows)."""
    known: Array
    """This is (rows,), with 0 where the hole was not played well to its end."""

    @classmethod
    def of(cls, examples: Examples) -> ForecastTargets:
        (layouts, out, turns), holes = examples.ending, examples.turns.holes
        seats, columns = np.arange(holes.seats)[:, None], layouts[..., holes.grid.columns]
        targets = cls(
            columns=shown_points(holes.rules).take(column_codes(layouts)).T,
            pairs=(columns == columns[..., :1]).all(-1).T,
            turns=np.ceil((turns - seats) / holes.seats),
            goes_out=np.vstack((out == seats, out < 0)),
            scores=final_scores(layouts, out, holes.rules),
            known=turns > 0,
        )
        return cls._make(array.astype(np.float32) for array in targets)


class Minibatch(NamedTuple):
    """A minibatch holds examples of one table size, as JAX's arrays."""

    inputs: Features
    forecast_inputs: ForecastFeatures
    forecast_targets: ForecastTargets
    targets: Array
    """The target scores and chances are (2, options, seats, rows)."""
    importance: Array
    """Each target's weight in the loss is (options, rows)."""
    errors: Array
    """The sizes of the network's errors, in the mover's margin and in its chance, are (2, rows)."""
    ratings: Array
    """The utilities of the places that were tried are (ranks, places, rows), with NaN for the others."""

    @classmethod
    def of(cls, examples: Examples) -> Minibatch:
        turns, errors = examples.turns, examples.errors
        batch = cls(
            inputs=turns.features(),
            forecast_inputs=ForecastFeatures.of(turns.holes, turns.for_match),
            forecast_targets=ForecastTargets.of(examples),
            targets=examples.targets.transpose(2, 1, 3, 0),
            importance=examples.importance.T,
            errors=np.abs([errors[:, SCORE] @ margin_weights(turns.holes.seats), errors[:, CHANCE, 0]]),
            ratings=examples.ratings.transpose(1, 2, 0),
        )
        on_device: Minibatch = jax.device_put(batch)
        return on_device


class Predictions(NamedTuple):
    scores: Array
    chances: Array
    standard_errors: Array
    ratings: Array
    """These are None for a network that does not rate the places for a card."""


def predictions(weights: Weights, inputs: Features) -> Predictions:
    hidden = layers.activations(jnp, weights, inputs)
    scores = layers.scores(jnp, weights, inputs, hidden)
    return Predictions(
        scores,
        layers.chances(jnp, weights, inputs, hidden, scores),
        layers.standard_errors(jnp, weights, hidden),
        layers.place_ratings(jnp, weights, inputs, hidden) if layers.rates_places(weights) else None,
    )


def value_loss(weights: Weights, batch: Minibatch) -> Array:
    """The loss is the squared error of the scores and the chances, and a little for misjudging the standard errors."""
    scores, chances, standard_errors, ratings = predictions(weights, batch.inputs)
    seats, for_match = scores.shape[1], batch.forecast_inputs.for_match
    # An error that all seats share changes no margin, so it counts for less. These terms are (options, rows).
    errors = scores - batch.targets[SCORE]
    shared = errors.mean(1)
    of_scores = ((errors - shared[:, None]) ** 2).mean(1) * (seats / (seats - 1)) ** 2 + 0.5 * shared**2
    # The hardest positions count for less than their squares would make them, or they would crowd out the rest.
    trust = jnp.where(for_match, 0.25, 1) * 0.6 / (0.3 + jax.lax.stop_gradient(standard_errors[0]))
    stakes = jnp.where(for_match, _MATCH_STAKE, _HOLE_STAKE)
    of_chances = ((chances - batch.targets[CHANCE]) ** 2).mean(1) * stakes**2
    squares = (batch.importance * (trust * of_scores + of_chances)).sum(0)
    # This term is least where the standard errors match the errors that were found.
    of_errors = jnp.log(standard_errors) + _SPREAD_PER_ERROR * batch.errors / standard_errors
    of_ratings = 0 if ratings is None else _RATINGS_WEIGHT * _ratings_loss(ratings, batch.ratings)
    return (squares + 0.01 * of_errors.sum(0) + of_ratings).mean()


def _ratings_loss(ratings: Array, targets: Array) -> Array:
    """This (rows,) loss is on the gaps between one rank's places, so an error that they all share is free."""
    tried = ~jnp.isnan(targets)
    errors = jnp.where(tried, ratings - jnp.nan_to_num(targets), 0)
    shared = errors.sum(1, keepdims=True) / jnp.maximum(tried.sum(1, keepdims=True), 1)
    return (tried * optax.huber_loss(errors - shared, delta=0.5)).sum((0, 1))


def distillation_loss(weights: Weights, batch: Minibatch, teacher: Weights) -> Array:
    """The quick copy has the value loss too, but its targets are the teacher's answers for every card."""
    scores, chances, standard_errors, _ = predictions(teacher, batch.inputs)
    # The gain of taking each rank over drawing is (ranks, rows), as are the odds.
    gains = margin_weights(scores.shape[1]) @ (scores[TAKE:HOLD] - scores[DRAW])
    odds = batch.inputs.odds
    of_taking = batch.importance[TAKE:HOLD] / 2 + odds * jnp.where(gains > -_NEAR_A_DRAW, 1, 0.1)
    taught = batch._replace(
        targets=jnp.stack((scores, chances)),
        importance=jnp.concatenate((jnp.ones_like(odds[:1]), of_taking, odds / 3)),
        errors=standard_errors / _SPREAD_PER_ERROR,
    )
    return value_loss(weights, taught)


def forecast_loss(weights: Weights, batch: Minibatch, network: Weights) -> Array:
    """The loss is how unlikely the forecast made what happened. Only the forecast's own layers learn from it."""
    hidden, actual = layers.activations(jnp, network, batch.inputs), batch.forecast_targets
    forecast = raw_forecast(jnp, weights, network, batch.inputs, batch.forecast_inputs, hidden)
    # These two terms are (columns, seats, rows).
    of_points = (forecast.columns - actual.columns) ** 2 / 20
    of_pairs = optax.sigmoid_binary_cross_entropy(forecast.pair_logits, actual.pairs)
    # These are (seats, rows). The count of turns is taken to follow a Poisson distribution.
    of_turns = forecast.turns - actual.turns * jnp.log(forecast.turns + 1e-3)
    chance_of_score = forecast.chance_below(jnp, actual.scores + 0.5) - forecast.chance_below(jnp, actual.scores - 0.5)
    by_seat = (of_points + of_pairs).sum(0) + of_turns - jnp.log(chance_of_score + 1e-5) / 2
    of_going_out = -(actual.goes_out * jnp.log(forecast.goes_out + 1e-6)).sum(0)
    return (actual.known * (by_seat.mean(0) + of_going_out)).mean()

"""The SOAP optimiser: optax's steps, taken along the main axes of each matrix's recent gradients.

It needs far fewer examples than the same steps along the plain axes.
"""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

from ...evaluation.network.features import Array
from ...evaluation.network.layers import Weights

_MOMENTUM, _DECAY = 0.9, 0.99
_NEW_AXES_EVERY = 25
"""The axes are slow to work out, so after the first ten steps they are kept for this many."""
_TINY = 1e-12

_SquarePairs = dict[str, tuple[Array, Array]]
"""Each layer has one matrix of (outputs, outputs), and one of (inputs, inputs)."""


class _State(NamedTuple):
    """Checkpoints store these fields in this order."""

    steps: Array
    covariances: _SquarePairs
    """These are running means of each gradient's products with itself."""
    axes: _SquarePairs
    """These are the covariances' eigenvectors."""
    inner: Any


def soap() -> optax.GradientTransformation:
    """Its updates are yet to be multiplied by a learning rate."""
    return optax.chain(
        optax.clip_by_global_norm(3),
        _along_main_axes(optax.chain(optax.scale_by_rms(_DECAY, _TINY, bias_correction=True), optax.clip(4))),
        optax.ema(_MOMENTUM),
        optax.add_decayed_weights(0.01),
    )


def _along_main_axes(inner: optax.GradientTransformation) -> optax.GradientTransformation:
    """Gradients are rotated onto the axes for `inner`, and its updates are rotated back."""

    def init(weights: Weights) -> _State:
        eyes = {name: (jnp.eye(each.shape[0]), jnp.eye(each.shape[1])) for name, each in weights.items()}
        return _State(jnp.zeros((), int), jax.tree.map(lambda eye: eye * _TINY, eyes), eyes, inner.init(weights))

    def update(gradients: Weights, state: _State, _: object = None) -> tuple[Weights, _State]:
        products = {name: (each @ each.T, each.T @ each) for name, each in gradients.items()}
        covariances = optax.incremental_update(products, state.covariances, 1 - _DECAY)
        rotated = {name: left.T @ gradients[name] @ right for name, (left, right) in state.axes.items()}
        updates, inner_state = inner.update(rotated, state.inner)
        updates = {name: left @ updates[name] @ right.T for name, (left, right) in state.axes.items()}
        due = (state.steps % _NEW_AXES_EVERY == 0) | (state.steps < 10)
        axes = jax.lax.cond(due, lambda: jax.tree.map(_eigenvectors, covariances), lambda: state.axes)
        return updates, _State(state.steps + 1, covariances, axes, inner_state)

    return optax.GradientTransformation(init, update)


def _eigenvectors(covariance: Array) -> Array:
    return jnp.linalg.eigh(covariance / jnp.trace(covariance) + 1e-7 * jnp.eye(len(covariance)))[1]

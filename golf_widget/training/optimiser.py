"""SOAP: optax's steps, taken along the main axes of each matrix's recent gradients. It needs far fewer examples."""

from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import optax

from ..evaluation.features import Array
from ..evaluation.layers import Weights

_MOMENTUM, _MEMORY = 0.9, 0.99
_NEW_AXES_EVERY = 25
_TINY = 1e-12

Sides = dict[str, tuple[Array, Array]]
"""For each matrix, a square one for its outputs and one for its inputs."""


class _State(NamedTuple):
    steps: Array
    spreads: Sides
    axes: Sides
    inner: Any


def along_main_axes(inner: optax.GradientTransformation) -> optax.GradientTransformation:
    def init(weights: Weights) -> _State:
        eyes = {name: (jnp.eye(each.shape[0]), jnp.eye(each.shape[1])) for name, each in weights.items()}
        return _State(jnp.zeros((), int), jax.tree.map(lambda eye: eye * _TINY, eyes), eyes, inner.init(weights))

    def main_axes(spread: Array) -> Array:
        return jnp.linalg.eigh(spread / jnp.trace(spread) + 1e-7 * jnp.eye(len(spread)))[1]

    def update(slopes: Weights, state: _State, _: object = None) -> tuple[Weights, _State]:
        products = {name: (slope @ slope.T, slope.T @ slope) for name, slope in slopes.items()}
        spreads = optax.incremental_update(products, state.spreads, 1 - _MEMORY)
        turned = {name: left.T @ slopes[name] @ right for name, (left, right) in state.axes.items()}
        strides, inner_state = inner.update(turned, state.inner)
        strides = {name: left @ strides[name] @ right.T for name, (left, right) in state.axes.items()}
        due = (state.steps % _NEW_AXES_EVERY == 0) | (state.steps < 10)
        axes = jax.lax.cond(due, lambda: jax.tree.map(main_axes, spreads), lambda: state.axes)
        return strides, _State(state.steps + 1, spreads, axes, inner_state)

    return optax.GradientTransformation(init, update)


def soap() -> optax.GradientTransformation:
    """Its steps are yet to be multiplied by a rate."""
    return optax.chain(
        optax.clip_by_global_norm(3),
        along_main_axes(optax.chain(optax.scale_by_rms(_MEMORY, _TINY, bias_correction=True), optax.clip(4))),
        optax.ema(_MOMENTUM),
        optax.add_decayed_weights(0.01),
    )

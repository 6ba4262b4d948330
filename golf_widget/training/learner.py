"""Gradient descent on one network."""

from collections import deque

import numpy as np

from ..evaluation.network import POINTS, POOLING, Network, Pass, raw_chances, sharpness
from ..evaluation.ranks import DOWN, Floats, Ints
from .experience import DRAW, TAKE, Examples

BATCH = 1024
REMEMBERED, REREADS = 8, 2
"""Study draws on this many rounds of play, and meets each example this often."""
BRANCH_WEIGHTS = np.array([1.0, 0.6, 0.25], np.float32)
WIN_WEIGHT = 0.15
_MOMENTUM, _MEMORY = 0.9, 0.99
_NEW_AXES_EVERY = 20
_TINY = 1e-20
"""Keeps a unit that has gone quiet out of slow subnormal numbers."""


def gradients(network: Network, examples: Examples, rows: Ints) -> tuple[list[Floats], float]:
    """Of squared error in the scores and cross-entropy in the wins; and the error of a draw's worth, in points."""
    batch, count = Examples._make(part[rows] for part in examples), len(rows)
    found = network.run(batch.ranks, batch.summary)
    held = found.traits[np.arange(count)[:, None], batch.cards]  # Of the pile's top and of the drawn card.
    errors = found.draw[:, None] - batch.targets / POINTS
    errors[:, TAKE:] += (held[:, :, None] @ found.recipes)[:, :, 0] / POINTS

    # Each `by_x` is the slope of the objective along x.
    by_branch = errors * (batch.taught * BRANCH_WEIGHTS)[..., None]
    by_card = by_branch[:, TAKE:] / POINTS
    by_edge = WIN_WEIGHT * (raw_chances(found.winning, batch.totals) - batch.wins)
    by_sharpness = -(by_edge * batch.totals * sharpness(found.winning)).sum(1, keepdims=True)
    by_recipe = (held[..., None] * by_card[:, :, None]).reshape(count, -1)
    by_output = np.concatenate((by_branch.sum(1), by_edge, by_sharpness, by_recipe), axis=1, dtype=np.float32)

    by_trunk, by_input = _back_through_trunk(network, found, by_output)
    slopes = [_back_through_traits(batch, found, by_input, by_card), *by_trunk]
    draw_errors = errors[batch.taught[:, DRAW], DRAW]
    return [slope / count for slope in slopes], POINTS * float(np.sqrt((draw_errors**2).mean()))


def _back_through_trunk(network: Network, found: Pass, slope: Floats) -> tuple[list[Floats], Floats]:
    """From the slope along the outputs, those along each layer's weights and biases, and along the trunk's inputs."""
    slopes: list[Floats] = []
    matrices = network.parameters[1::2]
    for weights, layer in zip(reversed(matrices), reversed(found.layers), strict=True):
        slopes = [layer.T @ slope, slope.sum(0), *slopes]
        slope = slope @ weights.T
        if layer is not found.layers[0]:
            slope *= layer > 0
    return slopes, slope


def _back_through_traits(batch: Examples, found: Pass, by_input: Floats, by_card: Floats) -> Floats:
    """The slope along the ranks' weights. A trait counts through the pooling, and through the recipe of a card held."""
    count, _, traits = found.traits.shape
    by_pool = (by_input[:, : 2 * traits] * np.float32(POOLING)).reshape(count, 2, traits)
    by_trait = batch.ranks[:, :, :2] @ by_pool
    for card in range(2):
        through_recipe = found.recipes[:, card] @ by_card[:, card, :, None]
        by_trait[np.arange(count), batch.cards[:, card]] += through_recipe[..., 0]
    by_trait *= found.traits > 0
    slope: Floats = batch.ranks.reshape(count * DOWN, -1).T @ by_trait.reshape(count * DOWN, -1)
    return slope


class _Stepper:
    """Adam for one array. For a matrix it works along the main axes of the recent gradients (the SOAP method)."""

    def __init__(self, array: Floats) -> None:
        self._array, self._steps = array, 0
        self._mean, self._square = np.zeros_like(array), np.zeros_like(array)
        self._spreads = [np.zeros((size, size), np.float32) for size in array.shape] if array.ndim == 2 else []
        self._axes: list[Floats] = []

    def _along_axes(self, array: Floats) -> Floats:
        return self._axes[0].T @ array @ self._axes[1] if self._axes else array

    def _follow(self, slope: Floats) -> None:
        for spread, side in zip(self._spreads, (slope, slope.T), strict=True):
            spread += (1 - _MEMORY) * (side @ side.T - spread) + _TINY
        if self._steps % _NEW_AXES_EVERY == 0 or self._steps < _NEW_AXES_EVERY:
            self._axes = [np.linalg.eigh(spread)[1] for spread in self._spreads]

    def step(self, slope: Floats, rate: float) -> None:
        if self._spreads:
            self._follow(slope)
        self._steps += 1
        self._mean += (1 - _MOMENTUM) * (slope - self._mean) + _TINY
        self._square += (1 - _MEMORY) * (self._along_axes(slope) ** 2 - self._square) + _TINY
        stride = self._along_axes(self._mean) / (np.sqrt(self._square) + 1e-8)
        if self._axes:
            stride = self._axes[0] @ stride @ self._axes[1].T
        self._array -= rate * min(self._steps / 100, 1) * stride


class Learner:
    def __init__(self, network: Network) -> None:
        self.network = network
        self._steppers = [_Stepper(array) for array in network.parameters]
        self._memory = deque[Examples](maxlen=REMEMBERED)

    def study(self, fresh: Examples, rate: float, rng: np.random.Generator) -> float:
        """Learn from these examples and other recent ones, and return the mean error met."""
        self._memory.append(fresh)
        errors = []
        for age in rng.integers(len(self._memory), size=max(REREADS * len(fresh.cards) // BATCH, 1)):
            examples = self._memory[age]
            slopes, error = gradients(self.network, examples, rng.integers(len(examples.cards), size=BATCH))
            errors.append(error)
            for stepper, slope in zip(self._steppers, slopes, strict=True):
                stepper.step(slope, rate)
        return float(np.mean(errors))

"""Gradient descent on one network, and its judgement of positions in self-play."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ..evaluation.features import Array, Features
from ..evaluation.layers import OPTIONS, Weights
from ..evaluation.network import LAYOUT_SHAPES, SHAPES, Parts
from ..evaluation.ranks import Floats
from .backups import Judge
from .experience import Examples
from .losses import Batch, answers, copy_loss, forecast_loss, value_loss
from .optimiser import soap
from .plan import Round
from .tables import Tables

BATCH = 512
_FEW_ROWS = 96
_BATCHES_A_STEP = 3
_REMEMBERED = 600
"""Study draws on up to this many of the latest batches."""
_REREADS = Parts(network=3.5, quick=2.5, forecast=1.5)
"""About how often each part meets an example."""
_AVERAGING = 0.03
_WARMING_UP = 100

# Measured: wide vectors and plain matrix products run these small layers about twice as fast.
compiled = partial(
    jax.jit, compiler_options={"xla_cpu_prefer_vector_width": 512, "xla_cpu_experimental_ynn_fusion_type": ""}
)


def untrained(shapes: dict[str, tuple[int, int]], rng: np.random.Generator) -> Weights:
    """What gives an output starts small, so a new network says that the cards will stay much as they lie."""
    quiet = {"seat_out": 0.2, "seat_wins_out": 0.2, "to_seats": 0.3, "to_ranks": 0.2}
    spreads = {name: quiet.get(name, 0.1 if name.endswith("_out") else 0.7) for name in shapes}
    return {
        name: rng.normal(0, spreads[name] / size[1] ** 0.5, size).astype(np.float32) for name, size in shapes.items()
    }


@compiled
def _values(weights: Weights, seen: Features) -> Array:
    return jnp.stack(answers(weights, seen)[:2]).transpose(3, 1, 0, 2)


def judge_with(weights: Weights) -> Judge:
    def judge(tables: Tables) -> Floats:
        """In batches of two sizes, as each size is compiled."""
        found, done = [np.empty((0, OPTIONS, 2, tables.holes.seats), np.float32)], 0
        while done < tables.rows:
            rows = np.arange(done, min(done + BATCH, tables.rows))
            size = BATCH if len(rows) > 3 * _FEW_ROWS else _FEW_ROWS
            found.append(np.asarray(_values(weights, tables.pick(np.resize(rows, size)).features())))
            done += size
        return np.concatenate(found)[: tables.rows]

    return judge


class Progress(NamedTuple):
    """All that a checkpoint must keep of one set of weights."""

    weights: Weights
    average: Weights
    """Over the last few dozen steps. It is steadier, so it is what plays and what is saved."""
    optimiser: Any
    steps: Array

    @classmethod
    def starting(cls, weights: Weights) -> Progress:
        return cls(weights, weights, soap().init(weights), jnp.zeros((), int))


def from_nothing(rng: np.random.Generator) -> Parts[Progress]:
    return Parts(*(Progress.starting(untrained(shapes, rng)) for shapes in SHAPES))


def for_layouts(parts: Parts[Progress]) -> Parts[Progress]:
    """The same weights, told more rules and making nothing of them yet."""

    def widened(weights: Weights, shapes: dict[str, tuple[int, int]]) -> Progress:
        more = {name: ((0, 0), (0, shapes[name][1] - matrix.shape[1])) for name, matrix in weights.items()}
        return Progress.starting({name: jnp.pad(matrix, more[name]) for name, matrix in weights.items()})

    return Parts(*(widened(each.average, shapes) for each, shapes in zip(parts, LAYOUT_SHAPES, strict=True)))


@compiled
def _step(progress: Progress, slopes: Sequence[Weights], rate: float) -> Progress:
    mean = jax.tree.map(lambda *each: sum(each) / len(each), *slopes)
    strides, optimiser = soap().update(mean, progress.optimiser, progress.weights)
    steps = progress.steps + 1
    weights = optax.tree.add_scale(progress.weights, -rate * jnp.minimum(steps / _WARMING_UP, 1), strides)
    average = optax.incremental_update(weights, progress.average, jnp.maximum(_AVERAGING, 10 / (steps + 10)))
    return Progress(weights, average, optimiser, steps)


_SLOPES = Parts[Callable[..., Weights]](*(compiled(jax.grad(loss)) for loss in (value_loss, copy_loss, forecast_loss)))


class Learner:
    def __init__(self, parts: Parts[Progress]) -> None:
        self.parts = parts
        self._memory = deque[Batch]()

    def judge(self) -> Judge:
        return judge_with(self.parts.network.average)

    def study(self, fresh: Iterable[Examples], planned: Round, rng: np.random.Generator) -> None:
        """Learn from these examples and other recent ones."""
        count = sum(self._remember(examples, rng) for examples in fresh)
        # A young network's examples go stale quickly.
        while len(self._memory) > min(_REMEMBERED, 60 + 6 * planned.number):
            self._memory.popleft()

        def descend(progress: Progress, slope: Callable[..., Weights], rereads: float, *more: Weights) -> Progress:
            steps = max(round(count * rereads / _BATCHES_A_STEP), 1)
            for picks in rng.integers(len(self._memory), size=(steps, _BATCHES_A_STEP)):
                slopes = [slope(progress.weights, self._memory[pick], *more) for pick in picks]
                progress = _step(progress, slopes, planned.rate)
            return progress

        network, *others = zip(self.parts, _SLOPES, _REREADS, strict=True)
        self.parts = self.parts._replace(network=descend(*network))
        if planned.whole:
            quick, forecast = (descend(*each, self.parts.network.average) for each in others)
            self.parts = self.parts._replace(quick=quick, forecast=forecast)

    def _remember(self, examples: Examples, rng: np.random.Generator) -> int:
        rows = examples.tables.rows
        batches = np.resize(rng.permutation(rows), (max(round(rows / BATCH), 1), BATCH))
        self._memory.extend(Batch.of(examples.pick(each)) for each in batches)
        return len(batches)

"""A network in training: its gradient descent, its judgement in self-play, and its checkpoints."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import jax
import jax.numpy as jnp
import numpy as np
import optax

from ...evaluation.batch.arrays import Floats
from ...evaluation.network import archives
from ...evaluation.network.features import Array, Features
from ...evaluation.network.layers import OPTIONS, Shapes, Weights
from ...evaluation.network.network import Subnetworks, weight_shapes
from .examples import Examples, Guide
from .holes import StakedHoles
from .lookahead import ValueFunction
from .losses import Minibatch, distillation_loss, forecast_loss, predictions, value_loss
from .optimiser import soap
from .plan import Round

BATCH_ROWS, _SMALL_BATCH_ROWS = 512, 96
"""JAX compiles a function anew for each size of batch, so there are only these two."""
CHECKPOINT_FORMAT = 2

_PIECE_ROWS = 64
"""A gradient is added up over pieces of this many rows, which fit the processor's cache."""
_REPLAY_BATCHES = 600
"""Learning draws on up to this many of the latest minibatches."""
_QUICK_REPLAYS, _FORECAST_REPLAYS = 2.5, 1.5
"""The quick copy and the forecasts meet each example about this many times."""
_AVERAGING = 0.03
"""Each step moves the averaged weights this share of the way to the latest."""
_WARM_UP_STEPS = 100
_NEW_LAYERS = 0.4
"""The layers that a network grows start at this share of the usual size."""
_REMEDY = "delete that file to start afresh"

# Wide vectors and plain matrix products run these small layers about twice as fast.
_jit = partial(
    jax.jit, compiler_options={"xla_cpu_prefer_vector_width": 512, "xla_cpu_experimental_ynn_fusion_type": ""}
)


_Gradient = Callable[..., Weights]


def _gradient_of(loss: Callable[..., Array]) -> _Gradient:
    def gradient(weights: Weights, batch: Minibatch, *others: Weights) -> Weights:
        def add_piece(total: Weights, piece: Minibatch) -> tuple[Weights, None]:
            return optax.tree.add_scale(total, _PIECE_ROWS / BATCH_ROWS, jax.grad(loss)(weights, piece, *others)), None

        pieces = jax.tree.map(lambda each: jnp.moveaxis(each.reshape(*each.shape[:-1], -1, _PIECE_ROWS), -2, 0), batch)
        total: Weights = jax.lax.scan(add_piece, optax.tree.zeros_like(weights), pieces)[0]
        return total

    return _jit(gradient)


_GRADIENTS = Subnetworks(_gradient_of(value_loss), _gradient_of(distillation_loss), _gradient_of(forecast_loss))


class TrainState(NamedTuple):
    """This is the state of one subnetwork's descent. Checkpoints store these fields in this order."""

    weights: Weights
    average: Weights
    """The average is over the last few dozen steps. It is steadier, so it is what plays and what is saved."""
    optimiser: Any
    steps: Array

    @classmethod
    def starting_at(cls, weights: Weights) -> TrainState:
        return cls(weights, weights, soap().init(weights), jnp.zeros((), int))


class Trainer:
    """A trainer teaches one network, from a replay buffer of its recent examples."""

    def __init__(self, states: Subnetworks[TrainState]) -> None:
        self.states = states
        self._replay = deque[Minibatch]()

    @classmethod
    def from_nothing(cls, rng: np.random.Generator) -> Trainer:
        weights = (_random_weights(shapes, rng) for shapes in weight_shapes())
        return cls(Subnetworks(*map(TrainState.starting_at, weights)))

    @classmethod
    def grown_from(cls, known: Subnetworks[Weights], seats: int, rng: np.random.Generator) -> Trainer:
        """The trainer has a large network, whose new layers add next to nothing to the known ones at first."""
        states = []
        for old, shapes in zip(known, weight_shapes(large_for=seats), strict=True):
            new = {name: each * _NEW_LAYERS for name, each in _random_weights(shapes, rng).items()}
            states.append(TrainState.starting_at({name: old.get(name, new[name]) for name in shapes}))
        return cls(Subnetworks(*states))

    def for_a_layout(self) -> Trainer:
        """The new trainer has the same weights, with zeros for the facts that only a layout's network is told."""
        pairs = zip(self.states, weight_shapes(for_layout=True), strict=True)
        return Trainer(Subnetworks(*(TrainState.starting_at(_padded(state.average, wide)) for state, wide in pairs)))

    def value_function(self) -> ValueFunction:
        return value_function(self.states.full.average)

    def guide(self, rated_within: float) -> Guide:
        def judge(turns: StakedHoles) -> tuple[Floats, Floats]:
            values, ratings = _in_batches(_values_and_ratings, self.states.full.average, turns)
            return values, ratings

        return Guide(judge, rated_within)

    def learn(self, fresh: Iterable[Examples], planned: Round, rng: np.random.Generator) -> None:
        """The network learns from these examples, and from other recent ones."""
        new_batches = sum(self._add_to_replay(examples, rng) for examples in fresh)
        # A young network's examples go stale quickly.
        while len(self._replay) > min(_REPLAY_BATCHES, max(60, 2 * new_batches) + 6 * planned.number):
            self._replay.popleft()

        def descend(state: TrainState, gradient: _Gradient, replays: float, rate: float, *full: Weights) -> TrainState:
            steps = max(round(new_batches * replays / planned.batches_a_step), 1)
            for picks in rng.integers(len(self._replay), size=(steps, planned.batches_a_step)):
                gradients = [gradient(state.weights, self._replay[pick], *full) for pick in picks]
                state = _step(state, gradients, rate)
            return state

        full, quick, forecast = self.states
        full = descend(full, _GRADIENTS.full, planned.replays, planned.rate)
        if planned.thorough:
            rate = planned.catch_up_rate or planned.rate
            quick = descend(quick, _GRADIENTS.quick, _QUICK_REPLAYS, rate, full.average)
            forecast = descend(forecast, _GRADIENTS.forecast, _FORECAST_REPLAYS, rate, full.average)
        self.states = Subnetworks(full, quick, forecast)

    def _add_to_replay(self, examples: Examples, rng: np.random.Generator) -> int:
        """The examples are shuffled into whole minibatches, by repeating or dropping a few. This gives the count."""
        rows = examples.turns.rows
        batches = np.resize(rng.permutation(rows), (max(round(rows / BATCH_ROWS), 1), BATCH_ROWS))
        self._replay.extend(Minibatch.of(examples.pick(each)) for each in batches)
        return len(batches)


class Checkpoint(NamedTuple):
    """A stopped run goes on from its checkpoint, which keeps the weights and the optimiser's state but no examples."""

    path: Path
    run: str
    """The run's options tell apart the commands that could write to this path."""

    def save(self, trainers: Sequence[Trainer], rounds: int) -> None:
        arrays = jax.tree.leaves([trainer.states for trainer in trainers])
        archives.write_archive(self.path, arrays, version=CHECKPOINT_FORMAT, run=self.run, rounds=rounds)

    def resume(self, trainers: Sequence[Trainer]) -> int:
        """This loads the checkpoint into the trainers, if there is one, and gives the number of rounds done."""
        if not self.path.exists():
            return 0
        arrays, tree = jax.tree.flatten([trainer.states for trainer in trainers])
        with archives.open_archive(self.path, CHECKPOINT_FORMAT, _REMEDY) as stored:
            run, rounds = str(stored["run"]), int(stored["rounds"])
            saved = archives.read_arrays(stored, [array.shape for array in arrays])
        if run != self.run:
            raise archives.WeightsError(f"{self.path} is from a run of {run}, not of {self.run}: {_REMEDY}")
        typed = (new.astype(old.dtype) for new, old in zip(saved, arrays, strict=True))
        for trainer, states in zip(trainers, jax.device_put(jax.tree.unflatten(tree, typed)), strict=True):
            trainer.states = states
        return rounds


def value_function(weights: Weights) -> ValueFunction:
    return lambda turns: _in_batches(_values, weights, turns)[0]


def _in_batches(run: Callable[[Weights, Features], list[Array]], weights: Weights, turns: StakedHoles) -> list[Floats]:
    """This runs the weights in JAX, on batches that are padded with repeats to one of the two sizes."""
    if not turns.rows:
        return [np.empty((0, OPTIONS, 2, turns.holes.seats), np.float32)]
    parts, done = [], 0
    while done < turns.rows:
        size = BATCH_ROWS if turns.rows - done > 3 * _SMALL_BATCH_ROWS else _SMALL_BATCH_ROWS
        parts.append(run(weights, turns.pick(np.arange(done, done + size) % turns.rows).features()))
        done += size
    return [np.concatenate(each)[: turns.rows] for each in zip(*parts, strict=True)]


def _judgement(weights: Weights, inputs: Features) -> list[Array]:
    """The values are (rows, options, 2, seats), and the ratings are (rows, ranks, places)."""
    found = predictions(weights, inputs)
    values = jnp.stack((found.scores, found.chances)).transpose(3, 1, 0, 2)
    return [values] if found.ratings is None else [values, found.ratings.transpose(2, 0, 1)]


# Where nothing reads the ratings, JAX leaves out the work for them.
_values, _values_and_ratings = _jit(lambda weights, inputs: _judgement(weights, inputs)[:1]), _jit(_judgement)


@_jit
def _step(state: TrainState, gradients: Sequence[Weights], rate: float) -> TrainState:
    mean = jax.tree.map(lambda *each: sum(each) / len(each), *gradients)
    updates, optimiser = soap().update(mean, state.optimiser, state.weights)
    steps = state.steps + 1
    weights = optax.tree.add_scale(state.weights, -rate * jnp.minimum(steps / _WARM_UP_STEPS, 1), updates)
    # The average follows closely at first, so that it soon forgets the random start.
    average = optax.incremental_update(weights, state.average, jnp.maximum(_AVERAGING, 10 / (steps + 10)))
    return TrainState(weights, average, optimiser, steps)


def _random_weights(shapes: Shapes, rng: np.random.Generator) -> Weights:
    """The layers that give outputs start small, so a new network says that the cards will stay much as they lie."""
    special = {"seat_out": 0.2, "seat_wins_out": 0.2, "to_seats": 0.3, "to_ranks": 0.2}
    weights = {}
    for name, (outputs, inputs) in shapes.items():
        spread = special.get(name, 0.1 if name.endswith("_out") else 0.7)
        weights[name] = rng.normal(0, spread / inputs**0.5, (outputs, inputs)).astype(np.float32)
    return weights


def _padded(weights: Weights, shapes: Shapes) -> Weights:
    """Each matrix gets columns of zeros for any inputs that it lacks."""
    return {name: jnp.pad(each, ((0, 0), (0, shapes[name][1] - each.shape[1]))) for name, each in weights.items()}

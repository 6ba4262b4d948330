"""A training run: rounds of play and study, with a checkpoint to resume from."""

from __future__ import annotations

import math
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits
from tqdm.auto import tqdm

from ..evaluation import weights
from ..evaluation.network import Network, shapes
from ..game.errors import whole_number
from ..game.rules import MAX_SEATS, MIN_SEATS
from .experience import Examples, Seat, play
from .learner import Learner

HOLES = {2: 420_000, 3: 180_000, 4: 160_000}
"""By seats, what the shipped networks were trained on."""
ROUND = 1024
"""Holes played between spells of study."""
_CHECKPOINT_EVERY = 20


def train(seats: int, holes: int, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """Learn a network from nothing by self-play, and return its file."""
    seats = whole_number("players", seats, MIN_SEATS, MAX_SEATS)
    network = Network.untrained(seats, np.random.default_rng(seed))
    path = weights.file_for(seats, folder)
    _learn([[Seat(network, network, network)] * seats], holes, 3e-3, path, seed, progress)
    weights.save(network, path)
    return path


def train_rival(holes: int, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """Learn purely to beat the shipped two-player network, starting from a copy of it."""
    frozen = weights.shipped(2)
    on_its_turn, on_theirs = (Network(2, [array.copy() for array in frozen.parameters]) for _ in range(2))
    table = [Seat(on_its_turn, on_theirs, on_its_turn), Seat(frozen, frozen, on_theirs)]
    path = weights.file_for(2, folder)
    _learn([table, table[::-1]], holes, 5e-4, path, seed, progress)
    # A search only ever asks about the turn after its own.
    weights.save(on_theirs, path)
    return path


def _learn(tables: list[list[Seat]], holes: int, rate: float, path: Path, seed: int, progress: bool) -> None:
    learners = {seat.pupil: Learner(seat.pupil) for seat in tables[0]}
    checkpoint, rounds = path.with_suffix(".checkpoint.npz"), math.ceil(holes / ROUND)
    done = _resume(checkpoint, list(learners))
    bar = tqdm(range(done, rounds), initial=done, total=rounds, unit="round", desc=path.stem, disable=not progress)
    with threadpool_limits(1), bar:
        for number in bar:
            rng, table = np.random.default_rng([seed, number]), tables[number % len(tables)]
            by_seat = play(table, min(ROUND, holes), rng)
            falling = rate * min(1, 0.005 + 1.25 * (1 - number / rounds))
            for pupil, learner in learners.items():
                fresh = Examples.joined(
                    [part for seat, part in zip(table, by_seat, strict=True) if seat.pupil is pupil]
                )
                error = learner.study(fresh, falling, rng)
                bar.set_postfix(error=f"{error:.3f}", refresh=False)
            if (number + 1) % _CHECKPOINT_EVERY == 0:
                arrays = [array for pupil in learners for array in pupil.parameters]
                weights.write_arrays(checkpoint, [*arrays, np.array(number + 1.0)])
    checkpoint.unlink(missing_ok=True)


def _resume(checkpoint: Path, networks: list[Network]) -> int:
    """Load the checkpoint, if there is one, into the networks, and return the rounds that it had done."""
    if not checkpoint.exists():
        return 0
    expected = [shape for network in networks for shape in shapes(network.seats)]
    *stored, done = weights.read_arrays(checkpoint, [*expected, ()], "delete that file to start afresh")
    for array, values in zip((array for network in networks for array in network.parameters), stored, strict=True):
        array[...] = values
    return int(done)

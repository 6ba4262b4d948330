"""A training run: rounds of play and study, with a checkpoint to resume from."""

from __future__ import annotations

import math
from pathlib import Path
from typing import Any

import numpy as np
from tqdm.auto import tqdm

from ..evaluation import weights
from ..evaluation.network import Network
from ..game import Rules
from ..game.errors import whole_number
from ..game.rules import MAX_SEATS, MIN_SEATS
from ..runtime.threads import one_thread
from .experience import Examples, Seat, play
from .learner import Learner

HOLES = {2: 420_000, 3: 180_000, 4: 160_000}
HOUSE_HOLES = {2: 70_000, 3: 30_000, 4: 24_000}
"""By seats, what the shipped networks were trained on."""
ROUND = 1024
"""Holes played between spells of study."""
_RULES_A_ROUND = 4
_CHECKPOINT_EVERY = 20
_CHECKPOINT_FORMAT = 1


def train(seats: int, holes: int, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """Learn a network from nothing by self-play, and return its file."""
    seats = whole_number("players", seats, MIN_SEATS, MAX_SEATS)
    network = Network.untrained(seats, np.random.default_rng(seed))
    path = weights.file_for(seats, folder)
    _learn([[Seat(network, network, network)] * seats], holes, 3e-3, path, seed, progress)
    weights.save(network, path)
    return path


def train_house_rules(standard: Network, holes: int, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """Teach a copy of a standard network every house rule, in random combinations."""
    network = standard.for_house_rules()
    path = weights.file_for(network.seats, folder, house=True)
    _learn([[Seat(network, network, network)] * network.seats], holes, 2e-3, path, seed, progress, house=True)
    weights.save(network, path)
    return path


def _some_rules(rng: np.random.Generator) -> Rules:
    """At least one house rule."""
    choices: dict[str, list[Any]] = {
        "last_turn": [False],
        "reshuffles": [0, 0, 2, None],
        "flip_on_discard": ["may", "must", "must"],
        "jokers": [2],
        "paired_twos_count": [True],
        "four_of_a_kind": [-5, -10, -10, -20, -20, -30, -50],
        "going_out_penalty": [5, 10, 10, 10, 20, 30, 50],
    }
    chosen: dict[str, Any] = {}
    while not chosen:
        chosen = {name: each[rng.integers(len(each))] for name, each in choices.items() if rng.random() < 0.3}
    return Rules(**chosen)


def _round(table: list[Seat], holes: int, rng: np.random.Generator, house: bool) -> list[Examples]:
    """By seat. House rules change several times in a round, so that no spell of study is about one set alone."""
    if not house:
        return play(table, holes, rng)
    parts = [play(table, math.ceil(holes / _RULES_A_ROUND), rng, _some_rules(rng)) for _ in range(_RULES_A_ROUND)]
    return [Examples.joined(each) for each in zip(*parts, strict=True)]


def train_rival(holes: int, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """Learn purely to beat the shipped two-player network, starting from a copy of it."""
    frozen = weights.shipped(2)
    on_its_turn, on_theirs = frozen.copy(), frozen.copy()
    table = [Seat(on_its_turn, on_theirs, on_its_turn), Seat(frozen, frozen, on_theirs)]
    path = weights.file_for(2, folder)
    _learn([table, table[::-1]], holes, 5e-4, path, seed, progress)
    # A search only ever asks about the turn after its own.
    weights.save(on_theirs, path)
    return path


def _learn(
    tables: list[list[Seat]], holes: int, rate: float, path: Path, seed: int, progress: bool, house: bool = False
) -> None:
    learners = {seat.pupil: Learner(seat.pupil) for seat in tables[0]}
    checkpoint, rounds = path.with_suffix(".checkpoint.npz"), math.ceil(holes / ROUND)
    done = _resume(checkpoint, list(learners))
    bar = tqdm(range(done, rounds), initial=done, total=rounds, unit="round", desc=path.stem, disable=not progress)
    with one_thread(), bar:
        for number in bar:
            rng, table = np.random.default_rng([seed, number]), tables[number % len(tables)]
            by_seat = _round(table, min(ROUND, holes), rng, house)
            falling = rate * min(1, 0.005 + 1.25 * (1 - number / rounds))
            for pupil, learner in learners.items():
                fresh = Examples.joined(
                    [part for seat, part in zip(table, by_seat, strict=True) if seat.pupil is pupil]
                )
                error = learner.study(fresh, falling, rng)
                bar.set_postfix(error=f"{error:.3f}", refresh=False)
            if (number + 1) % _CHECKPOINT_EVERY == 0:
                arrays = [array for pupil in learners for array in pupil.parameters]
                weights.write_archive(checkpoint, [*arrays, np.array(number + 1.0)], version=_CHECKPOINT_FORMAT)
    checkpoint.unlink(missing_ok=True)


def _resume(checkpoint: Path, networks: list[Network]) -> int:
    """Load the checkpoint, if there is one, into the networks, and return the rounds that it had done."""
    if not checkpoint.exists():
        return 0
    arrays = [array for network in networks for array in network.parameters]
    with weights.open_archive(checkpoint, _CHECKPOINT_FORMAT, "delete that file to start afresh") as archive:
        *stored, done = weights.read_arrays(archive, [*(array.shape for array in arrays), ()])
    for array, values in zip(arrays, stored, strict=True):
        array[...] = values
    return int(done)

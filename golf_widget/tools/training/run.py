"""A training run, from random weights to a file for each network."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from tqdm.auto import tqdm

from ...evaluation import weights
from ...evaluation.network.kinds import NetworkKind
from ...evaluation.network.network import Network, Subnetworks
from ...game import GolfError, Rules
from ...game.seats import MAX_SEATS, MIN_SEATS
from ...game.shapes import SHAPES
from ...support.threads import one_thread
from . import plan, starts
from .examples import NARROW_REACH, WIDE_REACH, Examples
from .plan import Round
from .self_play import measured_swings, rival_play, self_play
from .trainer import Checkpoint, Trainer, value_function

_HOUSE_MIXES_A_ROUND, _LAYOUT_MIXES_A_ROUND = 3, 2
"""The rules change within a round, so that the network never learns from one mix alone."""
_CHECKPOINT_EVERY = 10
_SWING_HOLES, _LAYOUT_SWING_HOLES = 8000, 600

_PlayRound = Callable[[Round, np.random.Generator], list[list[Examples]]]
"""It plays a round, and gives a list of examples for each trainer."""


def train(
    players: Sequence[int],
    holes: int | None,
    folder: Path,
    seed: int = 0,
    progress: bool = True,
    layouts: Sequence[str] = (),
) -> Iterator[Path]:
    """This learns from nothing by self-play, and gives each network's file as it is made. `holes` are for each one.

    With `layouts` and no `players`, the classic tables are still played together, but they get no files.
    """
    classic = [kind for kind in plan.CLASSIC_KINDS if kind.seats in players or not players]
    sizes = " ".join(map(str, sorted({kind.seats for kind in classic})))
    options, checkpoints = f"--players {sizes} --holes {holes or 'in full'} --seed {seed}", []

    def stage(name: str, trainer: Trainer, rounds: list[Round], *stage_seed: int) -> None:
        checkpoint = Checkpoint(folder / f"{name}.checkpoint.npz", options)
        checkpoints.append(checkpoint)
        _run_rounds([trainer], rounds, partial(_play_round, trainer), checkpoint, [seed, *stage_seed], progress)

    shared = Trainer.from_nothing(np.random.default_rng(seed))
    stage("together", shared, plan.together(classic, holes), 0)
    for kind in classic if players else ():
        trainer = Trainer(shared.states)
        stage(f"apart-{kind.name}", trainer, plan.apart(kind, holes), kind.seats, 1 + kind.house)
        yield _save_network(trainer, [kind], holes, folder, seed)
    for layout in layouts:
        kinds = [NetworkKind(seats, layout=layout) for seats in range(MIN_SEATS, MAX_SEATS + 1)]
        trainer = shared.for_a_layout()
        stage(kinds[0].name, trainer, plan.with_layout(layout, holes), SHAPES[layout].slots, 3)
        yield _save_network(trainer, kinds, holes, folder, seed)
    for checkpoint in checkpoints:
        checkpoint.path.unlink()


def train_further(
    seats: int, start: Path, holes: int | None, folder: Path, seed: int = 0, progress: bool = True
) -> Path:
    """The network in the file `start` grows large, if it is not yet, and learns on under the standard rules."""
    kind, (model, known) = NetworkKind(seats), weights.load_layers(start)
    trainer = Trainer.grown_from(known, seats, np.random.default_rng([seed, seats]))
    options = f"--players {seats} --from {model} --holes {holes or 'in full'} --seed {seed}"
    checkpoint = Checkpoint(folder / f"further-{kind.name}.checkpoint.npz", options)
    rounds = plan.further(kind, holes)
    _run_rounds([trainer], rounds, partial(_play_round, trainer), checkpoint, [seed, seats, 4], progress)
    path = _save_network(trainer, [kind], holes, folder, seed)
    checkpoint.path.unlink()
    return path


def files_made(players: Sequence[int], layouts: Sequence[str], folder: Path, *, house_rules: bool) -> list[Path]:
    """This lists the networks' files that a run with these options writes."""
    kinds = [kind for kind in plan.CLASSIC_KINDS if kind.seats in players and (house_rules or not kind.house)]
    kinds += [NetworkKind(MIN_SEATS, layout=layout) for layout in layouts]
    return [_file_of(kind, folder) for kind in kinds]


def train_rival(seats: int, holes: int | None, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """A rival learns from nothing, purely to beat the shipped network for this many seats."""
    kind, shipped = NetworkKind(seats), weights.shipped(seats)
    if not isinstance(shipped, Network):
        raise GolfError(f"a rival cannot be trained against {shipped.version}, a network of an earlier design")
    champion, rng = value_function(shipped.weights.full), np.random.default_rng([seed, 1])
    trainers = [Trainer.from_nothing(rng) for _ in range(seats)]

    def play_round(planned: Round, rng: np.random.Generator) -> list[list[Examples]]:
        rival, seat = [trainer.value_function() for trainer in trainers], planned.number % seats
        return [[examples] for examples in rival_play(champion, rival, seat, planned.holes, rng)]

    # A stored checkpoint of a rival for two names no table.
    table = "" if seats == 2 else f" --players {seats}"
    options = f"--rival{table} --holes {holes or 'in full'} --seed {seed}"
    checkpoint = Checkpoint(folder / "rival.checkpoint.npz", options)
    _run_rounds(trainers, plan.rival(kind, holes), play_round, checkpoint, [seed, 1], progress)
    # The search at depth 0 only ever asks about the turn after its own.
    path = _save_network(trainers[1], [kind], holes, folder, seed)
    checkpoint.path.unlink()
    return path


def _run_rounds(
    trainers: Sequence[Trainer],
    rounds: list[Round],
    play_round: _PlayRound,
    checkpoint: Checkpoint,
    seed: list[int],
    progress: bool,
) -> None:
    """The rounds go on from the checkpoint, if there is one. Each round has a seed of its own."""
    done, stage = checkpoint.resume(trainers), checkpoint.path.name.partition(".")[0]
    bar = tqdm(rounds[done:], initial=done, total=len(rounds), unit="round", desc=stage, disable=not progress)
    with one_thread(), bar:
        for planned in bar:
            rng = np.random.default_rng([*seed, planned.number])
            for trainer, fresh in zip(trainers, play_round(planned, rng), strict=True):
                trainer.learn(fresh, planned, rng)
            bar.set_postfix(miss=f"{fresh[0].error_sizes().mean():.3f}", refresh=False)
            if (planned.number + 1) % _CHECKPOINT_EVERY == 0 or planned is rounds[-1]:
                checkpoint.save(trainers, planned.number + 1)


def _play_round(trainer: Trainer, planned: Round, rng: np.random.Generator) -> list[list[Examples]]:
    mixes = _rules_of(planned, rng)
    holes, reach = max(planned.holes // len(mixes), 1), WIDE_REACH if planned.thorough else NARROW_REACH
    value_of, guide = trainer.value_function(), trainer.guide(planned.rated_within) if planned.rated_within else None
    seats, cut_short = planned.kind.seats, planned.cut_short
    return [[self_play(value_of, seats, holes, rules, rng, reach, guide, cut_short) for rules in mixes]]


def _rules_of(planned: Round, rng: np.random.Generator) -> list[Rules]:
    seats, house, layout = planned.kind
    if layout and planned.mixed_rules:
        return [starts.random_layout_rules(layout, seats, rng) for _ in range(_LAYOUT_MIXES_A_ROUND)]
    if layout:
        return [starts.named_game(layout)]
    if house:
        return [starts.random_house_rules(rng) for _ in range(_HOUSE_MIXES_A_ROUND)]
    return [Rules()]


def _file_of(kind: NetworkKind, folder: Path) -> Path:
    return folder / f"{kind.name}.npz"


def _save_network(trainer: Trainer, kinds: list[NetworkKind], holes: int | None, folder: Path, seed: int) -> Path:
    """One file holds the averaged weights, and the swings that they give at each of these tables."""
    learned = Subnetworks(
        *({name: np.asarray(matrix) for name, matrix in state.average.items()} for state in trainer.states)
    )
    most = _LAYOUT_SWING_HOLES if kinds[0].layout else _SWING_HOLES
    networks = []
    for kind in kinds:
        rng = np.random.default_rng([seed, kind.seats, kind.house])
        swings = measured_swings(value_function(learned.full), kind, min(holes or most, most), rng)
        networks.append(Network(kind, learned, swings))
    path = _file_of(kinds[0], folder)
    weights.save(networks[0], path, *networks[1:])
    return path

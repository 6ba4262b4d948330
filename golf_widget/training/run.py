"""A training run: one network learns at every table, and then a copy of it at each table alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from tqdm.auto import tqdm

from ..evaluation import weights
from ..evaluation.kinds import Kind
from ..evaluation.network import Network, Parts
from ..game import GolfError, Rules
from ..game.rules import MAX_SEATS, MIN_SEATS
from ..game.shapes import SHAPES
from ..runtime.threads import one_thread
from . import plan
from .checkpoints import Checkpoint
from .experience import NARROW, WIDE, Examples
from .learner import Learner, for_layouts, from_nothing, judge_with
from .plan import Round
from .rounds import against, named_game, other_rules, self_play, some_rules
from .swings import measured_swings

_RULES_A_ROUND = 3
"""House rules change several times in a round, so that no spell of study is about one set alone."""
_CHECKPOINT_EVERY = 10
_SWING_HOLES, _LAYOUT_SWING_HOLES = 8000, 600

Play = Callable[[Sequence[Learner], Round, np.random.Generator], Sequence[Sequence[Examples]]]
"""Plays a round, and gives each learner's examples."""


def train(
    players: Sequence[int],
    holes: int | None,
    folder: Path,
    seed: int = 0,
    progress: bool = True,
    layouts: Sequence[str] = (),
) -> Iterator[Path]:
    """Learn from nothing by self-play, and give each network's file as it is made. `holes` are for each network.

    With `layouts` and no `players`, the classic tables are played together and get no files.
    """
    tables = [table for table in plan.TOGETHER if table.seats in players or not players]
    sizes = " ".join(map(str, sorted({table.seats for table in tables})))
    run, checkpoints = f"--players {sizes} --holes {holes or 'in full'} --seed {seed}", []

    def learn(learner: Learner, stage: str, rounds: list[Round], *seeds: int) -> Learner:
        checkpoints.append(Checkpoint(folder / f"{stage}.checkpoint.npz", run))
        _learn([learner], rounds, _self_play, checkpoints[-1], [seed, *seeds], progress)
        return learner

    shared = learn(Learner(from_nothing(np.random.default_rng(seed))), "together", plan.together(tables, holes), 0)
    for table in tables if players else ():
        own = learn(
            Learner(shared.parts), f"apart-{table.name}", plan.apart(table, holes), table.seats, 1 + table.house
        )
        yield _finish(own, [table], holes, folder, seed)
    for layout in layouts:
        kinds = [Kind(seats, layout=layout) for seats in range(MIN_SEATS, MAX_SEATS + 1)]
        rounds = plan.with_layout(layout, holes)
        own = learn(Learner(for_layouts(shared.parts)), kinds[0].name, rounds, SHAPES[layout].slots, 3)
        yield _finish(own, kinds, holes, folder, seed)
    for checkpoint in checkpoints:
        checkpoint.path.unlink()


def train_rival(holes: int | None, folder: Path, seed: int = 0, progress: bool = True) -> Path:
    """Learn from nothing, purely to beat the shipped two-player network."""
    shipped = weights.shipped(2)
    if not isinstance(shipped, Network):
        raise GolfError(f"a rival cannot be trained against {shipped.version}, a network of an earlier design")
    champion, rng = judge_with(shipped.parts.network), np.random.default_rng([seed, 1])
    on_its_turn, on_theirs = learners = [Learner(from_nothing(rng)) for _ in range(2)]

    def play(_: Sequence[Learner], planned: Round, rng: np.random.Generator) -> list[list[Examples]]:
        both = against(champion, on_its_turn.judge(), on_theirs.judge(), planned.number % 2, planned.holes, rng)
        return [[examples] for examples in both]

    checkpoint = Checkpoint(folder / "rival.checkpoint.npz", f"--rival --holes {holes or 'in full'} --seed {seed}")
    _learn(learners, plan.rival(holes), play, checkpoint, [seed, 1], progress)
    # The search at depth 0 only ever asks about the turn after its own.
    path = _finish(on_theirs, [Kind(2)], holes, folder, seed)
    checkpoint.path.unlink()
    return path


def _self_play(learners: Sequence[Learner], planned: Round, rng: np.random.Generator) -> list[list[Examples]]:
    (learner,), table = learners, planned.table
    judge, rules = learner.judge(), [some_rules(rng) for _ in range(_RULES_A_ROUND)] if table.house else [Rules()]
    if table.layout:
        rules = (
            [other_rules(table.layout, table.seats, rng) for _ in range(2)]
            if planned.mixed
            else [named_game(table.layout)]
        )
    holes, reach = max(planned.holes // len(rules), 1), WIDE if planned.whole else NARROW
    return [[self_play(judge, table.seats, holes, each, rng, reach) for each in rules]]


def _learn(
    learners: Sequence[Learner],
    rounds: list[Round],
    play: Play,
    checkpoint: Checkpoint,
    seed: list[int],
    progress: bool,
) -> None:
    done, stage = checkpoint.resume(learners), checkpoint.path.name.partition(".")[0]
    bar = tqdm(rounds[done:], initial=done, total=len(rounds), unit="round", desc=stage, disable=not progress)
    with one_thread(), bar:
        for planned in bar:
            rng = np.random.default_rng([*seed, planned.number])
            for learner, fresh in zip(learners, play(learners, planned, rng), strict=True):
                learner.study(fresh, planned, rng)
            bar.set_postfix(miss=f"{abs(fresh[0].tables.utility(fresh[0].misses)).mean():.3f}", refresh=False)
            if (planned.number + 1) % _CHECKPOINT_EVERY == 0 or planned is rounds[-1]:
                checkpoint.save(learners, planned.number + 1)


def _finish(learner: Learner, tables: list[Kind], holes: int | None, folder: Path, seed: int) -> Path:
    parts = Parts(*({name: np.asarray(matrix) for name, matrix in each.average.items()} for each in learner.parts))
    most = _LAYOUT_SWING_HOLES if tables[0].layout else _SWING_HOLES
    networks = []
    for table in tables:
        rng = np.random.default_rng([seed, table.seats, table.house])
        networks.append(
            Network(table, parts, measured_swings(judge_with(parts.network), table, min(holes or most, most), rng))
        )
    path = folder / f"{tables[0].name}.npz"
    weights.save(networks[0], path, *networks[1:])
    return path

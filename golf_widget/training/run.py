"""A training run: one network learns at every table, and then a copy of it at each table alone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

import numpy as np
from tqdm.auto import tqdm

from ..evaluation import weights
from ..evaluation.archives import table_name
from ..evaluation.network import Network, Parts
from ..game import GolfError, Rules
from ..runtime.threads import one_thread
from . import plan
from .checkpoints import Checkpoint
from .experience import NARROW, WIDE, Examples
from .learner import Learner, from_nothing, judge_with
from .plan import Round, Table
from .rounds import against, self_play, some_rules
from .swings import measured_swings

_RULES_A_ROUND = 3
"""House rules change several times in a round, so that no spell of study is about one set alone."""
_CHECKPOINT_EVERY = 10
_SWING_HOLES = 8000

Play = Callable[[Sequence[Learner], Round, np.random.Generator], Sequence[Sequence[Examples]]]
"""Plays a round, and gives each learner's examples."""


def train(
    players: Sequence[int], holes: int | None, folder: Path, seed: int = 0, progress: bool = True
) -> Iterator[Path]:
    """Learn from nothing by self-play, and give each network's file as it is made. `holes` are for each network."""
    tables = [table for table in plan.TOGETHER if table.seats in players]
    run = f"--players {' '.join(map(str, sorted(set(players))))} --holes {holes or 'in full'} --seed {seed}"
    stages = ["together", *(f"apart-{table_name(*table)}" for table in tables)]
    checkpoints = [Checkpoint(folder / f"{stage}.checkpoint.npz", run) for stage in stages]
    shared = Learner(from_nothing(np.random.default_rng(seed)))
    _learn([shared], plan.together(tables, holes), _self_play, checkpoints[0], [seed, 0], progress)
    for table, checkpoint in zip(tables, checkpoints[1:], strict=True):
        own = Learner(shared.parts)
        _learn([own], plan.apart(table, holes), _self_play, checkpoint, [seed, table.seats, 1 + table.house], progress)
        yield _finish(own, table, holes, folder, seed)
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
    path = _finish(on_theirs, Table(2), holes, folder, seed)
    checkpoint.path.unlink()
    return path


def _self_play(learners: Sequence[Learner], planned: Round, rng: np.random.Generator) -> list[list[Examples]]:
    (learner,), table = learners, planned.table
    judge, rules = learner.judge(), [some_rules(rng) for _ in range(_RULES_A_ROUND)] if table.house else [Rules()]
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


def _finish(learner: Learner, table: Table, holes: int | None, folder: Path, seed: int) -> Path:
    parts = Parts(*({name: np.asarray(matrix) for name, matrix in each.average.items()} for each in learner.parts))
    count, rng = min(holes or _SWING_HOLES, _SWING_HOLES), np.random.default_rng([seed, *table])
    swings = measured_swings(judge_with(parts.network), table, count, rng)
    path = weights.file_for(table.seats, folder, table.house)
    weights.save(Network(*table, parts, swings), path)
    return path

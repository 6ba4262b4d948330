"""What a stopped run goes on from."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import jax

from ..evaluation import archives
from .learner import Learner

FORMAT = 2
_REMEDY = "delete that file to start afresh"


class Checkpoint(NamedTuple):
    """It keeps the weights and the optimiser's state, and no examples."""

    path: Path
    run: str
    """Tells apart the commands that could write to this path."""

    def save(self, learners: Sequence[Learner], rounds: int) -> None:
        arrays = jax.tree.leaves([learner.parts for learner in learners])
        archives.write_archive(self.path, arrays, version=FORMAT, run=self.run, rounds=rounds)

    def resume(self, learners: Sequence[Learner]) -> int:
        """Loads it into the learners, if there is one, and gives the rounds that it had done."""
        if not self.path.exists():
            return 0
        arrays, tree = jax.tree.flatten([learner.parts for learner in learners])
        with archives.open_archive(self.path, FORMAT, _REMEDY) as stored:
            run, rounds = str(stored["run"]), int(stored["rounds"])
            found = archives.read_arrays(stored, [array.shape for array in arrays])
        if run != self.run:
            raise archives.WeightsError(f"{self.path} is from a run of {run}, not of {self.run}: {_REMEDY}")
        typed = (new.astype(old.dtype) for new, old in zip(found, arrays, strict=True))
        for learner, parts in zip(learners, jax.device_put(jax.tree.unflatten(tree, typed)), strict=True):
            learner.parts = parts
        return rounds

"""`analyze_many`: analyses in batches, here or on an executor."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from ..evaluation.evaluator import Evaluator
from ..evaluation.search import checked_depth
from ..game import GolfError, Position
from ..game.deal import MAX_SEED
from ..game.errors import brief, known_keywords, whole_number
from ..game.position import as_position
from ..runtime.executors import in_order
from ..runtime.progress import progress_bar
from .table import Analysis, analyze, analyze_together, check_executor, checked_playouts

_BATCH = 32
"""Batches are cut the same way with any executor, so the results are the same too."""


@known_keywords
def analyze_many(
    positions: Iterable[Position | str],
    playouts: int | None = None,
    seed: int = 0,
    *,
    depth: int | None = None,
    evaluator: Evaluator | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> list[Analysis]:
    """`analyze` for each position, in their order. They may differ in players and rules."""
    given, depth = _checked(positions), checked_depth(depth)
    count, seed = checked_playouts(playouts), whole_number("seed", seed, 0, MAX_SEED)
    check_executor(executor)
    size = 1 if count else _BATCH
    batches = (given[start : start + size] for start in range(0, len(given), size))
    analyses: list[Analysis] = []
    with (
        progress_bar(total=len(given), unit=" positions", disable=not progress) as bar,
        closing(in_order(partial(_analyze_batch, count, seed, depth, evaluator), batches, executor)) as done,
    ):
        for batch in done:
            analyses += batch
            bar.update(len(batch))
    return analyses


def _analyze_batch(
    playouts: int, seed: int, depth: int, evaluator: Evaluator | None, positions: Sequence[Position]
) -> list[Analysis]:
    if playouts:
        return [analyze(each, playouts, seed, depth=depth, evaluator=evaluator) for each in positions]
    return analyze_together(positions, depth, evaluator)


def _checked(positions: Iterable[Position | str]) -> list[Position]:
    if isinstance(positions, str | bytes) or not isinstance(positions, Iterable):
        raise GolfError(f"positions must be a list of positions or of their texts, not {brief(positions)}")
    read = []
    for index, each in enumerate(positions):
        try:
            read.append(as_position(each))
        except GolfError as error:
            raise GolfError(f"positions[{index}]: {error}") from error
    return read

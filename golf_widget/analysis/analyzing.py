"""Analysing positions: one at a time, ever more deeply, or many in batches."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Executor
from contextlib import closing
from functools import partial

from ..evaluation.evaluator import Evaluator
from ..evaluation.search.deepening import EXPERT, checked_depth
from ..evaluation.search.playouts import MAX_PLAYOUTS, PlayedOut, play_out, playing_out
from ..evaluation.search.values import ESTIMATED, MoveValues, move_values, values_together
from ..evaluation.weights import evaluator_for
from ..game import GolfError, Position, Rules
from ..game.deal import MAX_SEED
from ..game.errors import as_int, brief, whole_number
from ..game.position import as_position
from ..support.runtime import every_core, in_order, progress_bar
from .move_table import Analysis
from .rows import deep_rows, quick_rows

_FEWEST_PLAYOUTS = 30
"""Fewer play-outs than this would not give an honest interval."""
_WORTH_WORKERS = 3000
"""Fewer play-outs than this in all are finished before other processes could start."""
_BATCH = 32
"""This many positions are searched together. Batches are cut alike with any executor, so the results are the same."""


def analyze(
    position: Position | str,
    playouts: int | None = None,
    seed: int = 0,
    *,
    depth: int | None = None,
    evaluator: Evaluator | None = None,
    executor: Executor | None = None,
) -> Analysis:
    """Score every legal move, looking `depth` turns past this one: from 0 to 3, and by default as far as Expert does.

    With `playouts`, finish that many deals after each move that is not solved: on `executor`, or else on every core.
    """
    position, depth = as_position(position), checked_depth(depth)
    count, seed = checked_playouts(playouts), whole_number("seed", seed or 0, 0, MAX_SEED)
    check_executor(executor)
    if position.is_over:
        return Analysis(position, (), depth=depth)
    judge = evaluator_for(position, evaluator)
    found = move_values(position, judge, depth)
    if not count or ESTIMATED not in found.method:
        return quick_analysis(found, evaluator)
    played = play_out(
        found.as_played, judge, None, count, seed, executor or _default_executor(position, count, evaluator)
    )
    return _deep_analysis(found, played, evaluator)


def deepen(
    position: Position | str,
    playouts: int,
    seed: int = 0,
    *,
    depth: int | None = None,
    evaluator: Evaluator | None = None,
    executor: Executor | None = None,
) -> Iterator[Analysis]:
    """Yield ever deeper analyses, a fraction of a second apart. The last is `analyze(position, playouts, seed)`."""
    position, depth = as_position(position), checked_depth(depth)
    count, seed = _checked_count(playouts), whole_number("seed", seed, 0, MAX_SEED)
    check_executor(executor)
    judge = evaluator_for(position, evaluator)
    if position.is_over or ESTIMATED not in (found := move_values(position, judge, depth)).method:
        yield analyze(position, depth=depth, evaluator=evaluator)
        return
    executor = executor or _default_executor(position, count, evaluator)
    for played in playing_out(found.as_played, judge, None, count, seed, executor):
        yield _deep_analysis(found, played, evaluator)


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
    """Analyse each position as `analyze` does, and keep their order. They may differ in players and rules."""
    given, depth = _checked_positions(positions), checked_depth(depth)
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


def analyze_together(
    positions: Sequence[Position], depth: int | None = None, evaluator: Evaluator | None = None
) -> list[Analysis]:
    """Analyse each position. Those with the same table size and rules share their searches, which is faster."""
    depth = checked_depth(depth)
    tables: dict[tuple[int, Rules], list[Position]] = {}
    for each in dict.fromkeys(positions):
        if not each.is_over:
            tables.setdefault((len(each.names), each.rules), []).append(each)
    done = {
        found.position: quick_analysis(found, evaluator)
        for some in tables.values()
        for found in values_together(some, evaluator_for(some[0], evaluator), depth)
    }
    return [done.get(each) or Analysis(each, (), depth=depth) for each in positions]


def quick_analysis(found: MoveValues, given: Evaluator | None = None) -> Analysis:
    """Make an analysis from a search, with no play-outs. `given` is the caller's evaluator, if there was one."""
    return values_and_analysis(found, given)[1]


def values_and_analysis(found: MoveValues, given: Evaluator | None = None) -> tuple[MoveValues, Analysis]:
    """Return the analysis with the values that it rests on, which are a turn deeper if a mistake was in doubt.

    The top row is always Expert's move, so a deeper search that prefers another only shows that the doubt is real.
    """
    position, depth, ranking = found.position, found.depth, quick_rows(found, given)
    if depth == EXPERT and any(row.unsure for row in ranking.rows):
        deeper = move_values(position, found.evaluator, depth + 1)
        if deeper.best == found.best:
            found, ranking = deeper, quick_rows(deeper, given)
    return found, Analysis(position, ranking.rows, 0, ranking.settled, given, depth)


def check_executor(executor: object) -> None:
    if executor is not None and (isinstance(executor, type) or not callable(getattr(executor, "submit", None))):
        raise GolfError(f"executor must be one such as ProcessPoolExecutor(), not {brief(executor)}")


def checked_playouts(playouts: object) -> int:
    """Check a number of play-outs as `analyze` takes it, where None and 0 both mean none."""
    return 0 if playouts is None or as_int(playouts) == 0 else _checked_count(playouts)


def _checked_count(playouts: object) -> int:
    return whole_number("playouts", playouts, _FEWEST_PLAYOUTS, MAX_PLAYOUTS)


def _deep_analysis(found: MoveValues, played: PlayedOut, given: Evaluator | None) -> Analysis:
    rows, settled = deep_rows(found, played, given)
    return Analysis(found.position, rows, played.count, settled, given, found.depth)


def _analyze_batch(
    playouts: int, seed: int, depth: int, evaluator: Evaluator | None, positions: Sequence[Position]
) -> list[Analysis]:
    if playouts:
        return [analyze(each, playouts, seed, depth=depth, evaluator=evaluator) for each in positions]
    return analyze_together(positions, depth, evaluator)


def _default_executor(position: Position, count: int, given: Evaluator | None) -> Executor | None:
    """Use every core for a large job, unless an evaluator was given, which might not survive the trip to a process."""
    return every_core() if given is None and count * len(position.legal_moves()) >= _WORTH_WORKERS else None


def _checked_positions(positions: Iterable[Position | str]) -> list[Position]:
    if isinstance(positions, str | bytes) or not isinstance(positions, Iterable):
        raise GolfError(f"positions must be a list of positions or of their texts, not {brief(positions)}")
    read = []
    for index, each in enumerate(positions):
        try:
            read.append(as_position(each))
        except GolfError as error:
            raise GolfError(f"positions[{index}]: {error}") from error
    return read

"""Expert: the time that a decision takes, play-outs a second, and memory."""

import statistics
import sys
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from loky import ProcessPoolExecutor

from ....bots import make_bot
from ....bots.arena.contest import arena
from ....evaluation.search.playouts import play_out
from ....evaluation.weights import evaluator_for
from ....game import Match
from ..figures import Figure, NotMeasuredError, rate, scaled

_HOLES = 45
_PLAYOUTS = 1000
_MEMORY_DEALS, _MATCH_HOLES = 4, 5


def measure(effort: float) -> Iterator[Figure]:
    for seats in (2, 3, 4):
        for last in (False, True):
            times = _decision_times(seats, last, scaled(_HOLES, effort))
            name = f"Expert decision, {seats} players{', last hole' if last else ''}"
            yield Figure(f"{name}, median", statistics.median(times), "ms", at_most=None if last else 5)
            yield Figure(f"{name}, worst", max(times), "ms", at_most=500 if last else 50)
    count = scaled(_PLAYOUTS, effort)
    speed = rate(lambda seed: _play_outs(count, seed), effort)
    yield Figure("Play-outs from the first turn, 2 players", speed, "play-outs/s", at_least=4000)
    yield from _memory(2 * _MATCH_HOLES * scaled(_MEMORY_DEALS, effort))


def _decision_times(seats: int, last: bool, holes: int) -> list[float]:
    """Time each decision of self-play, in milliseconds, on the 8th or 9th hole of close matches."""
    expert, names = make_bot("expert"), list("ABCD"[:seats])
    expert.choose(Match(names, seed=holes).position)  # This loads the weights.
    times = []
    for seed in range(holes):
        totals = tuple(60 + (seed * (seat + 3)) % 11 for seat in range(seats))
        start = replace(Match(names, seed=seed).position, hole=8 + last, totals=totals)
        match = Match.from_position(start, seed)
        while not match.results:
            began = time.perf_counter()
            move = expert.choose(match.position)
            times.append(1000 * (time.perf_counter() - began))
            match.play(move)
    return times


def _play_outs(count: int, seed: int) -> int:
    match = Match(["A", "B"], seed=seed)
    for move in ("flip 1", "flip 2") * 2:
        match.play(move)
    moves = match.position.legal_moves()
    play_out(match.position, evaluator_for(match.position), moves, count, seed)
    return count * len(moves)


def _memory(holes: int) -> Iterator[Figure]:
    if sys.platform == "win32":
        raise NotMeasuredError("peak memory is measured on Linux and macOS only")
    with ProcessPoolExecutor(1) as fresh_process:
        for count in (holes, 10 * holes):
            peak = fresh_process.submit(_peak_after_arena, count).result()
            yield Figure(f"Peak memory, {count:,} holes of Expert in the arena", peak, "MB", at_most=300)


def _peak_after_arena(holes: int) -> float:
    import resource

    arena(["expert", "hard"], holes, match_holes=_MATCH_HOLES, workers=1, progress=False)
    status = Path("/proc/self/status")
    if status.exists():  # Here getrusage would also count the process that started this one.
        return int(status.read_text().partition("VmHWM:")[2].split()[0]) * 1024 / 1e6
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6

"""The time that a default analysis takes."""

import statistics
import time
from collections.abc import Iterator

from ....analysis import analyze
from ....game import Match
from ..figures import Figure, percentile_95, scaled

_MATCHES = 3


def measure(effort: float) -> Iterator[Figure]:
    for seats in (2, 3, 4):
        times = [each for seed in range(scaled(_MATCHES, effort)) for each in _times(seats, seed)]
        yield Figure(f"Analysis, {seats} players, mean", statistics.fmean(times), "ms", at_most=20)
        yield Figure(f"Analysis, {seats} players, 95th percentile", percentile_95(times), "ms", at_most=100)


def _times(seats: int, seed: int) -> Iterator[float]:
    """Time each decision, in milliseconds, of a nine-hole match in which the top row is always played."""
    match = Match(list("ABCD"[:seats]), seed=seed)
    analyze(match.position)  # This loads the weights.
    while not match.is_over:
        began = time.perf_counter()
        move = analyze(match.position).best.move
        yield 1000 * (time.perf_counter() - began)
        match.play(move)

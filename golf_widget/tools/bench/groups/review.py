"""`review` on whole matches among the four levels of the form."""

import time
from collections.abc import Iterator
from statistics import median

from ....analysis.review import review
from ....bots import Player, make_bot, play_computers
from ....game import Match
from ..figures import Figure, scaled

LEVELS = ("easy", "standard", "hard", "expert")


def measure(effort: float) -> Iterator[Figure]:
    seconds = [_seconds(seed) for seed in range(scaled(5, effort))]
    yield Figure("Review of nine holes, 4 players, median", median(seconds), "s", at_most=3)
    yield Figure("Review of nine holes, 4 players, slowest", max(seconds), "s", at_most=8)


def _seconds(seed: int) -> float:
    match = Match(LEVELS, 9, seed)
    play_computers(match, [Player(level, make_bot(level, seed)) for level in LEVELS])
    start = time.perf_counter()
    repr(review(match, progress=False))  # The text needs every player's advice.
    return time.perf_counter() - start

"""The plain rules: holes of random legal moves through `Match`."""

import random
from collections.abc import Iterator
from functools import partial

from ....game import Match
from ..figures import Figure, rate


def measure(effort: float) -> Iterator[Figure]:
    for seats in (2, 3, 4):
        speed = rate(partial(_random_match, seats), effort)
        yield Figure(f"Match, random play, {seats} players", speed, "holes/s", at_least=1000)


def _random_match(seats: int, seed: int) -> int:
    match, choose = Match(list("ABCD"[:seats]), seed=seed), random.Random(seed).choice
    while not match.is_over:
        match.play(choose(match.position.legal_moves()))
    return match.holes

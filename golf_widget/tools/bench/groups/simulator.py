"""The batched simulator: Hard playing itself."""

from collections.abc import Iterator
from functools import partial

from ....evaluation.batch.rule_of_thumb import self_play
from ..figures import Figure, rate

_BATCH = 10_000


def measure(effort: float) -> Iterator[Figure]:
    for seats in (2, 3, 4):
        speed = rate(partial(_batch, seats), effort)
        target = 50_000 if seats == 2 else None
        yield Figure(f"Batched Hard self-play, {seats} players", speed, "holes/s", at_least=target)


def _batch(seats: int, seed: int) -> int:
    self_play(seats, _BATCH, seed)
    return _BATCH

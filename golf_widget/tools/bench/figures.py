"""A measured figure, and the ways of taking one."""

import math
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from ...game import GolfError

_ROUND_SECONDS = 3.0


class NotMeasuredError(GolfError):
    """This machine lacks something that a group needs. The message says how to get it."""


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool | None:
        """This says whether the figure meets its target. It is None where there is no target."""
        if self.at_least is None and self.at_most is None:
            return None
        reaches = self.at_least is None or self.value >= self.at_least
        return reaches and (self.at_most is None or self.value <= self.at_most)

    def to_text(self) -> str:
        line = f"{self.name:<54} {self.value:>10,.{0 if self.value >= 100 else 2}f} {self.unit:<12}"
        if self.met is None:
            return line.rstrip()
        limits = {"at least": self.at_least, "at most": self.at_most}
        target = " and ".join(f"{words} {limit:,g}" for words, limit in limits.items() if limit is not None)
        return f"{line} {target}: {'met' if self.met else 'MISSED'}"


def scaled(count: int, effort: float) -> int:
    return math.ceil(count * effort)


def percentile_95(times: Sequence[float]) -> float:
    return sorted(times)[len(times) * 95 // 100]


def rate(work: Callable[[int], int], effort: float) -> float:
    """Count the things done a second by `work(seed)`, which returns how many it did. A first call only warms up."""
    work(0)
    done, seed, start = 0, 0, time.perf_counter()
    while not done or time.perf_counter() - start < _ROUND_SECONDS * effort:
        seed += 1
        done += work(seed)
    return done / (time.perf_counter() - start)

"""How many real mistakes get a principle and a what-if, and how long those take."""

import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice, product
from statistics import median

from ....analysis import PRINCIPLES, Analysis, analyze
from ....bots import make_bot
from ....game import Match, Move, Rules
from ..figures import Figure, percentile_95, scaled

_MISTAKES = 500
_TABLES = tuple(product(("easy", "standard", "hard"), (2, 3, 4)))
_NAMES = ("Ann", "Ben", "Cleo", "Dev")


def decisions(first_seed: int, rules: Rules = Rules()) -> Iterator[tuple[Analysis, Move]]:
    """Yield one seat's moves in one hole a match, at each level and table size in turn. A fifth are last holes."""
    for seed in count(first_seed):
        level, seats = _TABLES[seed % len(_TABLES)]
        bot, match = make_bot(level, seed), Match(_NAMES[:seats], 5, seed, rules)
        hole = seed // len(_TABLES) % match.holes
        while len(match.results) <= hole:
            move = bot.choose(match.position)
            if len(match.results) == hole and match.position.turn == 0:
                yield analyze(match.position), move
            match.play(move)


def mistakes(first_seed: int) -> Iterator[tuple[Analysis, Move]]:
    """Yield the moves that a drill would turn down."""
    return ((analysis, move) for analysis, move in decisions(first_seed) if not analysis.verdict(move).right)


def measure(effort: float) -> Iterator[Figure]:
    wanted, tipped = scaled(_MISTAKES, effort), 0
    reason_times: list[float] = []
    what_if_times: list[float] = []
    named = Counter[str | None]()
    for analysis, move in islice(mistakes(1_000_000), wanted):
        began = time.process_time()
        reason = analysis.reason(move)
        explained = time.process_time()
        tipped += reason.what_if is not None
        reason_times.append(1000 * (explained - began))
        what_if_times.append(1000 * (time.process_time() - explained))
        named[reason.principle] += 1
    yield Figure("Mistakes with a principle", 100 - 100 * named[None] / wanted, "%", at_least=90)
    yield Figure("Mistakes with a what-if", 100 * tipped / wanted, "%", at_least=75)
    for name, times, limit in (("Reason", reason_times, 30), ("What-if", what_if_times, 500)):
        yield Figure(f"{name}, CPU time, median", median(times), "ms")
        yield Figure(f"{name}, CPU time, 95th percentile", percentile_95(times), "ms", at_most=limit)
    for key in PRINCIPLES:
        yield Figure(f"Share of {key}", 100 * named[key] / wanted, "%")

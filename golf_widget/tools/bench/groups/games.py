"""Each named game: Expert against Hard on duplicate deals, and the slowest decision under rules of every kind."""

import time
from collections.abc import Iterator
from dataclasses import replace

from ....bots import make_bot
from ....bots.arena.contest import arena
from ....bots.arena.duplicate import SEAT_NAMES
from ....game import GAMES, Match, Rules
from ..figures import Figure, scaled
from ..positions import GAME_TABLES, MIXES

_HOLES = {2: 120, 4: 96, 6: 96}
_HEAVIEST = Rules(jokers=2, four_of_a_kind=-10, going_out_penalty=10, flip_on_discard="may", knock=True)


def measure(effort: float) -> Iterator[Figure]:
    for name, (seats, rules) in GAME_TABLES.items():
        holes = seats * max(scaled(_HOLES[seats] // seats, effort), 2)
        result = arena(
            ["expert", *["hard"] * (seats - 1)], holes, rules=rules, match_holes=None, workers=1, progress=False
        )
        expert = next(each for each in result.standings if each.bot == "expert")
        yield Figure(f"{name}: Expert over Hard", expert.margin or 0, "points/hole", at_least=0.7)
        yield Figure(f"its 95% error, in {holes} holes", expert.margin_error or 0, "points/hole")
    heaviest = [_HEAVIEST.changed(layout="2x4"), _HEAVIEST.changed(layout="3x3", rows_cancel=True)]
    tables = [
        (seats, rules) for rules in (*GAMES.values(), *MIXES, *heaviest) for seats in (2, 4 if rules.decks == 1 else 6)
    ]
    times = [each for table in tables[: scaled(len(tables), effort)] for each in _decision_times(*table)]
    yield Figure(f"Slowest of {len(times):,} decisions on last holes", max(times), "ms", at_most=1000)


def _decision_times(seats: int, rules: Rules) -> Iterator[float]:
    start = Match(SEAT_NAMES[:seats], seed=seats, rules=rules).position
    match, expert = Match.from_position(replace(start, hole=9, totals=(60,) * seats), seats), make_bot("expert")
    while not match.is_over:
        began = time.perf_counter()
        move = expert.choose(match.position)
        yield 1000 * (time.perf_counter() - began)
        match.play(move)

"""What a training run plays, in what order, and how fast it learns.

One network first learns at every classic table together. A copy of it then learns at each table apart, and with each
layout. A network for the standard rules can then grow large and train further. Wherever `holes` is None, a
stage is as long as it was for the shipped weights.
"""

import math
from itertools import cycle
from typing import NamedTuple

from ...evaluation.network.kinds import NetworkKind
from ...evaluation.search.policy import RATED_WITHIN


class Round(NamedTuple):
    """A round plays some holes, and then learns from them."""

    number: int
    kind: NetworkKind
    holes: int
    rate: float
    thorough: bool = True
    """In a thorough round the quick copy and the forecasts learn too, and self-play tries more places for a card."""
    mixed_rules: bool = False
    """A layout's round may play random mixes of rules in place of the named game."""
    replays: float = 3.5
    """The full network meets each example about this many times."""
    batches_a_step: int = 3
    catch_up_rate: float | None = None
    """The quick copy and the forecasts learn at this rate, where they have fallen behind the full network."""
    cut_short: float = 0
    """A hole is left after each turn with this chance. The forecasts learn nothing from such a hole."""
    rated_within: float | None = None
    """A large network's self-play tries the places that it rates within this many points of the best."""


class _Counts(NamedTuple):
    """A classic table plays this many rounds in each stage."""

    together: int
    apart: int


_ROUNDS = {
    NetworkKind(2): _Counts(220, 150),
    NetworkKind(4): _Counts(132, 110),
    NetworkKind(3): _Counts(44, 30),
    NetworkKind(2, house=True): _Counts(88, 70),
    NetworkKind(4, house=True): _Counts(44, 26),
    NetworkKind(3, house=True): _Counts(22, 16),
}
CLASSIC_KINDS = tuple(_ROUNDS)
_HOLES_A_ROUND = {2: 1024, 3: 768, 4: 640}
"""A round has this many holes at each table size. Under house rules, a round played together has half as many."""
_RIVAL_ROUNDS = 300

_FURTHER_ROUNDS = {2: 360, 3: 190, 4: 410}
_FURTHER_HOLES_A_ROUND = 4000
_FURTHER_RATE, _FURTHER_THOROUGH_FROM, _FURTHER_CUT_SHORT = 2e-3, 0.9, 0.06

_LAYOUT_ROUNDS = {"2x3": 100, "2x4": 170, "3x3": 170}
_LAYOUT_HOLES_A_ROUND = {2: 512, 3: 384, 4: 288, 5: 224, 6: 192}
_NAMED_GAME_SEATS = {"2x3": (6, 5), "2x4": (2, 4, 3, 2, 4, 6, 2, 4, 5), "3x3": (2, 4, 3, 2, 4, 6, 2, 4, 5)}
"""A named game is played at these table sizes in turn. Six-card Golf for up to four has networks of its own."""
_MIXED_RULES_SEATS = (2, 4, 3, 6, 2, 4, 5)
_MIXED_RULES_EVERY = {"2x3": 2, "2x4": 4, "3x3": 4}
"""One round in this many plays mixes of rules."""

_FIRST_RATE, _APART_RATE = 3e-3, 8e-4
_THOROUGH_FROM = 0.6
"""A network that starts from nothing has thorough rounds only after this share of them."""


def together(kinds: list[NetworkKind], holes: int | None) -> list[Round]:
    """Each table's rounds are spread evenly among the others. The rate holds for half of them, and then falls."""
    by_kind = {kind: _round_sizes(kind, holes)[0] for kind in kinds}
    timed = sorted(
        ((number + 0.5) / len(sizes), kind, size)
        for kind, sizes in by_kind.items()
        for number, size in enumerate(sizes)
    )
    fall = 2 * (_FIRST_RATE - _APART_RATE)
    return [
        Round(number, kind, size, _FIRST_RATE - fall * max(elapsed - 0.5, 0), elapsed > _THOROUGH_FROM)
        for number, (elapsed, kind, size) in enumerate(timed)
    ]


def apart(kind: NetworkKind, holes: int | None) -> list[Round]:
    """The rate falls to nothing."""
    sizes = _round_sizes(kind, holes)[1]
    return [Round(number, kind, size, _APART_RATE * (1 - number / len(sizes))) for number, size in enumerate(sizes)]


def with_layout(layout: str, holes: int | None) -> list[Round]:
    """The rate holds for a third of the rounds, and then falls to nothing."""
    named_seats, mixed_seats = cycle(_NAMED_GAME_SEATS[layout]), cycle(_MIXED_RULES_SEATS)
    count = math.ceil(holes / _LAYOUT_HOLES_A_ROUND[4]) if holes else _LAYOUT_ROUNDS[layout]
    rounds = []
    for number in range(count):
        mixed, elapsed = number % _MIXED_RULES_EVERY[layout] == 1, number / count
        kind = NetworkKind(next(mixed_seats if mixed else named_seats), layout=layout)
        most, rate = _LAYOUT_HOLES_A_ROUND[kind.seats], _FIRST_RATE * min(1 - elapsed, 2 / 3)
        rounds.append(Round(number, kind, min(most, holes or most), rate, elapsed >= _THOROUGH_FROM / 2, mixed))
    return rounds


def further(kind: NetworkKind, holes: int | None) -> list[Round]:
    """A large network plays on. The rate holds for a quarter of the rounds, and then falls to nothing."""
    sizes, rounds = _adding_up_to(holes, [_FURTHER_HOLES_A_ROUND] * _FURTHER_ROUNDS[kind.seats]), []
    for number, size in enumerate(sizes):
        left = 1 - number / len(sizes)
        thorough = number >= int(_FURTHER_THOROUGH_FROM * len(sizes))
        planned = Round(
            number,
            kind,
            size,
            rate=_FURTHER_RATE * min(left / 0.75, 1),
            thorough=thorough,
            replays=2.5,
            batches_a_step=6,
            # The quick copy and the forecasts start late, and have the whole of the network's gain to catch up with.
            catch_up_rate=min(_FIRST_RATE * left / (1 - _FURTHER_THOROUGH_FROM), _FIRST_RATE),
            cut_short=0 if thorough else _FURTHER_CUT_SHORT,
            # The new ratings are poor at first, so the places that are tried narrow only by degrees.
            rated_within=max(RATED_WITHIN, 6 - number / 2),
        )
        rounds.append(planned)
    return rounds


def rival(kind: NetworkKind, holes: int | None) -> list[Round]:
    """The rate holds for half of the rounds, and then falls to nothing."""
    sizes, rounds = _adding_up_to(holes, [_HOLES_A_ROUND[kind.seats]] * _RIVAL_ROUNDS), []
    for number, size in enumerate(sizes):
        left = 1 - number / len(sizes)
        rounds.append(Round(number, kind, size, _FIRST_RATE * min(2 * left, 1), 1 - left > _THOROUGH_FROM))
    return rounds


def _round_sizes(kind: NetworkKind, holes: int | None) -> tuple[list[int], list[int]]:
    """This gives the holes of each round together, and of each round apart. They add up to about `holes`."""
    size, counts = _HOLES_A_ROUND[kind.seats], _ROUNDS[kind]
    shared, own = [size // 2 if kind.house else size] * counts.together, [size] * counts.apart
    share = holes / sum(shared + own) if holes else 1
    return _scaled(shared, share), _scaled(own, share)


def _adding_up_to(holes: int | None, in_full: list[int]) -> list[int]:
    return _scaled(in_full, holes / sum(in_full) if holes else 1)


def _scaled(sizes: list[int], share: float) -> list[int]:
    """The new rounds are no larger, and play this share of the holes."""
    holes = math.ceil(sum(sizes) * share)
    count = math.ceil(holes / sizes[0])
    return [math.ceil(holes / count)] * count

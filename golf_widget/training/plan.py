"""What a training run plays, in what order, and how fast it learns."""

import math
from itertools import cycle
from typing import NamedTuple

from ..evaluation.kinds import Kind


class Round(NamedTuple):
    number: int
    table: Kind
    holes: int
    rate: float
    whole: bool = True
    """Whether the quick copy and the forecasts learn too, and self-play tries more places for each card."""
    mixed: bool = False
    """For a layout: whether it plays mixes of rules in place of the named game."""


_ROUND = {2: 1024, 3: 768, 4: 640}
"""By seats, the holes played between spells of study."""
TOGETHER = {
    Kind(2): 220,
    Kind(4): 132,
    Kind(3): 44,
    Kind(2, house=True): 88,
    Kind(4, house=True): 44,
    Kind(3, house=True): 22,
}
"""Rounds that one network plays at every table. Those under house rules are half the size."""
APART = dict(zip(TOGETHER, (150, 110, 30, 70, 26, 16), strict=True))
"""Rounds that a copy of it then plays at its own table alone."""
LAYOUT_ROUNDS = {"2x3": 100, "2x4": 170, "3x3": 170}
"""Rounds that a copy of it plays with each layout."""
_LAYOUT_ROUND = {2: 512, 3: 384, 4: 288, 5: 224, 6: 192}
_NAMED_SEATS = {"2x3": (6, 5), "2x4": (2, 4, 3, 2, 4, 6, 2, 4, 5), "3x3": (2, 4, 3, 2, 4, 6, 2, 4, 5)}
"""The table sizes in turn. Six-card Golf for up to four has networks of its own."""
_MIXED_SEATS, _MIXED_EVERY = (2, 4, 3, 6, 2, 4, 5), {"2x3": 2, "2x4": 4, "3x3": 4}
RIVAL = 300
_FIRST_RATE, _PARTING_RATE = 3e-3, 8e-4
_WHOLE_FROM = 0.6
"""The share of the first rounds in which only values are learned."""


def _full_sizes(table: Kind) -> tuple[list[int], list[int]]:
    size = _ROUND[table.seats]
    return [size // (2 if table.house else 1)] * TOGETHER[table], [size] * APART[table]


def _scaled(sizes: list[int], share: float) -> list[int]:
    """Rounds of no greater size that play this share of the holes."""
    holes = math.ceil(sum(sizes) * share)
    count = math.ceil(holes / sizes[0])
    return [math.ceil(holes / count)] * count


def _sizes(table: Kind, holes: int | None) -> list[list[int]]:
    """Of the table's rounds together and apart. Given `holes`, they add up to about that many."""
    both = _full_sizes(table)
    return [_scaled(sizes, holes / sum(map(sum, both)) if holes else 1) for sizes in both]


def together(tables: list[Kind], holes: int | None) -> list[Round]:
    """Each table's rounds are spread evenly among the others. The rate holds for half of them, and then falls."""
    by_table = {table: _sizes(table, holes)[0] for table in tables}
    spread = sorted(
        ((number + 0.5) / len(sizes), table, size)
        for table, sizes in by_table.items()
        for number, size in enumerate(sizes)
    )
    fall = 2 * (_FIRST_RATE - _PARTING_RATE)
    return [
        Round(number, table, size, _FIRST_RATE - fall * max(when - 0.5, 0), when > _WHOLE_FROM)
        for number, (when, table, size) in enumerate(spread)
    ]


def apart(table: Kind, holes: int | None) -> list[Round]:
    """The rate falls to nothing."""
    sizes = _sizes(table, holes)[1]
    return [Round(number, table, size, _PARTING_RATE * (1 - number / len(sizes))) for number, size in enumerate(sizes)]


def with_layout(layout: str, holes: int | None) -> list[Round]:
    """The rate holds for a third of the rounds, and then falls to nothing."""
    named, mixes, rounds = cycle(_NAMED_SEATS[layout]), cycle(_MIXED_SEATS), list[Round]()
    count = LAYOUT_ROUNDS[layout]
    if holes:
        count = math.ceil(holes / _LAYOUT_ROUND[4])
    for number in range(count):
        mixed, left = number % _MIXED_EVERY[layout] == 1, 1 - number / count
        seats, rate = next(mixes if mixed else named), _FIRST_RATE * min(left, 2 / 3)
        size = min(_LAYOUT_ROUND[seats], holes or _LAYOUT_ROUND[seats])
        rounds.append(Round(number, Kind(seats, layout=layout), size, rate, number / count >= _WHOLE_FROM / 2, mixed))
    return rounds


def rival(holes: int | None) -> list[Round]:
    """The rate holds for half of the rounds, and then falls to nothing."""
    sizes = _scaled([_ROUND[2]] * RIVAL, holes / (_ROUND[2] * RIVAL) if holes else 1)
    left = [1 - number / len(sizes) for number in range(len(sizes))]
    return [
        Round(number, Kind(2), size, _FIRST_RATE * min(2 * share, 1), 1 - share > _WHOLE_FROM)
        for number, (size, share) in enumerate(zip(sizes, left, strict=True))
    ]

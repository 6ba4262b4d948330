"""What a training run plays, in what order, and how fast it learns."""

import math
from typing import NamedTuple


class Table(NamedTuple):
    """What one network is for."""

    seats: int
    house: bool = False


class Round(NamedTuple):
    number: int
    table: Table
    holes: int
    rate: float
    whole: bool = True
    """Whether the quick copy and the forecasts learn too, and self-play tries more places for each card."""


_ROUND = {2: 1024, 3: 768, 4: 640}
"""By seats, the holes played between spells of study."""
TOGETHER = {
    Table(2): 220,
    Table(4): 132,
    Table(3): 44,
    Table(2, house=True): 88,
    Table(4, house=True): 44,
    Table(3, house=True): 22,
}
"""Rounds that one network plays at every table. Those under house rules are half the size."""
APART = dict(zip(TOGETHER, (150, 110, 30, 70, 26, 16), strict=True))
"""Rounds that a copy of it then plays at its own table alone."""
RIVAL = 300
_FIRST_RATE, _PARTING_RATE = 3e-3, 8e-4
_WHOLE_FROM = 0.6
"""The share of the first rounds in which only values are learned."""


def _full_sizes(table: Table) -> tuple[list[int], list[int]]:
    size = _ROUND[table.seats]
    return [size // (2 if table.house else 1)] * TOGETHER[table], [size] * APART[table]


def _scaled(sizes: list[int], share: float) -> list[int]:
    """Rounds of no greater size that play this share of the holes."""
    holes = math.ceil(sum(sizes) * share)
    count = math.ceil(holes / sizes[0])
    return [math.ceil(holes / count)] * count


def _sizes(table: Table, holes: int | None) -> list[list[int]]:
    """Of the table's rounds together and apart. Given `holes`, they add up to about that many."""
    both = _full_sizes(table)
    return [_scaled(sizes, holes / sum(map(sum, both)) if holes else 1) for sizes in both]


def together(tables: list[Table], holes: int | None) -> list[Round]:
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


def apart(table: Table, holes: int | None) -> list[Round]:
    """The rate falls to nothing."""
    sizes = _sizes(table, holes)[1]
    return [Round(number, table, size, _PARTING_RATE * (1 - number / len(sizes))) for number, size in enumerate(sizes)]


def rival(holes: int | None) -> list[Round]:
    """The rate holds for half of the rounds, and then falls to nothing."""
    sizes = _scaled([_ROUND[2]] * RIVAL, holes / (_ROUND[2] * RIVAL) if holes else 1)
    left = [1 - number / len(sizes) for number in range(len(sizes))]
    return [
        Round(number, Table(2), size, _FIRST_RATE * min(2 * share, 1), 1 - share > _WHOLE_FROM)
        for number, (size, share) in enumerate(zip(sizes, left, strict=True))
    ]

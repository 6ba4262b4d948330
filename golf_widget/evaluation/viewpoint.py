"""Changes of viewpoint. An array lists the seats in playing order, starting from whoever is looking."""

from collections.abc import Sequence
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

_BySeat = TypeVar("_BySeat", bound=NDArray[Any])

NEXT = 1
"""The seat after the mover's."""


def as_seen_by(seat: int, values: _BySeat, axis: int = -1) -> _BySeat:
    """A copy of our values, starting from that seat. Seats go on round the table, so a count of turns serves as one."""
    seats = values.shape[axis]
    order = [(seat + step) % seats for step in range(seats)]
    return cast(_BySeat, values.take(order, axis))


def back_from(seat: int, values: _BySeat, axis: int = -1) -> _BySeat:
    """That seat's values, starting from ours again."""
    return as_seen_by(-seat, values, axis)


def back_from_each(seats: Sequence[int] | NDArray[Any], values: NDArray[Any]) -> NDArray[Any]:
    """The same for (rows, seats) values in which each row starts from a seat of its own."""
    count = values.shape[1]
    order = (np.arange(count) - np.array(seats)[:, None]) % count
    return np.take_along_axis(values, order, 1)

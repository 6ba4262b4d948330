"""What a layout is worth."""

from collections.abc import Sequence

from .cards import Card

Layout = tuple[Card | None, ...]
"""Slots 1 to 6, as two rows of three. None is a face-down card."""


def columns(layout: Sequence[Card | None]) -> list[tuple[Card | None, Card | None]]:
    return [(layout[0], layout[3]), (layout[1], layout[4]), (layout[2], layout[5])]


def is_pair(a: Card | None, b: Card | None) -> bool:
    return a is not None and b is not None and a.rank == b.rank


def column_score(a: Card | None, b: Card | None) -> int:
    """The points that a column shows. A face-down card counts for nothing yet."""
    return 0 if is_pair(a, b) else (a.points if a else 0) + (b.points if b else 0)


def layout_score(layout: Sequence[Card | None]) -> int:
    return sum(column_score(a, b) for a, b in columns(layout))


def margin(scores: Sequence[float], seat: int) -> float:
    """The mean of the others' scores minus this seat's. Higher is better."""
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]

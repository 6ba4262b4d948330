"""What a layout is worth."""

from collections.abc import Sequence

from .cards import Card
from .rules import Rules

Layout = tuple[Card | None, ...]
"""Slots 1 to 6, as two rows of three. None is a face-down card."""


def columns(layout: Sequence[Card | None]) -> list[tuple[Card | None, Card | None]]:
    return [(layout[0], layout[3]), (layout[1], layout[4]), (layout[2], layout[5])]


def is_pair(a: Card | None, b: Card | None) -> bool:
    return a is not None and b is not None and a.rank == b.rank


def column_score(a: Card | None, b: Card | None, rules: Rules = Rules()) -> int:
    """The points that a column shows. A face-down card counts for nothing yet."""
    points = (a.points if a else 0) + (b.points if b else 0)
    return points if not is_pair(a, b) or (rules.paired_twos_count and points < 0) else 0


def four_of_a_kind_score(layout: Sequence[Card | None], rules: Rules) -> int:
    if not rules.four_of_a_kind:
        return 0
    pairs = [a.rank for a, b in columns(layout) if a and is_pair(a, b)]
    return rules.four_of_a_kind if len(set(pairs)) < len(pairs) else 0


def layout_score(layout: Sequence[Card | None], rules: Rules = Rules()) -> int:
    return sum(column_score(a, b, rules) for a, b in columns(layout)) + four_of_a_kind_score(layout, rules)


def penalties(layouts: Sequence[Layout], out: int | None, rules: Rules) -> tuple[int, ...]:
    """By seat, the penalty for going out and being beaten. It is known only once every card is up."""
    if not rules.going_out_penalty or out is None or any(None in layout for layout in layouts):
        return (0,) * len(layouts)
    scores = [layout_score(layout, rules) for layout in layouts]
    return tuple(rules.going_out_penalty * (seat == out and score > min(scores)) for seat, score in enumerate(scores))


def margin(scores: Sequence[float], seat: int) -> float:
    """The mean of the others' scores minus this seat's. Higher is better."""
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]

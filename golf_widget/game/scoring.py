"""What a layout is worth. This is the only place where the scoring rules are written.

A rule that looks at one column belongs in `column_points`, and one that looks across columns in `bonus_score`.
"""

from collections.abc import Sequence

from .cards import Card
from .rules import Rules
from .shapes import BY_SLOTS

Layout = tuple[Card | None, ...]
"""A layout lists its slots row by row. None is a face-down card."""


def columns(layout: Sequence[Card | None]) -> list[Layout]:
    cards, width = tuple(layout), BY_SLOTS[len(layout)].width
    return [cards[first::width] for first in range(width)]


def rows(layout: Sequence[Card | None]) -> list[Layout]:
    cards, width = tuple(layout), BY_SLOTS[len(layout)].width
    return [cards[first : first + width] for first in range(0, len(cards), width)]


def is_matched(line: Sequence[Card | None]) -> bool:
    """Say whether every card of a column, or of a row, is up and of one rank."""
    first = line[0]
    return first is not None and all(card is not None and card.rank == first.rank for card in line[1:])


def column_points(column: Sequence[Card | None], rules: Rules = Rules()) -> int:
    """Return the points that a column shows. A face-down card counts for nothing yet."""
    points, worth = 0, rules.points
    for card in column:
        points += worth[card.rank] if card else 0
    return points if not is_matched(column) or (rules.paired_twos_count and points < 0) else 0


def four_of_a_kind_score(layout: Sequence[Card | None], rules: Rules) -> int:
    if not rules.four_of_a_kind:
        return 0
    matched = [column[0].rank for column in columns(layout) if column[0] and is_matched(column)]
    return rules.four_of_a_kind if len(set(matched)) < len(matched) else 0


def rows_score(layout: Sequence[Card | None], rules: Rules) -> int:
    """Return what matched rows change: each of their cards scores 0, unless its column has seen to that."""
    if not rules.rows_cancel:
        return 0
    unmatched = sum(not is_matched(column) for column in columns(layout))
    cancelled = [row[0] for row in rows(layout) if is_matched(row) and not column_points(row, rules)]
    return -unmatched * sum(rules.points[card.rank] for card in cancelled if card)


def bonus_score(layout: Sequence[Card | None], rules: Rules) -> int:
    """Return what a layout scores beyond its columns."""
    return four_of_a_kind_score(layout, rules) + rows_score(layout, rules)


def layout_score(layout: Sequence[Card | None], rules: Rules = Rules()) -> int:
    return sum(column_points(column, rules) for column in columns(layout)) + bonus_score(layout, rules)


def penalties(layouts: Sequence[Layout], out: int | None, rules: Rules) -> tuple[int, ...]:
    """Return each seat's penalty for going out and being beaten. It is known only once every card is up."""
    if not rules.going_out_penalty or out is None or any(None in layout for layout in layouts):
        return (0,) * len(layouts)
    scores = [layout_score(layout, rules) for layout in layouts]
    return tuple(rules.going_out_penalty * (seat == out and score > min(scores)) for seat, score in enumerate(scores))


def margin(scores: Sequence[float], seat: int) -> float:
    """A seat's margin is the mean of the others' scores minus its own. Higher is better."""
    return (sum(scores) - scores[seat]) / (len(scores) - 1) - scores[seat]

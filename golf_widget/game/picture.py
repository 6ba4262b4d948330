"""A still picture of a position, in SVG. Its words are chosen here, and laid out in the template."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import wrap

from ..support.markup import render
from .arrangement import Arrangement
from .cards import SIGNS, Card
from .notation import write_position
from .places import Arrow, Marked, Place, write_place
from .scoring import column_points, columns, is_matched

_LONGEST_NAME = 16
_RULE_WIDTH = 60
"""A rule is broken into lines of this many letters, which fit the narrowest picture."""
_JOINER = "\u200d"  # It is unprintable, but holds an emoji together.


@dataclass(frozen=True)
class _Column:
    cards: tuple[Card | None, ...]
    pair_score: int | None


@dataclass(frozen=True)
class _Seat:
    name: str
    notes: list[str]
    to_move: bool
    columns: list[_Column]


def draw(
    position: Arrangement,
    marks: Sequence[Marked] = (),
    arrows: Sequence[Arrow] = (),
    played: str = "",
    *,
    ended: bool = False,
) -> str:
    """Labelled marks are numbered, and listed under the cards with the move that was `played`."""
    labelled = [mark for mark in marks if mark.label]
    hole = f"Hole {position.hole} of {position.holes}. " if position.hole else ""
    return render(
        "game/picture.svg.j2",
        position=position,
        title=write_position(position),
        seats=[_seat(position, seat) for seat in range(len(position.names))],
        status=hole + ("The hole is over." if ended else _status(position)),
        played=_visible(played),
        marks=[(*_centre(position, mark.where), labelled.index(mark) + 1 if mark.label else 0) for mark in marks],
        labels=[_visible(mark.label) for mark in labelled],
        arrows=[
            (
                _visible(f"From {write_place(start, position)} to {write_place(end, position)}"),
                arrow_outline(_centre(position, start), _centre(position, end)),
            )
            for start, end in arrows
        ],
        house_rules=[line for rule in position.rules.to_text().split(", ") for line in wrap(rule, _RULE_WIDTH)],
        signs=SIGNS,
    )


def points(position: Arrangement, seat: int) -> list[str]:
    """Return what a picture says under a player's name, such as "showing 7" and "total 31"."""
    notes = [f"{'scores' if position.is_over else 'showing'} {position.showing[seat]}"]
    if position.totals:
        notes.append(f"total {position.totals[seat]}")
    return notes


def arrow_outline(start: tuple[float, float], end: tuple[float, float]) -> str:
    """Return the points of a polygon between the centres of two cards. It stops short, to leave their faces clear."""
    length = math.dist(start, end)
    cos, sin = (end[0] - start[0]) / length, (end[1] - start[1]) / length
    tail, tip = 12, length - 12
    half = [(tail, 2.5), (tip - 13, 2.5), (tip - 13, 8)]
    corners = [*half, (tip, 0), *((along, -across) for along, across in reversed(half))]
    return " ".join(f"{start[0] + x * cos - y * sin:.1f},{start[1] + x * sin + y * cos:.1f}" for x, y in corners)


def _centre(position: Arrangement, place: Place) -> tuple[int, int]:
    """The template puts the middle of that place's card here."""
    shape, seats = position.rules.shape, len(position.names)
    across, seat_width, seat_height = seats if seats <= 4 else 3, 28 + 50 * shape.width, 68 + 66 * shape.rows
    if isinstance(place, str):
        x, y = {"stock": (44, 70), "pile": (106, 70), "hand": (75, 162)}[place]
        return seat_width * across + x, y
    (down, along), (row, column) = divmod(place[0], across), divmod(place[1] - 1, shape.width)
    return 49 + seat_width * along + 50 * column, 94 + seat_height * down + 66 * row


def _seat(position: Arrangement, seat: int) -> _Seat:
    notes = points(position, seat)
    if seat == position.out:
        notes.append("out")
    return _Seat(
        name=_short(position.names[seat]),
        notes=notes,
        to_move=seat == position.turn and not position.is_over,
        columns=[
            _Column(cards, column_points(cards, position.rules) if is_matched(cards) else None)
            for cards in columns(position.layouts[seat])
        ],
    )


def _status(position: Arrangement) -> str:
    if position.is_over:
        return "The hole is over."
    if position.is_opening or position.discarded:
        task = "turn up a card"
    else:
        task = "place the card" if position.held else "draw"
    return f"{_short(position.names[position.turn])} to {task}{'' if position.out is None else ': last turn'}."


def _visible(text: str) -> str:
    return "".join(letter for letter in text if letter.isprintable() or letter == _JOINER)


def _short(name: str) -> str:
    name = _visible(name)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

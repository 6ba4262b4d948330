"""A still picture of a position, in SVG. Its words are chosen here, and laid out in the template."""

from dataclasses import dataclass

from ..formats.cards import SIGNS
from ..game.cards import Card
from ..game.position import Position
from ..game.scoring import column_points, columns, is_matched
from .templates import render

_LONGEST_NAME = 16
_JOINER = "\u200d"  # Unprintable, but it holds an emoji together.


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


def draw(position: Position) -> str:
    hole = f"Hole {position.hole} of {position.holes}. " if position.hole else ""
    return render(
        "markup/picture.svg.j2",
        position=position,
        seats=[_seat(position, seat) for seat in range(len(position.names))],
        status=hole + _status(position),
        house_rules=position.rules.to_text().split(", ") if position.rules.house_rules else [],
        signs=SIGNS,
    )


def points(position: Position, seat: int) -> list[str]:
    """What a picture says under a player's name, such as "showing 7" and "total 31"."""
    notes = [f"{'scores' if position.is_over else 'showing'} {position.showing[seat]}"]
    if position.totals:
        notes.append(f"total {position.totals[seat]}")
    return notes


def _seat(position: Position, seat: int) -> _Seat:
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


def _status(position: Position) -> str:
    if position.is_over:
        return "The hole is over."
    if position.is_opening or position.discarded:
        task = "turn up a card"
    else:
        task = "place the card" if position.held else "draw"
    return f"{_short(position.names[position.turn])} to {task}{'' if position.out is None else ': last turn'}."


def _short(name: str) -> str:
    name = "".join(letter for letter in name if letter.isprintable() or letter == _JOINER)
    return name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"

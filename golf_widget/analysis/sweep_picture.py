"""The one drawing of a map, in SVG, for a notebook, the inspector, a lesson and a handout.

Nothing rests on colour alone: a move has a sign, a lead has a bar, and a tie has an equals sign.
"""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from ..game import Move, Position
from ..game.errors import printable
from ..game.places import Place
from ..game.varying import Ranks, card_at, ranks_of
from ..support.markup import render
from .grades import THRESHOLDS
from .vocabulary import move_name

CELL = 24
LEFT, TOP = 38, 36
"""The cells are squares of that side, and the first has its corner here."""

_LEADS = (THRESHOLDS["fine"], THRESHOLDS["doubtful"], THRESHOLDS["mistake"])
"""The shade deepens where the runner-up would get a worse grade."""
_LETTERS = {"stock": "D", "pile": "T", "discard": "X", "pass": "P", "knock": "Kn"}
_HUES = {"stock": "#1f86e0", "pile": "#f0760f", "discard": "#1f86e0", "pass": "#1f86e0", "knock": "#d257b4"}
_SLOT_HUES = ("#f0760f", "#d257b4", "#b59f00", "#0fa878", "#e5484d", "#7f5af0", "#00a2b8", "#a9713d", "#6aa121")
_LONGEST_NAME = 14


class Shade(NamedTuple):
    """A cell is drawn from these facts."""

    move: Move
    lead: float
    tied: bool


class _Sign(NamedTuple):
    """A move's sign is a letter, or else a small layout with one slot filled."""

    hue: str
    letter: str
    slot: int | None


def draw(
    position: Position, places: Sequence[Place], cases: Mapping[Ranks, Position], shades: Mapping[Ranks, Shade]
) -> str:
    """Draw the map. A possible case with no shade is still to come."""
    ranks = ranks_of(position)
    grid = grid_of(ranks, len(places))
    moves = sorted({shade.move for shade in shades.values()}, key=lambda move: (move.slot or 0, move.kind != "stock"))
    return render(
        "analysis/sweep.svg.j2",
        title=title(position, places),
        axes=[_sentence(place_words(position, place)) for place in places],
        ranks=ranks,
        grid=grid,
        cases=cases,
        shades=shades,
        own=own_case(position, places),
        signs={move: _sign(move) for move in moves},
        key=[(move, _key_name(move, cases.values())) for move in moves],
        level=lambda lead: bisect_right(_LEADS, lead),
        leads=_LEADS,
        shape=position.rules.shape,
        size=CELL,
        left=LEFT,
        top=TOP,
        width=width_of(ranks),
    )


def grid_of(ranks: Ranks, places: int) -> list[list[Ranks]]:
    """Lay the cases out in rows."""
    return [[(across, down)[:places] for across in ranks] for down in (ranks if places == 2 else ranks[:1])]


def width_of(ranks: Ranks) -> int:
    return LEFT + CELL * len(ranks) + 2


def own_case(position: Position, places: Sequence[Place]) -> Ranks:
    """Return the ranks that the position itself has. A face-down card has none, so it matches no case."""
    return tuple(card.rank if (card := card_at(position, place)) else "" for place in places)


def title(position: Position, places: Sequence[Place]) -> str:
    across, *down = (place_words(position, place) for place in places)
    by = f"{across} (across) and {down[0]} (down)" if down else across
    return f"The best move for {printable(position.names[position.turn])}, by {by}"


def place_words(position: Position, place: Place) -> str:
    """Name a place as a person would point to it, such as "Ann's top left card"."""
    if isinstance(place, str):
        return "the pile's card" if place == "pile" else "the card drawn" if position.drawn else "the card taken"
    name = printable(position.names[place[0]])
    if len(name) > _LONGEST_NAME:
        name = name[: _LONGEST_NAME - 1] + "\N{HORIZONTAL ELLIPSIS}"
    owner = "your" if name == "You" else f"{name}'s"
    return f"{owner} {position.rules.shape.place_of(place[1] - 1)} card"


def _sentence(words: str) -> str:
    """A player's name keeps its own case."""
    return words[0].upper() + words[1:] if words.startswith(("the ", "your ")) else words


def _sign(move: Move) -> _Sign:
    if move.slot is None:
        return _Sign(_HUES[move.kind], _LETTERS[move.kind], None)
    return _Sign(_SLOT_HUES[move.slot - 1], "", move.slot - 1)


def _key_name(move: Move, cases: Iterable[Position]) -> str:
    """A move keeps its usual name, unless that speaks of a card that the map varies."""
    possible = [each for each in cases if move in each.legal_moves()]
    first = move_name(possible[0], move)
    if all(move_name(each, move) == first for each in possible):
        return first
    if move.slot is None:
        return "Take the pile's card"
    return f"{'Turn up' if move.kind == 'flip' else 'Put it'} {possible[0].rules.shape.place_of(move.slot - 1)}"

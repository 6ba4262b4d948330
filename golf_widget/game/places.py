"""The places on a table that a teacher points at, with marks and arrows, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from .arrangement import Arrangement
from .errors import GolfError, NotationError, brief
from .lines import write_name
from .notation import seat_named
from .text import checked_whole, tidy

MAX_LABEL = 40
MAX_ARROWS = 40

GLYPHS = {
    "!!": "a brilliant move",
    "!": "a good move",
    "!?": "an interesting move",
    "?!": "a doubtful move",
    "?": "a mistake",
    "??": "a blunder",
}

Place = tuple[int, int] | str
"""A place is a seat with one of its slots, or else the "stock", the "pile" or the "hand"."""

_PILES = {"stock": "stock", "pile": "pile", "hand": "hand", "drawn": "hand", "taken": "hand"}


class Marked(NamedTuple):
    """A mark picks out one place, and may have a label."""

    where: Place
    label: str = ""


class Arrow(NamedTuple):
    """An arrow leads from one place to another."""

    start: Place
    end: Place


def read_place(place: object, position: Arrangement, seat: int) -> Place:
    """Read a place such as "Ann 3", `(0, 3)` or "pile". A bare number is one of the cards of `seat`."""
    slots = range(1, position.rules.shape.slots + 1)
    if isinstance(place, str):
        name, _, slot = place.strip().rpartition(" ")
        if not name and slot.lower() in _PILES:
            return _PILES[slot.lower()]
        if slot in map(str, slots):
            return seat_named(name.strip(), position.names) if name else seat, int(slot)
    match place:
        case (int(owner), int(number)) if owner in range(len(position.names)) and number in slots:
            return int(owner), int(number)
    raise NotationError(
        f"cannot mark {brief(place)}: write a name and a slot (1 to {len(slots)}), or stock, pile or hand"
    )


def write_place(place: Place, position: Arrangement) -> str:
    return place if isinstance(place, str) else f"{write_name(position.names[place[0]], ())} {place[1]}"


def read_label(label: object) -> str:
    """A label is one line of plain text."""
    if not isinstance(label, str):
        raise GolfError(f"a label is text, not {brief(label)}")
    if len(label := tidy(label).replace("\n", " ").replace("\t", " ").strip()) > MAX_LABEL:
        raise GolfError(f"the label {brief(label)} is too long for a card: use at most {MAX_LABEL} characters")
    return checked_whole(label, "a label")


def checked_marks(marks: object, position: Arrangement, seat: int) -> tuple[Marked, ...]:
    """Marks are given as a dict of places and labels, or as a list of places, each alone or with its label."""
    if isinstance(marks, Mapping):
        marks = list(marks.items())
    labels: dict[Place, str] = {}
    for mark in _listed([marks] if isinstance(marks, str) else marks, 'marks are like {"Ann 1": "a lone nine"}'):
        place, label = mark, ""
        if isinstance(mark, tuple | list) and len(mark) == 2 and not isinstance(mark[0], int):
            place, label = mark
        labels[read_place(place, position, seat)] = read_label("" if label is None else label)
    return tuple(Marked(*each) for each in labels.items())


def checked_arrows(arrows: object, position: Arrangement, seat: int) -> tuple[Arrow, ...]:
    """Arrows are given as a list of pairs of places."""
    found: dict[Arrow, None] = {}
    for ends in _listed(arrows, advice := 'arrows are like [("pile", "Ann 4")]'):
        if not isinstance(ends, tuple | list) or len(ends) != 2:
            raise GolfError(f"{advice}, and {brief(ends)} is not a pair of places")
        arrow = Arrow(*(read_place(end, position, seat) for end in ends))
        if arrow.start == arrow.end:
            raise GolfError(f"an arrow needs two places, but both its ends are {write_place(arrow.end, position)}")
        found[arrow] = None
        if len(found) > MAX_ARROWS:
            raise GolfError(f"a position may have at most {MAX_ARROWS} arrows")
    return tuple(found)


def checked_glyph(glyph: object) -> str:
    if glyph is None or (isinstance(glyph, str) and (not glyph or glyph in GLYPHS)):
        return glyph or ""
    raise GolfError(f"{brief(glyph)} is not a glyph: they are {', '.join(GLYPHS)}")


def _listed(things: object, advice: str) -> Iterable[object]:
    if things is None:
        return ()
    if isinstance(things, str) or not isinstance(things, Iterable):
        raise GolfError(f"{advice}, not {brief(things)}")
    return things

"""A family's own card values, and their text form: `J:0 5:-5`."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from .cards import POINTS, is_card, read_card
from .errors import GolfError, as_int, brief, whole_number
from .text import words

LEAST_POINTS, MOST_POINTS = -5, 13

_BRACES_AND_QUOTES = str.maketrans("", "", "{}'\u201c\u201d")
_LONGEST_NUMBER = 20


class CardPoints(Mapping[str, int]):
    """This fixed mapping has the points of each rank that is not worth the usual, from the joker down to the ace."""

    __slots__ = ("_points",)

    def __init__(self, points: Mapping[str, int] = POINTS) -> None:
        self._points = tuple(
            (rank, points[rank]) for rank in reversed(POINTS) if points.get(rank, POINTS[rank]) != POINTS[rank]
        )

    def __getitem__(self, rank: str) -> int:
        return dict(self._points)[rank]

    def __iter__(self) -> Iterator[str]:
        return (rank for rank, _ in self._points)

    def __len__(self) -> int:
        return len(self._points)

    def __hash__(self) -> int:
        return hash(self._points)

    def __eq__(self, other: object) -> bool:
        return self._points == other._points if isinstance(other, CardPoints) else super().__eq__(other)

    def __str__(self) -> str:
        return " ".join(f"{rank}:{points}" for rank, points in self._points)

    def __repr__(self) -> str:
        return repr(dict(self._points))


def read_points(given: object) -> dict[str, int]:
    """Check a mapping of ranks to points, or its text. A rank that is given its usual points stays in the result."""
    pairs: Iterable[tuple[object, object]]
    if isinstance(given, Mapping):
        pairs = given.items()
    elif isinstance(given, str):
        pairs = map(_pair, words(given.translate(_BRACES_AND_QUOTES)))
    else:
        raise GolfError(f"card_points must give points by rank, as in {{'J': 0, '5': -5}}, not {brief(given)}")
    found: dict[str, int] = {}
    for name, points in pairs:
        if (rank := _rank(name)) in found:
            raise GolfError(f"card_points gives the rank {rank} twice")
        found[rank] = whole_number(f"card_points for the rank {rank}", points, LEAST_POINTS, MOST_POINTS)
    return found


def _pair(word: str) -> tuple[str, int | str]:
    """Points that are no whole number stay text, to be refused with their rank."""
    rank, colon, points = word.partition(":")
    if not colon:
        raise GolfError(f"card_points gives each rank with its points, as in J:0 5:-5, not {brief(word)}")
    digits = points[1:] if points.startswith(("+", "-")) else points
    return rank, int(points) if digits.isascii() and digits.isdigit() and len(digits) < _LONGEST_NUMBER else points


def _rank(name: object) -> str:
    text = str(as_int(name)) if as_int(name) in range(2, 11) else name
    rank, suit = read_card(text) if isinstance(text, str) and is_card(text.strip()) else ("", "")
    if suit or not rank:
        raise GolfError(f"card_points has {brief(name)}, which is not a rank: the ranks are A, 2 to 10, J, Q, K and Jk")
    return rank

"""What is sent only on request, and how it is asked for."""

from typing import Literal

from msgspec import Struct

from ..actions import Action


class UnsavedMatch(Struct):
    """A match that is waiting for the store. `about` has its names and totals."""

    number: int
    about: str


class CodeView(Struct):
    """A deal code, and what it carries in words."""

    code: str
    about: str


class CardView(Struct):
    """A finished scorecard, with scores by hole and then by seat."""

    title: str
    names: list[str]
    scores: list[list[int]]
    totals: list[int]


class ComparisonView(Struct):
    """A match as it was played, and with Expert in `seat`."""

    verdict: str
    seat: int
    cards: list[CardView]


class Fetch(Action):
    """Ask for something to show, or for nothing, which takes it all back out of the view."""

    what: Literal["code", "comparison", "results", "nothing"]


class Rescue(Action):
    """Ask for the record of a match that is waiting for the store."""

    number: int

"""What the statistics panel draws, and what it may ask."""

from typing import Literal

from msgspec import Struct

from ...storage.matches import Kind
from ..actions import Action


class PastMatch(Struct):
    """A stored match. `saved` is in milliseconds since 1970, and `kind` is in words."""

    id: int
    saved: float
    kind: str
    finished: bool
    names: list[str]
    levels: list[str | None]
    totals: list[int]
    winners: list[str]
    hole: int
    holes: int


class TallyView(Struct):
    """Some matches added up, with each figure as text."""

    label: str
    matches: str
    wins: str
    streak: str
    best_streak: str
    average_hole: str
    best_hole: str
    best_match: str


class TrendPoint(Struct):
    """Points lost per decision in a run of matches."""

    ended: float
    matches: int
    lost: float


class KindView(Struct):
    """Matches that are counted together."""

    value: Kind
    label: str


class ThemeView(Struct):
    """One theme's mistakes."""

    theme: str
    label: str
    mistakes: int
    due: int


class ArchiveView(Struct):
    """The statistics panel. `overall` is null with no match; `ungraded` counts what is not in the chart yet."""

    players: list[str]
    kinds: list[KindView]
    overall: TallyView | None
    tables: list[TallyView]
    trend: list[TrendPoint]
    lost: float | None
    ungraded: int
    themes: list[ThemeView] | None
    matches: list[PastMatch]
    older: bool


class Browse(Action):
    """Fill the statistics panel, and with `grade` start grading what is owed. Mistakes wait for `themes`."""

    player: str | None
    kind: Kind
    page: int
    themes: bool
    grade: bool


class Handle(Action):
    """Do something with a stored match."""

    verb: Literal["resume", "review", "export", "delete"]
    id: int


class Practise(Action):
    """Start a drill of one's own mistakes, in one theme or in all."""

    player: str | None
    theme: str | None

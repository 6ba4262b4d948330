"""What the Progress page and the statistics panel draw, and what they may ask."""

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

    player: str | None
    kind: Kind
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


class LevelHandicap(Struct):
    """What a computer level gives up in nine holes."""

    label: str
    points: float


class OwnHandicap(Struct):
    """A person's handicap, and its 95% half-width."""

    name: str
    points: float
    error: float


class HandicapsView(Struct):
    """A finished match's handicaps. `people` grows to `expected` as they are worked out."""

    people: list[OwnHandicap]
    expected: int
    levels: list[LevelHandicap]


class HandicapPoint(Struct):
    """The handicap in a run of matches. `ended` is in milliseconds since 1970."""

    ended: float
    matches: int
    points: float
    error: float


class CostView(Struct):
    """What a principle costs in nine holes: lately, and over time."""

    name: str
    rule: str
    lately: float
    trend: list[float]


class ProgressView(Struct):
    """One player's page. `lessons` says which are done, the last of `ratings` is theirs, and `plan` is for Practise."""

    players: list[str]
    handicap: OwnHandicap | None
    basis: str
    trend: list[HandicapPoint]
    levels: list[LevelHandicap]
    costs: list[CostView]
    lessons: list[bool]
    ratings: list[float]
    puzzles: int
    solved: int
    plan: list[str]
    ungraded: int


class ProgressPanel(Struct):
    """`player` is whom lessons and puzzles count for, and `note` tells of an import."""

    player: str
    page: ProgressView | None
    note: str | None
    after_match: HandicapsView | None


class Track(Action):
    """Open the Progress page, start its ten minutes of practice, or ask for its file."""

    what: Literal["open", "practise", "export"]


class Become(Action):
    """Choose whom lessons and puzzles count for, and whom Play seats."""

    name: str


class Import(Action):
    """Add an exported file's progress. `packed` is the file, gzipped and in base64."""

    packed: str


class Assess(Action):
    """Work out the handicaps of the finished match."""

    host_only = False


class Browse(Action):
    """Fill the statistics panel, and with `grade` start grading what is owed. Mistakes wait for `themes`."""

    player: str | None
    kind: Kind | None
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


ProgressAction = Track | Become | Import | Assess

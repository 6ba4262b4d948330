"""These are the views of the Progress page and the statistics panel, and the actions that they take."""

from typing import Literal

from msgspec import Struct

from ...analysis.review.handicap import doubt_in_words
from ...analysis.vocabulary import MEANINGS
from ...store import MatchKind
from ..actions import Action


class PastMatch(Struct):
    """This is a stored match. `saved` is in milliseconds since 1970, and `kind` is in words."""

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
    """A tally adds some matches up, and gives each figure as text."""

    label: str
    matches: str
    wins: str
    streak: str
    best_streak: str
    average_hole: str
    best_hole: str
    best_match: str


class TrendPoint(Struct):
    """A run of matches `lost` this many points per decision. `ended` is in milliseconds since 1970."""

    ended: float
    matches: int
    lost: float


class MatchKindView(Struct):
    """Matches of one kind are counted together."""

    value: MatchKind
    label: str


class ThemeView(Struct):
    """A theme has this many mistakes, of which some are due to be asked again."""

    theme: str
    label: str
    mistakes: int
    due: int


class ArchiveView(Struct):
    """This is the statistics panel. `chart` is the SVG of `trend`, and `ungraded` counts the matches not in it yet."""

    player: str | None
    kind: MatchKind
    players: list[str]
    kinds: list[MatchKindView]
    overall: TallyView | None
    """This is null until a match of this kind has been finished."""
    tables: list[TallyView]
    trend: list[TrendPoint]
    chart: str | None
    lost: float | None
    ungraded: int
    themes: list[ThemeView] | None
    matches: list[PastMatch]
    older: bool


class LevelHandicap(Struct):
    """A computer level loses this many points in nine holes."""

    label: str
    points: float


class OwnHandicap(Struct):
    """This is a person's handicap. `error` is half the width of its 95% interval, and `doubt` puts that in words."""

    name: str
    points: float
    error: float
    doubt: str

    @classmethod
    def of(cls, name: str, points: float, error: float, holes: int) -> "OwnHandicap":
        return cls(name, points, error, doubt_in_words(points, error, holes))


class HandicapsView(Struct):
    """These are a finished match's handicaps. `people` grows to the `expected` length as they are worked out."""

    people: list[OwnHandicap]
    expected: int
    levels: list[LevelHandicap]
    meaning: str = MEANINGS["Handicap"]


class HandicapPoint(Struct):
    """This is the handicap in a run of matches. `ended` is in milliseconds since 1970."""

    ended: float
    matches: int
    points: float
    error: float


class CostView(Struct):
    """A principle costs the player this many points in nine holes, lately and over time."""

    name: str
    rule: str
    lately: float
    trend: list[float]


class ProgressPageView(Struct):
    """This is one player's page. `chart` is the SVG of `trend` and `levels`, and `lessons` says which are done."""

    players: list[str]
    handicap: OwnHandicap | None
    basis: str
    trend: list[HandicapPoint]
    levels: list[LevelHandicap]
    chart: str
    costs: list[CostView]
    lessons: list[bool]
    ratings: list[float]
    """The last of these is the player's puzzle rating now."""
    puzzles: int
    solved: int
    plan: list[str]
    """Practise would take these steps."""
    ungraded: int
    handicap_meaning: str = MEANINGS["Handicap"]


class ProgressView(Struct):
    """Lessons and puzzles count for `player`. `note` says how an import is going."""

    player: str
    page: ProgressPageView | None
    note: str | None
    after_match: HandicapsView | None


class Track(Action):
    """Open the Progress page, start its ten minutes of practice, or ask for its file."""

    what: Literal["open", "practise", "export"]


class SwitchPlayer(Action):
    """Choose whom lessons and puzzles count for, and whom Play seats."""

    name: str


class Import(Action):
    """Add an exported file's progress. `packed` is the file, gzipped and in base64."""

    packed: str


class Assess(Action):
    """Work out the handicaps of the finished match."""

    host_only = False


class Browse(Action):
    """Fill the statistics panel, with the mistakes if `themes` is set. `grade` starts on the ungraded matches."""

    player: str | None
    kind: MatchKind | None
    page: int
    themes: bool
    grade: bool


class Handle(Action):
    """Resume, review, export or delete a stored match."""

    verb: Literal["resume", "review", "export", "delete"]
    id: int


class Practise(Action):
    """Start a drill of one's own mistakes, in one theme or in all."""

    player: str | None
    theme: str | None


ProgressAction = Track | SwitchPlayer | Import | Assess | Browse

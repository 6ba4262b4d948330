"""What the store's panels draw, and what they may ask. js/src/protocol.ts is generated from these types."""

from typing import Literal

from msgspec import Struct

from ...storage.matches import Kind
from ..actions import Action, Answer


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


class Download(Struct):
    """A file that the player asked for."""

    name: str
    text: str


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


class KeptView(Struct):
    """The last four are null until they are asked for: a code and a record hold the seed."""

    storing: bool
    warning: str | None
    resume: PastMatch | None
    archive: ArchiveView | None = None
    download: Download | None = None
    code: CodeView | None = None
    comparison: ComparisonView | None = None


class Browse(Action):
    """Fill the statistics panel, after grading one more match if `grade` is set. Mistakes wait for `themes`."""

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


class Fetch(Action):
    """Ask for something to show, or for nothing, which takes it all back out of the view."""

    what: Literal["code", "comparison", "results", "nothing"]


class Shared(Answer):
    """Deal a match from a code, or with none today's deal."""

    code: str | None


KeptAction = Browse | Handle | Practise | Fetch | Shared

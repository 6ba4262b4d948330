"""A player's figures over many matches: their statistics and their progress, added up from plain rows."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from typing import Any, Literal, NamedTuple, TypeVar, get_args

import msgspec

from ..game import GolfError, Rules
from ..game.errors import brief
from ..game.seats import LEVEL_NAMES
from ..support.chart import trend_chart
from ..support.markup import aligned, as_lines, render
from .coach.principles import PRINCIPLES
from .review.handicap import ROUND, Handicap, in_words

MatchKind = Literal["unaided", "helped", "replay", "house", "position"]
"""These are the kinds that storage gives to matches. The `Store` passes them both ways, so mypy holds the two alike."""
KINDS: tuple[MatchKind, ...] = get_args(MatchKind)
KINDS_IN_PROGRESS: tuple[MatchKind, ...] = ("unaided", "helped", "house")
"""Progress leaves out replays and positions, since the player knew or chose those cards."""
KIND_WORDS = {
    "unaided": "Unaided",
    "helped": "Hints or undo",
    "replay": "Replays",
    "house": "House rules",
    "position": "From a position",
}

_LEVELS = (*LEVEL_NAMES, "mixed", "custom", "people")
_HEADINGS = (
    "table",
    "matches",
    "wins",
    "streak",
    "best streak",
    "average hole",
    "best hole",
    "best match",
    "loss per move",
)
_LATELY = 5 * ROUND
"""A present figure is taken from this many holes."""
_MOST_LOSS_POINTS, _MOST_PROGRESS_POINTS, _MOST_COST_POINTS = 60, 30, 12
"""A trend has at most this many points. With more matches, each point stands for a run of them."""

_T = TypeVar("_T")
_read_leaks = msgspec.json.Decoder(dict[str, float]).decode


class ScoreRow(NamedTuple):
    """Statistics are made of these stored columns. `decisions` is None until the match is graded."""

    player: str
    ended: float
    level: str
    seats: int
    holes: int
    total: int
    best_hole: int
    won: int
    decisions: int | None
    lost: float


@dataclass(frozen=True)
class MatchTotals:
    """The totals of some matches count a shared win as a win. A figure is None if there is nothing to take it from."""

    matches: int
    wins: int
    streak: int
    """Whoever played the latest match has won this many in a row. No streak runs from one person to another."""
    best_streak: int
    average_hole: float | None
    best_hole: int | None
    best_match: int | None
    """The best match has the lowest total among the matches of the length played most."""
    best_match_holes: int | None
    lost_per_decision: float | None

    @classmethod
    def of(cls, rows: Sequence[ScoreRow]) -> MatchTotals:
        if not rows:
            return cls(0, 0, 0, 0, None, None, None, None, None)
        streaks, best_streak = dict[str, int](), 0
        for row in rows:
            streaks[row.player] = streak = streaks.get(row.player, 0) + 1 if row.won else 0
            best_streak = max(best_streak, streak)
        lengths = Counter(row.holes for row in rows)
        usual = max(lengths, key=lambda holes: (lengths[holes], holes))
        graded = [row for row in rows if row.decisions]
        return cls(
            matches=len(rows),
            wins=sum(row.won for row in rows),
            streak=streaks[rows[-1].player],
            best_streak=best_streak,
            average_hole=sum(row.total for row in rows) / sum(row.holes for row in rows),
            best_hole=min(row.best_hole for row in rows),
            best_match=min(row.total for row in rows if row.holes == usual),
            best_match_holes=usual,
            lost_per_decision=_lost_per_decision(graded) if graded else None,
        )


class LossPoint(NamedTuple):
    """A point of the statistics' trend stands for a run of matches, the last of which `ended` then."""

    ended: datetime
    matches: int
    lost_per_decision: float


@dataclass(frozen=True, repr=False)
class Statistics:
    """The statistics add up one player's finished matches of one kind."""

    player: str | None
    """None stands for the first person at each table."""
    kind: MatchKind
    overall: MatchTotals
    tables: dict[tuple[str, int], MatchTotals]
    """A table's key is its level and its number of seats."""
    trend: tuple[LossPoint, ...]
    """The oldest point comes first."""
    kinds: dict[MatchKind, int]
    """The player has finished this many matches of each kind."""
    ungraded: int
    """This many matches are not in `trend` or `lost_per_decision` yet, or are there with another evaluator's grades."""

    @classmethod
    def of(
        cls,
        player: str | None,
        kind: MatchKind,
        rows: Sequence[ScoreRow],
        kinds: Mapping[MatchKind, int],
        ungraded: int,
    ) -> Statistics:
        """Add up the rows, which come oldest first."""
        tables = defaultdict(list)
        for row in rows:
            tables[row.level, row.seats].append(row)
        # A level that only a later release knows comes last.
        order = sorted(tables, key=lambda table: ((*_LEVELS, table[0]).index(table[0]), table[1]))
        runs = _runs([row for row in rows if row.decisions], _MOST_LOSS_POINTS)
        return cls(
            player=player,
            kind=kind,
            overall=MatchTotals.of(rows),
            tables={table: MatchTotals.of(tables[table]) for table in order},
            trend=tuple(LossPoint(_when(run[-1].ended), len(run), _lost_per_decision(run)) for run in runs),
            kinds={each: kinds.get(each, 0) for each in KINDS},
            ungraded=ungraded,
        )

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a plain dict for each level and table size."""
        return [{"level": level, "seats": seats, **asdict(each)} for (level, seats), each in self.tables.items()]

    def __repr__(self) -> str:
        return as_lines([self._caption(), *aligned(self._table())])

    def _repr_html_(self) -> str:
        return render(
            "analysis/summary.html.j2",
            caption=self._caption(),
            rows=self._table(),
            trend=self.trend,
            trend_chart=trend_chart,
        )

    def _caption(self) -> str:
        """Say whose matches of which kind are counted, and how many of the other kinds are not."""
        whose, counted = f"{self.player}. " if self.player else "", self.kinds[self.kind]
        head = f"{whose}{KIND_WORDS[self.kind]}: {counted:,} finished {'match' if counted == 1 else 'matches'}."
        others = {kind: count for kind, count in self.kinds.items() if count and kind != self.kind}
        apart = ", ".join(f"{KIND_WORDS[kind].lower()} {count:,}" for kind, count in others.items())
        return f"{head} Counted apart: {apart}." if apart else head

    def _table(self) -> list[list[str]]:
        if not self.tables:
            return []
        by_table = [_cells(f"{level}, {seats} seats", totals) for (level, seats), totals in self.tables.items()]
        return [list(_HEADINGS), *by_table, _cells("all", self.overall)]


class GradeRow(NamedTuple):
    """Progress is made of these stored columns. `leaks` is the cost of each principle, as JSON.

    `graded_holes` is None until the match is graded, and such a row is passed over.
    """

    ended: float
    kind: str
    seats: int
    layout: str
    graded_holes: int
    given_up: float
    squares: float
    leaks: str


class HandicapPoint(NamedTuple):
    """A point of the handicap's trend stands for a run of matches, the last of which `ended` then."""

    ended: datetime
    matches: int
    handicap: float
    error: float


class PrincipleCost(NamedTuple):
    """Going against a principle costs this much in nine holes: `lately`, and in each run of matches, oldest first."""

    principle: str
    lately: float
    trend: tuple[float, ...]


@dataclass(frozen=True, repr=False)
class Progress:
    """A person's progress is their handicap, what each principle costs them, their lessons and their puzzles."""

    player: str
    handicap: float | None
    """The handicap is taken from the latest matches. It is None until one is graded."""
    handicap_error: float | None
    holes: int
    """The handicap is taken from this many holes."""
    unaided: bool
    """This is False while the handicap rests on matches with help or house rules, for want of others."""
    seats: int
    """Most of the handicap's matches were played at a table of this size."""
    layout: str
    """All of them were played with this layout, as handicaps with more cards run higher."""
    trend: tuple[HandicapPoint, ...]
    costs: tuple[PrincipleCost, ...]
    """The principle that has lately cost most comes first."""
    lessons: tuple[str, ...]
    """The lessons that are done go by the stems of their files."""
    rating: float | None
    """The puzzle rating is None until a puzzle is answered."""
    ratings: tuple[float, ...]
    """The oldest rating comes first."""
    puzzles: int
    solved: int
    ungraded: int
    """This many matches are not counted yet, or are counted with another evaluator's grades."""

    @classmethod
    def of(
        cls,
        player: str,
        rows: Sequence[GradeRow],
        lessons: tuple[str, ...],
        answers: Sequence[tuple[float, bool]],
        ungraded: int,
    ) -> Progress:
        """Rows and answers come oldest first. An answer is the rating that it led to, and whether it was right."""
        graded = [row for row in rows if row.graded_holes]
        unaided = [row for row in graded if row.kind == "unaided"]
        layout = (unaided or graded)[-1].layout if graded else Rules.layout
        counted = unaided or [row for row in graded if row.layout == layout]
        latest = _lately(counted)
        handicap, sizes = _handicap(latest), Counter(row.seats for row in latest)
        ratings = [rating for rating, _ in answers]
        return cls(
            player=player,
            handicap=handicap.points if latest else None,
            handicap_error=handicap.error if latest else None,
            holes=handicap.holes,
            unaided=bool(unaided) or not graded,
            seats=max(sizes, key=sizes.__getitem__, default=4),
            layout=layout,
            trend=tuple(map(_handicap_point, _runs(counted, _MOST_PROGRESS_POINTS))),
            costs=_principle_costs(graded),
            lessons=lessons,
            rating=ratings[-1] if ratings else None,
            ratings=tuple(run[-1] for run in _runs(ratings, _MOST_PROGRESS_POINTS)),
            puzzles=len(answers),
            solved=sum(solved for _, solved in answers),
            ungraded=ungraded,
        )

    def to_rows(self, by: Literal["handicap", "principle"] = "handicap") -> list[dict[str, Any]]:
        """Return a plain dict for each point of the handicap's trend, or for each principle."""
        if by == "handicap":
            return [point._asdict() for point in self.trend]
        if by != "principle":
            raise GolfError(f"by must be 'handicap' or 'principle', not {brief(by)}")
        return [
            {"principle": cost.principle, "name": PRINCIPLES[cost.principle].name, "lately": cost.lately}
            for cost in self.costs
        ]

    def __repr__(self) -> str:
        rating = "–" if self.rating is None else f"{self.rating:.0f}"
        figures = f"handicap {in_words(self.handicap, self.handicap_error, self.holes)}, puzzle rating {rating}"
        costs = [[PRINCIPLES[cost.principle].name, f"{cost.lately:.1f}"] for cost in self.costs]
        table = aligned([["principle", "points lost in nine holes"], *costs]) if costs else []
        return as_lines([f"{self.player}: {figures}, lessons done {len(self.lessons)}.", *table])


def _lost_per_decision(graded: Sequence[ScoreRow]) -> float:
    return sum(row.lost for row in graded) / sum(row.decisions or 0 for row in graded)


def _cells(label: str, totals: MatchTotals) -> list[str]:
    lost = "" if totals.lost_per_decision is None else f"{totals.lost_per_decision:.2f}"
    counts = (totals.matches, totals.wins, totals.streak, totals.best_streak)
    best = f"{totals.best_match} in {totals.best_match_holes}"
    return [label, *map(str, counts), f"{totals.average_hole:z.1f}", str(totals.best_hole), best, lost]


def _lately(rows: Sequence[GradeRow]) -> Sequence[GradeRow]:
    start, holes = len(rows), 0
    while start and holes < _LATELY:
        start -= 1
        holes += rows[start].graded_holes
    return rows[start:]


def _handicap(rows: Sequence[GradeRow]) -> Handicap:
    return Handicap.pooled(Handicap(row.graded_holes, row.given_up, row.squares) for row in rows)


def _handicap_point(run: Sequence[GradeRow]) -> HandicapPoint:
    handicap = _handicap(run)
    return HandicapPoint(_when(run[-1].ended), len(run), handicap.points, handicap.error)


def _principle_costs(rows: Sequence[GradeRow]) -> tuple[PrincipleCost, ...]:
    lately, runs = _costs_per_round(_lately(rows)), [_costs_per_round(run) for run in _runs(rows, _MOST_COST_POINTS)]
    costs = (PrincipleCost(key, lately.get(key, 0.0), tuple(run.get(key, 0.0) for run in runs)) for key in PRINCIPLES)
    return tuple(sorted((cost for cost in costs if any(cost.trend)), key=lambda cost: -cost.lately))


def _costs_per_round(rows: Sequence[GradeRow]) -> dict[str, float]:
    costs, holes = defaultdict[str, float](float), sum(row.graded_holes for row in rows)
    for row in rows:
        for principle, cost in _read_leaks(row.leaks).items():
            costs[principle] += cost
    return {principle: ROUND * cost / holes for principle, cost in costs.items()}


def _runs(items: Sequence[_T], most: int) -> list[Sequence[_T]]:
    """Put each item in a run of its own or, where there are more than `most`, split them into that many equal runs."""
    count = min(len(items), most)
    return [items[len(items) * at // count : len(items) * (at + 1) // count] for at in range(count)]


def _when(seconds: float) -> datetime:
    return datetime.fromtimestamp(seconds, UTC)

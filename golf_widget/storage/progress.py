"""One person's progress: their handicap, what each principle costs them, their lessons and their puzzles."""

from __future__ import annotations

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

import msgspec

from ..analysis import PRINCIPLES
from ..analysis.review.handicap import ROUND, Handicap, in_words
from ..markup import aligned, as_lines
from . import grades, learning
from .tallies import runs

LATELY = 5 * ROUND
"""The holes that a present figure is taken from."""
_POINTS, _COST_POINTS = 30, 12

_read_leaks = msgspec.json.Decoder(dict[str, float]).decode


class _Played(NamedTuple):
    ended: float
    kind: str
    seats: int
    graded_holes: int
    given_up: float
    squares: float
    leaks: str


class HandicapPoint(NamedTuple):
    """The handicap over a run of matches, the last of which `ended` then."""

    ended: datetime
    matches: int
    handicap: float
    error: float


class Cost(NamedTuple):
    """What going against a principle costs in nine holes: `lately`, and in each run of matches, oldest first."""

    principle: str
    lately: float
    trend: tuple[float, ...]


@dataclass(frozen=True, repr=False)
class Progress:
    player: str
    handicap: float | None
    """Over the latest matches. None until one is graded."""
    handicap_error: float | None
    holes: int
    """How many the handicap is taken from."""
    unaided: bool
    """False while the handicap rests on matches with help or house rules, for want of others."""
    seats: int
    """The size of table that most of those holes were played at."""
    trend: tuple[HandicapPoint, ...]
    costs: tuple[Cost, ...]
    """Costliest lately first."""
    lessons: tuple[str, ...]
    """Those done, by the stems of their files."""
    rating: float | None
    """The puzzle rating. None until a puzzle is answered."""
    ratings: tuple[float, ...]
    """How it has moved, oldest first."""
    puzzles: int
    solved: int
    ungraded: int
    """Matches that are not counted yet, or are counted with another evaluator's grades."""

    def __repr__(self) -> str:
        rating = "–" if self.rating is None else f"{self.rating:.0f}"
        figures = f"handicap {in_words(self.handicap, self.handicap_error)}, puzzle rating {rating}"
        costs = [[PRINCIPLES[cost.principle].name, f"{cost.lately:.1f}"] for cost in self.costs]
        table = aligned([["principle", "points in nine holes"], *costs]) if costs else []
        return as_lines([f"{self.player}: {figures}, lessons done {len(self.lessons)}.", *table])


def add_up_progress(db: sqlite3.Connection, player: str) -> Progress:
    """Replays and positions are left out, since the player knew or chose those cards."""
    theirs = "FROM results WHERE player = ? AND kind NOT IN ('replay', 'position')"
    query = f"SELECT {', '.join(_Played._fields)} {theirs} AND graded_holes > 0 ORDER BY ended, match"
    played = list(map(_Played._make, db.execute(query, (player,))))
    unaided = [each for each in played if each.kind == "unaided"]
    counted = unaided or played
    latest = _lately(counted)
    handicap, sizes = _handicap(latest), Counter(each.seats for each in latest)
    query = "SELECT rating, solved FROM answers WHERE player = ? ORDER BY answered, rowid"
    answers = db.execute(query, (player,)).fetchall()
    return Progress(
        player=player,
        handicap=handicap.points if latest else None,
        handicap_error=handicap.error if latest else None,
        holes=handicap.holes,
        unaided=bool(unaided) or not played,
        seats=max(sizes, key=sizes.__getitem__, default=4),
        trend=tuple(map(_point, runs(counted, _POINTS))),
        costs=_costs(played),
        lessons=learning.lessons_done(db, player),
        rating=answers[-1][0] if answers else None,
        ratings=tuple(run[-1][0] for run in runs(answers, _POINTS)),
        puzzles=len(answers),
        solved=sum(solved for _, solved in answers),
        ungraded=db.execute(f"SELECT count(*) {theirs} AND {grades.owed(db)}", (player,)).fetchone()[0],
    )


def _lately(played: Sequence[_Played]) -> Sequence[_Played]:
    start, holes = len(played), 0
    while start and holes < LATELY:
        start -= 1
        holes += played[start].graded_holes
    return played[start:]


def _handicap(played: Sequence[_Played]) -> Handicap:
    return Handicap.pooled(Handicap(each.graded_holes, each.given_up, each.squares) for each in played)


def _point(run: Sequence[_Played]) -> HandicapPoint:
    handicap = _handicap(run)
    return HandicapPoint(datetime.fromtimestamp(run[-1].ended, UTC), len(run), handicap.points, handicap.error)


def _costs(played: Sequence[_Played]) -> tuple[Cost, ...]:
    lately, over_time = _per_round(_lately(played)), [_per_round(run) for run in runs(played, _COST_POINTS)]
    costs = (Cost(key, lately.get(key, 0.0), tuple(run.get(key, 0.0) for run in over_time)) for key in PRINCIPLES)
    return tuple(sorted((cost for cost in costs if any(cost.trend)), key=lambda cost: -cost.lately))


def _per_round(played: Sequence[_Played]) -> dict[str, float]:
    costs, holes = defaultdict[str, float](float), sum(each.graded_holes for each in played)
    for each in played:
        for principle, cost in _read_leaks(each.leaks).items():
            costs[principle] += cost
    return {principle: ROUND * cost / holes for principle, cost in costs.items()}

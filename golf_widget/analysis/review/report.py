"""`review`: a match's decisions, and each player's luck and skill."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from ...game import GolfError, Match, margin
from ...game.errors import brief, whole_number
from ...support.display import ShownAsWidget
from ...support.runtime import progress_bar
from ..grades import GRADES, Grade
from . import display
from .decisions import GradedDecision, HasMainLine, chances_after, decisions_of, graded_on_every_core
from .grading import Losses, count_in_finished_holes
from .handicap import plays_like
from .players import PlayerReport

ProgressCallback = Callable[[int, int], object]
"""The callback is told how many decisions are graded so far, and how many there are."""


@dataclass(frozen=True, repr=False)
class Report(ShownAsWidget):
    """A report is a reviewed match. It holds only what the table saw: no face-down card, and no seed."""

    names: tuple[str, ...]
    levels: tuple[str | None, ...]
    totals: tuple[int, ...]
    holes: int
    is_over: bool
    decisions: tuple[GradedDecision, ...]

    @classmethod
    def of(cls, match: Match, decisions: Iterable[GradedDecision]) -> Report:
        """Report on a match as it stood after these decisions, even if it has moved on since."""
        decisions, totals = tuple(decisions), list(match.totals)
        graded = [each.decision.result for each in decisions if each.decision.result]
        for seat in range(len(totals)):
            head_start = totals[seat] - sum(result.scores[seat] for result in match.results)
            totals[seat] = head_start + sum(result.scores[seat] for result in graded)
        is_over = match.is_over and len(graded) == len(match.results)
        return cls(match.names, match.levels, tuple(totals), match.holes, is_over, decisions)

    @classmethod
    def of_main_line(cls, decisions: Sequence[GradedDecision]) -> Report:
        """Report on a lesson. Where its tables differ, players are counted by seat, and named as at the largest."""
        widest, last = max(decisions, key=lambda each: len(each.position.names)).position, decisions[-1].decision
        seats = len(widest.names)
        scores = [each.decision.result.scores for each in decisions if each.decision.result]
        rows = [decisions[0].position.totals or (), *scores]
        totals = tuple(sum(row[seat] for row in rows if seat < len(row)) for seat in range(seats))
        holes = max(last.position.holes or 1, len(scores))
        is_over = last.result is not None and last.position.hole == last.position.holes
        return cls(
            widest.names, (None,) * seats, totals, holes, is_over, tuple(_widened(each, seats) for each in decisions)
        )

    @cached_property
    def players(self) -> tuple[PlayerReport, ...]:
        return tuple(map(self._player, range(len(self.names))))

    @property
    def margin(self) -> tuple[float, ...]:
        return tuple(player.margin for player in self.players)

    @property
    def luck(self) -> tuple[float, ...]:
        return tuple(player.luck for player in self.players)

    @property
    def skill(self) -> tuple[float, ...]:
        return tuple(player.skill for player in self.players)

    @property
    def remainder(self) -> tuple[float, ...]:
        return tuple(player.remainder for player in self.players)

    @property
    def finished_holes(self) -> int:
        return sum(each.decision.result is not None for each in self.decisions)

    @property
    def chances(self) -> list[tuple[float, ...]]:
        """List each seat's chance of the match before every decision and, if the last ended a hole, after it."""
        chances = [each.chances for each in self.decisions]
        if self.is_over or (self.decisions and self.decisions[-1].decision.result):
            chances.append(self.chances_now)
        return chances

    @cached_property
    def chances_now(self) -> tuple[float, ...]:
        """These are the chances after the last decision. In a finished match they are the shares of the win."""
        if self.decisions and not self.is_over:
            return chances_after(self.decisions[-1].decision)
        lowest = [total == min(self.totals) for total in self.totals]
        return tuple(won / sum(lowest) for won in lowest)

    @property
    def first_person(self) -> int:
        """The first person has the first seat with no level. With no people, it is the first seat."""
        return self.levels.index(None) if None in self.levels else 0

    def seat_of(self, player: str | int) -> int:
        """Return the seat, counted from 0, for a name or a seat."""
        if not isinstance(player, str):
            return whole_number("a seat", player, 0, len(self.names) - 1)
        if player not in self.names:
            raise GolfError(f"{brief(player)} is not in this match: the players are {', '.join(self.names)}")
        return self.names.index(player)

    def select(self, player: str | int | None = None, severity: Grade = "best") -> tuple[GradedDecision, ...]:
        """Return one player's decisions, or everybody's, that are graded `severity` or worse, in order of play."""
        if severity not in GRADES:
            raise GolfError(f"unknown severity {brief(severity)}: the grades are {', '.join(GRADES)}")
        seat, wanted = None if player is None else self.seat_of(player), GRADES[GRADES.index(severity) :]
        return tuple(each for each in self.decisions if seat in (None, each.seat) and each.grade in wanted)

    def mistakes(self, player: str | int | None = None) -> tuple[GradedDecision, ...]:
        """Return the costly decisions, worst first: a player's, or else the people's, or else everybody's."""
        people = [seat for seat, level in enumerate(self.levels) if level is None]
        seats = (people or range(len(self.names))) if player is None else [self.seat_of(player)]
        costly = (each for each in self.decisions if each.seat in seats and each.is_costly)
        return tuple(sorted(costly, key=lambda each: -each.cost))

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a plain dict for each decision."""
        return [each.to_row() for each in self.decisions]

    def _player(self, seat: int) -> PlayerReport:
        history = [each.decision for each in self.decisions]
        scored = self.decisions[: count_in_finished_holes(history)]
        own = self.select(seat)
        actual, lucky = margin(self.totals, seat), sum((each.luck[seat] for each in scored), 0.0)
        lost = sum((-each.skill[seat] for each in scored if each.seat == seat), 0.0)
        given = sum((each.skill[seat] for each in scored if each.seat != seat), 0.0)
        losses = Losses.of(history, seat, [each.analysis for each in own])
        handicap = losses.handicap.points if scored else None
        rate, counts = losses.cost / losses.decisions if own else None, Counter(each.grade for each in own)
        return PlayerReport(
            name=self.names[seat],
            level=self.levels[seat],
            total=self.totals[seat],
            margin=actual,
            luck=lucky,
            skill=given - lost,
            remainder=actual - lucky - (given - lost),
            lost=lost,
            given=given,
            decisions=losses.decisions,
            grades={name: counts[name] for name in GRADES},
            loss_per_decision=rate,
            plays_like=None if handicap is None else plays_like(handicap, len(self.names), scored[0].position.rules),
            handicap=handicap,
            handicap_error=losses.handicap.error if scored else None,
            lost_by_hole=losses.by_hole,
            own=own,
        )

    def __repr__(self) -> str:
        return display.as_text(self, self.mistakes()[: display.WORST], "Costliest decisions")

    def _repr_html_(self) -> str:
        return display.as_html(self)


def review(match: Match | HasMainLine, progress: bool | ProgressCallback = True) -> Report:
    """Grade a match's decisions so far, or a lesson's main line.

    `progress` is a bar, no bar, or a function of (done, all).
    """
    grading, count = graded_on_every_core(match), len(decisions_of(match))
    decisions = []
    for decision in _with_bar(grading, count) if progress is True else grading:
        decisions.append(decision)
        if callable(progress):
            progress(len(decisions), count)
    return Report.of(match, decisions) if isinstance(match, Match) else Report.of_main_line(decisions)


def _widened(each: GradedDecision, seats: int) -> GradedDecision:
    """Pad a decision's figures with zeros for the seats that its table lacks."""
    empty = (0.0,) * (seats - len(each.chances))
    return replace(each, chances=each.chances + empty, luck=each.luck + empty, skill=each.skill + empty)


def _with_bar(decisions: Iterable[GradedDecision], count: int) -> Iterable[GradedDecision]:
    return progress_bar(decisions, total=count, desc="Reviewing", unit=" decisions", delay=0.3)

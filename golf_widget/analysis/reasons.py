"""Why one move beats another."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import InitVar, dataclass
from functools import cached_property

from ..game import Move
from .coach.case import Case, Trials
from .coach.causes import principle_of
from .coach.voice import explain
from .coach.what_if import WhatIf, what_if
from .coach.words import Place, Words
from .parts import Part
from .rows import Row


class _Parts:
    """A field that is worked out when it is first read, unless it was given."""

    def __get__(self, reason: Reason | None, owner: type) -> dict[Part, float]:
        if reason is None:
            raise AttributeError  # So the field has no default.
        parts: dict[Part, float] = reason.__dict__["parts"]
        case: Case | None = reason.__dict__["case"]
        return case.parts if case else parts

    def __set__(self, reason: Reason, parts: dict[Part, float]) -> None:
        reason.__dict__["parts"] = parts


@dataclass(frozen=True)
class Reason:
    better: Move
    worse: Move
    gap: float
    """In points of margin. On a match's last hole it can be negative, as the better move is better for the match."""
    parts: _Parts = _Parts()
    """now, prospects, gift and timing, which add up to the gap."""
    text: str = ""
    """What a coach would say."""
    principle: str | None = None
    """A key of `PRINCIPLES`. None for a tie, or where no principle passes its test."""
    places: tuple[Place, ...] = ()
    """Of the cards that the text speaks of."""
    case: InitVar[Case | None] = None

    def __post_init__(self, case: Case | None) -> None:
        self.__dict__["case"] = case

    @cached_property
    def what_if(self) -> WhatIf | None:
        """The nearest position in which the worse move is at least as good. It is worked out when first asked for."""
        case: Case | None = self.__dict__["case"]
        return what_if(case) if case else None

    def __str__(self) -> str:
        return self.text


def compare(trials: Trials, better: Row, worse: Row) -> Reason:
    case, words = Case(trials, better, worse), Words(trials.facts)
    principle = principle_of(case)
    text = explain(case, principle, words)
    return Reason(better.move, worse.move, case.gap, {}, text, principle, words.places, case)


def tempting(trials: Trials, rows: Sequence[Row]) -> Row:
    """Of the moves that fall short of the best, the one that looks best at a glance: it saves most at once."""

    def appeal(row: Row) -> tuple[bool, bool, bool, float, float]:
        play = trials.facts.play(row.move)
        saving = play.saving if trials.facts.position.held else 0.0
        return not play.is_pointless, not row.tied, row.cost > 0, round(saving - row.cost / 2), -row.cost

    return max(rows[1:], key=appeal, default=rows[0])

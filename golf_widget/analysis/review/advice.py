"""What a player should take from a match: the principles that cost most, and the best thing that they did."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ..coach.principles import PRINCIPLES
from ..grades import is_right
from ..reasons import tempting
from .decisions import GradedDecision

_MOST_LEAKS = 3
_MOST_WEIGHED = 6
"""The good moves that are explained in search of one with a principle."""


@dataclass(frozen=True)
class Leak:
    """The mistakes that went against one principle."""

    principle: str
    cost: float
    """In points, all together."""
    count: int
    example: GradedDecision
    """The costliest, where the principle shows most clearly."""

    @property
    def text(self) -> str:
        principle, moves = PRINCIPLES[self.principle], "1 move" if self.count == 1 else f"{self.count} moves"
        cost = f"{self.cost:.1f} points in {moves}, most clearly on hole {self.example.hole}"
        return f"{principle.name}: {cost}. {principle.rule}"


@dataclass(frozen=True)
class Praise:
    """A best move, found without help, where another looked at least as good."""

    principle: str
    gain: float
    """In points, over the tempting move."""
    example: GradedDecision

    @property
    def text(self) -> str:
        return f"Best move: hole {self.example.hole}, worth {self.gain:.1f} points. {self.example.reason}"


def leaks(decisions: Iterable[GradedDecision]) -> tuple[Leak, ...]:
    """One for each principle that a costly decision went against, costliest first."""
    against = defaultdict[str, list[GradedDecision]](list)
    for each in decisions:
        if each.is_costly and each.principle:
            against[each.principle].append(each)
    found = (
        Leak(principle, sum(each.cost for each in moves), len(moves), max(moves, key=lambda each: each.cost))
        for principle, moves in against.items()
    )
    return tuple(sorted(found, key=lambda leak: -leak.cost))


def praise(decisions: Iterable[GradedDecision]) -> Praise | None:
    """A move that went against the sums comes before one that merely saved most."""
    found = []
    for each in decisions:
        analysis = each.analysis
        if each.played != each.best or each.aids or is_right(analysis.moves[-1].grade):
            continue
        other, facts = tempting(analysis.trials, analysis.moves), analysis.trials.facts
        if not is_right(other.grade) and not facts.play(other.move).is_pointless:
            subtle = each.position.held is not None and facts.play(other.move).saving > facts.play(each.best).saving
            found.append((subtle, each.position.held is not None, other.cost, each))
    for _, _, gain, each in sorted(found, key=lambda one: one[:3], reverse=True)[:_MOST_WEIGHED]:
        if each.principle:
            return Praise(each.principle, gain, each)
    return None


@dataclass(frozen=True, repr=False)
class Advice:
    """For one player. Each part is worked out when it is first read."""

    decisions: tuple[GradedDecision, ...]

    @cached_property
    def leaks(self) -> tuple[Leak, ...]:
        """The three principles that cost most."""
        return leaks(self.decisions)[:_MOST_LEAKS]

    @cached_property
    def best(self) -> Praise | None:
        return praise(self.decisions)

    @property
    def lines(self) -> list[str]:
        clean = self.decisions and not any(each.is_costly for each in self.decisions)
        return ["No costly moves."] * bool(clean) + [each.text for each in (*self.leaks, self.best) if each]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def to_row(self) -> dict[str, Any]:
        """A plain dict, in which an example is its decision's index."""
        leaks = [vars(each) | {"example": each.example.index} for each in self.leaks]
        return {"leaks": leaks, "best": self.best and vars(self.best) | {"example": self.best.example.index}}

    def __repr__(self) -> str:
        return self.text

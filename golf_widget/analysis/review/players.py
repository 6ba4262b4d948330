"""What a review says of each player: their figures, the principles that cost most, and their best move."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import InitVar, dataclass
from functools import cached_property
from typing import Any

from ..coach.principles import PRINCIPLES
from ..grades import Grade, is_right
from ..reasons import tempting
from ..vocabulary import wasted
from .decisions import GradedDecision

_MOST_LEAKS = 3
_MOST_WEIGHED = 6
"""At most this many good moves are explained, in search of one with a principle."""


@dataclass(frozen=True)
class Leak:
    """A leak is the mistakes that went against one principle.

    `cost` is their sum in points, and `example` is the costliest, where the principle shows most clearly.
    """

    principle: str
    cost: float
    count: int
    example: GradedDecision

    @property
    def text(self) -> str:
        principle = PRINCIPLES[self.principle]
        cost = f"{wasted(self.cost, self.count)}, most clearly on hole {self.example.hole}"
        return f"{principle.name}: {cost}. {principle.rule}"


@dataclass(frozen=True)
class Praise:
    """Praise goes to a best move, found without help, where another looked at least as good.

    `gain` is the points by which it beat the tempting move.
    """

    principle: str
    gain: float
    example: GradedDecision

    @property
    def text(self) -> str:
        return f"Best move: hole {self.example.hole}, which saved {self.gain:.1f} points. {self.example.reason}"


@dataclass(frozen=True, repr=False)
class Advice:
    """Advice is for one player. Each part is worked out when it is first read."""

    decisions: tuple[GradedDecision, ...]

    @cached_property
    def leaks(self) -> tuple[Leak, ...]:
        """Only the three principles that cost most are named."""
        return leaks(self.decisions)[:_MOST_LEAKS]

    @cached_property
    def best(self) -> Praise | None:
        return _praise(self.decisions)

    @property
    def lines(self) -> list[str]:
        clean = self.decisions and not any(each.is_costly for each in self.decisions)
        return ["No costly moves."] * bool(clean) + [each.text for each in (*self.leaks, self.best) if each]

    @property
    def text(self) -> str:
        return "\n".join(self.lines)

    def to_row(self) -> dict[str, Any]:
        """Return a plain dict, in which an example is its decision's index."""
        leaks = [vars(each) | {"example": each.example.index} for each in self.leaks]
        return {"leaks": leaks, "best": self.best and vars(self.best) | {"example": self.best.example.index}}

    def __repr__(self) -> str:
        return self.text


@dataclass(frozen=True)
class PlayerReport:
    """A seat's `margin` is `luck + skill + remainder`, all in points over the finished holes."""

    name: str
    level: str | None
    total: int
    margin: float
    luck: float
    skill: float
    """Skill is `given` minus `lost`."""
    remainder: float
    """The remainder is the advantage of leading, any head start, and the network's own error."""
    lost: float
    """The seat's own choices lost this much margin."""
    given: float
    """The others' choices gave it this much margin."""
    decisions: int
    grades: dict[Grade, int]
    loss_per_decision: float | None
    """The mean cost includes the decisions of an unfinished hole. It is None before the seat's first decision."""
    plays_like: str | None
    """This level's handicap is nearest to the seat's. It is None until a hole is finished."""
    handicap: float | None = None
    """The handicap is the points given up per nine holes. It is None until a hole is finished."""
    handicap_error: float | None = None
    """The error is the 95% half-width of `handicap`, as a measure of the player's long-run figure."""
    lost_by_hole: tuple[float, ...] = ()
    """The handicap counts this many points of each finished hole."""
    own: InitVar[tuple[GradedDecision, ...]] = ()
    """The seat's decisions are not a field, so that `asdict` gives figures alone."""

    def __post_init__(self, own: tuple[GradedDecision, ...]) -> None:
        self.__dict__["own"] = own

    @cached_property
    def advice(self) -> Advice:
        """The advice names the principles that cost the seat most, and its best move."""
        return Advice(self.__dict__["own"])


def leaks(decisions: Iterable[GradedDecision]) -> tuple[Leak, ...]:
    """Return a leak for each principle that a costly decision went against, costliest first."""
    against = defaultdict[str, list[GradedDecision]](list)
    for each in decisions:
        if each.is_costly and each.principle:
            against[each.principle].append(each)
    found = (
        Leak(principle, sum(each.cost for each in moves), len(moves), max(moves, key=lambda each: each.cost))
        for principle, moves in against.items()
    )
    return tuple(sorted(found, key=lambda leak: -leak.cost))


def _praise(decisions: Iterable[GradedDecision]) -> Praise | None:
    """A move that went against the sums comes before one that merely saved most."""
    candidates = []
    for each in decisions:
        analysis = each.analysis
        if each.played != each.best or each.aids or is_right(analysis.moves[-1].grade):
            continue
        other, facts = tempting(analysis.trials, analysis.moves), analysis.trials.facts
        if not is_right(other.grade) and not facts.play(other.move).is_pointless:
            subtle = each.position.held is not None and facts.play(other.move).saving > facts.play(each.best).saving
            candidates.append((subtle, each.position.held is not None, other.cost, each))
    for _, _, gain, each in sorted(candidates, key=lambda one: one[:3], reverse=True)[:_MOST_WEIGHED]:
        if each.principle:
            return Praise(each.principle, gain, each)
    return None

"""The principles that cost a class most, and the lesson that they make."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...analysis import PRINCIPLES, Analysis, Principle, analyze
from ...bots.seating import COMPUTER_NAMES
from ...game import GolfError, Move, Position
from ...lessons import Lesson
from ...lessons.authoring import fence, question
from ...lessons.prose import escape
from ...lessons.source import HEADER
from .play import Slip

SHOWN = 3
"""Principles in a report and in its lesson, and positions for each in the lesson."""
_PLACES = [f"{row} {column}" for row in ("top", "bottom") for column in ("left", "middle", "right")]


def with_place(move: str) -> str:
    """As "swap 6 (bottom right)", since a picture does not number its cards."""
    found = re.fullmatch("(?:swap|flip) ([1-6])", move)
    return f"{move} ({_PLACES[int(found[1]) - 1]})" if found else move


@dataclass(frozen=True)
class Example:
    """A position in which some students went wrong, with their names taken out, and their commonest mistake there."""

    position: Position
    played: Move
    students: int

    @cached_property
    def analysis(self) -> Analysis:
        return analyze(self.position)

    @property
    def text(self) -> str:
        who = "One student" if self.students == 1 else f"{self.students} students"
        return f"{who} chose {with_place(str(self.played))}. {self.analysis.reason(self.played).text}"


@dataclass(frozen=True)
class ClassLeak:
    """The class's mistakes against one principle."""

    principle: Principle
    cost: float
    """In points, all together."""
    count: int
    students: int
    examples: tuple[Example, ...]
    """Those that cost the class most."""

    @property
    def toll(self) -> str:
        moves = "1 move" if self.count == 1 else f"{self.count} moves"
        return f"{self.cost:.1f} points in {moves}, by {self.students} student{'s' * (self.students != 1)}"


def class_leaks(slips_by_student: Iterable[Iterable[Slip]]) -> tuple[ClassLeak, ...]:
    """Costliest first."""
    against = defaultdict[str, list[tuple[int, Slip]]](list)
    for student, slips in enumerate(slips_by_student):
        for slip in slips:
            against[slip.principle].append((student, slip))
    leaks = (_leak(PRINCIPLES[key], made) for key, made in against.items())
    return tuple(sorted(leaks, key=lambda leak: -leak.cost))


def _leak(principle: Principle, made: Sequence[tuple[int, Slip]]) -> ClassLeak:
    at = defaultdict[Position, list[Slip]](list)
    for _, slip in made:
        at[_unnamed(slip.position)].append(slip)
    dearest = sorted(at, key=lambda position: -sum(slip.cost for slip in at[position]))[:SHOWN]
    examples = (Example(each, *Counter(slip.played for slip in at[each]).most_common(1)[0]) for each in dearest)
    cost, students = sum(slip.cost for _, slip in made), {student for student, _ in made}
    return ClassLeak(principle, cost, len(made), len(students), tuple(examples))


def _unnamed(position: Position) -> Position:
    others = iter(COMPUTER_NAMES)
    return position._with(
        names=tuple("You" if seat == position.turn else next(others) for seat in range(len(position.names)))
    )


def lesson_on(leaks: Sequence[ClassLeak], after: str) -> Lesson:
    if not leaks:
        raise GolfError("no mistake in this class went against a principle, so there is no lesson to make")
    names = "\n".join(f"{number}. {escape(leak.principle.name)}" for number, leak in enumerate(leaks[:SHOWN], 1))
    start = [
        HEADER,
        f"# After {escape(after)}",
        "These ideas cost the class most. Every position is from its own work.",
    ]
    return Lesson.from_text(
        "\n\n".join([*start, names, *(text for leak in leaks[:SHOWN] for text in _taught(leak))]) + "\n"
    )


def _taught(leak: ClassLeak) -> Iterator[str]:
    name = escape(leak.principle.name)
    yield f"## {name}\n\n**{escape(leak.principle.rule)}**\n\nMissing this cost the class {leak.toll}."
    for number, example in enumerate(leak.examples, 1):
        yield f"## {name}: position {number}"
        yield fence(example.position)
        yield question(example.analysis, example.played)

"""Finds the principles that cost a class most, and makes a lesson of them."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from ...analysis import PRINCIPLES, Analysis, Principle, analyze
from ...analysis.review.grading import Slip
from ...analysis.vocabulary import in_sentence, move_name
from ...bots.seating import COMPUTER_NAMES
from ...game import GolfError, Move, Position
from ..lessons import Lesson
from ..lessons.authoring import question_on
from ..lessons.prose import escape
from ..lessons.source import header
from ..lessons.spelling import fence, question

PRINCIPLES_SHOWN = 3
"""A report and its lesson take up this many principles."""
_EXAMPLES_PER_PRINCIPLE = 3


@dataclass(frozen=True)
class Example:
    """An example is a position where students went wrong, without their names, and their commonest mistake there."""

    position: Position
    played: Move
    students: int

    @cached_property
    def analysis(self) -> Analysis:
        return analyze(self.position)

    @property
    def text(self) -> str:
        who = "One student" if self.students == 1 else f"{self.students} students"
        move = in_sentence(move_name(self.position, self.played))
        return f"{who} chose to {move}. {self.analysis.reason(self.played).named.text}"


@dataclass(frozen=True)
class ClassLeak:
    """A leak sums up the class's mistakes against one principle."""

    principle: Principle
    cost: float
    """The mistakes cost this many points in all."""
    count: int
    students: int
    examples: tuple[Example, ...]
    """The examples are the positions that cost the class most."""

    @property
    def summary(self) -> str:
        moves = "1 move" if self.count == 1 else f"{self.count} moves"
        return f"{self.cost:.1f} points in {moves}, by {self.students} student{'s' * (self.students != 1)}"


def class_leaks(slips_by_student: Iterable[Iterable[Slip]]) -> tuple[ClassLeak, ...]:
    """The costliest leak comes first."""
    against = defaultdict[str, list[tuple[int, Slip]]](list)
    for student, slips in enumerate(slips_by_student):
        for slip in slips:
            if slip.principle:
                against[slip.principle].append((student, slip))
    leaks = (_leak(PRINCIPLES[key], made) for key, made in against.items())
    return tuple(sorted(leaks, key=lambda leak: -leak.cost))


def _leak(principle: Principle, made: Sequence[tuple[int, Slip]]) -> ClassLeak:
    """Each slip comes with the index of the student who made it."""
    slips_at = defaultdict[Position, list[Slip]](list)
    for _, slip in made:
        slips_at[_unnamed(slip.position)].append(slip)
    costliest = sorted(slips_at, key=lambda position: -sum(slip.cost for slip in slips_at[position]))[
        :_EXAMPLES_PER_PRINCIPLE
    ]
    examples = (Example(each, *Counter(slip.played for slip in slips_at[each]).most_common(1)[0]) for each in costliest)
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
    taught = leaks[:PRINCIPLES_SHOWN]
    paragraphs = [
        header(1),
        f"# After {escape(after)}",
        "Every position is from the class's own work. After each group comes the idea that it has in common.",
        *(paragraph for group, leak in enumerate(taught, 1) for paragraph in _paragraphs_on(group, leak)),
    ]
    return Lesson.from_text("\n\n".join(paragraphs) + "\n")


def _paragraphs_on(group: int, leak: ClassLeak) -> Iterator[str]:
    """The principle is named after its positions, since its name would often be their answer."""
    for number, example in enumerate(leak.examples, 1):
        yield f"## Group {group}, position {number}"
        yield fence(example.position)
        yield question(question_on(example.analysis, example.played))
    yield f"## Answer\n\n**{escape(leak.principle.name)}.** {escape(leak.principle.rule)}"
    yield f"Missing this cost the class {leak.summary}."

"""Counts a class's answers to one question. A live class and a class's report both show this tally."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from ..lessons import Question


class Share(NamedTuple):
    """A share is one row of a tally: an answer, and the students who gave it."""

    answer: str | None
    """The answer is spelt as its first student spelt it. It is None for those who asked for the solution."""
    right: bool | None
    """The verdict is None where the question is not scored."""
    students: tuple[str, ...]


@dataclass(frozen=True)
class Tally:
    """Every answer is in exactly one share. The commonest comes first, and a right one is there even if empty."""

    question: Question
    shares: tuple[Share, ...]

    @property
    def answered(self) -> int:
        return sum(len(share.students) for share in self.shares)

    @property
    def right(self) -> int:
        return sum(len(share.students) for share in self.shares if share.right)

    def condensed(self, most: int) -> list[Share]:
        """The wrong answers that are not among the `most` commonest are merged into one last share."""
        rare = [share for share in self.shares[most:] if share.right is False]
        if len(rare) < 2:
            return list(self.shares)
        others = Share(f"{len(rare)} other answers", False, tuple(name for share in rare for name in share.students))
        return [*(share for share in self.shares if share not in rare), others]


def count_answers(question: Question, answers: Iterable[tuple[str, str | None]]) -> tuple[Share, ...]:
    """Each student comes with their answer, or with None if they asked for the solution."""
    students = defaultdict[Hashable, list[str]](list)
    spellings: dict[Hashable, tuple[str | None, bool | None]] = {}
    for student, given in answers:
        text, right = verdict_on(question, given)
        row = (None if text is None else question.meaning(text), right)
        spellings.setdefault(row, (text, right))
        students[row].append(student)
    shares = [Share(*spellings[row], tuple(names)) for row, names in students.items()]
    shares.sort(key=lambda share: (-len(share.students), not share.right))
    if question.is_scored and not any(share.right for share in shares):
        shares += [Share(answer.choice, True, ()) for answer in question.solution[:1]]
    return tuple(shares)


def verdict_on(question: Question, given: str | None) -> tuple[str | None, bool | None]:
    """An answer comes back in its usual spelling with its verdict, as a `Share` holds them."""
    if not question.is_scored:
        return given, None
    if given is None:
        return None, False
    answer = question.mark(given)
    return answer.choice, answer.right

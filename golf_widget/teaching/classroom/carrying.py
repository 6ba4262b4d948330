"""Carries a student's work on to another edition of its assignment, and joins their copies of it into one."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from .assignment import Assignment
from .editions import Changes
from .parts import LessonPart, Part
from .work import MAX_JOINED, HandIn, PartWork, Work


def in_order(copies: Iterable[HandIn]) -> list[HandIn]:
    """The copy that counts most comes first: the latest of the work that was begun first, or that has joined others."""
    copies = sorted(copies, key=lambda each: -each.work.saved)
    begun = {work.id: work.saved for _, work in copies}
    return sorted(copies, key=lambda each: (-len(each.work.joined), begun[each.work.id], -each.work.revision))


def own_edition(assignment: Assignment, copies: Sequence[HandIn]) -> Assignment:
    """A student who has begun on some cards or puzzles keeps them, even if the class now has others."""
    pairs = (pair for theirs, work in copies for pair in zip(theirs.parts, work.parts, strict=True))
    return assignment.drawn_as(part for part, done in pairs if done.attempts or done.record)


def carried(copy: HandIn, assignment: Assignment) -> Work:
    """The work on whatever the assignment still asks is put where that now stands."""
    theirs, work = copy
    changes, parts = Changes(theirs.parts, assignment.parts), [PartWork() for _ in assignment.parts]
    for was, now in changes.parts.items():
        parts[now] = replace(work.parts[was], attempts={}, page=changes.page(was, work.parts[was].page))
    for spot, (part, number) in changes.questions.items():
        if attempt := work.parts[spot[0]].attempts.get(spot[1]):
            answers = [changes.answer(spot, each) for each in attempt.answers]
            parts[part].attempts[number] = replace(attempt, answers=answers)
    return replace(work, parts=parts, at=None if work.at is None else changes.parts.get(work.at))


def joined(copies: Sequence[HandIn], assignment: Assignment) -> Work:
    """Each answer and each deal comes from the first copy that has it, so no copy's work is lost."""
    work, *others = (carried(each, assignment) for each in copies)
    for other in others:
        for part, ours, theirs in zip(assignment.parts, work.parts, other.parts, strict=True):
            _fill(part, ours, theirs)
        work.revision, work.saved = max(work.revision, other.revision), max(work.saved, other.saved)
        work.joined = sorted((work.ids | other.ids) - {work.id})[:MAX_JOINED]
    return work


def _fill(part: Part, ours: PartWork, theirs: PartWork) -> None:
    ours.read |= theirs.read
    if not isinstance(part, LessonPart):
        if not ours.record or theirs.progress(part) > ours.progress(part):
            ours.record = theirs.record
        return
    for number, attempt in theirs.attempts.items():
        if number not in ours.attempts or (attempt.is_answered and not ours.attempts[number].is_answered):
            ours.attempts[number] = attempt


def answered(work: Work) -> set[tuple[int, int]]:
    """Each question that has an answer is given by its part and its number, and each deal that is begun by 0."""
    parts = list(enumerate(work.parts))
    questions = {(at, number) for at, part in parts for number, each in part.attempts.items() if each.is_answered}
    return questions | {(at, 0) for at, part in parts if part.record}

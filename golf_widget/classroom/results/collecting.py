"""`collect`: decides which files count, and counts each student once."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...formats.record import is_record
from ...formats.skipped import gathering
from ...game import GolfError, Match
from ...game.errors import brief, known_keywords
from ..assignment import Assignment, as_assignment
from ..hand_in import HandIn, is_hand_in, read_hand_in
from .files import File, Paths, SkippedFile, find_files
from .report import ClassReport
from .submissions import Submission


class _Handed(NamedTuple):
    file: str
    hand_in: HandIn


class _Recorded(NamedTuple):
    file: str
    match: Match


@known_keywords
def collect(
    source: Paths, assignment: Assignment | str | os.PathLike[str] | None = None, *, progress: bool = True
) -> ClassReport:
    """Replay and grade the hand-ins and match records in a folder, a zip or a list of paths.

    Answers are marked by `assignment`, or else by the copy of it that most of the hand-ins hold.
    """
    given = None if assignment is None else as_assignment(assignment)
    found = [each if isinstance(each, SkippedFile) else _read(each) for each in find_files(source)]
    skipped = [each for each in found if isinstance(each, SkippedFile)]
    # Of equal copies, `name.golf` is counted and `name (1).golf` is not.
    read = sorted((each for each in found if not isinstance(each, SkippedFile)), key=lambda each: len(each.file))
    handed = [each for each in read if isinstance(each, _Handed)]
    chosen = given or _commonest(handed)
    sorted_out = [
        *(_latest_hand_ins(handed, chosen) if chosen else ()),
        *_longest_records([each for each in read if isinstance(each, _Recorded)], chosen),
    ]
    skipped += [each for each in sorted_out if isinstance(each, SkippedFile)]
    counted = [each for each in sorted_out if isinstance(each, Submission)]
    return ClassReport.graded(chosen, counted, sorted(skipped), progress)


def _read(file: File) -> _Handed | _Recorded | SkippedFile:
    try:
        with gathering():
            if is_hand_in(file.text):
                return _Handed(file.name, read_hand_in(file.text))
            if is_record(file.text):
                return _Recorded(file.name, Match.from_text(file.text))
    except GolfError as error:
        return SkippedFile(file.name, str(error))
    return SkippedFile(file.name, "it is neither a hand-in nor a match record")


def _commonest(handed: Sequence[_Handed]) -> Assignment | None:
    """The assignment that most students did, as most of them have it. Of equals, the one worked on last."""
    by_time = sorted((each.hand_in for each in handed), key=lambda each: -each.work.saved)
    voters = {(work.id, assignment.key): assignment for assignment, work in reversed(by_time)}
    copies = [voters.pop((work.id, each.key)) for each, work in by_time if (work.id, each.key) in voters]
    keys, texts = Counter(each.key for each in copies), Counter(each.to_text() for each in copies)
    return max(copies, key=lambda each: (keys[each.key], texts[each.to_text()]), default=None)


def _latest_hand_ins(handed: Sequence[_Handed], assignment: Assignment) -> Iterator[Submission | SkippedFile]:
    """Work has an id from its first moment, so its copies are known whatever they are named."""
    latest: dict[str, tuple[int, list[Submission]]] = {}
    text = assignment.to_text()
    for file, (theirs, work) in sorted(handed, key=lambda each: -each.hand_in.work.revision):
        revision, counted = latest.get(work.id, (work.revision, []))
        try:
            _check_is_for(assignment, theirs)
            submission = Submission.of_work(assignment, work, file)
            same = next((each for each in counted if each.name == work.name), None)
            if same or work.revision < revision:
                kept, copy = same or counted[0], "an earlier copy" if work.revision < revision else "a copy"
                renamed = "" if same else f", which has the name {brief(kept.name)}"
                raise GolfError(f"it is {copy} of {kept.file}{renamed}")
        except GolfError as error:
            yield SkippedFile(file, str(error))
            continue
        if theirs.to_text() != text:
            submission.notes.append("its copy of the assignment has other words, answers or help")
        for other in counted[:1]:
            submission.notes.append(f"the same work as {other.file}")
            other.notes.append(f"the same work as {file}")
        latest[work.id] = revision, [*counted, submission]
        yield submission


def _check_is_for(assignment: Assignment, theirs: Assignment) -> None:
    if theirs.title != assignment.title:
        raise GolfError(f"it is for another assignment: {brief(theirs.title)}, and not {brief(assignment.title)}")
    if theirs.key != assignment.key:
        raise GolfError(f"it is for another version of the assignment {brief(theirs.title)}, with other questions")


def _longest_records(records: Sequence[_Recorded], assignment: Assignment | None) -> Iterator[Submission | SkippedFile]:
    """A record has no id, so it is a copy if another has its players, its deal, and all of its moves."""
    counted: dict[object, list[tuple[str, list[str]]]] = {}
    for file, match in sorted(records, key=lambda each: -len(each.match.history)):
        moves = [f"{each.move} {each.card}" for each in match.history]
        alike = counted.setdefault((match.names, match.levels, match.seed, match.holes, match.rules, match.start), [])
        try:
            for other, theirs in alike:
                if theirs[: len(moves)] == moves:
                    raise GolfError(f"it is {'a copy' if theirs == moves else 'an earlier copy'} of {other}")
            yield Submission.of_match(match, file, assignment)
            alike.append((file, moves))
        except GolfError as error:
            yield SkippedFile(file, str(error))

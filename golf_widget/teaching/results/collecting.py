"""Collects a class's files into a report. It decides which files count, and counts each student once."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ...game import GolfError, Match
from ...game.errors import brief
from ...game.files import as_path, noting_inputs
from ...game.record import is_record
from ...game.skipped import gathering
from ..classroom.assignment import Assignment, as_assignment
from ..classroom.carrying import answered, carried, in_order, joined, own_edition
from ..classroom.work import HandIn, Work, is_hand_in, read_hand_in
from .files import File, Paths, SkippedFile, find_files
from .marking_copy import MarkingCopy, marking_copy
from .names import folded, is_respelling, is_short_for, mentions, words_of
from .report import ClassReport
from .roster import RosterSource, call_roll, read_roster
from .students import Submission


class _HandInFile(NamedTuple):
    file: str
    hand_in: HandIn


class _RecordFile(NamedTuple):
    file: str
    match: Match


def collect(
    source: Paths,
    assignment: Assignment | str | os.PathLike[str] | None = None,
    *,
    roster: RosterSource | None = None,
    progress: bool = True,
) -> ClassReport:
    """The hand-ins and match records in a folder, a zip or a list of paths are replayed and graded.

    Answers are marked by `assignment`, or else by the teacher's own file, or else by the copy in most hand-ins.
    With a `roster`, which is a list of names or a file of them, the report says who is missing.
    """
    with noting_inputs() as inputs:
        report = _collect(source, assignment, roster, progress)
    return replace(report, inputs=frozenset(inputs))


def _collect(
    source: Paths, assignment: Assignment | str | os.PathLike[str] | None, roster: RosterSource | None, progress: bool
) -> ClassReport:
    given = None if assignment is None else as_assignment(assignment)
    listed = [] if roster is None else read_roster(roster)
    found = [each if isinstance(each, SkippedFile) else _read(each) for each in find_files(source)]
    skipped = [each for each in found if isinstance(each, SkippedFile)]
    read = sorted((each for each in found if not isinstance(each, SkippedFile)), key=_precedence)
    handed = [each for each in read if isinstance(each, _HandInFile)]
    beside = [Path(os.path.abspath(as_path(source))).parent] if isinstance(source, str | os.PathLike) else []
    marking = marking_copy(given, [each.hand_in for each in handed], beside)
    chosen = marking.assignment if marking else None
    decided = [
        *(_each_students_work(handed, marking, listed) if marking else ()),
        *_longest_records([each for each in read if isinstance(each, _RecordFile)], chosen),
    ]
    skipped += [each for each in decided if isinstance(each, SkippedFile)]
    counted = [each for each in decided if isinstance(each, Submission)]
    report = ClassReport.graded(chosen, counted, sorted(skipped), progress, listed)
    return replace(report, marked_by=marking.named if marking else None)


def _read(file: File) -> _HandInFile | _RecordFile | SkippedFile:
    try:
        with gathering():
            if is_hand_in(file.text):
                return _HandInFile(file.name, read_hand_in(file.text))
            if is_record(file.text):
                return _RecordFile(file.name, Match.from_text(file.text))
    except GolfError as error:
        return SkippedFile(file.name, str(error))
    return SkippedFile(file.name, "it is neither a hand-in nor a match record")


def _precedence(read: _HandInFile | _RecordFile) -> tuple[int, int, int]:
    """Of equal copies, the one that is filed under its author's name counts, and then `a.golf` before `a (1).golf`."""
    names = [read.hand_in.work.name] if isinstance(read, _HandInFile) else read.match.names
    as_words, within_words = mentions(read.file, " ".join(names))
    return -as_words, -within_words, len(read.file)


def _each_students_work(
    handed: Sequence[_HandInFile], marking: MarkingCopy, roster: Sequence[str]
) -> Iterator[Submission | SkippedFile]:
    """Work has an id from its first moment, so its copies are known whatever they are named. They count together."""
    students: list[list[_HandInFile]] = []
    by_id: dict[str, list[list[_HandInFile]]] = {}
    for copy in sorted(handed, key=lambda each: -each.hand_in.work.revision):
        file, (theirs, work) = copy
        try:
            if theirs.to_text() not in marking.editions:
                raise GolfError(_other_assignment(theirs, marking.assignment))
            Submission.of_work(theirs, work)  # Its deals must replay.
        except GolfError as error:
            yield SkippedFile(file, str(error))
            continue
        alike = (copies for each in sorted(work.ids) for copies in by_id.get(each, ()))
        if not (same := next((copies for copies in alike if _is_copy(work, copies[0].hand_in.work, roster)), [])):
            students.append(same)
        same.append(copy)
        for each in work.ids:
            by_id.setdefault(each, []).append(same)
    first_with: dict[str, Submission] = {}
    for copies in _with_other_devices(students, marking.assignment, roster):
        (file, (_, work)), *others = copies
        try:
            submission = _submission(copies, marking)
        except GolfError as error:
            yield from (SkippedFile(each.file, str(error)) for each in copies)
            continue
        if (other := first_with.setdefault(work.id, submission)) is not submission:
            submission.notes.append(f"the same work as {other.file}")
            other.notes.append(f"the same work as {file}")
        yield submission
        yield from (SkippedFile(each.file, _why_not_apart(each.hand_in.work, work, file)) for each in others)


def _is_copy(work: Work, kept: Work, roster: Sequence[str]) -> bool:
    is_earlier = work.revision < kept.revision
    return folded(kept.name) == folded(work.name) or (is_earlier and _is_renamed(work.name, kept.name, roster))


def _why_not_apart(work: Work, kept: Work, file: str) -> str:
    if work.ids.isdisjoint(kept.ids):
        return f"it is the same student's work from another device, and is counted with {file}"
    renamed = "" if folded(kept.name) == folded(work.name) else f", which has the name {brief(kept.name)}"
    return f"it is {'an earlier copy' if work.revision < kept.revision else 'a copy'} of {file}{renamed}"


def _with_other_devices(
    students: Sequence[list[_HandInFile]], assignment: Assignment, roster: Sequence[str]
) -> Iterator[list[_HandInFile]]:
    """Work under one name is one student's if no answer is given twice, or if the roster has that name once."""

    def done(copies: list[_HandInFile]) -> set[tuple[int, int]]:
        works = [each.hand_in for each in copies]
        return answered(joined(works, own_edition(assignment, works)))

    def is_one_student(ours: list[_HandInFile], theirs: list[_HandInFile]) -> bool:
        name = ours[0].hand_in.work.name
        folders = {str(PurePosixPath(copies[0].file).parent) for copies in (ours, theirs)}
        if len(folders) > 1 and all(mentions(folder, name)[0] for folder in folders):
            return False  # A school's system has filed them under two people.
        if sum(is_short_for(name, each) for each in roster) > 1:
            return False
        return any(words_of(name) == words_of(each) for each in roster) or done(ours).isdisjoint(done(theirs))

    by_name: dict[str, list[list[_HandInFile]]] = {}
    for copies in students:
        namesakes = by_name.setdefault(folded(copies[0].hand_in.work.name), [])
        if same := next((each for each in namesakes if is_one_student(each, copies)), None):
            same += copies
        else:
            namesakes.append(copies)
    for namesakes in by_name.values():
        yield from namesakes


def _submission(copies: Sequence[_HandInFile], marking: MarkingCopy) -> Submission:
    """A student is marked on the cards and the puzzles that they were given."""
    (file, latest), works = copies[0], in_order(each.hand_in for each in copies)
    edition = own_edition(marking.assignment, works)
    work = joined(works, edition)
    work.name = latest.work.name
    submission = Submission.of_work(edition, work, file)
    if edition.parts != marking.assignment.parts:
        submission.notes.append("was given other cards or puzzles than the class, and is marked on those")
    if len(answered(carried(latest, edition))) < len(answered(latest.work)):
        submission.notes.append("also did work that this copy of the assignment does not ask for")
    if not marking.is_teachers and latest.assignment != edition:
        submission.notes.append("its copy of the assignment has other words, answers or help")
    if others := [each.file for each in copies if each.hand_in.work.ids.isdisjoint(latest.work.ids)]:
        submission.notes.append(f"includes the work in {', '.join(others)}")
    return submission


def _is_renamed(earlier: str, later: str, roster: Sequence[str]) -> bool:
    """One student has corrected their name. If the later name is somebody else's, the author's own work must count."""
    was, now = call_roll(roster, [earlier, later]).listed_as
    return not (was and now) and is_respelling(earlier, later)


def _other_assignment(theirs: Assignment, assignment: Assignment) -> str:
    if theirs.title == assignment.title:
        return f"it is for another assignment that is also called {brief(theirs.title)}"
    return f"it is for another assignment: {brief(theirs.title)}, and not {brief(assignment.title)}"


def _longest_records(
    records: Sequence[_RecordFile], assignment: Assignment | None
) -> Iterator[Submission | SkippedFile]:
    """A record has no id, so it is a copy if another has its players, its deal, and all of its moves."""
    counted: dict[object, list[tuple[str, list[str]]]] = {}
    for file, match in sorted(records, key=lambda each: -len(each.match.history)):
        moves = [f"{each.move} {each.card}" for each in match.history]
        alike = counted.setdefault((match.names, match.levels, match.seed, match.holes, match.rules, match.start), [])
        try:
            for other, theirs in alike:
                if theirs[: len(moves)] == moves:
                    raise GolfError(f"it is {'a copy' if theirs == moves else 'an earlier copy'} of {other}")
            yield from Submission.of_match(match, file, assignment)
            alike.append((file, moves))
        except GolfError as error:
            yield SkippedFile(file, str(error))

"""Chooses the copy of an assignment by which a class is marked: the teacher's own, wherever that can be found."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...game import GolfError
from ...game.files import noting_inputs
from ...game.skipped import gathering
from ..classroom.assignment import Assignment, as_assignment, from_entry
from ..classroom.register import Entry, read_entries
from ..classroom.work import HandIn

_MOST_FILES = 200
"""This many Markdown files are tried in each folder."""


class MarkingCopy(NamedTuple):
    assignment: Assignment
    """It has the cards and the puzzles that most of the class were given."""
    named: str
    """The report calls it this."""
    is_teachers: bool
    editions: frozenset[str]
    """These are the texts of the students' copies that are editions of it."""


def marking_copy(given: Assignment | None, handed: Sequence[HandIn], beside: Sequence[Path]) -> MarkingCopy | None:
    """With no assignment given, the one that most students did is looked for, also in the folders `beside`."""
    votes = _votes(handed)
    copies = list({each.to_text(): each for each in (*votes, *(each.assignment for each in handed))}.values())
    counts = Counter(each.to_text() for each in votes)
    if given:
        # A key that is kept in a file of its own has the title and not the id.
        by_title = [each for each in copies if given.is_titled and replace(each, ids=()).is_edition_of(given)]
        family = _family(given, copies) or (by_title and _family(by_title[0], copies))
    else:
        families = (_family(each, copies) for each in copies)
        family = max(families, key=lambda family: sum(counts[text] for text in _texts(family)), default=[])
    if not family:
        return MarkingCopy(given, _named(given), True, frozenset()) if given else None
    commonest = max(family, key=lambda each: counts[each.to_text()])
    if own := given or _teachers_file(family, beside):
        return MarkingCopy(own.drawn_as(commonest.parts), _named(own), True, _texts(family))
    if kept := next(_remembered(family), None):
        named = "the assignment as it was last opened on this computer, as its file could not be read"
        return MarkingCopy(kept.drawn_as(commonest.parts), named, True, _texts(family))
    named = "the copy of the assignment in most of the hand-ins, as its file was not found"
    return MarkingCopy(commonest, named, False, _texts(family))


def _votes(handed: Sequence[HandIn]) -> list[Assignment]:
    """Each student votes with their latest copy. The latest of all comes first, and wins a tie."""
    votes: dict[tuple[str, str], Assignment] = {}
    for assignment, work in sorted(handed, key=lambda each: -each.work.saved):
        votes.setdefault((work.id, assignment.key), assignment)
    return list(votes.values())


def _texts(copies: Sequence[Assignment]) -> frozenset[str]:
    return frozenset(each.to_text() for each in copies)


def _family(assignment: Assignment, copies: Sequence[Assignment]) -> list[Assignment]:
    """A later edition may know an id that an earlier one has and the assignment has not."""
    near = [each for each in copies if each is assignment or each.is_edition_of(assignment)]
    links = [each for each in near if each.ids]
    return [each for each in copies if any(each is one for one in near) or any(map(each.is_edition_of, links))]


def _ids(family: Sequence[Assignment]) -> set[str]:
    return {one for each in family for one in (each.key, *each.ids)}


def _entries(ids: set[str]) -> list[Entry]:
    return [entry for entry in read_entries() if ids.intersection(entry.ids)]


def _remembered(family: Sequence[Assignment]) -> Iterator[Assignment]:
    kept = (from_entry(entry.text) for entry in _entries(_ids(family)))
    return (each for each in kept if each and any(map(each.is_edition_of, family)))


def _teachers_file(family: Sequence[Assignment], beside: Sequence[Path]) -> Assignment | None:
    """Of the files that hold the assignment, the one that was last changed is taken."""
    ids = _ids(family)
    known = [Path(each) for entry in _entries(ids) for each in (entry.path, *entry.copies) if each]
    paths = list(known)
    for folder in (*(each.parent for each in known), Path(), *beside):
        with suppress(OSError):
            paths += sorted(Path(os.path.abspath(each)) for each in islice(folder.glob("*.md"), _MOST_FILES))
    found: dict[Path, tuple[bool, float]] = {}
    for path in filter(os.path.isfile, dict.fromkeys(paths)):
        read, changed = Context().run(_try, path)  # A file that is only tried is no input of the command.
        if read and any(map(read.is_edition_of, family)):
            found[path] = (not ids.isdisjoint(read.ids), changed)
    return as_assignment(max(found, key=found.__getitem__)) if found else None


def _try(path: Path) -> tuple[Assignment | None, float]:
    """The assignment comes with the time at which it or one of its lessons was last changed."""
    with suppress(GolfError, OSError), gathering(), noting_inputs() as inputs:
        return as_assignment(path, remember=False), max(map(os.path.getmtime, inputs))
    return None, 0


def _named(assignment: Assignment) -> str:
    """A report may be passed on, so it names the file and not its folder."""
    return assignment.path.name if assignment.path else "the assignment that was given"

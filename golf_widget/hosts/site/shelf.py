"""The assignments that a site holds, and what a new build does to them."""

import gzip
import json
import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from ...game import GolfError
from ...game.errors import brief
from ...game.skipped import gathering
from ...teaching.classroom.assignment import Assignment, as_assignment
from ...teaching.classroom.editions import Changes
from ...teaching.classroom.register import id_for

_LISTED = re.compile(rb"golf-files/assignments-[0-9a-f]{12}\.bin")


def named_assignments(paths: Iterable[Path]) -> dict[str, Assignment]:
    """Load each assignment under its file's stem, which is its name in a link."""
    named: dict[str, Assignment] = {}
    for path in dict.fromkeys(paths):
        if path.stem in named:
            raise GolfError(f"two files are named {path.stem}, and a link goes by the name: rename {path}")
        assignment = as_assignment(path)
        if twin := next((each.path for each in named.values() if each.is_edition_of(assignment)), None):
            raise GolfError(f"{path} and {twin.name} are copies of one assignment: leave one out, or retitle it")
        named[path.stem] = assignment
    return named


class Shelf:
    """A shelf starts with what the site's page holds. A renamed assignment also keeps its old name, for old links."""

    def __init__(self, page: Path) -> None:
        self.assignments: dict[str, Assignment] = {}
        self.set_aside: list[str] = []
        """Each line names something that students may have done, and that the new build no longer asks."""
        self.corrected: dict[str, str] = {}
        """Each assignment that takes over from an earlier edition has that edition's title here, under its name."""
        try:
            with gathering():
                for name, text in _texts(page).items():
                    self.assignments[name] = self._with_id(name, Assignment.from_text(text))
        except (OSError, EOFError, ValueError, zlib.error, GolfError) as error:
            self.set_aside.append(f"the assignments on the site, which cannot be read: {error}")

    def remove(self, name: str) -> None:
        """An assignment is named as in its link, or by its file."""
        found = self.assignments.get(name) or self.assignments.get(Path(name).stem)
        if not found:
            there = f"they are {', '.join(self.assignments)}" if self.assignments else "it has none"
            raise GolfError(f"the site has no assignment named {brief(name)}: {there}")
        self.assignments = {name: each for name, each in self.assignments.items() if each.key != found.key}

    def add(self, given: Mapping[str, Assignment]) -> None:
        """An assignment corrects the one that has its id, or else the one that has its name."""
        before = dict(self.assignments)
        ours = {name: self._with_id(name, each) for name, each in given.items()}
        by_id = {name: next(filter(each.is_edition_of, before.values()), None) for name, each in ours.items()}
        moved = {each.key for each in by_id.values() if each}
        for name, new in ours.items():
            old, namesake = by_id[name], before.get(name)
            if namesake and namesake.key not in moved:
                if not old and new.may_correct(namesake):
                    old = namesake
                elif [each.key for each in self.assignments.values()].count(namesake.key) == 1:
                    self.set_aside.append(f"{name}: all of {brief(namesake.title)}, as another takes its name")
            if old:
                new, self.corrected[name] = new.following(old), old.title
                self.set_aside += [f"{name}: {each}" for each in Changes(old.parts, new.parts).set_aside()]
                self.assignments |= {link: new for link, each in self.assignments.items() if each.key == old.key}
            self.assignments[name] = new

    def _with_id(self, name: str, assignment: Assignment) -> Assignment:
        """An assignment with no id gets the one that its file would."""
        if assignment.ids:
            return assignment
        is_taken = any(each.key == assignment.key for link, each in self.assignments.items() if link != name)
        is_own = assignment.is_titled and not is_taken
        return replace(assignment, ids=(assignment.key if is_own else id_for(f"{assignment.title} {name}"),))


def _texts(page: Path) -> dict[str, str]:
    if not page.is_file() or not (listed := _LISTED.search(page.read_bytes())):
        return {}
    texts: dict[str, str] = json.loads(gzip.decompress((page.parent / listed[0].decode()).read_bytes()))
    return texts

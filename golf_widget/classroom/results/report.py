"""`ClassReport`: who has finished, a ranking, the spread of answers, and what to teach next."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

from ...formats.files import write_file
from ...lessons import Lesson
from ..assignment import Assignment
from ..work import Work
from . import display
from .answers import Asked, Marker
from .files import SkippedFile
from .gradebook import to_csv
from .play import grade_matches
from .principles import ClassLeak, class_leaks, lesson_on
from .students import Student
from .submissions import Submission


@dataclass(frozen=True, repr=False)
class ClassReport:
    """In a notebook it shows as a page, with a button that makes the next lesson."""

    title: str
    students: tuple[Student, ...]
    """Best first."""
    questions: tuple[Asked, ...]
    skipped: list[SkippedFile]
    """(file, reason) for whatever was not counted."""
    same_deals: bool
    """Whether all had the same cards, without which their scores cannot be compared."""

    @classmethod
    def of(cls, assignment: Assignment, works: Iterable[Work]) -> ClassReport:
        """From work that is in memory, one for each student."""
        return cls.graded(assignment, [Submission.of_work(assignment, work) for work in works], [], progress=False)

    @classmethod
    def graded(
        cls, assignment: Assignment | None, counted: Sequence[Submission], skipped: list[SkippedFile], progress: bool
    ) -> ClassReport:
        matches = [(match, each.is_assigned) for each in counted for match in each.matches]
        graded, marker = iter(grade_matches(matches, progress)), Marker(assignment)
        names, students = Counter(each.name.casefold() for each in counted), []
        for number, each in enumerate(counted, 1):
            played, notes, label = list(islice(graded, len(each.matches))), list(each.notes), each.name
            if names[each.name.casefold()] > 1:
                label = f"{each.name} ({each.file or number})"
                notes.append("another student has this name")
            if any(match.has_odd_opponents for match in played):
                notes.append("the computer players made moves that they would not make, so the score is in doubt")
            marks = marker.mark(each.responses)
            students.append(Student(each.name, label, each.file, each.done, played, marks, marker.scored, tuple(notes)))
        students.sort(key=lambda each: (each.standing, each.label.casefold()))
        by_name = sorted(students, key=lambda each: each.label.casefold())
        questions = tuple(marker.spread([(each.label, each.marks) for each in by_name]))
        deals = {tuple((m.seed, m.levels, m.holes, m.rules) for m in each.matches) for each in counted}
        title = assignment.title if assignment else "The class's matches"
        return cls(title, tuple(students), questions, skipped, len(deals) <= 1)

    @cached_property
    def principles(self) -> tuple[ClassLeak, ...]:
        """Those that the class went against, in play or in its answers, costliest first."""
        return class_leaks(each.slips for each in self.students)

    def next_lesson(self) -> Lesson:
        """The three costliest principles, each with questions on the class's own positions. It names no student."""
        return lesson_on(self.principles, self.title)

    def to_rows(self) -> list[dict[str, Any]]:
        """A plain dict for each student, best first. Those who are level share a rank."""
        ranks: dict[object, int] = {}
        return [each.to_row(ranks.setdefault(each.standing, rank)) for rank, each in enumerate(self.students, 1)]

    def answer_rows(self) -> list[dict[str, Any]]:
        """A plain dict for each answer that was given."""
        return [
            {"name": student.name, "file": student.file, "question": asked.number, "prompt": asked.question.prompt}
            | {"answer": mark.text, "right": mark.right, "helped": mark.helped}
            for student in self.students
            for asked in self.questions
            if (mark := student.marks.get(asked.place))
        ]

    def to_csv(self, path: str | os.PathLike[str] | None = None) -> str:
        """The rows, with a column for each question's answer. With a path, it is also saved for a spreadsheet."""
        text = to_csv(self.to_rows(), self.students, self.questions)
        if path is not None:
            write_file(path, text.encode("utf-8-sig"))  # Without the mark, Excel misreads accents.
        return text

    def to_html(self) -> str:
        """One file with no script or request. The next lesson and the CSV download from it."""
        return display.as_page(self)

    def __repr__(self) -> str:
        return display.as_text(self)

    def _repr_html_(self) -> str:
        return display.as_html(self)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        from ...widget.class_widget import ClassWidget

        return ClassWidget(self)._repr_mimebundle_(**kwargs)

"""A class's report, as data, text and HTML: who has finished, a ranking, the answers, and what to teach next."""

from __future__ import annotations

import base64
import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from ...analysis.review.handicap import in_words
from ...analysis.vocabulary import helped
from ...game.files import Output, save_file
from ...support.display import ShownAsWidget
from ...support.markup import aligned, as_lines, render
from ..classroom.assignment import Assignment
from ..classroom.work import Work
from ..lessons import Lesson
from ..lessons.prose import option_html, to_html, to_plain
from .answers import Marker, QuestionResult
from .files import SkippedFile
from .gradebook import GRADEBOOK, gradebook
from .names import folded
from .play import grade_matches
from .principles import PRINCIPLES_SHOWN, ClassLeak, class_leaks, lesson_on
from .roster import call_roll
from .students import Student, Submission

_MOST_SHARES = 6
"""A question lists this many answers before the rarer wrong ones are merged."""
_MOST_NAMED = 10
"""The summary names those who have not finished, unless there are more than this."""
_GAVE_UP = "asked for the answer"


@dataclass(frozen=True, repr=False)
class ClassReport(ShownAsWidget):
    """A notebook shows a report as a page, with a button that makes the next lesson."""

    title: str
    students: tuple[Student, ...]
    """The best student comes first."""
    questions: tuple[QuestionResult, ...]
    skipped: list[SkippedFile]
    """Each file that was not counted is listed with the reason."""
    same_deals: bool
    """Scores can be compared only if every student had the same cards."""
    missing: list[str] = field(default_factory=list)
    """These names are on the roster, and no work was counted for them."""
    marked_by: str | None = None
    """The answers were marked by this copy of the assignment."""
    inputs: frozenset[Path] = field(default=frozenset(), compare=False)
    """The report was made from these files and folders, so it is never saved over them."""

    @classmethod
    def of(cls, assignment: Assignment, works: Iterable[Work]) -> ClassReport:
        """The report is made from work that is in memory, one `Work` for each student."""
        return cls.graded(assignment, [Submission.of_work(assignment, work) for work in works], [], progress=False)

    @classmethod
    def graded(
        cls,
        assignment: Assignment | None,
        counted: Sequence[Submission],
        skipped: list[SkippedFile],
        progress: bool,
        roster: Sequence[str] = (),
    ) -> ClassReport:
        matches = [(match, each.seat, each.is_assigned) for each in counted for match in each.matches]
        graded, marker = iter(grade_matches(matches, progress)), Marker(assignment)
        names, students = Counter(folded(each.name) for each in counted), []
        roll = call_roll(roster, [each.name for each in counted])
        for number, (each, listed) in enumerate(zip(counted, roll.listed_as, strict=True), 1):
            played, notes, label = list(islice(graded, len(each.matches))), list(each.notes), each.name
            if names[folded(each.name)] > 1:
                label = f"{each.name} ({each.file or number})"
                notes.append("another student has this name")
            if roster and folded(listed or "") != folded(each.name):
                notes.append(f"on the roster as {listed}" if listed else "not found on the roster")
            if any(match.has_odd_opponents for match in played):
                notes.append("the computer players made moves that they would not make, so the score is in doubt")
            marks = marker.mark(each.attempts, each.asked)
            students.append(
                Student(each.name, label, each.file, each.done, played, marks, marker.scored_questions, tuple(notes))
            )
        students.sort(key=lambda each: (each.standing, each.label.casefold()))
        by_name = sorted(students, key=lambda each: each.label.casefold())
        questions = tuple(marker.results([(each.label, each.marks) for each in by_name]))
        deals = {tuple((m.seed, m.levels, m.holes, m.rules) for m in each.matches) for each in counted}
        title = assignment.title if assignment else "The class's matches"
        return cls(title, tuple(students), questions, skipped, len(deals) <= 1, roll.missing)

    @cached_property
    def principles(self) -> tuple[ClassLeak, ...]:
        """The class went against these principles, in play or in its answers. The costliest comes first."""
        return class_leaks(each.slips for each in self.students)

    def next_lesson(self) -> Lesson:
        """The lesson asks about the three costliest principles, in the class's own positions. It names no student."""
        return lesson_on(self.principles, self.title)

    def to_rows(self) -> list[dict[str, Any]]:
        """Each student has a plain dict, best first. Those who are level share a rank."""
        ranks: dict[object, int] = {}
        return [each.to_row(ranks.setdefault(each.standing, rank)) for rank, each in enumerate(self.students, 1)]

    def answer_rows(self) -> list[dict[str, Any]]:
        """Each answer that was given has a plain dict."""
        return [
            {"name": student.name, "file": student.file, "question": asked.number, "prompt": asked.question.prompt}
            | {"answer": mark.text, "right": mark.right, "helped": mark.helped}
            for student in self.students
            for asked in self.questions
            if (mark := student.marks.get(asked.place))
        ]

    def to_csv(self, path: str | os.PathLike[str] | None = None, *, overwrite: bool = False) -> str:
        """The gradebook has the rows, each question's answer and mark, and who is missing. A path saves it too."""
        if path is not None:
            save_file(self.gradebook_output(path), overwrite=overwrite, inputs=self.inputs)
        return gradebook(self.to_rows(), self.students, self.questions, self.missing)

    def gradebook_output(self, path: str | os.PathLike[str]) -> Output:
        """The file has a byte order mark, without which Excel misreads accents."""
        return Output(path, self.to_csv().encode("utf-8-sig"), GRADEBOOK, is_empty=not self.students)

    def to_html(self) -> str:
        """The page is one file with no script or request. The next lesson and the CSV download from it."""
        files = {"next-lesson.md": self.next_lesson().to_text()} if self.principles else {}
        files["gradebook.csv"] = f"\ufeff{self.to_csv()}"
        downloads = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
        return render("teaching/results/page.html.j2", title=self.title, body=as_html(self, downloads=downloads)) + "\n"

    def __repr__(self) -> str:
        return _as_text(self)

    def _repr_html_(self) -> str:
        return as_html(self)


def _as_text(report: ClassReport) -> str:
    rows = report.to_rows()
    lines = [report.title, _summary(report, rows)]
    if rows:
        columns = _columns(rows)
        labels = (f"{row['rank']}. {each.label}" for row, each in zip(rows, report.students, strict=True))
        lines += ["", *aligned([["student", *columns], *zip(labels, *columns.values(), strict=True)])]
        lines += [f"- {each.label}: {note}" for each in report.students for note in each.notes]
    if report.principles:
        lines += ["", "Costliest principles"]
    for leak in report.principles[:PRINCIPLES_SHOWN]:
        example = leak.examples[0]
        lines += [f"{leak.principle.name}: {leak.summary}. {leak.principle.rule}"]
        lines += [f"    {line}" for line in (*example.position.to_text().splitlines(), example.text)]
    for asked in report.questions if rows else ():
        lines += ["", f"Question {asked.number}, {_headline(asked)}: {to_plain(asked.question.prompt)}"]
        lines += _answer_lines(asked)
    if report.skipped:
        lines += ["", "Not counted", *(f"- {file}: {reason}" for file, reason in report.skipped)]
    return as_lines(lines)


def as_html(report: ClassReport, parts: Sequence[str] = ("class", "answers"), downloads: Mapping[str, str] = {}) -> str:
    """A notebook asks for the two `parts` one at a time, and puts its buttons between them."""
    rows, by_reason = report.to_rows(), defaultdict[str, list[str]](list)
    for file, reason in report.skipped:
        by_reason[reason].append(file)
    return render(
        "teaching/results/report.html.j2",
        report=report,
        parts=parts,
        summary=_summary(report, rows),
        rows=rows,
        columns=_columns(rows),
        widest=max((row["handicap"] + row["handicap_error"] for row in rows if row["holes"]), default=0),
        leaks=report.principles[:PRINCIPLES_SHOWN],
        skipped=by_reason,
        downloads=downloads,
        gave_up=_GAVE_UP,
        most_shares=_MOST_SHARES,
        headline=_headline,
        to_html=to_html,
        option_html=option_html,
    )


def _summary(report: ClassReport, rows: Sequence[Mapping[str, Any]]) -> str:
    finished = sum(row["finished"] for row in rows)
    sentences = [f"{finished} of {len(rows)} finished." if rows else "No hand-in was found."]
    behind = [each.label for each in report.students if not all(each.done)]
    if 0 < len(behind) <= _MOST_NAMED:
        sentences.append(f"Not finished: {', '.join(behind)}.")
    if report.missing:
        between = "; " if any("," in name for name in report.missing) else ", "
        sentences.append(f"Missing: {between.join(report.missing)}.")
    if report.skipped:
        files = "1 file was" if len(report.skipped) == 1 else f"{len(report.skipped)} files were"
        sentences.append(f"{files} not counted.")
    if not report.same_deals:
        sentences.append("The deals differ, so compare handicaps and not scores.")
    if report.marked_by and rows:
        sentences.append(f"Marked by {report.marked_by}.")
    return " ".join(sentences)


def _columns(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[str]]:
    """The ranking has only the columns for which this class has figures."""
    columns = {}
    if any(row["holes"] for row in rows):
        columns["handicap"] = [in_words(row["handicap"], row["handicap_error"], row["holes"]) for row in rows]
        columns["luck"] = [helped(row["luck"], 0) if row["holes"] else "–" for row in rows]
        columns["score"] = [str(row["score"]) if row["holes"] else "–" for row in rows]
        columns["holes"] = [str(row["holes"]) for row in rows]
    if any(row["questions"] for row in rows):
        columns["right"] = [f"{row['right']} of {row['questions']}" for row in rows]
    if any(row["helped"] for row in rows):
        columns["helped"] = [str(row["helped"]) for row in rows]
    columns["finished"] = ["yes" if row["finished"] else _progress(row) for row in rows]
    return columns


def _progress(row: Mapping[str, Any]) -> str:
    return f"{row['parts_done']} of {row['parts']} parts" if row["parts"] > 1 else "no"


def _headline(asked: QuestionResult) -> str:
    return f"{asked.right} of {asked.answered} right" if asked.question.is_scored else f"{asked.answered} answered"


def _answer_lines(asked: QuestionResult) -> Iterator[str]:
    for share in asked.condensed(_MOST_SHARES):
        if asked.question.is_scored:
            yield f"{len(share.students):>6}  {share.answer or _GAVE_UP}{' (right)' if share.right else ''}"
        else:
            yield from (f"    {name}: {share.answer}" for name in share.students)

"""Writes a class's gradebook as CSV, with a row for each student and each question's mark and answer."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from ...game.files import FileKind
from ...support.spreadsheet import guarded
from .answers import QuestionResult
from .students import Student

GRADEBOOK = FileKind("a gradebook", re.compile(r"\W*name\W.*\bhandicap\b").match, re.compile(r"\n\S").search)
_DECIMAL = re.compile(r"(?:0|[1-9][0-9]{0,8})(?:\.[0-9]{1,9})?%?")
"""A spreadsheet loses nothing by taking such an answer for the number that it is."""


def gradebook(
    rows: Sequence[Mapping[str, object]],
    students: Sequence[Student],
    questions: Sequence[QuestionResult],
    missing: Sequence[str],
) -> str:
    """A student's marks add up to their `right`. Those who are `missing` come last, and have no marks."""
    scored = [each for each in questions if each.question.is_scored]
    headings = list(Student("", "", "", (), (), {}, 0, ()).to_row(0))  # An empty class has headings too.
    headings += [*(f"Q{each.number}" for each in questions), *(f"Q{each.number} mark" for each in scored)]
    text = io.StringIO()
    writer = csv.DictWriter(text, headings, restval=None, quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for row, student in zip(rows, students, strict=True):
        cells = {heading: _cell(value) for heading, value in row.items()}
        for each in questions:
            mark = student.marks.get(each.place)
            if mark and mark.text:
                cells[f"Q{each.number}"] = mark.text if _DECIMAL.fullmatch(mark.text) else guarded(mark.text)
            if each.question.is_scored:
                cells[f"Q{each.number} mark"] = int(bool(mark and mark.scores))
        writer.writerow(cells)
    writer.writerows(
        {"name": guarded(name), "finished": False, "notes": "missing: no work counted"} for name in missing
    )
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str):
        return guarded(value)
    # Adding 0.0 turns -0.0 into 0.0.
    return round(value, 2) + 0.0 if isinstance(value, float) else value

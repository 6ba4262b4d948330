"""A class's rows as CSV, in which a spreadsheet takes no name or answer for a formula or a date."""

import csv
import io
import re
from collections.abc import Mapping, Sequence

from .answers import Asked
from .students import Student

_COLUMNS = tuple(Student("", "", "", (), (), {}, 0, ()).to_row(0))
_NOT_TAKEN_AS_TEXT = re.compile(r"\s*(?:[-+=@\uff0b\uff0d\uff1d\uff20]|\d+ ?[-/] ?\d+)|[\t\r\n]")


def to_csv(rows: Sequence[Mapping[str, object]], students: Sequence[Student], questions: Sequence[Asked]) -> str:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow([*_COLUMNS, *(f"Q{each.number}" for each in questions)])
    for row, student in zip(rows, students, strict=True):
        answers = (mark.text if (mark := student.marks.get(each.place)) else None for each in questions)
        writer.writerow(map(_cell, [*row.values(), *answers]))
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, str) and _NOT_TAKEN_AS_TEXT.match(value):
        return f"'{value}"
    return round(value, 2) + 0.0 if isinstance(value, float) else value

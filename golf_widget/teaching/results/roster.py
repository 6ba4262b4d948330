"""A roster lists who should hand in. It is read from a list or a file, and says who is missing."""

from __future__ import annotations

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from ...game import GolfError
from ...game.errors import brief, located, printable
from ...game.files import as_path, read_file
from ...support.spreadsheet import unguarded
from .names import folded, is_short_for, words_of

MAX_NAMES = 2_000
MAX_ROSTER = 2_000_000
_LONGEST_NAME = 200
_ROWS_BEFORE_HEADINGS = 10

RosterSource = str | os.PathLike[str] | Iterable[str]

_WHOLE = re.compile(r"(students?|pupils?|learner)|(student|pupil|learner|full|display|sortable)?s?(full)?names?")
_GIVEN = re.compile(r"(student|pupil|legal)?(first|(first|given|fore)names?|vorname|prénom|nombre)")
_FAMILY = re.compile(r"(student|pupil|legal)?(last|(last|family|sur|nach)name|nom(defamille)?|apellidos?)")
_LIST_MARK = re.compile(r"^(?:[-*•]|\d{1,4}[.)])\s+")
_ADDRESS = re.compile(r"[<(]?[^\s<(]+@\S+\.\S+")
_NOT_PEOPLE = {"points possible", "student, test", "test student"}
"""Canvas adds these rows to a class."""
_NOT_TEXT = (".doc", ".docx", ".numbers", ".ods", ".odt", ".pages", ".pdf", ".rtf", ".xls", ".xlsx")


class RollCall(NamedTuple):
    listed_as: list[str | None]
    """Each student has their name on the roster, or None if it does not have them."""
    missing: list[str]


def call_roll(roster: Sequence[str], students: Sequence[str]) -> RollCall:
    """Each name on the roster stands for one student. A short form counts only if it could mean nobody else."""
    missing, listed_as = list(roster), list[str | None](None for _ in students)
    forms: list[Callable[[str], object]] = [folded, words_of]
    for form in forms:
        keys = list(map(form, missing))
        for at, key in enumerate(map(form, students)):
            if listed_as[at] is None and key in keys:
                listed_as[at] = missing.pop(keys.index(key))
                keys.remove(key)
    # A student who has handed in from two devices must not be taken for somebody else the second time.
    found = [words_of(each) for each in listed_as if each]
    for at, student in enumerate(students):
        if listed_as[at] is None and words_of(student) not in found:
            meant = {each for each in roster if is_short_for(student, each) or is_short_for(each, student)}
            if len(meant) == 1 and (name := meant.pop()) in missing:
                listed_as[at] = name
                missing.remove(name)
    return RollCall(listed_as, missing)


def read_roster(source: RosterSource) -> list[str]:
    """A roster is a list of names, or a file with a name on each line, or a table that was saved as CSV."""
    if isinstance(source, str | os.PathLike):
        if as_path(source).suffix.lower() in _NOT_TEXT:
            raise GolfError(f"the roster {source} is not plain text: save it as CSV, or as a name on each line")
        text = read_file(source, "roster", MAX_ROSTER)
        with located(source):
            return _checked(_names_in(text))
    if not isinstance(source, Iterable) or isinstance(source, bytes):
        raise GolfError(f"a roster is a list of names or a file's path, not {brief(source)}")
    names = list(islice(source, MAX_NAMES + 1))
    for name in names:
        if not isinstance(name, str):
            raise GolfError(f"a name on the roster must be text, not {brief(name)}")
    return _checked(names)


def _checked(written: Sequence[str]) -> list[str]:
    names = [printable(" ".join(each.split())).encode(errors="replace").decode() for each in written if each.strip()]
    if not names:
        raise GolfError("the roster has no names in it")
    if len(written) > MAX_NAMES:
        raise GolfError(f"the roster is too long: it may have at most {MAX_NAMES:,} names")
    if len(longest := max(names, key=len)) > _LONGEST_NAME:
        raise GolfError(f"{brief(longest)} on the roster is too long for a name")
    return names


def _names_in(text: str) -> list[str]:
    rows = _rows(text)
    for at, (_, headings) in enumerate(rows[:_ROWS_BEFORE_HEADINGS]):
        if columns := _name_columns(headings):
            names = (_name_under(columns, len(headings), *row) for row in rows[at + 1 :])
            return [name for name in names if name.casefold() not in _NOT_PEOPLE]
    if len(rows) == 1:
        return [_without_address(cell) for cell in rows[0][1]]
    return [_name_on_line(*row) for row in rows]


def _rows(text: str) -> list[tuple[int, list[str]]]:
    """Each row that holds anything comes with the number of its line."""
    text = re.sub(r"\Asep=.(?=[\r\n])", "", text.lstrip("\ufeff"))
    lines = text.splitlines()[: 2 * _ROWS_BEFORE_HEADINGS]
    delimiter = max("\t;,", key=lambda each: sum(each in line for line in lines))
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [(reader.line_num, [unguarded(cell).strip() for cell in row]) for row in reader]
    except csv.Error as error:
        raise GolfError(f"line {reader.line_num} cannot be read: {error}") from None
    return [(number, row) for number, row in rows if any(row)]


def _name_columns(row: Sequence[str]) -> list[int]:
    """A row of headings gives the columns that make up a name. Any other row gives none."""
    headings = [re.sub(r"[\W_]+", "", folded(cell)) for cell in row]
    whole, given, family = (
        [at for at, heading in enumerate(headings) if pattern.fullmatch(heading)][:1]
        for pattern in (_WHOLE, _GIVEN, _FAMILY)
    )
    if given and family:
        return given + family
    # In German, "Name" beside "Vorname" is the family name.
    return given + whole if "vorname" in headings else whole or given or family


def _name_under(columns: Sequence[int], width: int, number: int, row: Sequence[str]) -> str:
    if width == 1:
        return _name_on_line(number, row)
    if any(row[width:]):
        raise GolfError(f'line {number} has more cells than there are headings: quote a name such as "Lee, Ann"')
    if not (name := " ".join(row[at] for at in columns if at < len(row)).strip()):
        raise GolfError(f"line {number} has no name under the heading for names")
    return name


def _name_on_line(number: int, row: Sequence[str]) -> str:
    """With no headings, a name is what is left of a line without its addresses and numbers."""
    cells = [cell for each in row if (cell := _without_address(_LIST_MARK.sub("", each)))]
    if len(cells) > 1:
        cells = [cell for cell in cells if not re.search(r"\d|@", cell)]
    if not 1 <= len(cells) <= 2 or any("\n" in cell for cell in cells):
        raise GolfError(f"line {number} does not show which is the name: put the heading Name over that column")
    return ", ".join(cells)


def _without_address(cell: str) -> str:
    """An address that stands alone is kept, since some classes are known by nothing else."""
    return cell if len(cell) > _LONGEST_NAME else _ADDRESS.sub("", cell).strip() or cell

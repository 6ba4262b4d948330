"""Turns a lesson or an assignment that a spreadsheet has saved, in one column or several, back into lines."""

from __future__ import annotations

import re

from ...game import GolfError
from ...game.errors import brief
from ...game.labels import Keywords
from ...game.lines import on_line
from ...game.text import QUOTED_CELL, SEPARATORS, unquoted

_PART_WORDS = ("lesson", "puzzles", "deal", "help")
"""An assignment's labels may stand in a cell with no colon, as a lesson's may."""
_NAMES_THE_SEPARATOR = re.compile(rf"\Asep=[{SEPARATORS}]$", re.M)
_ONE_FENCE = re.compile(r"(?P<fence>`{3,9})(?:markdown|md|csv|tsv)(?P<text>\n.*)\n(?P=fence)", re.S)
_MARKS_ALONE = re.compile(r"[-*+>#\u2022 ]+|\d{1,3}[.)]")
_AFTER_FIRST_CELL = dict.fromkeys(("move", "instead", "right", "wrong"), ". ")
_OF_PROSE = ("question", "open", "hint")


def without_cells(text: str, keywords: Keywords) -> str:
    """Returns a line for each row of a spreadsheet. Any other text only loses a fence that holds all of it."""
    text = _NAMES_THE_SEPARATOR.sub("", _unfenced(text))
    for separator in (each for each in SEPARATORS if each in text or '"' in text):
        rows = _rows(text.removesuffix("\n") + "\n", separator)
        if len(rows) > 1 and _is_sheet(rows, separator, keywords):
            lines = []
            for number, row in enumerate(rows, 1):
                with on_line(number):
                    lines.append(_line([unquoted(cell) for cell in row], separator, keywords))
            return "\n".join([*lines, ""])
    return text


def _unfenced(text: str) -> str:
    """A text that is copied from a web page may come in one fence. The other lines keep their numbers."""
    found = _ONE_FENCE.fullmatch(text.rstrip())
    inner = found and re.search(rf"^{found['fence']}`*+(.*)", found["text"], re.M)
    return f"{found['text']}\n" if found and not (inner and not inner[1].strip()) else text


def _rows(text: str, separator: str) -> list[list[str]]:
    """Cells keep their quotes, which are evidence. A text that no spreadsheet would write has no rows."""
    cell = re.compile(rf'({QUOTED_CELL}|[^"{separator}\n]*+)([{separator}\n])')
    rows: list[list[str]] = [[]]
    at = 0
    while found := cell.match(text, at):
        rows[-1].append(found[1])
        rows += [[]] if found[2] == "\n" else []
        at = found.end()
    return rows[:-1] if at == len(text) else []


def _is_sheet(rows: list[list[str]], separator: str, keywords: Keywords) -> bool:
    """Prose has commas and quotes of its own, so a sheet needs a sign that no writer would have left."""
    if all(len(row) > 1 and not row[-1] for row in rows) or ['""'] in rows:
        return True
    is_even = len({len(row) for row in rows}) == 1
    has_gaps = is_even and any(not row[-1] for row in rows)
    # A writer may well put a tab after a label, and quotes round an option.
    is_typed = separator == "\t" and not has_gaps and not any('""' in cell for row in rows for cell in row)
    for first, *others in rows:
        words = unquoted(first)
        if first == words and not others:
            continue
        if (first != words or (is_even and not others[-1])) and _is_markup(words, keywords):
            return True
        if is_even and not is_typed and any(_is_known_label(cell, keywords) for cell in others):
            return True
        is_apart = others and not is_typed and not others[0].startswith(" ")
        if is_apart and _label(words, keywords) and (is_even or words.rstrip("*_").endswith(":")):
            return True
        if separator == "\t" and any(cell.startswith('"""') for cell in others):
            return True
    return False


def _is_markup(cell: str, keywords: Keywords) -> bool:
    return cell.startswith(("#", "```")) or keywords.exact(cell.lstrip("> ")) is not None


def _label(cell: str, keywords: Keywords) -> str:
    """Returns a cell that is a label and nothing more, with its colon, or else ""."""
    written = cell.strip() if ":" in cell else f"{cell.strip()}:"
    label = keywords.loose(written)
    is_known = label and (label.keyword or label.words.lower() in _PART_WORDS)
    return written if label and not label.rest and (is_known or ":" in cell) else ""


def _is_known_label(cell: str, keywords: Keywords) -> bool:
    return ":" in cell and not cell.startswith(" ") and bool(_label(cell.replace(":", ""), keywords))


def _line(row: list[str], separator: str, keywords: Keywords) -> str:
    """Cells after a label were typed apart. Any others were cut from one line, and get their separator back."""
    cells = [cell for cell in row if cell.strip()]
    if len(cells) > 1 and re.fullmatch(r"\d{1,3}", cells[0]) and _label(cells[1], keywords):
        cells[0] += "."
    while len(cells) > 1 and _MARKS_ALONE.fullmatch(cells[0]):
        cells[:2] = [f"{cells[0].rstrip()} {cells[1]}"]
    if len(cells) < 2 or not (written := _label(cells[0], keywords)):
        for cell in cells[1:]:
            if _is_known_label(cell, keywords):
                raise GolfError(f"put the label {brief(cell)} in the first cell of its row")
        return separator.replace("\t", " ").join(cells)
    keyword = label.keyword if (label := keywords.loose(written)) else ""
    first, *others = (cell.strip() for cell in cells[1:])
    between = " " if keyword in _OF_PROSE or keyword in _AFTER_FIRST_CELL else ", "
    rest = _AFTER_FIRST_CELL.get(keyword, between) + between.join(others) if others else ""
    return f"{written} {first}{rest}"

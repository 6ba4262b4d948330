"""Tidies typed text, whichever editor, word processor or spreadsheet it has been through.

Positions, records, deal codes, lessons and assignments all pass through `tidy`. It changes nothing that a reader can
see, so prose keeps its dashes and curly quotes. `plain` goes further, for a word that is to be understood.
"""

import re

from .errors import GolfError, NotationError, brief

_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_SPACES = "\u00a0\u2007\u2009\u202f\u3000"
_INVISIBLE = "\ufeff\u200b\u200e\u200f\u2060\x1a\0"
_SOFT_HYPHEN = "\u00ad"
_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"
_APOSTROPHES = "\u2018\u2019"

_TIDY = dict.fromkeys(_LINE_ENDS, "\n") | dict.fromkeys(_SPACES, " ") | dict.fromkeys(_INVISIBLE, "")
_UNTIDY = re.compile(f"[{''.join(_TIDY)}]")
_PLAIN = str.maketrans(
    dict.fromkeys(_DASHES, "-") | dict.fromkeys(_APOSTROPHES, "'") | dict.fromkeys(_INVISIBLE + _SOFT_HYPHEN, "")
)

SEPARATORS = ",;\t"
"""A spreadsheet saves one of these between its cells."""
QUOTED_CELL = r'"(?:[^"]|"")*+"'
_ROW = re.compile(
    r'(?!"[^"]*+"[\s,;]*+:)'  # Quotes before a colon belong to a name.
    r'(?="|.*?""")'
    rf'(?:(?:{QUOTED_CELL}|[^"{SEPARATORS}]*+)(?:[{SEPARATORS}]|\Z))++'
)


def check_size(text: object, what: str, limit: int) -> str:
    """Returns the text, unless it is no string or has more than `limit` bytes in UTF-8."""
    if not isinstance(text, str):
        raise NotationError(f"a {what} is text, not {brief(text)}")
    if len(text) > limit:
        raise NotationError(f"a {what} may be at most {limit:,} characters; this one has {len(text):,}")
    if len(text.encode(errors="replace")) > limit:
        raise NotationError(f"a {what} may be at most {limit:,} bytes")
    return text


def tidy(text: str) -> str:
    """Returns the text with one kind of line end, one kind of space, and no invisible marks."""
    return _UNTIDY.sub(lambda found: _TIDY[found[0]], text.replace("\r\n", "\n"))


def checked_whole(text: str, what: str) -> str:
    """Refuses text that no file could hold, as when an emoji has been cut in two."""
    if re.search("[\ud800-\udfff]", text):
        raise GolfError(f"{what} holds half of a character: it must be whole Unicode text")
    return text


def plain(text: str) -> str:
    """Returns the text with a keyboard's dashes and apostrophes, and no invisible marks."""
    return text if text.isascii() else text.translate(_PLAIN)


def words(text: str) -> list[str]:
    """Splits at spaces, commas and semicolons, and drops any double quotes."""
    return plain(text).replace('"', "").replace(",", " ").replace(";", " ").split()


def trimmed(line: str) -> str:
    """Takes the spaces, and a spreadsheet's empty cells, off both ends."""
    return line.strip().strip(SEPARATORS + " ").strip()


def unquote_row(line: str) -> str:
    """Takes the quotes off the cells of a spreadsheet's row. Any other line is left as it is."""
    if '"' in line and _ROW.fullmatch(line):
        return trimmed(re.sub(QUOTED_CELL, lambda cell: unquoted(cell[0]), line))
    return line


def unquoted(cell: str) -> str:
    return cell[1:-1].replace('""', '"') if cell.startswith('"') else cell

"""Plain text for a terminal, which no player's name can disturb."""

import re
from collections.abc import Iterable, Sequence

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def as_lines(lines: Iterable[str]) -> str:
    """The lines as one text, in which a player's name cannot start a line or steer a terminal."""
    return "\n".join(map(_printable, lines))


def aligned(rows: Iterable[Sequence[str]]) -> list[str]:
    """A table's lines: labels to the left in the first column, and figures to the right in the others."""
    cells = [[_printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join([label.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip() for label, *rest in cells]


def _printable(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)

"""Showing things outside a table: HTML and SVG from Jinja templates that escape every value, and plain text."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment

_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029]")


def render(template: str, /, **values: object) -> str:
    """Fill a template. It lies beside the code that owns it, and goes by its path: "game/picture.svg.j2"."""
    return _environment().get_template(template).render(values).strip()


def as_lines(lines: Iterable[str]) -> str:
    """Join the lines into one text, in which a player's name cannot start a line or steer a terminal."""
    return "\n".join(map(_printable, lines))


def aligned(rows: Iterable[Sequence[str]]) -> list[str]:
    """Lay out a table's lines, with labels to the left in the first column and figures to the right in the others."""
    cells = [[_printable(cell) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join([label.ljust(widths[0]), *map(str.rjust, rest, widths[1:])]).rstrip() for label, *rest in cells]


@cache
def _environment() -> Environment:
    """Jinja loads with the first document, and keeps each template once it has compiled it."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined

    return Environment(
        loader=FileSystemLoader(Path(__file__).parent.parent),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )


def _printable(text: str) -> str:
    return _CONTROL.sub(lambda found: repr(found[0])[1:-1], text)

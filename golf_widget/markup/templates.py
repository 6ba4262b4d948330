"""The one way to make HTML and SVG: a Jinja template, in which every value is escaped."""

from __future__ import annotations

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from jinja2 import Environment


def render(template: str, /, **values: object) -> str:
    """Fill a template. It lies beside the code that owns it, and goes by its path: "markup/picture.svg.j2"."""
    return _environment().get_template(template).render(values).strip()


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

"""How things are shown outside a table: HTML and SVG from templates, and plain text for a terminal."""

from .templates import render
from .text import aligned, as_lines

__all__ = ["aligned", "as_lines", "render"]

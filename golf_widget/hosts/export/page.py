"""A lesson's views are packed with the script that draws them, as a whole page or as a part of a notebook's."""

import base64
import gzip
import hashlib
from functools import cache
from pathlib import Path

import msgspec

from ...screens.export.stops import export_view
from ...support.markup import render
from ...teaching.lessons import Lesson
from ...teaching.lessons.handout.document import handout
from .key_positions import key_positions

_STATIC = Path(__file__).parent / "static"
_MOST_STOPS_IN_A_NOTEBOOK = 300
_MOST_SCORED_IN_A_NOTEBOOK = 16
"""A position takes some 40 ms to score and explain, and the kernel hears no click meanwhile."""


def whole_page(lesson: Lesson) -> str:
    """Write the handout with a script that shows the stepping page in its place."""
    script = _read("page.js")
    beside_it = Lesson(lesson.title, lesson.pages)  # As in a handout, a link starts from the file's own folder.
    return handout(
        lesson.title,
        lesson.pages,
        template="hosts/export/page.html.j2",
        script=script,
        digest=_in_base64(hashlib.sha256(script.encode()).digest()),
        style=_read("page.css"),
        view=_packed(export_view(beside_it)),
    )


def notebook_part(lesson: Lesson) -> str:
    """Write the key positions with a script that shows the stepping page in their place. All of it is kept small."""
    view = export_view(lesson, _MOST_STOPS_IN_A_NOTEBOOK, _MOST_SCORED_IN_A_NOTEBOOK)
    parts = {"bundle": _packed_bundle(), "loader": _read("loader.js")}
    return render("hosts/export/part.html.j2", still=key_positions(lesson), view=_packed(view), **parts)


@cache
def _read(name: str) -> str:
    return (_STATIC / name).read_text("utf-8").strip()


@cache
def _packed_bundle() -> str:
    return _packed({"script": _read("page.js"), "style": _read("page.css")})


def _packed(value: object) -> str:
    """Packing makes a view a tenth of the size, and leaves no character that HTML could act on."""
    return _in_base64(gzip.compress(msgspec.json.encode(value), mtime=0))


def _in_base64(content: bytes) -> str:
    return base64.b64encode(content).decode()

"""A hand's key positions with their comments, for a reader who gets no script and no style sheet, as on GitHub."""

import base64
import re
from collections.abc import Sequence
from itertools import groupby

from ...analysis.vocabulary import move_name
from ...game.picture import draw
from ...support.markup import render
from ...teaching.lessons import Lesson, Page
from ...teaching.lessons.prose import option_html, to_html, to_plain

_MOST, _FEWEST = 6, 4
"""These count positions, each of which costs a picture of some 6 kB."""
_MOST_PAGES_ON_ONE = 4


def key_positions(lesson: Lesson) -> str:
    """Show the lesson's opening prose, and then its most telling pages in their order."""
    pages = lesson.pages
    opening = [] if pages[0].position else [pages[0]]
    shown = [*opening, *most_telling(pages[len(opening) :])]
    return render(
        "hosts/export/key_positions.html.j2",
        title=lesson.title,
        pages=[(page, _picture(page, before)) for before, page in zip([Page(), *shown], shown, strict=False)],
        total=len(pages),
        folder=lesson.folder,
        move_name=move_name,
        to_html=to_html,
        to_plain=to_plain,
        option_html=option_html,
    )


def most_telling(pages: Sequence[Page]) -> list[Page]:
    """Choose the positions with most said of them. Too few are made up with even steps along the main line."""
    runs = [list(run) for _, run in groupby(pages, lambda page: page.position)]
    told = [[page for page in run if _weight(page)][:_MOST_PAGES_ON_ONE] for run in runs]
    by_weight = sorted(range(len(runs)), key=lambda at: -sum(map(_weight, told[at])))
    chosen = {at for at in by_weight[:_MOST] if told[at]}
    line = [at for at, run in enumerate(runs) if run[0].position and not run[0].depth]
    if line and len(chosen) < _FEWEST:
        chosen |= {line[step * (len(line) - 1) // (_FEWEST - 1)] for step in range(_FEWEST)}
    return [page for at in sorted(chosen) for page in told[at] or runs[at][:1]]


def _weight(page: Page) -> int:
    """A question, or a mark, an arrow or a glyph, counts as much as a sentence or two."""
    return len(page.text) + 150 * (bool(page.question) + bool(page.marks or page.arrows or any(page.glyphs)))


def _picture(page: Page, before: Page) -> str | None:
    """Draw a position as the `src` of an image, which outlasts a sanitizer where inline SVG does not."""
    if not page.position or (page.position == before.position and not (page.marks or page.arrows)):
        return None
    svg = re.sub(r">\n\s*<", "><", draw(page.position, page.marks, page.arrows, ended=page.ended))
    return "data:image/svg+xml;base64," + base64.b64encode(svg.encode()).decode()

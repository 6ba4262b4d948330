"""A lesson's pages as rows of the move list."""

from collections.abc import Container, Mapping, Sequence

from msgspec.structs import replace

from ...teaching.lessons import Page
from ...teaching.lessons.study import Outcome
from ..cursor.move_list import remark
from ..drawing.views import Line
from ..drawing.wording import decision_line
from .unanswered import sights
from .views import PageRow


class Contents:
    """Each row is drawn once, and is veiled for as long as it could give an answer away."""

    def __init__(self, pages: Sequence[Page]) -> None:
        self._pages = pages
        self._rows = [_row(at, page) for at, page in enumerate(pages)]
        self.blank = [PageRow(at, Line(""), page.depth) for at, page in enumerate(pages)]
        """These rows hold no page's words."""

    def label(self, at: int) -> str:
        """Name a page that has no moves, by its heading or its first words."""
        return self._rows[at].line.who or self._rows[at].remark

    def rows(self, outcomes: Mapping[int, Outcome], unanswered: Container[int]) -> list[PageRow]:
        rows = []
        for row, blank, sight in zip(self._rows, self.blank, sights(self._pages, unanswered), strict=True):
            if sight == "heading" and row.is_root:
                row = replace(blank, line=row.line, is_root=True, asks=row.asks)
            elif sight != "all":
                row = replace(blank, asks=row.asks, remark="" if row.asks else "After the question")
            rows.append(replace(row, outcome=outcomes.get(row.node)))
        return rows


def _row(at: int, page: Page) -> PageRow:
    """A page is listed by its heading, or else by the move that led to its node."""
    row = PageRow(at, Line(""), page.depth, asks=page.question is not None)
    row.remark = remark(page.shown(page.question.prompt) if page.question else page.shown_text)
    if page.heading:
        row.line, row.is_root = Line("", remark(page.heading)), True
    elif page.moves:
        row.line, row.glyph = decision_line(page.moves[-1]), page.glyphs[-1]
    elif not row.remark:
        row.remark = "A position"
    return row

"""An export steps through a lesson one move at a time, as a reader would, and keeps the view at every stop."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from msgspec import structs

from ...analysis import Analysis, Sweep
from ...analysis.prospects import prospects
from ...game import Decision, Position
from ...teaching.lessons import Lesson, Page
from ..cursor.move_list import remark
from ..cursor.views import MoveRow
from ..drawing.board import board_view, move_flights
from ..drawing.maps import MapView, OpenMap
from ..drawing.ranking import RankedMove, ranking_view
from ..drawing.views import Line, Step
from ..drawing.wording import decision_line
from ..lesson.open_lesson import OpenLesson
from ..lesson.views import PageView
from ..settings import Settings
from ..store import GuardedStore
from .keys import answer_key
from .views import ExportView, StopView


class _Stop(NamedTuple):
    """A stop is a `part` of the lesson's page `at`, with at most one of its moves."""

    at: int
    part: Page
    is_last_part: bool = True

    @property
    def move(self) -> Decision | None:
        return next(iter(self.part.moves), None)


def export_view(lesson: Lesson, most_stops: int | None = None, most_scored: int | None = None) -> ExportView:
    """Work out every view, within any limits.

    Past `most_stops` the side lines go, and then the end. Scores or a map of over `most_scored` positions are left out.
    """
    stops, ending = _cut([stop for at, page in enumerate(lesson.pages) for stop in _stops(at, page)], most_stops)
    analyses = _analyses(stops, most_scored)
    opened = OpenLesson(lesson)
    study = opened.view()
    asked: dict[Position | None, list[int]] = {}
    for number, (_, part, _) in enumerate(stops):
        if part.position and part.question and part.question.is_scored:
            asked.setdefault(part.position, []).append(number)
    views: list[StopView] = []
    for number, (before, stop) in enumerate(zip([_Stop(-1, Page()), *stops], stops, strict=False)):
        opened.go(stop.at)
        part, move = stop.part, stop.move
        judged = analyses.get(move.position) if move else None
        ahead = analyses.get(part.position) if part.position and not part.ended else None
        row = _row(number, stop, before, opened.contents.label(stop.at), judged)
        answers = [each for each in asked.get(move.position, []) if each < number] if move else []
        views.append(
            StopView(
                at=stop.at,
                page=_part_view(stop, structs.replace(opened.untried_page(0), map=None)),
                row=row,
                played=_played(move, judged) if move and judged else None,
                ranking=ranking_view(ahead, named=True) if ahead else None,
                key=answer_key(opened) if part.question else None,
                map=_map(part, most_scored),
                asked=asked.get(part.position, []),
                answers=[*answers, *views[-1].answers] if row.goes_on else answers,
            )
        )
    return ExportView(study, views, Settings(GuardedStore(False), {}).view(), ending)


def _stops(at: int, page: Page) -> Iterator[_Stop]:
    """A page's heading goes with its first move, and all the rest of it with its last."""
    for index, (move, glyph) in enumerate(zip(page.moves[:-1], page.glyphs, strict=False)):
        heading = "" if index else page.heading
        part = Page(heading, position=move.after, moves=(move,), glyphs=(glyph,), seat=page.seat, depth=page.depth)
        yield _Stop(at, part, is_last_part=False)
    heading = "" if len(page.moves) > 1 else page.heading
    yield _Stop(
        at, replace(page, heading=heading, text=page.shown_text, moves=page.moves[-1:], glyphs=page.glyphs[-1:])
    )


def _cut(stops: list[_Stop], most: int | None) -> tuple[list[_Stop], str]:
    """Return the stops that are kept, and what to say at the last of them."""
    if most is None or len(stops) <= most:
        return stops, "The end."
    kept = [stop for stop in stops if not stop.part.depth][:most]
    return kept, f"This copy has {len(kept)} of the {len(stops):,} steps."


def _analyses(stops: Sequence[_Stop], most: int | None) -> dict[Position, Analysis]:
    shown = [stop.part.position for stop in stops if stop.part.position and not stop.part.ended]
    left = [stop.move.position for stop in stops if stop.move]
    positions = list(dict.fromkeys(each for each in (*shown, *left) if each.legal_moves()))
    if most is not None and len(positions) > most:
        return {}
    return {position: found.analysis for position, found in zip(positions, prospects(positions), strict=True)}


def _map(page: Page, most: int | None) -> MapView | None:
    if not (page.position and page.map):
        return None
    shown = OpenMap(Sweep(page.position, page.map))
    if most is not None and len(shown.chart.cases) > most:
        return None
    while shown.work():
        pass
    return shown.view()


def _played(move: Decision, analysis: Analysis) -> RankedMove:
    return next(row for row in ranking_view(analysis, move.move, named=True).rows if row.played)


def _part_view(stop: _Stop, whole: PageView) -> PageView:
    """Cut a page's view down to one stop. The words wait for the page's last move."""
    if not (move := stop.move):
        return whole
    board = whole.steps[-1].board if stop.is_last_part else board_view(move.after, bottom=stop.part.seat)
    step = Step(0, move.move.kind, board, move_flights(move), Line(""), 0)
    view = structs.replace(whole, steps=[step], played=[decision_line(move)], glyphs=list(stop.part.glyphs))
    if stop.is_last_part:
        return view
    return structs.replace(view, html="", counted=[], choices=[], marks=[], arrows=[], question=None)


def _row(number: int, stop: _Stop, before: _Stop, label: str, analysis: Analysis | None) -> MoveRow:
    part, move, above = stop.part, stop.move, before.part
    row = MoveRow(number, Line(""), part.depth, opens=part.depth > above.depth, asks=part.question is not None)
    if not (move or number or part.heading or part.question) and part.position:
        return structs.replace(row, line=Line("The start"), is_root=True)
    if not move:
        line = Line(label.replace("{", "{\N{WORD JOINER}"))  # Braces in an author's words are not a card.
        return structs.replace(row, line=line, is_root=bool(part.heading) or not number)
    follows = part.depth == above.depth and move.position == above.position
    verdict = analysis.verdict(move.move) if analysis else None
    return structs.replace(
        row,
        line=decision_line(move),
        opens=row.opens or (0 < part.depth == above.depth and not follows),
        goes_on=bool(follows and before.move and before.move.seat == move.seat),
        grade=verdict.grade if verdict else None,
        loss=verdict.figure if verdict and not verdict.right else "",
        glyph=part.glyphs[0],
        remark=remark(part.heading or part.text),
    )

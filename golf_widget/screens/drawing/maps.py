"""A map as the browser draws it: the one picture, with words for each of its cells."""

from collections.abc import Iterator

from msgspec import Struct

from ...analysis import sweep_picture
from ...analysis.sweep_picture import CELL, LEFT, TOP, place_words
from ...analysis.sweeps import Cell, Sweep
from ...analysis.vocabulary import card_name, move_name
from ...game import GolfError, Position
from ...game.errors import brief
from ...game.varying import Ranks, card_at
from .ranking import card_line
from .views import Line

_REASONS_A_SLICE = 26


class MapCell(Struct):
    """A cell's `case` names its cards, and `verdict` its best move. The coach's `reason` comes last of all."""

    ranks: list[str]
    case: Line
    verdict: Line
    reason: Line | None
    is_possible: bool


class MapView(Struct):
    """`picture` and `table` are SVG. The first cell's corner and side are given as shares of the picture's width."""

    title: str
    picture: str
    table: str
    left: float
    top: float
    side: float
    rows: list[list[MapCell]]
    chosen: list[str]
    """A reader starts at the cell with these ranks: the one that was last opened, or else the position's own."""
    done: int
    """This count grows with every slice of work, until the map `is_finished`."""
    is_finished: bool


class OpenMap:
    """A map is on show. Its cells are worked out a slice at a time, and then their reasons are."""

    def __init__(self, chart: Sweep) -> None:
        self.chart = chart
        self._reasons: dict[Ranks, Line] = {}
        own = sweep_picture.own_case(chart.position, chart.places)
        self._chosen = own if own in chart.cases else next(iter(chart.cases))
        labels = ["varies across", "varies down"] if len(chart.places) == 2 else ["varies"]
        self._table = chart.position.to_svg(dict(zip(chart.places, labels, strict=True)))
        self._view: MapView | None = None

    def work(self) -> bool:
        """Do one slice of work, which needs no lock, and say whether there was any."""
        if self.chart.fill_some():
            return True
        some = [ranks for ranks in self.chart.cells if ranks not in self._reasons][:_REASONS_A_SLICE]
        self._reasons = self._reasons | {ranks: card_line(self.chart.cells[ranks].reason().text) for ranks in some}
        return bool(some)

    def slices(self) -> Iterator[bool]:
        return iter(self.work, False)

    def choose(self, ranks: list[str]) -> Position:
        """Return a cell's position, and remember the cell for when the reader comes back."""
        if (case := tuple(ranks)) not in self.chart.cases:
            cause = self.chart.impossible.get(case, "it is not on this map")
            raise GolfError(f"{brief(' and '.join(ranks))} cannot be opened: {cause}")
        self._chosen, self._view = case, None
        return self.chart.cases[case]

    def view(self) -> MapView:
        chart, reasons, cells = self.chart, self._reasons, self.chart.cells
        if self._view is None or self._view.done != len(cells) + len(reasons):
            width = sweep_picture.width_of(chart.ranks)
            grid = sweep_picture.grid_of(chart.ranks, len(chart.places))
            self._view = MapView(
                title=sweep_picture.title(chart.position, chart.places),
                picture=chart.svg_so_far(),
                table=self._table,
                left=LEFT / width,
                top=TOP / width,
                side=CELL / width,
                rows=[[self._cell(case, cells.get(case), reasons.get(case)) for case in row] for row in grid],
                chosen=list(self._chosen),
                done=len(cells) + len(reasons),
                is_finished=len(reasons) == len(chart.cases),
            )
        return self._view

    def _cell(self, ranks: Ranks, cell: Cell | None, reason: Line | None) -> MapCell:
        chart, position = self.chart, self.chart.cases.get(ranks)
        cards = [card_name(card) for place in chart.places if position and (card := card_at(position, place))] or ranks
        parts = (f"{place_words(chart.position, at)} is {card}" for at, card in zip(chart.places, cards, strict=True))
        if position is None:
            verdict = f"Impossible: {chart.impossible[ranks]}."
        else:
            verdict = _verdict(cell) if cell else "Expert is still thinking."
        return MapCell(list(ranks), card_line(f"If {' and '.join(parts)}"), card_line(verdict), reason, bool(position))


def _verdict(cell: Cell) -> str:
    best = move_name(cell.position, cell.best)
    if cell.runner_up is None:
        return f"{best}. Every move does the same."
    other = move_name(cell.position, cell.runner_up.move)
    if cell.tied:
        return f"{best}. “{other}” is as good."
    return f"{best}. “{other}” loses {cell.analysis.verdict(cell.runner_up.move).amount}."

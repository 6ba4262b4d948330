"""`sweep` maps a family of positions: the best move for every rank in one place, or for every pair in two."""

from __future__ import annotations

import threading
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import Any

from ..evaluation.batch.positions import PositionBatch
from ..game import GolfError, ImpossiblePositionError, Move, Position
from ..game.cards import CardName, read_card
from ..game.errors import brief
from ..game.places import Place
from ..game.position import as_position
from ..game.varying import Ranks, checked_varied, ranks_of, varied, write_varied
from ..support.display import ShownAsWidget
from ..support.markup import aligned, as_lines
from .analyzing import analyze_together
from .move_table import Analysis
from .reasons import Reason
from .rows import Row
from .sweep_picture import Shade, draw, title

_SLICE = 26
"""This many cases are searched together. Slices are always cut alike, so the figures are always the same."""


@dataclass(frozen=True)
class Cell:
    """A cell is one case of a map, with the analysis of its position."""

    analysis: Analysis

    @property
    def position(self) -> Position:
        return self.analysis.position

    @property
    def best(self) -> Move:
        return self.analysis.best.move

    @cached_property
    def runner_up(self) -> Row | None:
        """This is the best move that has another effect. The two places of an empty column have the same."""
        best = _effect(self.position, self.best)
        return next((row for row in self.analysis.moves[1:] if _effect(self.position, row.move) != best), None)

    @property
    def lead(self) -> float:
        """The runner-up has this cost, in points."""
        return self.runner_up.cost if self.runner_up else 0.0

    @property
    def tied(self) -> bool:
        """The runner-up cannot be told from the best move."""
        return bool(self.runner_up and self.runner_up.tied)

    def reason(self) -> Reason:
        """Say why the best move is best. The coach works on a copy, as its workings are too large to keep."""
        return replace(self.analysis, moves=tuple(map(replace, self.analysis.moves))).reason()


class Sweep(ShownAsWidget):
    """A sweep is a map of best moves. Its first place runs across, and any second one down.

    The cases are analysed when they are first shown or read. `chart["9", "K"]` is a `Cell`, or None if impossible.
    """

    def __init__(self, position: Position, places: tuple[Place, ...], headings: tuple[str, ...] = ()) -> None:
        self.position, self.places, self.ranks = position, places, ranks_of(position)
        self._headings = headings or tuple(write_varied(place, position) for place in places)
        self.cases: dict[Ranks, Position] = {}
        """Each possible case has its position."""
        self.impossible: dict[Ranks, str] = {}
        """Each other case has its cause."""
        self.cells: dict[Ranks, Cell] = {}
        """These cases have been analysed so far. The dict is replaced as it grows, so any thread may read it."""
        self._filling = threading.Lock()
        for ranks in product(self.ranks, repeat=len(places)):
            try:
                self.cases[ranks] = varied(position, places, ranks)
            except ImpossiblePositionError as error:
                self.impossible[ranks] = str(error)

    def fill_some(self) -> bool:
        """Analyse the next few cases, row by row, and say whether there were any."""
        with self._filling:
            waiting = (ranks for ranks in self.cases if ranks not in self.cells)
            some = sorted(waiting, key=lambda ranks: self.ranks.index(ranks[-1]))[:_SLICE]
            found = analyze_together([self.cases[ranks] for ranks in some])
            self.cells = self.cells | dict(zip(some, map(Cell, found), strict=True))
            return bool(some)

    def filled(self) -> Sweep:
        while self.fill_some():
            pass
        return self

    def __getitem__(self, ranks: CardName | tuple[CardName, ...]) -> Cell | None:
        given = ranks if type(ranks) is tuple else (ranks,)
        case = tuple(read_card(str(each))[0] for each in given)
        if case not in self.cases and case not in self.impossible:
            wanted = " and ".join(self._headings)
            raise GolfError(f"{brief(ranks)} is not a case of this map: give a rank of this deck for {wanted}")
        return self.filled().cells.get(case)

    def to_rows(self) -> list[dict[str, Any]]:
        """Return a plain dict for each possible case, with the rank in each place, the best move and its lead."""
        cells = self.filled().cells
        return [
            dict(zip(self._headings, ranks, strict=True)) | {"best": str(cells[ranks].best), "lead": cells[ranks].lead}
            for ranks in self.cases
        ]

    def to_svg(self) -> str:
        """Draw the whole map, with its key."""
        return self.filled().svg_so_far()

    def svg_so_far(self) -> str:
        shades = {ranks: Shade(cell.best, cell.lead, cell.tied) for ranks, cell in self.cells.items()}
        return draw(self.position, self.places, self.cases, shades)

    def _ipython_display_(self) -> None:
        ShownAsWidget.widget_for(self).show_as_it_fills()

    def __repr__(self) -> str:
        cells = self.filled().cells

        def entry(*ranks: str) -> str:
            cell = cells.get(ranks)
            return "-" if cell is None else str(cell.best).replace(" ", "") + "=" * cell.tied

        if len(self.places) == 1:
            rows = [[rank, entry(rank)] for rank in self.ranks]
        else:
            rows = [["", *self.ranks], *([down, *(entry(each, down) for each in self.ranks)] for down in self.ranks)]
        return as_lines([title(self.position, self.places), *aligned(rows), "= is a tie, and - is impossible."])


def _effect(position: Position, move: Move) -> int | str:
    """Moves that do the same thing get the same value. To swap a drawn card for one of its rank is to discard it."""
    if move.slot is None:
        return move.kind
    replaced = position.layouts[position.turn][move.slot - 1]
    if replaced and position.drawn and replaced.rank == position.drawn.rank:
        return "discard"
    return int(PositionBatch.of([position]).first_alike()[0, move.slot - 1])


def sweep(position: Position | str, *places: str | tuple[int, int]) -> Sweep:
    """Map the best move for every rank in one or two places: "drawn", "pile", or a card such as "Ann 1".

    A face-down card is turned up as each rank. A rank whose cards are all somewhere else is impossible.
    """
    position = as_position(position)
    found = checked_varied(places, position, position.turn)
    given = zip(places, found, strict=True)
    return Sweep(
        position, found, tuple(own if isinstance(own, str) else write_varied(at, position) for own, at in given)
    )

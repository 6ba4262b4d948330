"""The default analysis against long play-outs: on frozen references, and on a fresh hunt."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from ....analysis import Analysis, Row, analyze
from ....analysis.grades import THRESHOLDS
from ....evaluation import weights
from ....evaluation.evaluator import Evaluator
from ....evaluation.network.archives import WeightsError
from ....evaluation.network.kinds import NetworkKind
from ....game import Position
from ....game.shapes import SHAPES
from .. import positions, references
from ..figures import Figure, scaled
from ..references import BRUTE_FORCE, NEAR, GradedMove, Reference, least_sure, long_look, most_suspect

_ROW = {"2 players": 0.06, "3 players": 0.11, "4 players": 0.12, "House rules": 0.2} | dict.fromkeys(
    positions.GAME_TABLES, 0.35
)
_MARGIN = {"2 players": 0.1, "4 players": 0.17}
_WORST_ROW = {"Odd layouts": 0.5, "Short stocks": 0.8}
_NEAR_ROWS_ERROR = {"2 players": 0.25, "3 players": None, "4 players": 0.4}

_LOOKED_AT_FOR_TIES = 200

HUNT = 2000
_FIRST_HUNTED = 1_000_000
"""No reference comes from a seed as high as this."""
_LOOKED_DEEPER, _PLAYED_OUT, _PLAYOUTS = 1 / 5, 1 / 100, 1000
_MEAN_OF_95 = math.sqrt(2 / math.pi) / 1.96
"""A normal error's mean size is this share of its 95% half-width."""


class Graded(NamedTuple):
    analysis: Analysis
    reference: Reference

    @property
    def rows(self) -> list[tuple[Row, GradedMove]]:
        return [(row, self.reference.moves[str(row.move)]) for row in self.analysis.moves]

    @property
    def top(self) -> GradedMove:
        return self.rows[0][1]


def measure(
    effort: float, networks: Path | None = None, depth: int | None = None, hunt: int = HUNT
) -> Iterator[Figure]:
    """`networks` is a weights file, or a folder of them, to measure in place of the shipped ones."""
    given = None if networks is None else _load(networks)
    for kind, frozen in references.load().items():
        some = {Position.from_text(each.position): each for each in frozen[: scaled(len(frozen), effort)]}
        if graded := [Graded(each, some[each.position]) for each in _analyses(some, depth, given)]:
            yield from _titled(kind, figures(kind, graded), graded)
        if forced := [each for each in graded if each.reference.evaluator == BRUTE_FORCE]:
            yield from _titled(f"{kind} by brute force", figures(kind, forced), forced)
    yield from _costly_ties(scaled(_LOOKED_AT_FOR_TIES, effort), depth, given)
    if hunt:
        yield from _fresh_hunt(scaled(hunt, effort), depth, given)


def _titled(title: str, found: Iterable[Figure], graded: list[Graded]) -> Iterator[Figure]:
    return (replace(each, name=f"{title} ({len(graded)}): {each.name}") for each in found)


def figures(kind: str, graded: list[Graded]) -> Iterator[Figure]:
    rows = [pair for each in graded for pair in each.rows]
    row_error = fmean(abs(row.loss - true.loss) for row, true in rows)
    margin_error = fmean(abs(max(row.margin for row in each.analysis.moves) - each.reference.margin) for each in graded)
    yield Figure("mean error of a row", row_error, "points", at_most=_ROW.get(kind))
    yield Figure("the same of the reference", _MEAN_OF_95 * fmean(true.error for _, true in rows), "points")
    yield Figure("mean error of the best margin", margin_error, "points", at_most=_MARGIN.get(kind))
    own_error = _MEAN_OF_95 * fmean(each.reference.margin_error for each in graded)
    yield Figure("the same of the reference", own_error, "points")
    if kind in _WORST_ROW:
        worst = (max(abs(row.loss - true.loss) for row, true in each.rows if true.loss < NEAR) for each in graded)
        yield Figure("mean error of the worst near row", fmean(worst), "points", at_most=_WORST_ROW[kind])
        wrong = 20 * fmean(each.top.loss > 1 for each in graded)
        yield Figure("top move loses over 1 point", wrong, "of 20", at_most=1 if kind == "Short stocks" else None)
    if graded[0].analysis.position.is_last_hole:
        off = fmean(abs((row.match_win or 0) - (true.match_win or 0)) for row, true in rows)
        lost = [max(true.match_win or 0 for _, true in each.rows) - (each.top.match_win or 0) for each in graded]
        yield Figure("mean error of a match chance", 100 * off, "%")
        yield Figure("most chance that a top move gives up", 100 * max(lost), "%")
    if inexact := [(row, true) for row, true in rows if row.error]:
        yield Figure("rows within their error", _percent_within(inexact), "%", at_least=90, at_most=98)
    if kind in _NEAR_ROWS_ERROR and (near := [(row, true) for row, true in inexact if row.loss < NEAR]):
        stated = median(row.error for row, _ in near)
        yield Figure("mean error of a near row", fmean(abs(row.loss - true.loss) for row, true in near), "points")
        yield Figure("median `error` of a near row", stated, "points", at_most=_NEAR_ROWS_ERROR[kind])
        yield Figure("near rows within their error", _percent_within(near), "%", at_least=93)


def _percent_within(rows: list[tuple[Row, GradedMove]]) -> float:
    """The reference is an estimate too, so its error is allowed for."""
    return 100 * fmean(abs(row.loss - true.loss) <= math.hypot(row.error, true.error) for row, true in rows)


def _costly_ties(count: int, depth: int | None, given: dict[NetworkKind, Evaluator] | None) -> Iterator[Figure]:
    """A tie is costly if it loses enough to be graded worse than fine. That takes no reference to see."""
    if analyses := _analyses((positions.ordinary(4, seed) for seed in range(count)), depth, given):
        costly = [any(row.tied and row.loss >= THRESHOLDS["fine"] for row in each.moves) for each in analyses]
        name = f"Ties ({len(analyses)}): four-player positions with a tie that loses half a point"
        yield Figure(name, 100 * fmean(costly), "%", at_most=3)


def _fresh_hunt(count: int, depth: int | None, given: dict[NetworkKind, Evaluator] | None) -> Iterator[Figure]:
    """Every position is analysed, the least sure are looked at deeper, and the most suspect are played out."""
    makers = (positions.odd_layout, positions.short_stock, positions.odd_layout, _from_play)
    hunted = [makers[number % len(makers)](_FIRST_HUNTED + number) for number in range(count)]
    if not (analyses := _analyses(hunted, depth, given)):
        return
    suspects = most_suspect(least_sure(analyses, scaled(count, _LOOKED_DEEPER)), scaled(count, _PLAYED_OUT))
    tops = [long_look(each, _PLAYOUTS).moves[str(each.best.move)] for each in suspects]
    worst = max(tops, key=lambda move: move.loss)
    yield Figure(f"Fresh hunt ({len(analyses):,}): worst loss of a top move", worst.loss, "points", at_most=1.5)
    yield Figure("Fresh hunt: the 95% error of that loss", worst.error, "points")


def _from_play(seed: int) -> Position:
    return positions.ordinary(2 + seed % 3, seed)


def _load(networks: Path) -> dict[NetworkKind, Evaluator]:
    """Load the networks, under the kind of table that each is for."""
    found: dict[NetworkKind, Evaluator] = {}
    errors = []
    classic = [NetworkKind(seats, house) for seats, house in product((2, 3, 4), (False, True))]
    for kind in classic + [NetworkKind(seats, layout=layout) for seats, layout in product(range(2, 7), SHAPES)]:
        path = networks / f"{kind.name}.npz" if networks.is_dir() else networks
        try:
            found[kind] = weights.load(kind.seats, path, kind.house, kind.layout)
        except WeightsError as error:
            errors.append(error)
    if not found:
        raise errors[0]
    return found


def _analyses(
    some: Iterable[Position], depth: int | None, given: dict[NetworkKind, Evaluator] | None
) -> list[Analysis]:
    """Positions that none of the given networks is for are left out."""
    tables = {each: NetworkKind.of(each.rules, len(each.names)) for each in some}
    return [
        analyze(each, depth=depth, evaluator=given[table] if given else None)
        for each, table in tables.items()
        if not given or table in given
    ]

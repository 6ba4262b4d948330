"""What positions are worth to every seat, as a line of play is followed from one to the next."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

from ..evaluation.batch.arrays import margins
from ..evaluation.search.values import SCORE, values_together
from ..evaluation.weights import evaluator_for
from ..game import Card, Layout, Move, Position, Rules, column_points, columns, margin
from ..game.arrangement import count_face_down
from ..game.chance import filled_layouts
from .analyzing import quick_analysis
from .move_table import Analysis

_DEALS = 200
"""A bonus or a penalty that hangs on face-down cards is averaged over this many deals of them."""


@dataclass(frozen=True)
class Prospect:
    """A prospect is a position's analysis, with each seat's margin. Once play has stopped the analysis has no moves."""

    analysis: Analysis
    margins: tuple[float, ...]
    """The seats expect these margins with best play."""
    after: Mapping[Move, tuple[float, ...]]
    """They expect these after each move, before any card that it shows is known."""


def prospects(positions: Iterable[Position]) -> list[Prospect]:
    """Work out each position's prospect. Those with the same table size and rules share their searches."""
    given = list(positions)
    tables: dict[tuple[int, Rules], list[Position]] = {}
    for each in dict.fromkeys(each for each in given if each.legal_moves()):
        tables.setdefault((len(each.names), each.rules), []).append(each)
    done = {}
    for some in tables.values():
        for position, found in zip(some, values_together(some, evaluator_for(some[0])), strict=True):
            analysis = quick_analysis(found)
            by_move = map(tuple, margins(found.values[:, SCORE]).tolist())
            after = dict(zip(position.legal_moves(), by_move, strict=True))
            done[position] = Prospect(analysis, after[analysis.best.move], after)
    return [done[each] if each.legal_moves() else _at_the_end(each) for each in given]


def _at_the_end(position: Position) -> Prospect:
    pool, rules = Counter(card.rank for card in position.unseen), position.rules
    scores = [sum(_expected_points(column, pool, rules) for column in columns(each)) for each in position.layouts]
    scores = [score + extra for score, extra in zip(scores, _expected_extras(position), strict=True)]
    return Prospect(Analysis(position, ()), tuple(margin(scores, seat) for seat in range(len(scores))), {})


def _expected_points(column: Layout, pool: Counter[str], rules: Rules) -> float:
    """Average a column's points over every way of turning its face-down cards up."""
    if None not in column:
        return column_points(column, rules)
    at, is_last = column.index(None), column.count(None) == 1
    filled = {rank: (*column[:at], Card(rank, ""), *column[at + 1 :]) for rank in pool}
    points = (_expected_points(filled[rank], pool if is_last else pool - Counter([rank]), rules) for rank in pool)
    return fmean(points, list(pool.values()))


def _expected_extras(position: Position) -> Sequence[float]:
    """Return what house rules are expected to add to each seat's columns."""
    rules, unseen, dealer = position.rules, position.unseen, random.Random(0)
    if not (rules.four_of_a_kind or rules.rows_cancel or rules.going_out_penalty):
        return [0.0] * len(position.names)
    extras = []
    for _ in range(1 if position.is_over else _DEALS):
        layouts = filled_layouts(position, dealer.sample(unseen, count_face_down(position)))
        plain = (sum(column_points(column, rules) for column in columns(layout)) for layout in layouts)
        scores = position._with(layouts=layouts).showing
        extras.append([score - points for score, points in zip(scores, plain, strict=True)])
    return [fmean(by_deal) for by_deal in zip(*extras, strict=True)]

"""Whether the network's forecasts come true, at every turn of some self-play."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import click
import numpy as np

from ... import Match
from ...evaluation import weights
from ...evaluation.batch.arrays import DOWN, Flags, Floats, Ints, as_seen_by, back_from, column_codes, shown_points
from ...evaluation.batch.positions import PositionBatch
from ...evaluation.batch.showdown import win_shares
from ...evaluation.batch.simulator import Simulator, deal_seeds
from ...evaluation.evaluator import FINAL_SCORES, Evaluator
from ...evaluation.played_forecast import RecordingSimulator
from ...evaluation.search.playouts import ExpertPlay

_MATCH_HOLES = 9
_SCORE_MARKS = np.array([0, 4, 8, 12, 16, 24])
"""A seat's chance of scoring no more than each of these is checked."""

_Check = tuple[str, Floats, Floats | Ints | Flags]
"""A check names a kind of forecast, and gives some forecasts and their outcomes in arrays of the same shape."""


class _SelfPlay(NamedTuple):
    endings: RecordingSimulator
    turns: list[tuple[Ints, PositionBatch]]
    """Each turn has the numbers of the holes that were still in play, and their positions."""
    totals: Ints | None
    """The totals carried into last holes are (holes, seats). Play for margin has none."""


@click.command()
@click.argument("seats", type=click.IntRange(2, 4))
@click.argument("holes", type=click.IntRange(1))
def main(seats: int, holes: int) -> None:
    """Print how far each kind of forecast is from its outcomes, in each tenth.

    The holes are played twice: for margin, and as the last of nine-hole matches. A match's other holes are drawn from
    the play for margin.
    """
    network = weights.shipped(seats)
    for_margin = _self_play(network, seats, holes, None)
    _report("play for margin", _checks_of_the_hole(network, for_margin))
    _report("holes before the last", _checks_of_the_match(network, for_margin))
    earlier = _random_totals(for_margin.endings.scores, range(1, _MATCH_HOLES), holes, np.random.default_rng(3))
    last_holes = _self_play(network, seats, holes, as_seen_by(_MATCH_HOLES - 1, earlier).astype(int))
    _report("last holes", _checks_of_the_hole(network, last_holes))


def _self_play(network: Evaluator, seats: int, holes: int, totals: Ints | None) -> _SelfPlay:
    rng = np.random.default_rng(1)
    simulator = RecordingSimulator(Simulator.new(seats, holes, rng).holes, deal_seeds(rng, holes))
    simulator.open()
    play, turns = ExpertPlay(simulator, network, totals), []
    while simulator.holes.rows:
        turns.append((simulator.live, simulator.holes))
        play.turn()
    return _SelfPlay(simulator, turns, totals)


def _checks_of_the_hole(network: Evaluator, played: _SelfPlay) -> Iterator[_Check]:
    endings = played.endings
    for step, (live, holes) in enumerate(played.turns):
        # Forecasts count the seats from the mover, so the outcomes are turned to match.
        totals = None if played.totals is None else as_seen_by(step, played.totals[live])
        layouts, scores = as_seen_by(step, endings.layouts[live], axis=1), as_seen_by(step, endings.scores[live])
        outlook, forecast = network.outlook(holes, totals=totals), network.forecast(holes, totals=totals)
        takes, seats, columns = outlook.takes(holes.card), np.arange(holes.seats), layouts[..., holes.grid.columns]
        at_most = forecast.scores.cumsum(-1)[..., _SCORE_MARKS - FINAL_SCORES[0]]
        yield "wins the hole", outlook.win_chances(holes.card, takes), win_shares(scores)
        if outlook.match and totals is not None:
            yield "wins the match", outlook.match.scores(holes.card, takes), win_shares(scores + totals)
        yield "a column pairs", forecast.pairs, (columns == columns[..., :1]).all(-1)
        yield "goes out", forecast.goes_out, as_seen_by(step, endings.out[live, None] == seats)
        yield "scores at most", at_most, scores[..., None] <= _SCORE_MARKS
        yield "mean: a column's points", forecast.columns, shown_points(holes.rules).take(column_codes(layouts))
        yield "mean: turns to come", forecast.turns, np.ceil((endings.turns[live, None] - step - seats) / holes.seats)


def _checks_of_the_match(network: Evaluator, played: _SelfPlay) -> Iterator[_Check]:
    """Each turn is placed in a random hole of a match, before the last."""
    rng, scores = np.random.default_rng(2), played.endings.scores
    seats = scores.shape[1]
    start = Match(list("ABCD"[:seats]), _MATCH_HOLES, 0).position
    slots, cards = len(start.layouts[0]), [card for card in start.rules.deck if card not in start.pile]
    for step, (live, holes) in enumerate(played.turns):
        expected = back_from(step, network.outlook(holes).given(holes.card))
        cards_down = (holes.layouts == DOWN).sum((1, 2))
        # Only the count of cards down matters to the match's chances, so one position stands for all with that count.
        for count in np.unique(cards_down):
            rows, hole = np.flatnonzero(cards_down == count), int(rng.integers(1, _MATCH_HOLES))
            before = _random_totals(scores, range(1, hole), len(rows), rng)
            after = _random_totals(scores, range(hole + 1, _MATCH_HOLES + 1), len(rows), rng)
            laid = [None] * count + cards[: seats * slots - count]
            position = replace(start, hole=hole)._with(layouts=tuple(tuple(laid[seat::seats]) for seat in range(seats)))
            chances = network.match_chances(position, before + back_from(hole - 1, expected[rows]))
            yield "wins the match", chances, win_shares(before + back_from(hole - 1, scores[live[rows]]) + after)


def _random_totals(scores: Floats, numbers: range, rows: int, rng: np.random.Generator) -> Floats:
    """The holes with these numbers are drawn from `scores`, as the lead goes round. Their totals are (rows, seats)."""
    drawn = (back_from(number - 1, scores[rng.integers(len(scores), size=rows)]) for number in numbers)
    return sum(drawn, np.zeros((rows, scores.shape[1])))


def _report(title: str, checks: Iterator[_Check]) -> None:
    by_kind = defaultdict(list)
    for kind, forecasts, outcomes in checks:
        by_kind[kind].append([forecasts.ravel(), outcomes.ravel()])
    print(title)
    for kind, pairs in by_kind.items():
        forecasts, outcomes = np.concatenate(pairs, axis=1)
        # Means are put in ten groups of equal size, and chances in ten bands of equal width.
        if kind.startswith("mean"):
            gaps = [(outcomes - forecasts)[tenth].mean() for tenth in np.array_split(forecasts.argsort(), 10)]
            print(f"  {kind}: at most {max(map(abs, gaps)):.2f} off; by tenth", *(f"{gap:+.2f}" for gap in gaps))
        else:
            tenths = np.minimum(forecasts * 10, 9).astype(int)
            off = 100 * np.bincount(tenths, outcomes - forecasts) / np.maximum(np.bincount(tenths), 1)
            print(f"  {kind}: at most {abs(off).max():.1f} points off; by tenth", *(f"{gap:+.1f}" for gap in off))


if __name__ == "__main__":
    main()

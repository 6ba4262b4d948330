"""Whether forecasts come true, in each tenth: `chances.py SEATS HOLES`, at every turn of some self-play.

The holes are played twice: for margin, and as the last of nine-hole matches. A match's other holes are drawn from the
play for margin.
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from golf_widget import Match
from golf_widget.evaluation import weights
from golf_widget.evaluation.evaluator import FINAL_SCORES, Evaluator
from golf_widget.evaluation.expert_play import ExpertPlay
from golf_widget.evaluation.forecasts import Watched
from golf_widget.evaluation.grid import column_codes, grid_of
from golf_widget.evaluation.holes import Holes
from golf_widget.evaluation.ranks import DOWN, Floats, Ints, showing
from golf_widget.evaluation.showdown import win_shares
from golf_widget.evaluation.simulator import Simulator, imagine
from golf_widget.evaluation.viewpoint import as_seen_by, back_from

HOLES = 9
MARKS = np.array([0, 4, 8, 12, 16, 24])
"""A seat's chance of scoring no more than each is checked."""

Turn = tuple[Ints, Holes]
Check = tuple[str, Floats, Floats | Ints]
"""Some forecasts of one kind, and what came of them."""


def played(network: Evaluator, seats: int, count: int, totals: Ints | None) -> tuple[Watched, list[Turn]]:
    rng = np.random.default_rng(1)
    simulator = Watched(Simulator.new(seats, count, rng).holes, imagine(rng, count))
    simulator.open()
    play, turns = ExpertPlay(simulator, network, totals), []
    while simulator.holes.rows:
        turns.append((simulator.live, simulator.holes))
        play.turn()
    return simulator, turns


def of_hole(network: Evaluator, ended: Watched, turns: list[Turn], totals: Ints | None) -> Iterator[Check]:
    for step, (live, holes) in enumerate(turns):
        carried = None if totals is None else as_seen_by(step, totals[live])
        outlook, said = network.outlook(holes, totals=carried), network.forecast(holes, totals=carried)
        layouts, scores = as_seen_by(step, ended.layouts[live], axis=1), as_seen_by(step, ended.scores[live])
        grid = grid_of(layouts.shape[-1])
        takes, seats, columns = outlook.takes(holes.card), np.arange(holes.seats), layouts[..., grid.columns]
        yield "wins the hole", outlook.win_chances(holes.card, takes), win_shares(scores)
        if outlook.match and carried is not None:
            yield "wins the match", outlook.match.scores(holes.card, takes), win_shares(scores + carried)
        yield "a column pairs", said.pairs, (columns == columns[..., :1]).all(-1)
        yield "goes out", said.goes_out, as_seen_by(step, ended.out[live, None] == seats)
        yield "scores at most", said.scores.cumsum(-1)[..., MARKS - FINAL_SCORES[0]], (scores[..., None] <= MARKS) * 1
        yield "mean: a column's points", said.columns, showing(holes.rules).take(column_codes(layouts))
        yield "mean: turns to come", said.turns, np.ceil((ended.turns[live, None] - step - seats) / holes.seats)


def other_holes(scores: Floats, numbers: range, rows: int, rng: np.random.Generator) -> Floats:
    """(rows, seats) totals over the holes with these numbers, as the lead goes round."""
    drawn = (back_from(number - 1, scores[rng.integers(len(scores), size=rows)]) for number in numbers)
    return sum(drawn, np.zeros((rows, scores.shape[1])))


def of_earlier_holes(network: Evaluator, ended: Watched, turns: list[Turn]) -> Iterator[Check]:
    """Turns with as many cards down are asked about together."""
    rng, seats = np.random.default_rng(2), ended.scores.shape[1]
    start = Match(list("ABCD"[:seats]), HOLES, 0).position
    slots, cards = len(start.layouts[0]), [card for card in start.rules.deck if card not in start.pile]
    for step, (live, holes) in enumerate(turns):
        expected, down = back_from(step, network.outlook(holes).given(holes.card)), (holes.layouts == DOWN).sum((1, 2))
        for count in np.unique(down):
            rows, hole = np.flatnonzero(down == count), int(rng.integers(1, HOLES))
            before = other_holes(ended.scores, range(1, hole), len(rows), rng)
            after = other_holes(ended.scores, range(hole + 1, HOLES + 1), len(rows), rng)
            laid = [None] * count + cards[: seats * slots - count]
            position = replace(start, hole=hole)._with(layouts=tuple(tuple(laid[seat::seats]) for seat in range(seats)))
            said = network.match_chances(position, before + back_from(hole - 1, expected[rows]))
            came = win_shares(before + back_from(hole - 1, ended.scores[live[rows]]) + after)
            yield "wins the match", said, came


def report(title: str, checks: Iterator[Check]) -> None:
    by_kind = defaultdict(list)
    for kind, *both in checks:
        by_kind[kind].append([part.ravel() for part in both])
    print(title)
    for kind, parts in by_kind.items():
        said, came = np.concatenate(parts, axis=1)
        if kind.startswith("mean"):
            gaps = [(came - said)[tenth].mean() for tenth in np.array_split(said.argsort(), 10)]
            print(f"  {kind}: at most {max(map(abs, gaps)):.2f} off; by tenth", *(f"{gap:+.2f}" for gap in gaps))
        else:
            tenths = np.minimum(said * 10, 9).astype(int)
            off = 100 * np.bincount(tenths, came - said) / np.maximum(np.bincount(tenths), 1)
            print(f"  {kind}: at most {abs(off).max():.1f} points off; by tenth", *(f"{gap:+.1f}" for gap in off))


def main(seats: int, count: int) -> None:
    network = weights.shipped(seats)
    ended, turns = played(network, seats, count, None)
    report("play for margin", of_hole(network, ended, turns, None))
    report("holes before the last", of_earlier_holes(network, ended, turns))
    totals = as_seen_by(HOLES - 1, other_holes(ended.scores, range(1, HOLES), count, np.random.default_rng(3)))
    carried = totals.astype(int)
    report("last holes", of_hole(network, *played(network, seats, count, carried), carried))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

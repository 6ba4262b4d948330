"""Whether win chances come true, in each tenth: `chances.py SEATS HOLES`, at every turn of some self-play.

For the chances of a match, each turn is set in a nine-hole match whose other holes are drawn from the same play.
"""

import sys

import numpy as np

from golf_widget.evaluation import weights
from golf_widget.evaluation.expert_play import ExpertPlay
from golf_widget.evaluation.match_chances import chances_ahead
from golf_widget.evaluation.ranks import DOWN, margins
from golf_widget.evaluation.showdown import win_shares
from golf_widget.evaluation.simulator import Simulator
from golf_widget.evaluation.viewpoint import as_seen_by

HOLES = 9


def report(what: str, forecasts: list[tuple[np.ndarray, np.ndarray]]) -> None:
    """Each forecast is some chances, and the shares of the win that came of them."""
    said, came = (np.concatenate(part).ravel() for part in zip(*forecasts, strict=True))
    tenths = np.minimum(said * 10, 9).astype(int)
    gaps = np.bincount(tenths, came - said) / np.bincount(tenths)
    print(f"{what}: at most {abs(gaps).max():.1%} off; by tenth", *(f"{100 * gap:+.1f}" for gap in gaps))


def main(seats: int, count: int) -> None:
    network, rng = weights.shipped(seats), np.random.default_rng(1)
    simulator = Simulator.new(seats, count, rng)
    simulator.open()
    play, turns = ExpertPlay(simulator, network), []
    while (holes := simulator.holes).rows:
        cards_down = (holes.layouts == DOWN).sum((1, 2))
        turns.append((simulator.live, network.outlook(holes), holes.card, cards_down))
        play.turn()

    def other_holes(number: int, rows: int) -> np.ndarray:
        scores = simulator.scores[rng.integers(count, size=(number, rows))]
        return sum((as_seen_by(int(rng.integers(seats)), each) for each in scores), np.zeros((rows, seats)))

    hole, last, earlier = [], [], []
    for step, (live, outlook, tops, down) in enumerate(turns):
        final, to_come = as_seen_by(step, simulator.scores[live]), int(rng.integers(1, HOLES))
        takes = outlook.pile_gain(tops) > 0
        hole.append((outlook.win_chances(tops, takes), win_shares(final)))
        before = other_holes(HOLES - 1, len(live))
        for_match = outlook.for_match(before.astype(int)).match
        assert for_match is not None
        last.append((for_match.scores(tops, takes), win_shares(final + before)))
        before, after = other_holes(HOLES - 1 - to_come, len(live)), other_holes(to_come, len(live))
        ahead = chances_ahead(outlook.given(tops) + before, to_come, down, network.calibration.hole_spread)
        earlier.append((ahead, win_shares(final + before + after)))
    print(f"spread of a hole's score: {margins(simulator.scores).std(0).mean() * (1 - 1 / seats) ** 0.5:.2f}")
    report("hole", hole)
    report("match, on its last hole", last)
    report("match, on earlier holes", earlier)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

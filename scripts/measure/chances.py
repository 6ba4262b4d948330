"""Whether win chances come true, in each tenth: `chances.py SEATS MATCHES`, over nine-hole matches of self-play."""

import sys

import numpy as np

from golf_widget.evaluation import weights
from golf_widget.evaluation.match_chances import chances_ahead
from golf_widget.evaluation.network import win_chances
from golf_widget.evaluation.playouts import ExpertPlay
from golf_widget.evaluation.ranks import DOWN, margins
from golf_widget.evaluation.showdown import win_shares
from golf_widget.evaluation.simulator import Simulator

HOLES = 9
Forecast = tuple[np.ndarray, np.ndarray]
"""Some matches, and their chances by seat."""


def report(what: str, said: np.ndarray, came: np.ndarray) -> None:
    tenths = np.minimum(said.ravel() * 10, 9).astype(int)
    gaps = np.bincount(tenths, (came - said).ravel()) / np.bincount(tenths)
    print(f"{what}: at most {abs(gaps).max():.1%} off; by tenth", *(f"{100 * gap:+.1f}" for gap in gaps))


def main(seats: int, matches: int) -> None:
    network, rng, totals = weights.shipped(seats), np.random.default_rng(0), np.zeros((matches, seats))
    said: dict[str, list[Forecast]] = {"match, earlier holes": [], "match, last hole": []}
    holes_said, holes_came, spreads = [], [], []
    for hole in range(HOLES):
        simulator = Simulator.new(seats, matches, rng)
        simulator.open()
        play, turns = ExpertPlay(simulator, network), []
        while (holes := simulator.holes).rows:
            outlook, live, shift = network.outlook(holes), simulator.live, simulator.step + hole
            scores, before = outlook.given(holes.card), np.roll(totals[live], -shift, axis=1)
            turns.append((live, np.roll(win_chances(outlook.winning, scores), simulator.step, axis=1)))
            if hole == HOLES - 1:
                kind, chances = "match, last hole", win_chances(outlook.winning, scores + before)
            else:
                down = (holes.layouts == DOWN).sum((1, 2))
                kind, chances = "match, earlier holes", chances_ahead(scores + before, HOLES - 1 - hole, down)
            said[kind].append((live, np.roll(chances, shift, axis=1)))
            play.turn()
        holes_said += [chances for _, chances in turns]
        holes_came += [win_shares(simulator.scores[live]) for live, _ in turns]
        spreads.append(margins(simulator.scores).std(0).mean() * ((seats - 1) / seats) ** 0.5)
        totals += np.roll(simulator.scores, hole, axis=1)
    print(f"spread of a hole's score: {np.mean(spreads):.2f}")
    report("hole", np.concatenate(holes_said), np.concatenate(holes_came))
    for kind, forecasts in said.items():
        live, chances = map(np.concatenate, zip(*forecasts, strict=True))
        report(kind, chances, win_shares(totals[live]))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

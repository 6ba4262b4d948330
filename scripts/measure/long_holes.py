"""How long Expert's holes against itself get: `long_holes.py SEATS HOLES [SEED]`.

Expert's own search plays many holes at once here, which takes half the time of the arena.
"""

import sys

import numpy as np
from tqdm import trange

from golf_widget.evaluation import weights
from golf_widget.evaluation.search import Search
from golf_widget.evaluation.simulator import Simulator
from golf_widget.game.rules import MAX_TURNS

AT_ONCE = 50


def main(seats: int, holes: int, seed: int = 0) -> None:
    search, rng, lengths = Search(weights.shipped(seats), seats), np.random.default_rng(seed), []
    for _ in trange(holes // AT_ONCE, leave=False):
        simulator = Simulator.new(seats, AT_ONCE, rng)
        simulator.open()
        turns = np.zeros(AT_ONCE, int)
        while simulator.holes.rows:
            turns[simulator.live] += 1
            draws = search.utility(search.sources(simulator.holes).values).argmax(1) == 0
            simulator.draw(draws)
            simulator.place(search.choose(simulator.holes, draws)[0])
        lengths += list(turns)
    print(f"{len(lengths):,} holes: {np.mean(lengths):.1f} turns on average, the longest {max(lengths)}")
    print(f"at the turn limit: {lengths.count(MAX_TURNS)}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

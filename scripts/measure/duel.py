"""One rung of the ladder: `duel.py BOT BOT...` plays plain holes until the first bot's margin is known well enough.

That is ±0.05 for two players and ±0.1 for more.
"""

import itertools
import sys

import numpy as np

from golf_widget import arena

HOLES = 240


def main(bots: list[str]) -> None:
    enough, runs = 0.05 if len(bots) == 2 else 0.1, []
    for seed in itertools.count():
        runs.append(arena(bots, HOLES, seed=seed, match_holes=None, workers=1, progress=False).to_rows()[0])
        mean = {key: np.mean([run[key] for run in runs]) for key in ("margin", "luck", "hole_win_rate")}
        error = {
            key: np.linalg.norm([run[f"{key}_error"] for run in runs]) / len(runs)
            for key in ("margin", "raw_margin", "luck")
        }
        print(
            f"{' '.join(bots)}: {len(runs) * HOLES:,} holes, margin {mean['margin']:+.3f} ± {error['margin']:.3f},",
            f"luck {mean['luck']:+.3f} ± {error['luck']:.3f}, narrowed {error['raw_margin'] / error['margin']:.1f}x,",
            f"holes won {mean['hole_win_rate']:.1%}",
            flush=True,
        )
        if error["margin"] <= enough:
            return


if __name__ == "__main__":
    main(sys.argv[1:])

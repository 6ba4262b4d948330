"""What playing the last hole for the match gains over playing it for margin: `match_play.py DEALS`, two players.

The two ways of playing are the same for eight holes, so only the ninth is played: once by both for margin, and again on
the same deal with each seat in turn playing for the match. Close matches are sampled more, and weighted back.
"""

import sys
from dataclasses import replace
from functools import lru_cache

import numpy as np
from tqdm import trange

from golf_widget import Match, Move, Position, make_bot
from golf_widget.bots import Player, play_computers
from golf_widget.evaluation import weights

EXPERT = make_bot("expert")
REAL, SAMPLED = weights.shipped(2).calibration.hole_spread * (2 * 8) ** 0.5, 13
"""Standard deviations of the lead after eight holes."""


class ForMargin:
    """Expert, not told that the hole is the last."""

    @staticmethod
    @lru_cache(1000)
    def choose(position: Position) -> Move:
        return EXPERT.choose(replace(position, hole=None, holes=None, totals=None))


def share(deal: int, lead: int, seat: int, for_match: bool) -> float:
    start = replace(Match(["A", "B"], 9, deal).position, hole=9, totals=(lead * seat, lead * (1 - seat)))
    match = Match.from_position(start, deal)
    players = [Player(name, ForMargin()) for name in match.names]
    if for_match:
        players[seat] = Player(match.names[seat], EXPERT)
    play_computers(match, players)
    return (match.names[seat] in match.winners) / len(match.winners)


def main(deals: int) -> None:
    rng, gains = np.random.default_rng(0), np.zeros(deals)
    for deal in trange(deals, leave=False):
        for seat in range(2):
            lead = round(rng.normal(0, SAMPLED))
            weight = SAMPLED / REAL * np.exp((lead / SAMPLED) ** 2 / 2 - (lead / REAL) ** 2 / 2)
            gains[deal] += weight * (share(deal, lead, seat, True) - share(deal, lead, seat, False)) / 2
    print(f"more matches won: {gains.mean():+.2%} ± {1.96 * gains.std(ddof=1) / deals**0.5:.2%}")


if __name__ == "__main__":
    main(int(sys.argv[1]))

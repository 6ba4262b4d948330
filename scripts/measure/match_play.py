"""The share of two-player last holes that Expert wins from the earlier Expert, above a half: `match_play.py DEALS`.

Each deal is played from both seats, with one lead carried in. Close matches are sampled more, and weighted back.
The luck of the cards is left in.
"""

import sys
from dataclasses import replace

import numpy as np
from rival import Earlier
from tqdm import trange

from golf_widget import Match, make_bot
from golf_widget.bots import Player, play_computers

EXPERT, EARLIER = make_bot("expert"), Earlier()
REAL, SAMPLED = 27, 13
"""Standard deviations of the lead after eight holes."""


def share(deal: int, lead: int, seat: int) -> float:
    start = replace(Match(["A", "B"], 9, deal).position, hole=9, totals=(max(lead, 0), max(-lead, 0)))
    match = Match.from_position(start, deal)
    play_computers(match, [Player(name, EXPERT if each == seat else EARLIER) for each, name in enumerate(match.names)])
    return (match.names[seat] in match.winners) / len(match.winners)


def main(deals: int) -> None:
    leads = np.random.default_rng(0).normal(0, SAMPLED, deals).round().astype(int)
    gains = np.array(
        [sum(share(deal, int(leads[deal]), seat) for seat in range(2)) / 2 - 0.5 for deal in trange(deals, leave=False)]
    )
    weights = SAMPLED / REAL * np.exp((leads / SAMPLED) ** 2 / 2 - (leads / REAL) ** 2 / 2)
    for what, each in (("close last holes", gains), ("nine-hole matches", gains * weights)):
        print(f"more {what} won: {each.mean():+.2%} ± {1.96 * each.std(ddof=1) / deals**0.5:.2%}")


if __name__ == "__main__":
    main(int(sys.argv[1]))

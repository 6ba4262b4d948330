"""Expert under each single house rule: `house_rules.py HOLES`.

Prints its two-player margin over Hard, and its slowest decision in two-hole matches of 2 to 4 players.
"""

import sys
import time

from golf_widget import Match, Move, Position, Rules, arena, make_bot
from golf_widget.bench.accuracy.positions import SINGLE_RULES
from golf_widget.bots import Player, play_computers


class TimedExpert:
    slowest = 0.0

    def choose(self, position: Position) -> Move:
        start = time.process_time()
        move = make_bot("expert").choose(position)
        self.slowest = max(self.slowest, time.process_time() - start)
        return move


def slowest(rules: Rules) -> float:
    expert = TimedExpert()
    for seats in (2, 3, 4):
        match = Match(list("ABCD"[:seats]), 2, seats, rules)
        play_computers(match, [Player(name, expert) for name in match.names])
    return expert.slowest


def main(holes: int) -> None:
    for rules in SINGLE_RULES:
        text = rules.to_text()
        found = arena(["expert", "hard"], holes, match_holes=None, rules=rules, workers=1, progress=False).standings[0]
        print(f"{text}: {found.margin:+.2f} ± {found.margin_error:.2f}, slowest {slowest(rules):.2f} s", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))

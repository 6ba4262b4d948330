"""Expert under each single house rule: `house_rules.py HOLES`.

Prints its two-player margin over Hard, and its slowest decision in two-hole matches of 2 to 4 players.
"""

import sys
import time

from golf_widget import Match, Rules, arena, make_bot

SINGLE_RULES = (
    "last_turn=false reshuffles=0 reshuffles=none flip_on_discard=may flip_on_discard=must jokers=2 "
    "paired_twos_count=true four_of_a_kind=-10 going_out_penalty=10"
)


def slowest(rules: Rules) -> float:
    expert, times = make_bot("expert"), []
    for seats in (2, 3, 4):
        match = Match(list("ABCD"[:seats]), 2, seats, rules)
        while not match.is_over:
            start = time.process_time()
            match.play(expert.choose(match.position))
            times.append(time.process_time() - start)
    return max(times)


def main(holes: int) -> None:
    for text in SINGLE_RULES.split():
        rules = Rules.from_text(text)
        found = arena(["expert", "hard"], holes, match_holes=None, rules=rules, workers=1, progress=False).standings[0]
        print(f"{text}: {found.margin:+.2f} ± {found.margin_error:.2f}, slowest {slowest(rules):.2f} s", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]))

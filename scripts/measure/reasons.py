"""Fresh reasons for a reader to judge, each with its position and move table: `reasons.py SEED [COUNT]`.

Every other one is for a mistake by Easy, Standard or Hard, and the rest are for the best move of any decision.
"""

import sys
from itertools import islice

from golf_widget.analysis import Analysis, hint
from golf_widget.bench.groups.coach import decisions, mistakes
from golf_widget.game import Move

EVERY_DECISION, EVERY_MISTAKE = 7, 3
"""So that few come from one hole."""


def show(number: int, analysis: Analysis, played: Move | None) -> None:
    reason = analysis.reason(played)
    print(f"## {number}\n\n```\n{analysis.position}\n{analysis!r}".removesuffix(analysis.reason().text))
    print(f"```\n{reason.better} against {reason.worse}{', which was played' if played else ''}\n")
    if not played:
        print(f"- First hint: {hint(analysis).think}")
    print(f"- Reason: {reason.text}\n- Principle: {reason.principle}\n- What if: {reason.what_if}\n")


def main(seed: int, count: int = 60) -> None:
    wrong = islice(mistakes(1000 * seed), 0, None, EVERY_MISTAKE)
    any_move = islice(decisions(1000 * seed + 500), 0, None, EVERY_DECISION)
    for number in range(1, count + 1):
        analysis, move = next(wrong if number % 2 else any_move)
        show(number, analysis, move if number % 2 else None)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

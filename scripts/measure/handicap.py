"""Does the handicap order the levels, and does its interval cover? `python scripts/measure/handicap.py`

Its losses and handicaps are the table in golf_widget/analysis/review/levels.py.
Its other figures are in docs/reference/progress.md.
"""

import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from statistics import fmean

import click

from golf_widget.analysis.review import PlayerReport, review
from golf_widget.analysis.review.handicap import ROUND, Handicap
from golf_widget.bots import Player, make_bot, play_computers
from golf_widget.game import Match, Rules

LEVELS = ("easy", "standard", "hard", "expert")
RESAMPLES = 2_000

Round = tuple[float, ...]
"""What one player gave up in each of nine holes."""


def played(seats: int, cycles: int, seed: int, rules: Rules) -> Iterator[PlayerReport]:
    """A cycle is one match for every choice of levels. Each cycle moves them round the table."""
    for number, (turn, table) in enumerate(product(range(cycles), combinations(LEVELS, seats)), seed):
        levels = [table[(seat + turn) % seats] for seat in range(seats)]
        match = Match(levels, ROUND, number, rules)
        play_computers(match, [Player(level, make_bot(level, number)) for level in levels])
        yield from review(match, progress=False).players


def pooled(rounds: Sequence[Round]) -> Handicap:
    return Handicap.pooled(map(Handicap.of, rounds))


def covers(holes: Sequence[float], long_run: Handicap) -> bool:
    handicap = Handicap.of(holes)
    return abs(handicap.points - long_run.points) <= handicap.error


def coverage(rounds: list[Round]) -> tuple[int, float]:
    """How many rounds cover the handicap of the rest; and the share of rounds redrawn from all the holes that cover."""
    real = sum(covers(own, pooled(rounds[:at] + rounds[at + 1 :])) for at, own in enumerate(rounds))
    holes, long_run, chance = [lost for each in rounds for lost in each], pooled(rounds), random.Random(0)
    return real, fmean(covers(chance.choices(holes, k=ROUND), long_run) for _ in range(RESAMPLES))


@click.command()
@click.option("--cycles", type=click.IntRange(0), nargs=3, default=(5, 3, 10), help="For 2, 3 and 4 seats.")
@click.option("--rules", type=Rules.from_text, default="six-card", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
def main(cycles: tuple[int, int, int], rules: Rules, seed: int) -> None:
    click.echo("| seats | level | a decision | handicap | covered | redrawn covered |\n|---|---|---|---|---|---|")
    ordered = defaultdict[tuple[str, str], list[bool]](list)
    for seats, count in enumerate(cycles, 2):
        rounds, losses = defaultdict(list), defaultdict(list)
        for player in played(seats, count, seed, rules):
            rounds[player.name].append(player.lost_by_hole)
            losses[player.name].append(player.loss_per_decision or 0)
        for level in rounds:
            whole, (real, redrawn) = pooled(rounds[level]), coverage(rounds[level])
            figures = f"{whole.points:.1f} ± {whole.error:.1f} | {real} of {len(rounds[level])} | {redrawn:.1%}"
            click.echo(f"| {seats} | {level} | {fmean(losses[level]):.2f} | {figures} |")
        for weak, strong in combinations(LEVELS, 2):
            ordered[weak, strong] += [sum(one) > sum(other) for one, other in product(rounds[weak], rounds[strong])]
    for (weak, strong), pairs in ordered.items():
        click.echo(f"{weak} above {strong}: {sum(pairs)} of {len(pairs)} pairs of rounds")
    click.echo(f"{time.process_time():.0f} CPU seconds")


if __name__ == "__main__":
    main()

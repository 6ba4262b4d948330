"""Reviews of nine-hole matches among the computer levels, which show what each level loses."""

import random
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import comb
from statistics import fmean, stdev

import click

from ...analysis.review import PlayerReport, review
from ...analysis.review.handicap import ROUND, Handicap
from ...bots import Player, make_bot, play_computers
from ...game import Match, Rules

_LEVELS = ("easy", "standard", "hard", "expert")
_RESAMPLES = 2_000

_Round = tuple[float, ...]
"""A round is what one player gave up in each of nine holes."""


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.option(
    "--cycles",
    type=click.IntRange(0),
    nargs=3,
    default=(5, 3, 10),
    help="For 2, 3 and 4 seats. A cycle is one match for every choice of levels.",
)
@click.option("--rules", type=Rules.from_text, default="six-card", show_default=True)
@click.option("--seed", type=int, default=0, show_default=True)
def handicap(cycles: tuple[int, int, int], rules: Rules, seed: int) -> None:
    """Print each level's handicap, whether the handicaps order the levels, and how often their intervals cover.

    The handicaps are the table in analysis/review/handicap.py. The other figures are in
    docs/reference/progress.md.
    """
    click.echo("| seats | level | a decision | handicap | covered | redrawn covered |\n|---|---|---|---|---|---|")
    in_order = defaultdict[tuple[str, str], list[bool]](list)
    for seats, count in enumerate(cycles, 2):
        rounds, losses = defaultdict(list), defaultdict(list)
        for player in _reviewed_players(seats, count * comb(len(_LEVELS), seats), rules, seed):
            rounds[player.name].append(player.lost_by_hole)
            losses[player.name].append(player.loss_per_decision or 0)
        for level, own in rounds.items():
            pooled, (covered, redrawn) = _pooled(own), _coverage(own)
            figures = f"{pooled.points:.1f} ± {pooled.error:.1f} | {covered} of {len(own)} | {redrawn:.1%}"
            click.echo(f"| {seats} | {level} | {fmean(losses[level]):.2f} | {figures} |")
        for weak, strong in combinations(_LEVELS, 2):
            in_order[weak, strong] += [sum(one) > sum(other) for one, other in product(rounds[weak], rounds[strong])]
    for (weak, strong), pairs in in_order.items():
        click.echo(f"{weak} above {strong}: {sum(pairs)} of {len(pairs)} pairs of rounds")
    click.echo(f"{time.process_time():.0f} CPU seconds")


@main.command()
@click.option("--seats", type=click.IntRange(2, 4), default=4, show_default=True)
@click.option("--matches", type=click.IntRange(6), default=56, show_default=True, help="Each has nine holes.")
def luck(seats: int, matches: int) -> None:
    """Print each level's mean luck, skill and remainder."""
    players = list(_reviewed_players(seats, matches, Rules(), 0))
    click.echo(f"{seats} players, {matches * ROUND} holes; points a hole, ± 95%")
    click.echo(f"luck of the first seat: {_interval([each.luck / ROUND for each in players[::seats]])}")
    click.echo("| level | luck | skill | remainder | lost a decision | named as itself |\n|---|---|---|---|---|---|")
    for level in _LEVELS:
        own = [player for player in players if player.name == level]
        split = [_interval([getattr(each, part) / ROUND for each in own]) for part in ("luck", "skill", "remainder")]
        loss = fmean(each.loss_per_decision or 0 for each in own)
        named = sum(each.plays_like == level for each in own)
        click.echo(f"| {level} | {' | '.join(split)} | {loss:.3f} | {named} of {len(own)} |")


def _reviewed_players(seats: int, matches: int, rules: Rules, first_seed: int) -> Iterator[PlayerReport]:
    """The matches go through every choice of levels, and then through them again with the seats moved round."""
    tables = list(combinations(_LEVELS, seats))
    for number in range(matches):
        (cycle, table), seed = divmod(number, len(tables)), first_seed + number
        levels = [tables[table][(seat + cycle) % seats] for seat in range(seats)]
        match = Match(levels, ROUND, seed, rules)
        play_computers(match, [Player(level, make_bot(level, seed)) for level in levels])
        yield from review(match, progress=False).players


def _coverage(rounds: list[_Round]) -> tuple[int, float]:
    """This counts the rounds whose interval covers the handicap of the rest.

    It also gives the share that cover among rounds redrawn from all of the holes.
    """
    covered = sum(_covers(own, _pooled(rounds[:at] + rounds[at + 1 :])) for at, own in enumerate(rounds))
    holes, long_run, rng = [lost for each in rounds for lost in each], _pooled(rounds), random.Random(0)
    return covered, fmean(_covers(rng.choices(holes, k=ROUND), long_run) for _ in range(_RESAMPLES))


def _covers(holes: Sequence[float], long_run: Handicap) -> bool:
    own = Handicap.of(holes)
    return abs(own.points - long_run.points) <= own.error


def _pooled(rounds: Sequence[_Round]) -> Handicap:
    return Handicap.pooled(map(Handicap.of, rounds))


def _interval(samples: list[float]) -> str:
    return f"{fmean(samples):+z.2f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.2f}"


if __name__ == "__main__":
    main()

"""Each level's mean luck, skill and remainder, in matches among the levels: `python scripts/measure/review.py`."""

from itertools import combinations
from statistics import fmean, stdev

import click

from golf_widget.analysis.review import PlayerReport, review
from golf_widget.bots import Player, make_bot, play_computers
from golf_widget.game import Match

LEVELS = ("easy", "standard", "hard", "expert")
HOLES = 9


def reviewed(seats: int, seed: int) -> tuple[PlayerReport, ...]:
    """Seeds go through every choice of levels, and then move them round the table."""
    tables = list(combinations(LEVELS, seats))
    turn, table = divmod(seed, len(tables))
    levels = [tables[table][(seat + turn) % seats] for seat in range(seats)]
    match = Match(levels, HOLES, seed)
    play_computers(match, [Player(level, make_bot(level, seed)) for level in levels])
    return review(match, progress=False).players


def interval(samples: list[float]) -> str:
    return f"{fmean(samples):+z.2f} ± {1.96 * stdev(samples) / len(samples) ** 0.5:.2f}"


@click.command()
@click.option("--seats", type=click.IntRange(2, 4), default=4, show_default=True)
@click.option("--matches", type=click.IntRange(6), default=56, show_default=True, help="Of nine holes each.")
def main(seats: int, matches: int) -> None:
    players = [player for seed in range(matches) for player in reviewed(seats, seed)]
    click.echo(f"{seats} players, {matches * HOLES} holes; points a hole, ± 95%")
    click.echo(f"luck of the first seat: {interval([each.luck / HOLES for each in players[::seats]])}")
    click.echo("| level | luck | skill | remainder | lost a decision | named as itself |\n|---|---|---|---|---|---|")
    for level in LEVELS:
        own = [player for player in players if player.name == level]
        split = [interval([getattr(each, part) / HOLES for each in own]) for part in ("luck", "skill", "remainder")]
        rate = fmean(each.loss_per_decision or 0 for each in own)
        named = sum(each.plays_like == level for each in own)
        click.echo(f"| {level} | {' | '.join(split)} | {rate:.3f} | {named} of {len(own)} |")


if __name__ == "__main__":
    main()

"""How far the analysis is from long play-outs: `rows.py SEATS POSITIONS PLAYOUTS`.

Positions come from fresh holes among Expert, Hard and Standard, one from each hole. The network's stated error is
fitted to holes numbered under 1,000, so that later ones check it.
"""

import random

import click
import numpy as np
from house_rules import SINGLE_RULES
from tqdm import tqdm

from golf_widget import Match, Position, Rules, make_bot
from golf_widget.analysis import analyze


def fresh_position(seats: int, seed: int, rules: Rules) -> Position:
    chance, match = random.Random(seed), Match(list("ABCD"[:seats]), 2, seed, rules)
    bots = [make_bot(chance.choice(["expert", "hard", "standard"])) for _ in range(seats)]
    while not match.results:
        match.play(bots[match.position.turn].choose(match.position))
    return chance.choice([each.position for each in match.history if not each.position.is_opening])


def compare(seats: int, holes: range, playouts: int, house: bool) -> np.ndarray:
    """For each row: its loss, its error, the deep loss, its error, whether it is the top row, and both win chances."""
    rows, rules = [], [Rules.from_text(text) for text in SINGLE_RULES.split()] if house else [Rules()]
    for number in tqdm(holes, leave=False):
        position = fresh_position(seats, number, rules[number % len(rules)])
        quick, deep = analyze(position), analyze(position, playouts)
        for row in quick.moves:
            long = deep.row(row.move)
            rows.append([row.loss, row.error, long.loss, long.error, row is quick.best, row.hole_win, long.hole_win])
    return np.array(rows)


def report(rows: np.ndarray) -> None:
    loss, error, deep, deep_error, top, win, deep_win = rows.T
    off, inexact = abs(loss - deep), error > 0
    print(f"{int(top.sum())} positions, {len(rows)} rows; play-outs good to ±{deep_error[inexact].mean():.2f}")
    print(f"mean error of loss: {off.mean():.3f}")
    print(f"mean loss of the top move: {deep[top == 1].mean():.3f}")
    print(f"inexact rows within their error: {(off <= error)[inexact].mean():.1%}")
    print(f"mean error of the chance of winning the hole: {abs(win - deep_win).mean():.1%}")


@click.command()
@click.argument("seats", type=click.IntRange(2, 4))
@click.argument("positions", type=int)
@click.argument("playouts", type=int)
@click.option("--first", default=1000, show_default=True, help="The number of the first hole.")
@click.option("--house", is_flag=True, help="Give each hole one house rule.")
def main(seats: int, positions: int, playouts: int, first: int, house: bool) -> None:
    report(compare(seats, range(first, first + positions), playouts, house))


if __name__ == "__main__":
    main()

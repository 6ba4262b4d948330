"""How long Expert's holes against itself get: `long_holes.py SEATS HOLES [LEVEL]`."""

import click
import numpy as np
from tqdm import trange

from golf_widget import Match, make_bot
from golf_widget.game.rules import MAX_TURNS

AT_ONCE = 100


@click.command()
@click.argument("seats", type=int)
@click.argument("holes", type=int)
@click.argument("level", default="expert")
def main(seats: int, holes: int, level: str) -> None:
    bot, names, lengths = make_bot(level), list("ABCDEF"[:seats]), []
    for first in trange(0, holes, AT_ONCE, leave=False):
        # The second hole is never played. It keeps the first from being played for a match.
        matches = [Match(names, 2, seed) for seed in range(first, min(first + AT_ONCE, holes))]
        while playing := [match for match in matches if not match.results]:
            for match, move in zip(playing, bot.choose_together([each.position for each in playing]), strict=True):
                match.play(move)
        lengths += [match.history[-1].position.turns + 1 for match in matches]
    print(f"{len(lengths):,} holes: {np.mean(lengths):.1f} turns on average, the longest {max(lengths)}")
    print(f"at the turn limit: {lengths.count(MAX_TURNS)}")


if __name__ == "__main__":
    main()

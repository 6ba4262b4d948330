"""Long runs that test Expert: under house rules, against a rival network, against itself, and for speed."""

import time
from pathlib import Path

import click
import numpy as np
from loky import ProcessPoolExecutor
from tqdm import trange

from ... import Match, Move, Position, Rules, analyze, arena, make_bot
from ...bots import Bot, Player, play_computers
from ...bots.expert import Expert, Quick
from ...evaluation import weights
from ...game.rules import MAX_TURNS
from ...game.seats import MAX_SEATS, MIN_SEATS
from ..bench.positions import OWN_POINTS, SINGLE_RULES, ordinary
from ..bench.references import long_look

_NAMES = "ABCDEF"
_HOLES_AT_ONCE = 100
_REFERENCE_PLAYOUTS = 300
_PLAYOUTS = {2: 1000, 4: 400}
"""Each move is played out this many times, at each table size."""


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command("house-rules")
@click.argument("holes", type=click.IntRange(1))
def house_rules(holes: int) -> None:
    """Print Expert's two-player margin over Hard, and its slowest decision, under each single house rule."""
    for rules in SINGLE_RULES:
        margin, slowest = _margin("expert", "hard", holes, rules), _slowest_decision(rules)
        click.echo(f"{rules.to_text()}: {margin}, slowest {slowest:.2f} s")


@main.command("card-points")
@click.argument("holes", type=click.IntRange(1))
@click.argument("positions", type=click.IntRange(2))
def card_points(holes: int, positions: int) -> None:
    """Print Expert's two-player margin over Hard, and the mean error of a row, under some families' card values."""
    for rules in OWN_POINTS:
        errors = (f"{_row_error(seats, positions, rules)} with {seats}" for seats in (2, 4))
        click.echo(f"{rules.to_text()}: {_margin('expert', 'hard', holes, rules)}, a row's error {', '.join(errors)}")


@main.command()
@click.argument("seats", type=click.IntRange(2, 4))
@click.argument("holes", type=click.IntRange(1))
@click.argument("folder", type=click.Path(path_type=Path), default="networks")
def rival(seats: int, holes: int, folder: Path) -> None:
    """Print the margin over Expert of a network from `golf-widget train --rival`."""
    # The rival's network judges only the next seat's turns, so it must look no further ahead than Quick does.
    network = weights.load(seats, weights.file_for(seats, folder))
    click.echo(_margin(Quick(evaluator=network), "expert", holes, seats=seats))


@main.command()
@click.argument("seats", type=click.IntRange(2, 4))
@click.argument("holes", type=click.IntRange(1))
@click.argument("folder", type=click.Path(path_type=Path), default="networks")
def versus(seats: int, holes: int, folder: Path) -> None:
    """Print Expert's margin over Experts that play with the network in FOLDER."""
    network = weights.load(seats, weights.file_for(seats, folder))
    click.echo(_margin("expert", Expert(evaluator=network), holes, seats=seats))


@main.command("long-holes")
@click.argument("seats", type=click.IntRange(MIN_SEATS, MAX_SEATS))
@click.argument("holes", type=click.IntRange(1))
@click.argument("level", default="expert")
def long_holes(seats: int, holes: int, level: str) -> None:
    """Print how many turns the holes take when one level plays every seat."""
    bot, names, lengths = make_bot(level), list(_NAMES[:seats]), []
    for first in trange(0, holes, _HOLES_AT_ONCE, leave=False):
        # The second hole is never played. It keeps the first from being played for a match.
        matches = [Match(names, 2, seed) for seed in range(first, min(first + _HOLES_AT_ONCE, holes))]
        while playing := [match for match in matches if not match.results]:
            for match, move in zip(playing, bot.choose_together([each.position for each in playing]), strict=True):
                match.play(move)
        lengths += [match.history[-1].position.turns + 1 for match in matches]
    click.echo(f"{len(lengths):,} holes: {np.mean(lengths):.1f} turns on average, the longest {max(lengths)}")
    click.echo(f"at the turn limit: {lengths.count(MAX_TURNS)}")


@main.command()
def playouts() -> None:
    """Print the play-outs a second, on one core and on two.

    Each figure is the best of three runs by the clock, so run it on an idle machine.
    """
    for seats in _PLAYOUTS:
        for cores, in_words in ((1, "one core"), (2, "two cores")):
            best = max(_playouts_a_second(seats, cores) for _ in range(3))
            click.echo(f"{seats} players, {in_words}: {best:,.0f} a second")


def _margin(bot: str | Bot, opponent: str | Bot, holes: int, rules: Rules = Rules(), seats: int = 2) -> str:
    """The opponent fills every other seat. The margin is in points a hole, with its 95% error."""
    bots = [bot, *[opponent] * (seats - 1)]
    standing = arena(bots, holes, match_holes=None, rules=rules, progress=False).standings[0]
    return f"{standing.margin:+.2f} ± {standing.margin_error:.2f}"


def _row_error(seats: int, positions: int, rules: Rules) -> str:
    """A row's loss is compared with play-outs. The 95% error of the mean allows for a position's rows erring alike."""
    sums, counts = np.zeros((2, positions))
    for seed in range(positions):
        analysis = analyze(ordinary(seats, seed, rules))
        played = long_look(analysis, _REFERENCE_PLAYOUTS)
        sums[seed] = sum(abs(row.loss - played.moves[str(row.move)].loss) for row in analysis.moves)
        counts[seed] = len(analysis.moves)
    mean = sums.sum() / counts.sum()
    return f"{mean:.2f} ± {1.96 * (sums - mean * counts).std(ddof=1) / counts.mean() / np.sqrt(positions):.2f}"


class _TimedExpert:
    slowest = 0.0

    def choose(self, position: Position) -> Move:
        start = time.process_time()
        move = make_bot("expert").choose(position)
        self.slowest = max(self.slowest, time.process_time() - start)
        return move


def _slowest_decision(rules: Rules) -> float:
    """The time is in CPU seconds, over two-hole matches of two to four players."""
    expert = _TimedExpert()
    for seats in (2, 3, 4):
        match = Match(list(_NAMES[:seats]), 2, seats, rules)
        play_computers(match, [Player(name, expert) for name in match.names])
    return expert.slowest


def _playouts_a_second(seats: int, cores: int) -> float:
    match, count = Match(list(_NAMES[:seats]), seed=1), _PLAYOUTS[seats]
    for move in ("flip 1", "flip 2") * seats + ("stock",):
        match.play(move)
    with ProcessPoolExecutor(cores) as executor:
        analyze(match.position, count // 2, executor=executor)  # The workers start, and load the weights.
        began = time.perf_counter()
        rows = analyze(match.position, count, executor=executor).moves
        # Moves that are alike share their play-outs, and so have the same margin.
        return count * len({row.margin for row in rows}) / (time.perf_counter() - began)


if __name__ == "__main__":
    main()

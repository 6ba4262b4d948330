"""`golf-widget puzzles` mines, checks and counts puzzles."""

from collections import Counter
from collections.abc import Sequence

import click

from ...game.files import is_taken
from ...support.runtime import progress_bar
from ...support.threads import one_thread
from ...teaching.puzzles import Puzzle, load_puzzles, save_puzzles
from ...tools.mining import checked, fill, mine
from ..output import ask_to_replace, force_option, json_option, print_json

VERSION = 1


@click.group("puzzles")
def command() -> None:
    """Mine puzzles from play, check them, or count them by kind."""


@command.command("mine")
@click.argument("file", type=click.Path(dir_okay=False, writable=True))
@click.option("--count", type=click.IntRange(1, 800), default=70, show_default=True, help="For each table size.")
@click.option("--players", type=click.IntRange(2, 4), help="Only this table size.  [default: 2, 3 and 4]")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="Fixes the deals.")
@force_option
@json_option
def mine_command(file: str, count: int, players: int | None, seed: int, force: bool, as_json: bool) -> None:
    """Find puzzles in computer players' holes, and write them to FILE.

    FILE is rewritten as each is found, so an interrupt loses nothing.
    """
    ask_to_replace([file] if is_taken(file) else [], force)
    found: list[Puzzle] = []
    sizes = [players] if players else [2, 3, 4]
    mined = (puzzle for seats in sizes for puzzle in mine(count, seats, seed))
    with one_thread():
        for puzzle in progress_bar(mined, total=count * len(sizes), unit=" puzzles", disable=None):
            found.append(puzzle)
            save_puzzles(found, file)
    _print_counts(found, as_json)


@command.command("fill")
@click.argument("file", type=click.Path(dir_okay=False, writable=True))
@click.option("--count", type=click.IntRange(1, 150), default=30, show_default=True, help="For each principle.")
@click.option("--players", type=click.IntRange(2, 4), help="Only this table size.  [default: 2, 3 and 4]")
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True, help="Fixes the deals.")
@json_option
def fill_command(file: str, count: int, players: int | None, seed: int, as_json: bool) -> None:
    """Add to the puzzles in FILE until every principle has enough.

    FILE is rewritten as each is found, so an interrupt loses nothing.
    """
    found = list(load_puzzles(file, retired=True))
    mined = fill(found, count, [players] if players else [2, 3, 4], seed)
    with one_thread():
        for puzzle in progress_bar(mined, unit=" puzzles", disable=None):
            found.append(puzzle)
            save_puzzles(found, file)
    _print_counts([each for each in found if not each.retired], as_json)


@command.command("check")
@click.argument("file", type=click.Path(dir_okay=False))
@click.option("--playouts", is_flag=True, help="Play every puzzle out again, the retired ones too.")
@click.option("--update", is_flag=True, help="Write what is found to FILE.")
def check_command(file: str, playouts: bool, update: bool) -> None:
    """Put the puzzles in FILE to the engine. Without --update, exit with 1 if any has changed."""
    before = load_puzzles(file, retired=True)
    with one_thread():
        after = [checked(each, playouts=playouts) for each in progress_bar(before, unit=" puzzles", disable=None)]
    changes = [(old, new) for old, new in zip(before, after, strict=True) if _standing(old) != _standing(new)]
    for old, new in changes:
        click.echo(f"puzzle {old.number}: was {_standing(old)}, is {_standing(new)}")
    click.echo(f"{len(changes)} of {len(before)} changed")
    if update:
        save_puzzles(after, file)
    elif changes:
        raise SystemExit(1)


def _standing(puzzle: Puzzle) -> str:
    return "retired" if puzzle.retired else f"{puzzle.principle or 'of no principle'} ({puzzle.difficulty})"


@command.command("count")
@click.argument("file", required=False)
@json_option
def count_command(file: str | None, as_json: bool) -> None:
    """Count the puzzles in FILE, or those that ship, by principle, theme, difficulty and players."""
    _print_counts(load_puzzles(file), as_json)


def _print_counts(puzzles: Sequence[Puzzle], as_json: bool) -> None:
    counts = {
        "principle": Counter(each.principle or "none" for each in puzzles),
        "theme": Counter[str](each.theme for each in puzzles),
        "difficulty": Counter[str](each.difficulty for each in puzzles),
        "players": Counter(str(len(each.position.names)) for each in puzzles),
    }
    if as_json:
        print_json({"version": VERSION, "puzzles": len(puzzles), **counts})
        return
    click.echo(f"{len(puzzles)} puzzles")
    for kind, counter in counts.items():
        click.echo(f"{kind}: {', '.join(f'{name} ({number})' for name, number in sorted(counter.items()))}")

"""`golf-widget arena` measures bots against each other."""

from typing import Literal

import click
from click.core import ParameterSource

from ...bots.arena.contest import HOLES, MATCH_HOLES, arena
from ...game import Rules
from ..output import json_option, print_json

INTERRUPTED = 130


@click.command("arena")
@click.argument("bots", nargs=-1, required=True, metavar="BOT BOT...")
@click.option("--holes", default=HOLES, show_default=True, help="Holes to play in all, counting every rotation.")
@click.option("--seed", default=0, show_default=True, help="The same seed gives the same result.")
@click.option("--match-holes", default=MATCH_HOLES, show_default=True, help="The length of a match.")
@click.option("--plain-holes", is_flag=True, help="Play no matches, so that every hole is played for margin alone.")
@click.option("--rules", default="standard", help="House rules, such as 'jokers=2, last_turn=false'.")
@click.option("--workers", type=int, help="Processes that play.  [default: one for each core]")
@click.option("--progress/--no-progress", default=True, help="Show a progress bar on standard error.")
@click.option("--rows", type=click.Choice(["bot", "seat", "deal"]), help="Print these rows alone, as JSON.")
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    bots: tuple[str, ...],
    holes: int,
    seed: int,
    match_holes: int,
    plain_holes: bool,
    rules: str,
    workers: int | None,
    progress: bool,
    rows: Literal["bot", "seat", "deal"] | None,
    as_json: bool,
) -> None:
    """Measure two to six bots on duplicate deals.

    A BOT is a level (easy, standard, hard, playouts, expert) or file.py:Class. Ctrl+C prints the result so far.
    """
    if plain_holes and ctx.get_parameter_source("match_holes") is not ParameterSource.DEFAULT:
        ctx.fail("--plain-holes plays no matches, so it cannot go with --match-holes.")
    length = None if plain_holes else match_holes
    result = arena(
        bots, holes, seed=seed, match_holes=length, rules=Rules.from_text(rules), workers=workers, progress=progress
    )
    if rows:
        print_json(result.to_rows(rows))
    elif as_json:
        print_json(result.to_dict())
    else:
        click.echo(result.to_text())
    if result.interrupted:
        ctx.exit(INTERRUPTED)

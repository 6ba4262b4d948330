"""`golf-widget analyze` scores every move in a position."""

import sys

import click

from ...analysis import analyze
from ...game import Position
from ...game.errors import located
from ...game.files import decode
from ...game.notation import MAX_POSITION
from ..output import json_option, print_json

VERSION = 1


@click.command("analyze")
@click.argument("file")
@click.option("--depth", type=int, help="Turns to look ahead, from 0 to 3.  [default: as Expert plays]")
@click.option("--playouts", type=int, help="Look deeper: finish this many deals after each move.")
@click.option("--seed", type=int, default=0, show_default=True, help="Fixes the deals of the play-outs.")
@json_option
def command(file: str, depth: int | None, playouts: int | None, seed: int, as_json: bool) -> None:
    """Score every move in a position.

    FILE holds the position's text; - reads it from standard input.
    """
    position = _piped() if file == "-" else Position.load(file)
    analysis = analyze(position, playouts, seed, depth=depth)
    if as_json:
        about = {"version": VERSION, "position": position.to_text(), "objective": analysis.objective}
        reason = analysis.reason().text if analysis.moves else None
        print_json(
            {
                **about,
                "depth": analysis.depth,
                "playouts": analysis.playouts,
                "settled": analysis.settled,
                "moves": analysis.to_rows(),
                "reason": reason,
            }
        )
    else:
        click.echo(f"{position}\n\n{analysis!r}")


def _piped() -> Position:
    text = decode(sys.stdin.buffer.read(MAX_POSITION + 1), "standard input", "position", MAX_POSITION)
    with located("standard input"):
        return Position.from_text(text)

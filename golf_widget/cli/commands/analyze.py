"""`golf-widget analyze`."""

import sys

import click

from ...analysis import analyze
from ...game import GolfError
from ...game.files import decode, read_file
from ...game.notation import MAX_POSITION, read_position
from ..output import json_option, print_json

VERSION = 1


@click.command("analyze")
@click.argument("file")
@click.option("--playouts", type=int, help="Look deeper: finish this many deals after each move.")
@click.option("--seed", type=int, default=0, show_default=True, help="Fixes the deals of the play-outs.")
@json_option
def command(file: str, playouts: int | None, seed: int, as_json: bool) -> None:
    """Score every move in a position.

    FILE holds the position's text; - reads it from standard input.
    """
    piped = file == "-"
    if piped:
        text = decode(sys.stdin.buffer.read(MAX_POSITION + 1), "standard input", "position", MAX_POSITION)
    else:
        text = read_file(file, "position", MAX_POSITION)
    try:
        position = read_position(text)
    except GolfError as error:
        raise GolfError(f"{'standard input' if piped else file}: {error}") from None
    analysis = analyze(position, playouts, seed)
    if as_json:
        about = {"version": VERSION, "position": position.to_text(), "objective": analysis.objective}
        reason = analysis.reason().text if analysis.moves else None
        print_json({**about, "playouts": analysis.playouts, "moves": analysis.to_rows(), "reason": reason})
    else:
        click.echo(f"{position}\n\n{analysis!r}")

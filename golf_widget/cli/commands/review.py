"""`golf-widget review` grades a saved match."""

import sys
from dataclasses import asdict

import click

from ...analysis import GRADES, Grade
from ...analysis.review import review
from ...analysis.review.display import as_text
from ...game import Match
from ..output import json_option, print_json

VERSION = 1


@click.command("review")
@click.argument("file")
@click.option("--player", help="List only this player's decisions.")
@click.option(
    "--severity",
    type=click.Choice(GRADES),
    help="List the decisions of this grade or worse.  [default: doubtful; with --json, all]",
)
@json_option
def command(file: str, player: str | None, severity: Grade | None, as_json: bool) -> None:
    """Grade every decision of a match, and split its result into luck and skill.

    FILE is a match record, as written by Match.save.
    """
    report = review(Match.load(file), progress=sys.stderr.isatty())
    severity = severity or ("best" if as_json else "doubtful")
    listed = report.select(player, severity)
    if as_json:
        players = [asdict(each) | {"advice": each.advice.to_row()} for each in report.players]
        by_seat = {"luck": report.luck, "skill": report.skill, "remainder": report.remainder}
        rows = [each.to_row() for each in listed]
        print_json({"version": VERSION, "finished": report.is_over, **by_seat, "players": players, "decisions": rows})
    else:
        click.echo(as_text(report, listed, f"Decisions graded {severity} or worse"))

"""`golf-widget bench`."""

from dataclasses import asdict

import click

from ...bench.figures import NotMeasuredError
from ...bench.running import group_names, machine, measure
from ..output import json_option, print_json

VERSION = 1
_QUICK = 0.02


@click.command("bench", epilog=f"The groups are {', '.join(group_names())}.")
@click.argument("groups", nargs=-1, metavar="[GROUP]...")
@click.option("--quick", is_flag=True, help="Do a fiftieth of the work, for rough figures.")
@json_option
def command(groups: tuple[str, ...], quick: bool, as_json: bool) -> None:
    """Measure speed and memory on one core.

    Prints each figure beside its target: every group's, or only those of the groups named.
    """
    names = group_names(groups)
    rows: list[dict[str, object]] = []
    not_measured: dict[str, str] = {}
    # With --json the text goes to standard error, where it shows progress.
    click.echo(machine(), err=as_json)
    for group in names:
        click.echo(f"\n{group}", err=as_json)
        try:
            for figure in measure(group, _QUICK if quick else 1):
                rows.append({"group": group, **asdict(figure), "met": figure.met})
                click.echo(f"  {figure.to_text()}", err=as_json)
        except NotMeasuredError as error:
            not_measured[group] = str(error)
            click.echo(f"  Not measured: {error}", err=as_json)
    if as_json:
        run = {"version": VERSION, "machine": machine(), "quick": quick}
        print_json({**run, "figures": rows, "not_measured": not_measured})

"""`golf-widget bench` measures speed, memory and accuracy."""

from dataclasses import asdict
from pathlib import Path

import click

from ...tools.bench.figures import NotMeasuredError
from ...tools.bench.running import group_names, machine, measure
from ..output import json_option, print_json

VERSION = 1
_QUICK = 0.02


@click.command("bench", epilog=f"The groups are {', '.join(group_names())}.")
@click.argument("groups", nargs=-1, metavar="[GROUP]...")
@click.option("--quick", is_flag=True, help="Do a fiftieth of the work, for rough figures.")
@click.option(
    "--weights",
    "networks",
    type=click.Path(exists=True, path_type=Path),
    help="For accuracy: a weights file, or a folder of them, in place of the shipped ones.",
)
@click.option("--depth", type=int, help="For accuracy: turns looked ahead.  [default: Expert's]")
@click.option("--hunt", type=click.IntRange(0), help="For accuracy: positions in the fresh hunt.  [default: 2000]")
@json_option
def command(groups: tuple[str, ...], quick: bool, as_json: bool, **for_accuracy: object) -> None:
    """Measure speed, memory and accuracy on one core.

    Prints each figure beside its target: every group's, or only those of the groups named.
    """
    names = group_names(groups)
    options = {name: value for name, value in for_accuracy.items() if value is not None}
    if options and names != ["accuracy"]:
        raise click.UsageError("--weights, --depth and --hunt go with `golf-widget bench accuracy` alone.")
    rows: list[dict[str, object]] = []
    not_measured: dict[str, str] = {}
    # With --json the text goes to standard error, where it shows progress.
    click.echo(machine(), err=as_json)
    for group in names:
        click.echo(f"\n{group}", err=as_json)
        try:
            for figure in measure(group, _QUICK if quick else 1, **options):
                rows.append({"group": group, **asdict(figure), "met": figure.met})
                click.echo(f"  {figure.to_text()}", err=as_json)
        except NotMeasuredError as error:
            not_measured[group] = str(error)
            click.echo(f"  Not measured: {error}", err=as_json)
    if as_json:
        run = {"version": VERSION, "machine": machine(), "quick": quick}
        print_json({**run, "figures": rows, "not_measured": not_measured})

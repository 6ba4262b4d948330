"""How sub-commands print their results."""

import json

import click

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, allow_nan=False))

"""How sub-commands print their results, and save them."""

import json
import os
import sys
from collections.abc import Sequence
from itertools import combinations

import click

from ..game import GolfError
from ..game.files import Output, is_same_file, would_replace, write_file

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON instead of text.")
force_option = click.option("--force", is_flag=True, help="Replace a file that has the name already, without asking.")


def print_json(data: object) -> None:
    click.echo(json.dumps(data, indent=2, allow_nan=False))


def save_outputs(outputs: Sequence[Output], force: bool) -> None:
    """Write the outputs once every one of them is allowed, so that a refusal changes no file."""
    for one, other in combinations(outputs, 2):
        if is_same_file(one.path, other.path):
            raise GolfError(f"{one.kind.name} and {other.kind.name} cannot both be written to {one.path}")
    ask_to_replace([output.path for output in outputs if would_replace(output)], force)
    for output in outputs:
        write_file(output.path, output.content)


def ask_to_replace(paths: Sequence[str | os.PathLike[str]], force: bool) -> None:
    """Go on only if the user lets these files go."""
    if force or not paths:
        return
    taken = f"{', '.join(map(str, paths))} {'exists' if len(paths) == 1 else 'exist'} already"
    them = "it" if len(paths) == 1 else "them"
    if not agrees(f"{taken}. Replace {them}?"):
        raise GolfError(f"{taken}, so nothing was written: choose another name, or add --force to replace {them}")


def agrees(question: str) -> bool:
    """The answer is no where nobody can be asked."""
    return _can_ask() and click.confirm(question, err=True)


def _can_ask() -> bool:
    """A notebook's `!` gives a command a terminal, but nobody can type into it."""
    return bool(sys.stdin and sys.stdin.isatty()) and "JPY_PARENT_PID" not in os.environ

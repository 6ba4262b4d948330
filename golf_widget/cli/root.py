"""The command itself, which opens JupyterLab unless a sub-command is named."""

from __future__ import annotations

import importlib
import io
import pkgutil
import sys
import warnings
from pathlib import Path

import click

from ..game import GolfError
from ..game.errors import SkippedLineWarning
from ..game.files import noting_inputs
from . import commands
from .launch import copy_notebooks, open_app, open_lab

_SERVER_ARGUMENTS = "golf_widget.server_arguments"


class _Root(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        names = self.list_commands(ctx)
        if cmd_name not in names:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f"No such command {cmd_name!r}: the commands are {', '.join(names)}.")
        command: click.Command = importlib.import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if "--" in args and args[0] not in self.list_commands(ctx):
            split = args.index("--")
            args, ctx.meta[_SERVER_ARGUMENTS] = args[:split], args[split + 1 :]
        return super().parse_args(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Windows redirects into an encoding that has no suit signs.
            sys.stdout.reconfigure(encoding=None if sys.stdout.isatty() else "utf-8", errors="backslashreplace")
        try:
            with warnings.catch_warnings(action="always", category=SkippedLineWarning), noting_inputs():
                warnings.showwarning = lambda message, *_, **__: click.echo(f"Warning: {message}", err=True)
                return super().invoke(ctx)
        except GolfError as error:
            raise click.ClickException(str(error)) from error


@click.group(
    cls=_Root,
    invoke_without_command=True,
    subcommand_metavar="[COMMAND [ARGS]... | -- JUPYTERLAB_ARGS...]",
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)
@click.option(
    "--folder",
    type=click.Path(path_type=Path),
    help="The working folder for the notebooks.  [default: ~/golf-widget, or notebooks in $GOLF_WIDGET_HOME]",
)
@click.option("--app", is_flag=True, help="Open the table alone as a page. Needs Voilà, which the app extra installs.")
@click.version_option(package_name="golf-widget", prog_name="golf-widget")
@click.pass_context
def main(ctx: click.Context, folder: Path | None, app: bool) -> None:
    """Play, learn and study six-card Golf.

    With no command, copies the notebooks to a working folder (never over an edited one) and opens the play
    notebook in JupyterLab. Arguments after -- go to JupyterLab, or with --app to Voilà.
    """
    if ctx.invoked_subcommand is None:
        (open_app if app else open_lab)(copy_notebooks(folder), ctx.meta.get(_SERVER_ARGUMENTS, []))
    elif app:
        ctx.fail(f"--app opens the table, and cannot be used with {ctx.invoked_subcommand}.")

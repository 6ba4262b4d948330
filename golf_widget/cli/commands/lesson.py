"""`golf-widget lesson`."""

from pathlib import Path
from typing import TypedDict

import click

from ...formats.files import save_new, write_file
from ...formats.skipped import gathering
from ...game import GolfError, Match
from ...lessons import Lesson
from ...lessons.check import corrected
from ..output import json_option, print_json

_FILE = click.Path(path_type=Path, readable=False)


class _Report(TypedDict):
    file: str
    positions: int
    problems: list[str]


@click.group("lesson")
def command() -> None:
    """Make, check and print annotated hands."""


@command.command()
@click.argument("files", nargs=-1, required=True, type=_FILE, metavar="FILE...")
@click.option("--playouts", default=0, help="Judge by this many play-outs a move instead of the network alone.")
@click.option("--update", is_flag=True, help="Write the engine's figures into the file, in place of disputed ones.")
@json_option
@click.pass_context
def check(ctx: click.Context, files: tuple[Path, ...], playouts: int, update: bool, as_json: bool) -> None:
    """Replay lessons, and report illegal moves and whatever the engine disputes.

    The exit status is 1 if anything is wrong.
    """
    reports = [_report(path, playouts, update) for path in files]
    if as_json:
        print_json(reports)
    else:
        for report in reports:
            verdict = "the engine agrees" if report["positions"] else "it has no position for the engine to check"
            click.echo("\n".join(report["problems"]) or f"{report['file']}: {verdict}")
    ctx.exit(int(any(report["problems"] for report in reports)))


@command.command()
@click.argument("file", type=_FILE)
@click.option("-o", "--output", type=_FILE, help="Where to write it.  [default: beside FILE, ending in .html]")
@click.option("--student", is_flag=True, help="A student copy, with no hints and no answers anywhere in the file.")
@click.option("--key", is_flag=True, help="An answer key, with every hint and answer under its question.")
def export(file: Path, output: Path | None, student: bool, key: bool) -> None:
    """Write a handout, a student copy or an answer key: one HTML file that needs no kernel or network."""
    if student and key:
        raise GolfError("--student and --key are two files: export one at a time")
    html = Lesson.load(file).to_html("student" if student else "key" if key else "handout")
    output = output or file.with_name(f"{file.stem}{'-student' * student}{'-key' * key}.html")
    if output.expanduser().resolve() == file.expanduser().resolve():
        raise GolfError(f"the handout would replace the lesson {file}: name another file with --output")
    write_file(output, html)
    click.echo(output)


@command.command()
@click.argument("record", type=_FILE)
@click.option("--hole", type=int, help="Which hole.  [default: the last one finished]")
def new(record: Path, hole: int | None) -> None:
    """Turn a hole of a saved match into a lesson beside it, with Expert's notes. No file is overwritten."""
    lesson = Lesson.from_match(Match.load(record), hole)
    stem = record.stem + (f"-hole-{hole}" if hole else "")
    click.echo(save_new(lesson.to_text(), stem, ".md", record.expanduser().parent))


def _report(path: Path, playouts: int, update: bool) -> _Report:
    try:
        with gathering():  # The skipped lines are among the findings.
            lesson = Lesson.load(path)
    except GolfError as error:
        return _Report(file=str(path), positions=0, problems=[str(error)])
    findings = lesson.check(playouts)
    if update and (fixed := [finding for finding in findings if finding.fix]):
        write_file(path, corrected(lesson.to_text(), fixed))
        for finding in fixed:
            click.echo(f"{path}, {finding}: updated", err=True)
    problems = [f"{path}, {finding}" for finding in findings if not (update and finding.fix)]
    return _Report(file=str(path), positions=len({page.position for page in lesson.pages} - {None}), problems=problems)

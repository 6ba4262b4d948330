"""`golf-widget lesson` makes, checks and prints annotated hands."""

from pathlib import Path
from typing import TypedDict

import click

from ...game import GolfError, Match
from ...game.files import FileKind, Output, holds, save_new, write_file
from ...game.skipped import gathering
from ...teaching.lessons import Lesson
from ...teaching.lessons.check import corrected
from ...teaching.lessons.handout.document import Copy
from ..output import force_option, json_option, print_json, save_outputs

_FILE = click.Path(path_type=Path, readable=False)
_HANDOUT = FileKind("a handout", lambda text: "style-src 'unsafe-inline'; img-src data:" in text[:500])


class _Report(TypedDict):
    file: str
    positions: int
    problems: list[str]
    unchecked: dict[int, list[str]]
    student_copy: list[str]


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

    The exit status is 1 if anything is wrong. It also lists the figures that it could not check, and what a student
    copy leaves out or gives away. Those do not count as wrong.
    """
    reports = [_report(path, playouts, update) for path in files]
    if as_json:
        print_json(reports)
    else:
        for report in reports:
            verdict = "the engine agrees" if report["positions"] else "it has no position for the engine to check"
            click.echo("\n".join(report["problems"]) or f"{report['file']}: {verdict}")
            if figures := report["unchecked"]:
                listed = "; ".join(f"line {line}: {', '.join(each)}" for line, each in figures.items())
                click.echo(f"  figures that it could not check: {listed}")
            for note in report["student_copy"]:
                click.echo(f"  student copy, {note}")
    ctx.exit(int(any(report["problems"] for report in reports)))


@command.command()
@click.argument("file", type=_FILE)
@click.option("-o", "--output", type=_FILE, help="Where to write it.  [default: beside FILE, ending in .html]")
@click.option("--student", is_flag=True, help="A student copy, with no hints and no answers anywhere in the file.")
@click.option("--key", is_flag=True, help="An answer key, with every hint and answer under its question.")
@click.option("--interactive", is_flag=True, help="A page that steps through, with every move's score and reason.")
@force_option
def export(file: Path, output: Path | None, student: bool, key: bool, interactive: bool, force: bool) -> None:
    """Write a handout, or another copy: one HTML file that needs no kernel or network."""
    flags: dict[Copy, bool] = {"student": student, "key": key, "interactive": interactive}
    copies = [copy for copy, is_given in flags.items() if is_given]
    if len(copies) > 1:
        raise GolfError(f"--{copies[0]} and --{copies[1]} are two files: export one at a time")
    html = Lesson.load(file).to_html(*copies)
    if output is None:
        output = file.with_name("-".join([file.stem, *copies]) + ".html")
        force = force or holds(output, _HANDOUT)  # The lesson's own earlier handout is only brought up to date.
    save_outputs([Output(output, html, _HANDOUT)], force)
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
        return _Report(file=str(path), positions=0, problems=[str(error)], unchecked={}, student_copy=[])
    findings = lesson.check(playouts)
    if update and (fixed := [finding for finding in findings if finding.fix]):
        write_file(path, corrected(lesson.to_text(), fixed))
        for finding in fixed:
            click.echo(f"{path}, {finding}: updated", err=True)
    problems = [f"{path}, {finding}" for finding in findings if not (update and finding.fix)]
    return _Report(
        file=str(path),
        positions=len({page.position for page in lesson.pages} - {None}),
        problems=problems,
        unchecked=lesson.unchecked_figures(),
        student_copy=[str(note) for note in lesson.student_notes()],
    )

"""`golf-widget collect` grades a class's hand-ins."""

import re
import sys
from pathlib import Path

import click

from ...game.files import FileKind, Output
from ...teaching.results.collecting import collect
from ...teaching.results.report import ClassReport
from ..output import force_option, json_option, print_json, save_outputs

VERSION = 1
_FILE = click.Path(path_type=Path, readable=False)
_PAGE = FileKind("a class's report", re.compile(r"<!doctype html>").match)


@click.command("collect")
@click.argument("sources", nargs=-1, required=True, type=_FILE, metavar="FOLDER...")
@click.option("--assignment", type=_FILE, help="Mark by this file.  [default: your own copy of the assignment]")
@click.option("--roster", type=_FILE, help="Say who is missing from this list: a name on each line, or CSV.")
@click.option("--csv", type=_FILE, help="Write a row for each student to this file, for a gradebook.")
@click.option("--html", type=_FILE, help="Write the report to this file, as a page.")
@click.option("--lesson", type=_FILE, help="Write a lesson on the class's costliest principles to this file.")
@force_option
@json_option
def command(
    sources: tuple[Path, ...],
    assignment: Path | None,
    roster: Path | None,
    csv: Path | None,
    html: Path | None,
    lesson: Path | None,
    force: bool,
    as_json: bool,
) -> None:
    """Replay and grade a class's hand-ins, and report on them.

    FOLDER may also be a zip, or some files. Plain match records count too. Whatever is not counted is listed with
    its reason.
    """
    report = collect(
        sources if len(sources) > 1 else sources[0], assignment, roster=roster, progress=sys.stderr.isatty()
    )
    if as_json:
        print_json(_as_json(report))
    else:
        click.echo(report)
    outputs = []
    if csv:
        outputs.append(report.gradebook_output(csv))
    if html:
        outputs.append(Output(html, report.to_html(), _PAGE, is_empty=not report.students))
    if lesson:
        outputs.append(report.next_lesson().as_output(lesson))
    save_outputs(outputs, force)


def _as_json(report: ClassReport) -> dict[str, object]:
    questions = [
        {"question": each.number, "prompt": each.question.prompt, "answers": [one._asdict() for one in each.shares]}
        for each in report.questions
    ]
    principles = [
        {"principle": leak.principle.key, "cost": leak.cost, "count": leak.count, "students": leak.students}
        | {"position": leak.examples[0].position.to_text(), "played": str(leak.examples[0].played)}
        for leak in report.principles
    ]
    return {
        "version": VERSION,
        "title": report.title,
        "marked_by": report.marked_by,
        "students": report.to_rows(),
        "questions": questions,
        "principles": principles,
        "missing": report.missing,
        "skipped": [each._asdict() for each in report.skipped],
    }

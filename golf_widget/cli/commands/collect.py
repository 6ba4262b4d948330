"""`golf-widget collect`."""

import sys
from pathlib import Path

import click

from ...classroom.results import ClassReport, collect
from ...formats.files import write_file
from ..output import json_option, print_json

VERSION = 1
_FILE = click.Path(path_type=Path, readable=False)


@click.command("collect")
@click.argument("sources", nargs=-1, required=True, type=_FILE, metavar="FOLDER...")
@click.option("--assignment", type=_FILE, help="Mark by this file.  [default: the copy that most hand-ins hold]")
@click.option("--csv", type=_FILE, help="Write a row for each student to this file, for a gradebook.")
@click.option("--html", type=_FILE, help="Write the report to this file, as a page.")
@click.option("--lesson", type=_FILE, help="Write a lesson on the class's costliest principles to this file.")
@json_option
def command(
    sources: tuple[Path, ...],
    assignment: Path | None,
    csv: Path | None,
    html: Path | None,
    lesson: Path | None,
    as_json: bool,
) -> None:
    """Replay and grade a class's hand-ins, and report on them.

    FOLDER may also be a zip, or some files. Plain match records count too. Whatever is not counted is listed with
    its reason.
    """
    report = collect(sources if len(sources) > 1 else sources[0], assignment, progress=sys.stderr.isatty())
    if as_json:
        print_json(_as_json(report))
    else:
        click.echo(report)
    if csv:
        report.to_csv(csv)
    if html:
        write_file(html, report.to_html())
    if lesson:
        report.next_lesson().save(lesson)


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
        "students": report.to_rows(),
        "questions": questions,
        "principles": principles,
        "skipped": [each._asdict() for each in report.skipped],
    }

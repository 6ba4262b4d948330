"""A class's report as text and as HTML."""

from __future__ import annotations

import base64
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Protocol

from ...analysis.review.handicap import in_words
from ...lessons import Lesson
from ...lessons.prose import option_html, to_html, to_plain
from ...markup import aligned, as_lines, render
from .answers import Asked, Share
from .files import SkippedFile
from .principles import SHOWN, ClassLeak, with_place
from .students import Student

_MOST_SHARES, _MOST_NAMED = 6, 10
_GAVE_UP = "asked for the answer"


class Shown(Protocol):
    """What is shown of a `ClassReport`."""

    @property
    def title(self) -> str: ...
    @property
    def students(self) -> tuple[Student, ...]: ...
    @property
    def questions(self) -> tuple[Asked, ...]: ...
    @property
    def skipped(self) -> list[SkippedFile]: ...
    @property
    def same_deals(self) -> bool: ...
    @property
    def principles(self) -> tuple[ClassLeak, ...]: ...
    def next_lesson(self) -> Lesson: ...
    def to_rows(self) -> list[dict[str, Any]]: ...
    def to_csv(self) -> str: ...


def as_text(report: Shown) -> str:
    rows = report.to_rows()
    lines = [report.title, _summary(report, rows)]
    if rows:
        columns = _columns(rows)
        labels = (f"{row['rank']}. {each.label}" for row, each in zip(rows, report.students, strict=True))
        lines += ["", *aligned([["student", *columns], *zip(labels, *columns.values(), strict=True)])]
        lines += [f"- {each.label}: {note}" for each in report.students for note in each.notes]
    if report.principles:
        lines += ["", "Costliest principles"]
    for leak in report.principles[:SHOWN]:
        example = leak.examples[0]
        lines += [f"{leak.principle.name}: {leak.toll}. {leak.principle.rule}"]
        lines += [f"    {line}" for line in (*example.position.to_text().splitlines(), example.text)]
    for asked in report.questions if rows else ():
        lines += ["", f"Question {asked.number}, {_tally(asked)}: {to_plain(asked.question.prompt)}"]
        lines += _answers(asked)
    if report.skipped:
        lines += ["", "Not counted", *(f"- {file}: {reason}" for file, reason in report.skipped)]
    return as_lines(lines)


def as_html(report: Shown, parts: Sequence[str] = ("class", "answers"), downloads: Mapping[str, str] = {}) -> str:
    """A notebook puts its buttons between the two `parts`."""
    rows, by_reason = report.to_rows(), defaultdict[str, list[str]](list)
    for file, reason in report.skipped:
        by_reason[reason].append(file)
    return render(
        "classroom/results/report.html.j2",
        report=report,
        parts=parts,
        summary=_summary(report, rows),
        rows=rows,
        columns=_columns(rows),
        widest=max((row["handicap"] + row["handicap_error"] for row in rows if row["holes"]), default=0),
        leaks=report.principles[:SHOWN],
        skipped=by_reason,
        downloads=downloads,
        gave_up=_GAVE_UP,
        shares=_shares,
        tally=_tally,
        with_place=with_place,
        to_html=to_html,
        option_html=option_html,
    )


def as_page(report: Shown) -> str:
    files = {"next-lesson.md": report.next_lesson().to_text()} if report.principles else {}
    files["gradebook.csv"] = f"\ufeff{report.to_csv()}"
    downloads = {name: base64.b64encode(text.encode()).decode() for name, text in files.items()}
    return (
        render("classroom/results/page.html.j2", title=report.title, body=as_html(report, downloads=downloads)) + "\n"
    )


def _summary(report: Shown, rows: Sequence[Mapping[str, Any]]) -> str:
    counted = f"{sum(row['finished'] for row in rows)} of {len(rows)} finished." if rows else "No hand-in was found."
    left_out = "1 file was" if len(report.skipped) == 1 else f"{len(report.skipped)} files were"
    behind = [each.label for each in report.students if not all(each.done)]
    waiting = f"Not finished: {', '.join(behind)}." if 0 < len(behind) <= _MOST_NAMED else ""
    words = [counted, waiting, f"{left_out} not counted." * bool(report.skipped)]
    words.append("The deals differ, so compare handicaps and not scores." * (not report.same_deals))
    return " ".join(filter(None, words))


def _columns(rows: Sequence[Mapping[str, Any]]) -> dict[str, list[str]]:
    """Only those that this class has figures for."""
    columns = {}
    if any(row["holes"] for row in rows):
        columns["handicap"] = [in_words(row["handicap"], row["handicap_error"]) for row in rows]
        columns["luck"] = [f"{row['luck']:+z.0f}" if row["holes"] else "–" for row in rows]
        columns["score"] = [str(row["score"]) if row["holes"] else "–" for row in rows]
        columns["holes"] = [str(row["holes"]) for row in rows]
    if any(row["questions"] for row in rows):
        columns["right"] = [f"{row['right']} of {row['questions']}" for row in rows]
    if any(row["helped"] for row in rows):
        columns["helped"] = [str(row["helped"]) for row in rows]
    columns["finished"] = ["yes" if row["finished"] else _progress(row) for row in rows]
    return columns


def _progress(row: Mapping[str, Any]) -> str:
    return f"{row['parts_done']} of {row['parts']} parts" if row["parts"] > 1 else "no"


def _tally(asked: Asked) -> str:
    return f"{asked.right} of {asked.answered} right" if asked.question.is_scored else f"{asked.answered} answered"


def _shares(asked: Asked) -> list[Share]:
    """The right answers and the commonest wrong ones, and the rest as one."""
    rest = [share for share in asked.shares[_MOST_SHARES:] if not share.right]
    if len(rest) < 2:
        return list(asked.shares)
    others = Share(f"{len(rest)} other answers", False, tuple(name for share in rest for name in share.students))
    return [*(share for share in asked.shares if share not in rest), others]


def _answers(asked: Asked) -> Iterator[str]:
    if not asked.question.is_scored:
        return (f"    {name}: {share.answer}" for share in asked.shares for name in share.students)
    return (
        f"{len(each.students):>6}  {each.answer or _GAVE_UP}{' (right)' * bool(each.right)}" for each in _shares(asked)
    )

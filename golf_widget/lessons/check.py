"""Puts a lesson to the engine: its answers, and the figures that its prose quotes."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ..analysis import Analysis, Verdict, analyze
from ..formats.skipped import Skipped
from ..game import GolfError, Move, Position
from .pages import Page
from .source import scan

POINTS_SLACK = 0.15
PERCENT_SLACK = 2.0

_PHRASE = (
    r"`(?P<move>(?:flip|swap) ?[1-6]|stock|pile|discard|pass)` (?:(?P<best>is best)|"
    r"(?P<verb>loses|scores|wins the hole|wins the match) (?:about |only )?(?P<figure>[-−–]?\d{1,3}(?:\.\d{1,3})?)"
    r"(?P<unit>%(?: of the match)?| %(?: of the match)?| points?\b)?)"
)
# A claim may wrap, even inside a block quote.
_CLAIM = re.compile(_PHRASE.replace(" ", r"(?:[\s>]++)"), re.IGNORECASE)


class Finding(NamedTuple):
    """Something in a lesson that the engine disputes, or a line that was skipped."""

    line: int
    message: str
    fix: tuple[int, int, str] | None = None
    """For a figure: where it starts and ends in the text, and the engine's own."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


def check(text: str, pages: Sequence[Page], playouts: int = 0, skipped: Sequence[Skipped] = ()) -> list[Finding]:
    engine = cache(lambda position: analyze(position, playouts=playouts))
    findings = [*(Finding(*each) for each in skipped), *_answers(pages, engine), *_claims(text, pages, engine)]
    return sorted(findings, key=lambda finding: finding.line)


def corrected(text: str, findings: Sequence[Finding]) -> str:
    """The text with the engine's figures in place of the disputed ones."""
    for start, end, figure in sorted((finding.fix for finding in findings if finding.fix), reverse=True):
        text = text[:start] + figure + text[end:]
    return text


def _answers(pages: Sequence[Page], engine: Callable[[Position], Analysis]) -> Iterator[Finding]:
    for question in (page.question for page in pages):
        if not question or question.has_options or not question.position:
            continue
        for answer in question.answers:
            analysis = engine(question.position)
            verdict = analysis.verdict(answer.choice)
            if answer.right and not verdict.right:
                yield Finding(answer.line, f"'{verdict.move}' is given as right, but {_loses(verdict, analysis)}")
            elif verdict.right and not answer.right:
                graded = "makes it a tie" if verdict.tied else f"grades it {verdict.grade}"
                yield Finding(answer.line, f"'{verdict.move}' is given as wrong, but the engine {graded}")


def _loses(verdict: Verdict, analysis: Analysis) -> str:
    return f"it loses {verdict.amount} to '{analysis.best.move}'"


def _claims(text: str, pages: Sequence[Page], engine: Callable[[Position], Analysis]) -> Iterator[Finding]:
    literal = [block for block in scan(text) if block.kind in ("code", "comment", "position")]
    skipped = {block.number + offset for block in literal for offset in range(block.length)}
    starts, breaks = [page.line for page in pages], [found.start() for found in re.finditer("\n", text)]
    for claim in _CLAIM.finditer(text):
        line = bisect_right(breaks, claim.start()) + 1
        if line not in skipped:
            try:
                position = _subject(pages[max(bisect_right(starts, line) - 1, 0)], Move.from_text(claim["move"]))
                yield from _disputed(line, claim, engine(position))
            except GolfError as error:
                yield Finding(line, str(error))


def _subject(page: Page, move: Move) -> Position:
    """The position that a page's claim about a move speaks of: one of the decisions just made, or else its own."""
    positions = [each.position for each in reversed(page.moves)]
    positions += [page.position] if page.position and not page.ended else []
    for position in positions:
        if move in position.legal_moves():
            return position
    raise GolfError(f"the prose speaks of '{move}', which cannot be played on this page")


def _disputed(line: int, claim: re.Match[str], analysis: Analysis) -> Iterator[Finding]:
    row, verdict = analysis.row(claim["move"]), analysis.verdict(claim["move"])
    if claim["best"]:
        if verdict.grade != "best":
            yield Finding(line, f"'{row.move}' is called best, but {_loses(verdict, analysis)}")
        return
    verb = " ".join(claim["verb"].lower().replace(">", " ").split())
    if verb == "loses" and ("%" in (claim["unit"] or "")) != (verdict.unit == "match"):
        unit = "the chance of the match" if verdict.unit == "match" else "points"
        message = f"a loss here is counted in {unit}: '{row.move}' loses {verdict.amount}"
        yield Finding(line, message, (claim.start("figure"), claim.end(), verdict.amount))
        return
    figures = {
        "loses": verdict.cost,
        "scores": row.score,
        "wins the hole": row.hole_win,
        "wins the match": row.match_win,
    }
    value = figures[verb]
    if value is None:
        raise GolfError("a chance of winning the match needs `hole:` and `totals:` in the position")
    is_chance = verb.startswith("wins") or (verb == "loses" and verdict.unit == "match")
    value, slack = (
        (100 * value, PERCENT_SLACK) if is_chance else (value, POINTS_SLACK + (row.error if analysis.playouts else 0))
    )
    stated = re.sub("[−–]", "-", claim["figure"])
    if abs(value - float(stated)) > max(slack, 0 if "." in stated else 0.5):
        figure = f"{value:.{0 if is_chance else 1}f}"
        message = f"the prose says that '{row.move}' {verb} {stated}, but the engine makes it {figure}"
        yield Finding(line, message, (*claim.span("figure"), figure))

"""Puts a lesson to the engine: its answers, and the figures that its prose quotes."""

from __future__ import annotations

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from typing import NamedTuple

from ...analysis import Analysis, Verdict, analyze
from ...game import GolfError, Move, Position
from ...game.skipped import Skipped
from .blocks import markdown_blocks
from .kinds import NumberQuestion
from .mathml import to_mathml
from .odds import ODDS_ASKED, ODDS_CLAIM, dispute_odds
from .pages import Page
from .phrases import MOVE_CLAIM
from .prose import formulas
from .questions import Dispute

POINTS_SLACK = 0.15
PERCENT_SLACK = 2.0
"""A quoted figure may be this far from the engine's, in points or in percentage points."""


# A number is a card's rank if it stands after an article or the like, and no unit follows it.
_FIGURE = re.compile(
    r"`[^`\n]*+`|\]\([^)\n]*+\)|(?m:^[> ]*+(?:\d++[.)] |#.*|\W*+(?:Mark|Arrow|Map)\b.*))"
    r"|\b(?i:an?|the|this|that|an?other|any|no|one|your|his|her|their|its|\w++['\u2019]s|second|third|last|slot|hole)"
    r"[\s>]++(?:10|[1-9])(?![\d½%/]|\.\d|\spoints?\b)"
    r"|(?<![\w.])(?P<figure>[-−]?\d++(?:\.\d++)?+(?:/\d++)?+[½%]?+)(?!\w)"
)


class Finding(NamedTuple):
    """Something in a lesson that the engine disputes, or a line that was skipped."""

    line: int
    message: str
    fix: tuple[int, int, str] | None = None
    """A disputed figure has its start and end in the text here, and the figure to put in its place."""

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


def check(text: str, pages: Sequence[Page], playouts: int = 0, skipped: Sequence[Skipped] = ()) -> list[Finding]:
    engine = cache(lambda position: analyze(position, playouts=playouts))
    findings = [
        *(Finding(*each) for each in skipped),
        *_check_answers(text, pages, engine),
        *_check_claims(text, pages, engine),
        *_check_quoted_odds(text, pages),
        *_check_formulas(text),
    ]
    return sorted(findings, key=lambda finding: finding.line)


def unchecked_figures(text: str, pages: Sequence[Page]) -> dict[int, list[str]]:
    """Lists, by line, the figures that stand in no phrase which `check` puts to the engine."""
    claims = [claim for _, claim, _ in _in_prose(MOVE_CLAIM, text, pages)]
    claims += [claim for _, claim, page in _in_prose(ODDS_CLAIM, text, pages) if page.position]
    checked = {claim.start("figure") for claim in claims}
    counted = {
        answer.line
        for page in pages
        if page.position and isinstance(page.question, NumberQuestion) and ODDS_ASKED.search(page.question.prompt + "?")
        for answer in page.question.solution
    }
    figures: dict[int, list[str]] = {}
    for line, found, _ in _in_prose(_FIGURE, text, pages):
        if found["figure"] and found.start() not in checked and line not in counted:
            figures.setdefault(line, []).append(found["figure"])
    return figures


def corrected(text: str, findings: Sequence[Finding]) -> str:
    """Returns the text with the engine's figures in place of the disputed ones."""
    for start, end, figure in sorted((finding.fix for finding in findings if finding.fix), reverse=True):
        text = text[:start] + figure + text[end:]
    return text


def _check_answers(text: str, pages: Sequence[Page], engine: Callable[[Position], Analysis]) -> Iterator[Finding]:
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    for page in pages:
        for dispute in page.question.disputes(engine) if page.question else ():
            yield _locate(dispute, text, *line_starts[dispute.line - 1 : dispute.line + 1])


def _locate(dispute: Dispute, text: str, start: int = 0, end: int | None = None) -> Finding:
    """A correction becomes a fix if its wrong figure is found in that stretch of the text."""
    if dispute.correction:
        wrong, right = dispute.correction
        if (at := text.find(wrong, start, end)) >= 0:
            return Finding(dispute.line, dispute.message, (at, at + len(wrong), right))
    return Finding(dispute.line, dispute.message)


def _check_claims(text: str, pages: Sequence[Page], engine: Callable[[Position], Analysis]) -> Iterator[Finding]:
    for line, claim, page in _in_prose(MOVE_CLAIM, text, pages):
        try:
            yield from _check_claim(line, claim, engine(_position_claimed_of(page, Move.from_text(claim["move"]))))
        except GolfError as error:
            yield Finding(line, str(error))


def _position_claimed_of(page: Page, move: Move) -> Position:
    for position in page.decided_in:
        if move in position.legal_moves():
            return position
    raise GolfError(f"the prose speaks of '{move}', which cannot be played on this page")


def _check_claim(line: int, claim: re.Match[str], analysis: Analysis) -> Iterator[Finding]:
    row, verdict = analysis.row(claim["move"]), analysis.verdict(claim["move"])
    if claim["best"]:
        if verdict.grade != "best":
            yield Finding(line, f"'{row.move}' is called best, but {_loses(verdict, analysis)}")
        return
    verb = _unwrapped(claim["verb"]).lower()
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
    if is_chance:
        value, slack = 100 * value, PERCENT_SLACK
    else:
        slack = POINTS_SLACK + (row.error if analysis.playouts else 0)
    stated = re.sub("[−–]", "-", claim["figure"])
    if abs(value - float(stated)) > max(slack, 0 if "." in stated else 0.5):
        figure = f"{value:.{0 if is_chance else 1}f}"
        message = f"the prose says that '{row.move}' {verb} {stated}, but the engine makes it {figure}"
        yield Finding(line, message, (*claim.span("figure"), figure))


def _check_quoted_odds(text: str, pages: Sequence[Page]) -> Iterator[Finding]:
    """Odds in the past tense are those before the page's moves. A page with no position is not checked."""
    for line, claim, page in _in_prose(ODDS_CLAIM, text, pages):
        is_past = page.moves and claim["verb"].lower() in ("was", "were")
        if position := page.moves[0].position if is_past else page.position:
            for dispute in dispute_odds(line, claim, position, claim["figure"]):
                yield _locate(dispute, text, *claim.span("figure"))


def _check_formulas(text: str) -> Iterator[Finding]:
    for tex in dict.fromkeys(formulas(text)):
        try:
            to_mathml(tex)
        except GolfError as error:
            yield Finding(text.count("\n", 0, max(text.find(tex), 0)) + 1, str(error))


def _in_prose(phrase: re.Pattern[str], text: str, pages: Sequence[Page]) -> Iterator[tuple[int, re.Match[str], Page]]:
    """Yields each use of a phrase outside fences and comments, with its line and its page."""
    not_prose = [block for block in markdown_blocks(text) if block.kind in ("code", "comment", "position")]
    left_out = {block.number + offset for block in not_prose for offset in range(block.length)}
    starts, breaks = [page.line for page in pages], [found.start() for found in re.finditer("\n", text)]
    for claim in phrase.finditer(text):
        line = bisect_right(breaks, claim.start()) + 1
        if line not in left_out:
            yield line, claim, pages[max(bisect_right(starts, line) - 1, 0)]


def _loses(verdict: Verdict, analysis: Analysis) -> str:
    return f"it loses {verdict.amount} to '{analysis.best.move}'"


def _unwrapped(phrase: str) -> str:
    return " ".join(phrase.replace(">", " ").split())

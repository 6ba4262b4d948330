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
from . import odds
from .maths import to_mathml
from .numbers import read_target
from .pages import Page
from .prose import formulas
from .source import scan

POINTS_SLACK = 0.15
PERCENT_SLACK = 2.0

_PHRASE = (
    r"`(?P<move>(?:flip|swap) ?[1-9]|stock|pile|discard|pass|knock)` (?:(?P<best>is best)|"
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
    findings += [*_quoted_odds(text, pages), *_asked_odds(text, pages), *_formulas(text)]
    return sorted(findings, key=lambda finding: finding.line)


def corrected(text: str, findings: Sequence[Finding]) -> str:
    """The text with the engine's figures in place of the disputed ones."""
    for start, end, figure in sorted((finding.fix for finding in findings if finding.fix), reverse=True):
        text = text[:start] + figure + text[end:]
    return text


def _answers(pages: Sequence[Page], engine: Callable[[Position], Analysis]) -> Iterator[Finding]:
    for question in (page.question for page in pages):
        if not question or not question.asks_for_move or not question.position:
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


def _in_prose(phrase: re.Pattern[str], text: str, pages: Sequence[Page]) -> Iterator[tuple[int, re.Match[str], Page]]:
    """Each use of a phrase outside fences and comments, with its line and its page."""
    literal = [block for block in scan(text) if block.kind in ("code", "comment", "position")]
    skipped = {block.number + offset for block in literal for offset in range(block.length)}
    starts, breaks = [page.line for page in pages], [found.start() for found in re.finditer("\n", text)]
    for claim in phrase.finditer(text):
        line = bisect_right(breaks, claim.start()) + 1
        if line not in skipped:
            yield line, claim, pages[max(bisect_right(starts, line) - 1, 0)]


def _claims(text: str, pages: Sequence[Page], engine: Callable[[Position], Analysis]) -> Iterator[Finding]:
    for line, claim, page in _in_prose(_CLAIM, text, pages):
        try:
            yield from _disputed(line, claim, engine(_subject(page, Move.from_text(claim["move"]))))
        except GolfError as error:
            yield Finding(line, str(error))


def _quoted_odds(text: str, pages: Sequence[Page]) -> Iterator[Finding]:
    """In the past tense, they are those before the page's moves. With no position on the page, they are not checked."""
    for line, claim, page in _in_prose(odds.CLAIM, text, pages):
        is_past = page.moves and claim["verb"].lower() in ("was", "were")
        if position := page.moves[0].position if is_past else page.position:
            yield from _disputed_odds(line, claim, position, claim["figure"], claim.start("figure"))


def _asked_odds(text: str, pages: Sequence[Page]) -> Iterator[Finding]:
    starts = [0, *(found.end() for found in re.finditer("\n", text))]
    for question in (page.question for page in pages):
        if question and question.position and question.written == "number":
            asked = odds.ASKED.search(question.prompt + "?")
            for answer in question.solution if asked else ():
                assert asked
                at = text.find(answer.choice, *starts[answer.line - 1 : answer.line + 1]) if text else -1
                yield from _disputed_odds(answer.line, asked, question.position, answer.choice, at)


def _disputed_odds(line: int, said: re.Match[str], position: Position, figure: str, at: int) -> Iterator[Finding]:
    """`at` is where the figure starts in the text, or −1 if that is not known."""
    try:
        stated, (count, pool) = read_target(" ".join(figure.replace(">", " ").split())), odds.chance(said, position)
    except GolfError as error:
        yield Finding(line, str(error))
        return
    if not odds.holds(stated, count, pool):
        right = odds.written_like(stated.number, figure, count, pool)
        message = f"the chance of that draw is given as {figure}, but {count} of {pool} cards make it {right}"
        yield Finding(line, message, (at, at + len(figure), right) if at >= 0 and stated.tolerance is None else None)


def _formulas(text: str) -> Iterator[Finding]:
    for tex in dict.fromkeys(formulas(text)):
        try:
            to_mathml(tex)
        except GolfError as error:
            yield Finding(text.count("\n", 0, max(text.find(tex), 0)) + 1, str(error))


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

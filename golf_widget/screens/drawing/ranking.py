"""An analysis as the browser draws it: a ranked list, and each move's loss on its card. See js/src/ranking."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from ...analysis import Analysis, Grade, Row, Verdict
from ...formats.cards import SIGNS
from ...game import Move, Position
from .board import move_mark, move_place
from .coaching import PrincipleView, WhatIfView, Wondered, lit, principle_view, what_if_view
from .evidence import EvidenceView, evidence_view
from .views import Line, Mark

_SUITS = {sign: suit for suit, sign in SIGNS.items()}
_NAMED_CARD = re.compile(r"(?:\b[Tt]he )?\b(10|[2-9AJQK])([♣♦♥♠])")
_DRAWN_CARD = re.compile(r"\{(\w+)(\w)\}")
# The shortest scale for the bars, so that a trifling loss never fills one.
_FULL_BAR = 4.0
# A level rules a move out by scoring it at least this far below its choice.
_RULED_OUT = 35.0


class Figure(Struct):
    """A number as it is shown, with its name."""

    label: str
    value: str


class RankedMove(Struct):
    """One move. `bar` is its cost from 0 to 1, `card` the card that it would lay at `place`.

    Its `reason` sets it `against` another move, and speaks of the `lit` cards. `what_if` is there once it is asked for.
    """

    move: str
    name: Line
    short_name: str
    place: str
    card: str | None
    loss: str
    bar: float
    grade: Grade
    verdict: str
    played: bool
    own: str | None
    reason: Line
    against: str
    lit: list[str]
    principle: PrincipleView | None
    what_if: WhatIfView | None
    figures: list[Figure]


class RankingView(Struct):
    """Every legal move, best first. `own_level` heads that level's own scores; `note` tells of a settled match."""

    rows: list[RankedMove]
    marks: list[Mark]
    method: str
    own_level: str | None
    note: str | None
    evidence: EvidenceView


class OwnScores(NamedTuple):
    """A level's name, and its own score for each move."""

    level: str
    scores: tuple[tuple[Move, float], ...]


@lru_cache(maxsize=8)
def ranking_view(
    analysis: Analysis, played: Move | None = None, own: OwnScores | None = None, wondered: Wondered | None = None
) -> RankingView:
    """`played` is pointed out, and the `wondered` move's reason comes with its tipping point."""
    position = analysis.position
    scale = max([_FULL_BAR, *(row.cost for row in analysis.moves)])
    rows, marks = [], []
    for row in analysis.moves:
        verdict, reason = analysis.verdict(row.move), analysis.reason(row.move)
        rows.append(
            RankedMove(
                move=str(row.move),
                name=move_name(position, row.move),
                short_name=_short_name(position, row.move),
                place=move_place(row.move, position.turn),
                card=str(position.held) if position.held else None,
                loss=verdict.figure,
                bar=row.cost / scale,
                grade=verdict.grade,
                verdict=verdict.label,
                played=row.move == played,
                own=_own_score(dict(own.scores), row.move) if own else None,
                reason=card_line(reason.text),
                against=str(reason.worse if reason.better == row.move else reason.better),
                lit=lit(reason.places),
                principle=principle_view(reason.principle) if reason.principle else None,
                what_if=what_if_view(wondered.answer) if wondered and row.move == wondered.move else None,
                figures=_figures(row, verdict),
            )
        )
        badge = verdict.label.capitalize() if row.tied else verdict.figure
        marks.append(move_mark(row.move, position.turn, badge, verdict.grade))
    evidence = evidence_view(position, analysis.moves)
    return RankingView(rows, marks, _method(analysis), own.level if own else None, analysis.note, evidence)


def card_line(text: str, who: str = "") -> Line:
    """A sentence from the analysis, with the cards that it names drawn small."""
    plain = text.replace("{", "{\N{WORD JOINER}")  # Braces in a player's name are not a card.
    return Line(_NAMED_CARD.sub(lambda card: f"{{{card[1]}{_SUITS[card[2]]}}}", plain), who)


def move_name(position: Position, move: Move) -> Line:
    if move.slot is None:
        return Line(f"Take {{{position.pile[-1]}}}" if move.kind == "pile" else _PLAIN_NAMES[move.kind])
    if move.kind == "flip":
        return Line(f"Turn up {move.slot}")
    old = position.layouts[position.turn][move.slot - 1]
    return Line(f"Replace {{{old}}}" if old else f"Replace card {move.slot}")


def _short_name(position: Position, move: Move) -> str:
    """As plain text, for a drop-down."""
    name = move_name(position, move).text.replace("Replace card", "Card")
    return _DRAWN_CARD.sub(lambda card: card[1] + SIGNS.get(card[2], ""), name)


_PLAIN_NAMES = {"stock": "Draw", "discard": "Discard", "pass": "Pass", "knock": "Knock"}


def signed(value: float, digits: int = 1) -> str:
    text = f"{value:+z.{digits}f}"
    return text.replace("-", "\N{MINUS SIGN}") if float(text) else text[1:]


def _own_score(scores: Mapping[Move, float], move: Move) -> str:
    gap = max(scores.values()) - scores[move]
    return "never" if gap > _RULED_OUT else signed(-gap)


def _figures(row: Row, verdict: Verdict) -> list[Figure]:
    """Where the match is at stake the cost is a chance, so no loss in points is shown beside it."""
    error = "" if row.method == "exact" else f" ± {row.error:.2f}"
    figures = [Figure("Loss", f"{verdict.cost:.2f}{error}")] if verdict.unit == "points" else []
    figures += [
        Figure("Margin", signed(row.margin)),
        Figure("Score", signed(row.score).removeprefix("+")),
        Figure("Win hole", f"{row.hole_win:.0%}"),
    ]
    if row.match_win is not None:
        figures.append(Figure("Win match", f"{row.match_win:.1%}"))
    return figures


def _method(analysis: Analysis) -> str:
    if all(row.method == "exact" for row in analysis.moves):
        return "exact"
    return f"{analysis.playouts:,} play-outs" if analysis.playouts else "estimated"

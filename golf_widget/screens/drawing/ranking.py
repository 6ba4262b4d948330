"""An analysis as the browser draws it: a ranked list, and each move's loss on its card. See js/src/ranking."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from ...analysis import Analysis, Grade, Row, Verdict
from ...analysis.vocabulary import MATCH_LOSS_MEANING, MEANINGS, Term, ahead, badge, chance, judgement, move_name
from ...game import Move
from ...game.cards import SIGNS
from ...game.same_moves import distinct_moves, plain_move
from .board import move_mark, move_place
from .coaching import (
    AskedWhatIf,
    EvidenceView,
    PrincipleView,
    WhatIfView,
    evidence_view,
    lit,
    principle_view,
    reason_told,
    what_if_view,
)
from .views import Line, Mark
from .wording import move_line

_SUITS = {sign: suit for suit, sign in SIGNS.items()}
_NAMED_CARD = re.compile(r"(?:\b[Tt]he )?\b(10|[2-9AJQK])([♣♦♥♠])")
_FULL_BAR = 4.0
"""A full bar stands for at least this many points, so that a trifling loss never fills one."""
_RULED_OUT = 35.0
"""A level rules a move out by scoring it more than this far below its choice."""


class Figure(Struct):
    """A figure is a number as it is shown, with its name and a line on what it `means`."""

    label: str
    value: str
    means: str

    @classmethod
    def of(cls, term: Term, value: str) -> "Figure":
        return cls(term, value, MEANINGS[term])


class RankedMove(Struct):
    """This is one move of the list. `bar` is its cost from 0 to 1, and `card` the card that it would lay at `place`.

    Moves that are the same share a row, which any of their `places` chooses.
    Its `reason` sets it `against` another move, and speaks of the `lit` cards. `what_if` is there once it is asked for.
    """

    move: str
    name: Line
    short_name: str
    place: str
    places: list[str]
    card: str | None
    loss: str
    bar: float
    grade: Grade
    verdict: str
    judgement: str
    played: bool
    own: str | None
    reason: Line
    against: str
    lit: list[str]
    principle: PrincipleView | None
    what_if: WhatIfView | None
    figures: list[Figure]


class ComparedView(Struct):
    """This is the reason between the two `moves` that a reader has asked to compare."""

    moves: list[str]
    reason: Line
    lit: list[str]
    principle: PrincipleView | None


class RankingView(Struct):
    """The rows come best first. `own_level` heads a level's scores; `note` tells of a settled match."""

    rows: list[RankedMove]
    marks: list[Mark]
    method: str
    own_level: str | None
    note: str | None
    evidence: EvidenceView
    loss_heading: str
    compared: ComparedView | None


class OwnScores(NamedTuple):
    """A computer player of this level gave each move this score."""

    level: str
    scores: tuple[tuple[Move, float], ...]


@lru_cache(maxsize=8)
def ranking_view(
    analysis: Analysis,
    played: Move | None = None,
    own: OwnScores | None = None,
    asked: AskedWhatIf | None = None,
    *,
    named: bool = False,
) -> RankingView:
    """Rank the moves. `played` is pointed out, and the `asked` move's reason comes with its tipping point.

    With `named`, the reasons speak of the mover and not to them.
    """
    position, same = analysis.position, distinct_moves(analysis.position)
    scale = max([_FULL_BAR, *(row.cost for row in analysis.moves)])
    listed, rows, marks = [row for row in analysis.moves if row.move in same], [], []
    for row in listed:
        verdict, reason = analysis.verdict(row.move), reason_told(analysis, row.move, named=named)
        moves = same[row.move]
        shown = played if played in moves else row.move
        rows.append(
            RankedMove(
                move=str(row.move),
                name=move_line(position, shown),
                short_name=move_name(position, shown),
                place=move_place(shown, position.turn),
                places=[move_place(move, position.turn) for move in moves],
                card=str(position.held) if position.held else None,
                loss=verdict.figure,
                bar=row.cost / scale,
                grade=verdict.grade,
                verdict=verdict.label,
                judgement=judgement(verdict),
                played=played in moves,
                own=_own_score(dict(own.scores), moves) if own else None,
                reason=card_line(reason.text),
                against=str(plain_move(position, reason.worse if reason.better == row.move else reason.better)),
                lit=lit(reason.places),
                principle=principle_view(reason.principle) if reason.principle else None,
                what_if=what_if_view(asked.answer) if asked and asked.move in moves and not asked.against else None,
                figures=_figures(row, verdict),
            )
        )
        marks += [move_mark(move, position.turn, badge(verdict), verdict.grade) for move in moves]
    evidence = evidence_view(position, listed)
    heading, compared = _loss_heading(analysis.verdicts), _compared(analysis, asked, named=named)
    level = own.level if own else None
    return RankingView(rows, marks, _method(analysis), level, analysis.note, evidence, heading, compared)


def card_line(text: str, who: str = "") -> Line:
    """Make a line of a sentence from the analysis, with the cards that it names drawn small."""
    plain = text.replace("{", "{\N{WORD JOINER}")  # Braces in a player's name are not a card.
    return Line(_NAMED_CARD.sub(lambda card: f"{{{card[1]}{_SUITS[card[2]]}}}", plain), who)


def _loss_heading(verdicts: Sequence[Verdict]) -> str:
    units = {verdict.unit for verdict in verdicts}
    return "Points or chance lost" if len(units) > 1 else "Winning chance lost" if "match" in units else "Points lost"


def _compared(analysis: Analysis, asked: AskedWhatIf | None, *, named: bool) -> ComparedView | None:
    if asked is None or asked.against is None:
        return None
    reason = reason_told(analysis, asked.move, asked.against, named=named)
    principle = principle_view(reason.principle) if reason.principle else None
    return ComparedView([str(asked.move), str(asked.against)], card_line(reason.text), lit(reason.places), principle)


def _own_score(scores: Mapping[Move, float], moves: Sequence[Move]) -> str:
    gap = max(scores.values()) - max(scores[move] for move in moves)
    return "never" if gap > _RULED_OUT else f"{gap:.1f}"


def _figures(row: Row, verdict: Verdict) -> list[Figure]:
    """Where the match is at stake the loss is a chance, so no error in points is shown beside it."""
    if verdict.unit == "match":
        figures = [Figure("Loses", verdict.figure, MATCH_LOSS_MEANING)]
    else:
        figures = [Figure.of("Loses", verdict.figure)]
        if verdict.cost and row.method != "exact":
            figures.append(Figure.of("Give or take", f"{max(row.error, 0.1):.1f}"))
    figures += [
        Figure.of("Final score", f"{row.score:z.1f}".replace("-", "\N{MINUS SIGN}")),
        Figure.of("Margin", ahead(row.margin)),
        Figure.of("Wins the hole", chance(row.hole_win)),
    ]
    if row.match_win is not None:
        figures.append(Figure.of("Wins the match", chance(row.match_win)))
    return figures


def _method(analysis: Analysis) -> str:
    if all(row.method == "exact" for row in analysis.moves):
        return "exact"
    return f"played out {analysis.playouts:,} times" if analysis.playouts else "Expert's estimates"

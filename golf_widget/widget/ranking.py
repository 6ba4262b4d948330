"""An analysis as the browser draws it: a ranked list, and each move's loss on its card. See js/src/ranking."""

import re
from collections.abc import Mapping

from msgspec import Struct

from ..analysis import Analysis, Grade, Row
from ..game import Move, Position
from ..game.cards import SIGNS
from .board import move_mark, move_place
from .views import Line, Mark

_SUITS = {sign: suit for suit, sign in SIGNS.items()}
_NAMED_CARD = re.compile(r"(?:\b[Tt]he )?\b(10|[2-9AJQK])([♣♦♥♠])")
# The shortest scale for the bars, so that a trifling loss never fills one.
_FULL_BAR = 4.0
# A level rules a move out by scoring it at least this far below its choice.
_RULED_OUT = 35.0


class Figure(Struct):
    """A number as it is shown, with its name."""

    label: str
    value: str


class RankedMove(Struct):
    """One move. `bar` is its cost from 0 to 1, `card` the card that it would lay at `place`."""

    move: str
    name: Line
    place: str
    card: str | None
    loss: str
    bar: float
    grade: Grade
    verdict: str
    played: bool
    own: str | None
    reason: Line
    figures: list[Figure]


class RankingView(Struct):
    """Every legal move, best first. `own_level` heads a column of that level's own scores."""

    rows: list[RankedMove]
    marks: list[Mark]
    method: str
    own_level: str | None


def ranking_view(
    analysis: Analysis, played: Move | None = None, own: tuple[str, Mapping[Move, float]] | None = None
) -> RankingView:
    """`played` is pointed out. `own` is a level's name and its `scores` for the same position."""
    position = analysis.position
    scale = max([_FULL_BAR, *(row.cost for row in analysis.moves)])
    rows = [
        RankedMove(
            move=str(row.move),
            name=move_name(position, row.move),
            place=move_place(row.move, position.turn),
            card=str(position.held) if position.held else None,
            loss=_loss(analysis, row),
            bar=row.cost / scale,
            grade="best" if row.tied else row.grade,
            verdict=verdict(analysis, row),
            played=row.move == played,
            own=_own_score(own[1], row.move) if own else None,
            reason=card_line(analysis.reason(row.move).text),
            figures=_figures(row),
        )
        for row in analysis.moves
    ]
    marks = [
        move_mark(row.move, position.turn, shown.verdict.capitalize() if row.tied else shown.loss, shown.grade)
        for shown, row in zip(rows, analysis.moves, strict=True)
    ]
    return RankingView(rows, marks, _method(analysis), own[0] if own else None)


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


_PLAIN_NAMES = {"stock": "Draw", "discard": "Discard", "pass": "Pass"}


def verdict(analysis: Analysis, row: Row) -> str:
    """The row's grade, or "tie" where it cannot be told from the top row."""
    if row is analysis.best:
        return "best"
    return "tie" if row.tied else row.grade


def signed(value: float, digits: int = 1) -> str:
    text = f"{value:+z.{digits}f}"
    return text.replace("-", "\N{MINUS SIGN}") if float(text) else text[1:]


def _loss(analysis: Analysis, row: Row) -> str:
    """What the move gives up, in the units of the objective."""
    if analysis.objective == "match":
        return signed(100 * ((row.match_win or 0) - (analysis.best.match_win or 0))) + "%"
    return signed(-row.loss)


def _own_score(scores: Mapping[Move, float], move: Move) -> str:
    gap = max(scores.values()) - scores[move]
    return "never" if gap > _RULED_OUT else signed(-gap)


def _figures(row: Row) -> list[Figure]:
    figures = [
        Figure("Loss", f"{row.loss:.2f}" + ("" if row.method == "exact" else f" ± {row.error:.2f}")),
        Figure("Margin", signed(row.margin)),
        Figure("Score", signed(row.score).removeprefix("+")),
        Figure("Win hole", f"{row.hole_win:.0%}"),
    ]
    return figures if row.match_win is None else [*figures, Figure("Win match", f"{row.match_win:.0%}")]


def _method(analysis: Analysis) -> str:
    if all(row.method == "exact" for row in analysis.moves):
        return "exact"
    return f"{analysis.playouts:,} play-outs" if analysis.playouts else "estimated"

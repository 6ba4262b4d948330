"""What a decision is about: a hint that leads to its best move, and the theme that it comes under."""

from __future__ import annotations

from dataclasses import dataclass

from ..game import Move, Phase, Position
from .analyzing import analyze
from .coach import no_principle
from .coach.principles import ARGUMENTS, PRINCIPLES
from .coach.principles.argument import Theme
from .coach.words import Place, Words
from .move_table import Analysis
from .reasons import Reason

_THEME_OF_PHASE: dict[Phase, Theme] = {
    Phase.OPENING: "opening",
    Phase.DRAWING: "stock-or-pile",
    Phase.PLACING: "placing",
    Phase.FLIPPING: "face-down",
}


@dataclass(frozen=True)
class Hint:
    """A hint comes in three steps: what to think about, the move, and why."""

    think: str
    """This question is about the principle at stake. It names the cards and does not give the move."""
    move: Move
    why: str
    analysis: Analysis
    principle: str | None = None
    places: tuple[Place, ...] = ()
    """The question speaks of the cards in these places."""


def hint(position: Position | Analysis | str) -> Hint:
    """Return the hint for a position, or for an analysis that is already at hand."""
    analysis = position if isinstance(position, Analysis) else analyze(position)
    reason = analysis.reason()
    words = Words(reason.case.facts)
    question = _question(reason, words)
    think = f"{analysis.note} {question}" if analysis.note else question
    return Hint(think, analysis.best.move, reason.text, analysis, reason.principle, words.places)


def theme_of(analysis: Analysis, move: Move | str | None = None) -> Theme:
    """Return the theme of what sets the best move apart from `move`, or by default from the tempting move.

    Where no principle does so, the theme is the kind of decision.
    """
    if principle := analysis.reason(move).principle:
        return PRINCIPLES[principle].theme
    return "last-turn" if analysis.position.out is not None else _THEME_OF_PHASE[analysis.position.phase]


def _question(reason: Reason, words: Words) -> str:
    case = reason.case
    # There is only one thing to think about in an opening, even where its flips tie.
    principle = "open-two-columns" if case.facts.position.is_opening else reason.principle
    ask = ARGUMENTS[principle].question if principle else no_principle.question
    return ask(case, words, words.offered() if case.facts.offered else "a card turned up")

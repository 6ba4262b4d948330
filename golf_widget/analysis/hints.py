"""A hint in steps: what to think about, the move, and why."""

from __future__ import annotations

from dataclasses import dataclass

from ..game import Move, Position
from .coach.case import Case
from .coach.questions import ask
from .coach.words import Place, Words
from .table import Analysis, analyze


@dataclass(frozen=True)
class Hint:
    think: str
    """A question about the principle at stake. It names the cards and does not give the move."""
    move: Move
    why: str
    analysis: Analysis
    principle: str | None = None
    places: tuple[Place, ...] = ()
    """Of the cards that the question speaks of."""


def hint(position: Position | Analysis | str) -> Hint:
    analysis = position if isinstance(position, Analysis) else analyze(position)
    reason, words = analysis.reason(), Words(analysis.trials.facts)
    think = ask(Case(analysis.trials, analysis.best, analysis.row(reason.worse)), reason.principle, words)
    think = f"{analysis.note} {think}" if analysis.note else think
    return Hint(think, analysis.best.move, reason.text, analysis, reason.principle, words.places)

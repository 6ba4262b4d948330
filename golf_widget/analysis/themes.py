"""The wider heading that a decision's principle comes under."""

from __future__ import annotations

from typing import get_args

from ..game import Move, Phase
from .coach.principles import PRINCIPLES
from .coach.principles import Theme as Theme
from .table import Analysis

THEMES: tuple[Theme, ...] = get_args(Theme)

_BY_PHASE: dict[Phase, Theme] = {
    Phase.OPENING: "opening",
    Phase.DRAWING: "stock-or-pile",
    Phase.PLACING: "placing",
    Phase.FLIPPING: "face-down",
}


def theme_of(analysis: Analysis, move: Move | str | None = None) -> Theme:
    """What sets the best move apart from `move`, or from the tempting one. With no principle, the kind of decision."""
    if principle := analysis.reason(move).principle:
        return PRINCIPLES[principle].theme
    return "last-turn" if analysis.position.out is not None else _BY_PHASE[analysis.position.phase]

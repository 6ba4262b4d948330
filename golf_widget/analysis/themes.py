"""What a decision is about."""

from __future__ import annotations

from typing import Literal, get_args

from ..game import Move
from .table import Analysis
from .words import breaks_pair, goes_out, makes_pair, slot_and_mate

Theme = Literal[
    "opening",
    "stock-or-pile",
    "pairs",
    "twos-and-kings",
    "face-down",
    "placing",
    "feeding",
    "going-out",
    "last-turn",
    "match-score",
]
THEMES: tuple[Theme, ...] = get_args(Theme)

_SACRIFICE = 0.1
"""The points that the better move must give up for its decision to be about the match score."""
_GIFT = 0.5
"""The least gift that makes a decision one about feeding."""


def theme_of(analysis: Analysis, move: Move | str | None = None) -> Theme:
    """What sets the best move apart from `move`, or from its nearest rival."""
    position, reason = analysis.position, analysis.reason(move)
    both = (reason.better, reason.worse)
    if position.is_opening:
        return "opening"
    if analysis.objective == "match" and reason.gap < -_SACRIFICE:
        return "match-score"
    if position.out is not None:
        return "last-turn"
    if goes_out(position, both[0]) != goes_out(position, both[1]):
        return "going-out"
    if reason.parts["gift"] == max(reason.parts.values()) >= _GIFT:
        return "feeding"
    if position.discarded:
        return "face-down"
    if not position.held:
        return "stock-or-pile"
    replaced = [slot_and_mate(position, each)[0] for each in both if each.slot]
    if any(card and card.points <= 0 for card in (position.held, *replaced)):
        return "twos-and-kings"
    if any(makes_pair(position, each) or breaks_pair(position, each) for each in both):
        return "pairs"
    return "face-down" if None in replaced else "placing"

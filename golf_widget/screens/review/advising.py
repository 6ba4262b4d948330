"""A player's advice as the browser draws it."""

from ...analysis.review.advice import Advice, Leak, Praise
from ..drawing.coaching import principle_view
from ..drawing.ranking import card_line
from .views import AdviceView, PointView


def advice_view(advice: Advice) -> AdviceView:
    return AdviceView([_leak(leak) for leak in advice.leaks], _praise(advice.best) if advice.best else None)


def _leak(leak: Leak) -> PointView:
    moves = "1 move" if leak.count == 1 else f"{leak.count} moves"
    principle = principle_view(leak.principle)
    return PointView(principle, f"{leak.cost:.1f} points in {moves}", card_line(principle.rule), leak.example.index)


def _praise(praise: Praise) -> PointView:
    example = praise.example
    worth = f"worth {praise.gain:.1f} points, on hole {example.hole}"
    return PointView(principle_view(praise.principle), worth, card_line(example.reason), example.index)

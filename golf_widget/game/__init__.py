"""The game itself: cards, rules, positions, moves, scoring and matches. Standard library only."""

from .cards import DECK, JOKER, POINTS, RANKS, SUITS, Card
from .errors import BotError, GolfError, IllegalMoveError, ImpossiblePositionError, NotationError, RecordError
from .match import Decision, HoleResult, Match
from .moves import Move
from .phase import Phase
from .position import Position
from .real import RealMatch
from .rules import GAMES, Rules
from .scoring import Layout, column_points, column_score, columns, is_matched, is_pair, layout_score, margin

__all__ = [
    "DECK",
    "GAMES",
    "JOKER",
    "POINTS",
    "RANKS",
    "SUITS",
    "BotError",
    "Card",
    "DealCode",
    "Decision",
    "GolfError",
    "HoleResult",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "Layout",
    "Match",
    "Move",
    "NotationError",
    "Phase",
    "Position",
    "RealMatch",
    "RecordError",
    "Rules",
    "column_points",
    "column_score",
    "columns",
    "is_matched",
    "is_pair",
    "layout_score",
    "margin",
]


def __getattr__(name: str) -> object:
    """`DealCode` was released under this package too."""
    if name != "DealCode":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return _deal_code()


def _deal_code() -> type:
    from ..formats.codes import DealCode

    return DealCode

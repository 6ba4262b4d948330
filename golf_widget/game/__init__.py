"""The game itself: cards, rules, positions, moves, scoring and matches. Standard library only."""

from .cards import DECK, JOKER, POINTS, RANKS, SUITS, Card
from .errors import BotError, GolfError, IllegalMoveError, ImpossiblePositionError, NotationError, RecordError
from .match import Decision, HoleResult, Match
from .moves import Move
from .phase import Phase
from .position import Position
from .real import RealMatch
from .rules import GAMES, Rules
from .scoring import Layout, column_score, columns, is_matched, layout_score, margin

__all__ = [
    "DECK",
    "GAMES",
    "JOKER",
    "POINTS",
    "RANKS",
    "SUITS",
    "BotError",
    "Card",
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
    "column_score",
    "columns",
    "is_matched",
    "layout_score",
    "margin",
]

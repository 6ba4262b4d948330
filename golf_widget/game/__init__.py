"""The game itself: cards, rules, scoring, positions, matches, and their text forms. It needs no NumPy."""

from .arrangement import Phase
from .cards import DECK, JOKER, RANKS, SUITS, Card
from .errors import BotError, GolfError, IllegalMoveError, ImpossiblePositionError, NotationError, RecordError
from .history import Decision, HoleResult
from .match import Match, RealMatch
from .moves import Move
from .position import Position
from .rules import GAMES, Rules
from .scoring import Layout, column_points, columns, is_matched, layout_score, margin
from .tree import GameNode

__all__ = [
    "DECK",
    "GAMES",
    "JOKER",
    "RANKS",
    "SUITS",
    "BotError",
    "Card",
    "Decision",
    "GameNode",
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
    "columns",
    "is_matched",
    "layout_score",
    "margin",
]

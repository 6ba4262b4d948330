"""Play, learn and study six-card Golf in a Jupyter notebook."""

from typing import TYPE_CHECKING

from .analysis import Analysis, analyze, grade
from .analysis.review import Report, review
from .arena import ArenaResult, Comparison, arena, expert_in_your_seat  # The function hides the sub-package.
from .bots import LEVELS, Bot, make_bot
from .formats.codes import DealCode
from .game import (
    BotError,
    Card,
    GolfError,
    IllegalMoveError,
    ImpossiblePositionError,
    Match,
    Move,
    NotationError,
    Phase,
    Position,
    RecordError,
    Rules,
)
from .lessons import Lesson, LessonError
from .lessons.drills import retry
from .lessons.puzzles import puzzles
from .magic import load_ipython_extension, register_if_in_ipython
from .storage import Statistics, Store, StoreError, statistics
from .workshop import BotCheck, check_bot, review_bot

if TYPE_CHECKING:
    from .widget import GolfWidget, LessonWidget, ReviewWidget

__all__ = [
    "LEVELS",
    "Analysis",
    "ArenaResult",
    "Bot",
    "BotCheck",
    "BotError",
    "Card",
    "Comparison",
    "DealCode",
    "GolfError",
    "GolfWidget",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "Lesson",
    "LessonError",
    "LessonWidget",
    "Match",
    "Move",
    "NotationError",
    "Phase",
    "Position",
    "RecordError",
    "Report",
    "ReviewWidget",
    "Rules",
    "Statistics",
    "Store",
    "StoreError",
    "analyze",
    "arena",
    "check_bot",
    "expert_in_your_seat",
    "grade",
    "load_ipython_extension",
    "make_bot",
    "puzzles",
    "retry",
    "review",
    "review_bot",
    "statistics",
]

register_if_in_ipython()


def __getattr__(name: str) -> object:
    # ipywidgets is slow to import, so it waits until a widget is asked for. Only widgets are left unbound above.
    if name in __all__:
        from . import widget

        return getattr(widget, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

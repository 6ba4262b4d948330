"""Play, learn and study six-card Golf in a Jupyter notebook."""

from typing import TYPE_CHECKING

# Imported here, the function `arena` takes the place of the sub-package as an attribute.
from .arena import ArenaResult, arena
from .bots import LEVELS, Bot, make_bot
from .game import (
    BotError,
    Card,
    GolfError,
    IllegalMoveError,
    ImpossiblePositionError,
    Match,
    Move,
    NotationError,
    Position,
    RecordError,
    Rules,
)

if TYPE_CHECKING:
    from .widget import GolfWidget

__all__ = [
    "LEVELS",
    "ArenaResult",
    "Bot",
    "BotError",
    "Card",
    "GolfError",
    "GolfWidget",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "Match",
    "Move",
    "NotationError",
    "Position",
    "RecordError",
    "Rules",
    "arena",
    "make_bot",
]


def __getattr__(name: str) -> object:
    # ipywidgets is slow to import, so it waits until a widget is asked for.
    if name == "GolfWidget":
        from .widget import GolfWidget

        return GolfWidget
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

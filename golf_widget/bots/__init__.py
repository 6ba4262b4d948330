"""The computer players."""

from ..game import GolfError
from ..game.errors import brief
from .casual import Easy, Standard
from .expert import Expert
from .hard import Hard, Playouts
from .protocol import Bot, Level, ask

__all__ = ["LEVELS", "Bot", "Level", "ask", "make_bot"]

_BOTS: dict[str, type[Level]] = {bot.level: bot for bot in (Easy, Standard, Hard, Playouts, Expert)}
_ALSO: dict[str, type[Level]] = {"medium": Standard}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int | None = None) -> Level:
    """The computer player of a level: easy, standard (also medium), hard, playouts or expert."""
    known = (_BOTS | _ALSO).get(level.strip().lower()) if isinstance(level, str) else None
    if known is None:
        raise GolfError(f"unknown level {brief(level)}: the levels are {', '.join(LEVELS)}")
    return known(seed)

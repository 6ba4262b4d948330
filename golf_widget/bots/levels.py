"""The levels by name, and how a bot is named at a table."""

from ..game import GolfError
from ..game.errors import brief
from .casual import Easy, Standard
from .expert import Expert, Quick
from .hard import Hard, Playouts
from .protocol import Bot, Level

_BOTS: dict[str, type[Level]] = {bot.level: bot for bot in (Easy, Standard, Hard, Playouts, Expert)}
_UNLISTED: dict[str, type[Level]] = {"medium": Standard, "quick": Quick}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int | None = None) -> Level:
    """Make the computer player of a level: easy, standard (also medium), hard, playouts or expert."""
    known = (_BOTS | _UNLISTED).get(level.strip().lower()) if isinstance(level, str) else None
    if known is None:
        raise GolfError(f"unknown level {brief(level)}: the levels are {', '.join(LEVELS)}")
    return known(seed)


def as_bot(bot: str | Bot, seed: int) -> Bot:
    """Return a level's computer player, or somebody's own bot as it is."""
    if isinstance(bot, str):
        return make_bot(bot, seed)
    if isinstance(bot, type) or not callable(getattr(bot, "choose", None)):
        raise GolfError(f"a bot is a level's name or an object with a choose(position) method, not {brief(bot)}")
    return bot


def level_of(bot: Bot) -> str:
    """Name the bot's level for tables and records. Somebody's own bot never passes for a person, or for a level."""
    level = getattr(bot, "level", None)
    if isinstance(level, str) and level.strip() and level.isprintable() and _BOTS.get(level) in (None, type(bot)):
        return level
    return type(bot).__name__

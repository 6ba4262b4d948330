"""The bots of a contest: levels, classes in files, and objects."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ...game import BotError, GolfError
from ...game.errors import brief
from ...game.files import read_file
from ...game.seats import MAX_SEATS, MIN_SEATS
from .. import Bot, Level, make_bot

_MAX_BOT_FILE = 5_000_000


class Entrant(NamedTuple):
    """An entrant is either one of the levels or a user's bot."""

    name: str
    level: str | None = None
    fresh: Callable[[], Bot] | None = None
    """This makes a copy of a user's bot that has not played yet."""

    def make(self, seed: int) -> Bot:
        return self.fresh() if self.fresh else make_bot(str(self.level), seed)


def enter(bots: Iterable[str | Bot]) -> tuple[Entrant, ...]:
    """Return the entrants, each with a name of its own."""
    if isinstance(bots, str | bytes) or not isinstance(bots, Iterable):
        raise GolfError(f"bots must be a list such as ['expert', 'hard'], not {brief(bots)}")
    given = list(bots)
    if not MIN_SEATS <= len(given) <= MAX_SEATS:
        raise GolfError(f"the arena takes {MIN_SEATS} to {MAX_SEATS} bots, not {len(given)}")
    entrants = [entrant_for(bot) for bot in given]
    wanted = [entrant.name for entrant in entrants]
    names: list[str] = []
    for name in wanted:
        numbered = (f"{name} #{number}" for number in range(1, 2 * MAX_SEATS))
        names.append(name if wanted.count(name) == 1 else next(n for n in numbered if n not in wanted + names))
    return tuple(entrant._replace(name=name) for entrant, name in zip(entrants, names, strict=True))


def entrant_for(bot: str | Bot) -> Entrant:
    if not isinstance(bot, str):
        _check_bot(bot, brief(bot))
        name = bot.level if isinstance(bot, Level) else getattr(bot, "name", None)
        return Entrant(name if isinstance(name, str) and name else type(bot).__name__, fresh=partial(_copy, bot))
    path, colon, name = bot.rpartition(":")
    if colon and name.isidentifier():
        source = read_file(path, "bot's file", _MAX_BOT_FILE)
        return Entrant(name, fresh=partial(_from_source, source, Path(path).expanduser().resolve(), name))
    if colon or bot.endswith(".py"):
        raise GolfError(f"name the bot's class after its file, as in my_bot.py:MyBot, not {brief(bot)}")
    level = make_bot(bot).level
    return Entrant(level, level)


def _check_bot(bot: object, what: str) -> None:
    if isinstance(bot, type):
        raise GolfError(f"{bot.__name__} is a class: pass one of its objects, {bot.__name__}()")
    if not callable(getattr(bot, "choose", None)):
        raise GolfError(f"{what} is not a bot: give a level, file.py:Class or an object with a choose(position) method")


def _copy(bot: Bot) -> Bot:
    """A bot that cannot be copied, such as one that holds a lock, plays as it is."""
    try:
        return copy.deepcopy(bot)
    except Exception:
        return bot


def _from_source(source: str, path: Path, name: str) -> Bot:
    """Run a bot's file as a module that can import its neighbours."""
    module = ModuleType(f"golf_bot_{path.stem}")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))
    try:
        exec(compile(source, path, "exec"), vars(module))
        bot: Bot | None = vars(module)[name]() if name in vars(module) else None
    except (Exception, SystemExit) as error:
        raise BotError(f"cannot load {name} from {path}: {type(error).__name__}: {error}") from error
    if bot is None:
        bots = [key for key, value in vars(module).items() if isinstance(value, type) and hasattr(value, "choose")]
        raise GolfError(f"{path} has no class {name}" + (f"; its bots are {', '.join(bots)}" if bots else ""))
    _check_bot(bot, f"{name} in {path}")
    return bot

"""The computer players, who sits where, the arena, and checks of somebody's own bot."""

from .levels import LEVELS, as_bot, level_of, make_bot
from .protocol import Bot, Level, ask
from .seating import Player, play_computers

__all__ = ["LEVELS", "Bot", "Level", "Player", "as_bot", "ask", "level_of", "make_bot", "play_computers"]

"""Tools for somebody who writes a bot: check that it works, and see where it loses points."""

from .check import BotCheck, check_bot
from .trial import review_bot

__all__ = ["BotCheck", "check_bot", "review_bot"]

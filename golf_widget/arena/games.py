"""Plays a batch of matches to their end."""

from collections import defaultdict
from collections.abc import Sequence

from ..bots import Bot, Level, ask
from ..game import Match

Seating = Sequence[tuple[Bot, str]]
"""By seat, a bot and its name."""


def play_in_turn(games: Sequence[tuple[Match, Seating]]) -> None:
    """One match after another, as a user's bot expects."""
    for match, seating in games:
        while not match.is_over:
            bot, name = seating[match.position.turn]
            match.play(ask(bot, match.position, name))


def play_side_by_side(games: Sequence[tuple[Match, Seating]]) -> None:
    """For levels alone, which remember nothing and decide many positions at once several times faster."""
    while games := [game for game in games if not game[0].is_over]:
        waiting: defaultdict[Bot, list[Match]] = defaultdict(list)
        for match, seating in games:
            waiting[seating[match.position.turn][0]].append(match)
        for bot, matches in waiting.items():
            assert isinstance(bot, Level)
            for match, move in zip(matches, bot.choose_together([match.position for match in matches]), strict=True):
                match.play(move)

"""Plays a batch of matches to their end."""

from collections import defaultdict
from collections.abc import Sequence

from ..bots import Bot, Level, Player, play_computers
from ..game import Match


def play_in_turn(games: Sequence[tuple[Match, Sequence[Player]]]) -> None:
    """One match after another, as a user's bot expects."""
    for match, players in games:
        play_computers(match, players)


def play_side_by_side(games: Sequence[tuple[Match, Sequence[Player]]]) -> None:
    """For levels alone, which remember nothing and decide many positions at once several times faster."""
    while games := [game for game in games if not game[0].is_over]:
        waiting: defaultdict[Bot | None, list[Match]] = defaultdict(list)
        for match, players in games:
            waiting[players[match.position.turn].bot].append(match)
        for bot, matches in waiting.items():
            assert isinstance(bot, Level)
            for match, move in zip(matches, bot.choose_together([match.position for match in matches]), strict=True):
                match.play(move)

"""Who plays each seat of a stored match, or of a shared deal."""

from collections.abc import Sequence

from ...bots import Bot, as_bot
from ...bots.seating import seat_again
from ...formats.codes import DealCode
from ...game import GolfError, Match
from ..seating import Player, check_lists, seat_players


def seat_stored(match: Match, bots: Sequence[str | Bot] | None = None) -> list[Player]:
    """`bots` take the computer players' seats, in order."""
    check_lists(None, bots)
    seated = [player.bot for player in seat_again(match)]
    if bots is not None:
        seats = [seat for seat, bot in enumerate(seated) if bot]
        if len(bots) != len(seats):
            raise GolfError(f"bots must list {len(seats)}, one for each computer player's seat, not {len(bots)}")
        for seed, (seat, bot) in enumerate(zip(seats, bots, strict=True)):
            seated[seat] = as_bot(bot, seed)
    return list(map(Player, match.names, seated))


def seat_code(code: DealCode, humans: Sequence[str] | None = None) -> list[Player]:
    """`humans` name the people's seats, in order."""
    check_lists(humans, None)
    count = code.levels.count(None)
    if humans is None:
        humans = ["You"] if count == 1 else [f"Player {number + 1}" for number in range(count)]
    if len(humans) != count:
        raise GolfError(f"humans must list {count}, one for each person's seat in this deal, not {len(humans)}")
    players = seat_players(humans, [level for level in code.levels if level])
    people, computers = iter(players[:count]), iter(players[count:])
    return [next(computers if level else people) for level in code.levels]

"""Who sits where, and the one loop in which computer players take their turns."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game import GolfError, Match, Position
from ..game.errors import brief
from ..game.seats import LEVEL_NAMES, MAX_SEATS, MIN_SEATS, STAND_IN
from .levels import as_bot, level_of
from .protocol import Bot, ask

COMPUTER_NAMES = ("Dale", "Priya", "Marcus", "Noor", "Ines", "Kenji")

Humans = Sequence[str] | None
Bots = Sequence[str | Bot] | None


class Player(NamedTuple):
    """A player is a person, or a computer player with its bot."""

    name: str
    bot: Bot | None = None

    @property
    def level(self) -> str | None:
        return None if self.bot is None else level_of(self.bot)


def play_computers(match: Match, players: Sequence[Player], *, one_hole: bool = False) -> None:
    """Computer players move until a person must, or until the match ends; with `one_hole`, until a hole does."""
    while not match.is_over:
        name, bot = players[match.position.turn]
        if bot is None:
            return
        decision = match.play(ask(bot, match.position, name))
        if one_hole and decision.result:
            return


def seat_players(humans: Humans = None, bots: Bots = None) -> list[Player]:
    """Seat a new match, with people first and then computer players. One person alone meets three at Standard."""
    _check_lists(humans, bots)
    if humans is None:
        humans = ["You"]
    if bots is None:
        bots = ["standard"] * 3 if len(humans) < 2 else []
    return _seat([True] * len(humans) + [False] * len(bots), humans, bots)


def seat_position(position: Position, humans: Humans = None, bots: Bots = None) -> list[Player]:
    """`humans` names the people, by default the mover. `bots` take the other seats in order, by default as Expert."""
    _check_lists(humans, bots)
    names = position.names
    if humans is None:
        humans = names if bots is not None and not bots else [names[position.turn]]
    for name in humans:
        if name not in names:
            raise GolfError(f"{brief(name)} is not in this position, whose players are {', '.join(names)}")
    people = [name in humans for name in names]
    return _seat_named(names, people, ["expert"] * people.count(False) if bots is None else bots)


def seat_again(match: Match, bots: Bots = None) -> list[Player]:
    """Seat the players of a stored match. Standard stands in for somebody's own bot, unless `bots` are given."""
    _check_lists(None, bots)
    if bots is None:
        bots = [level if level in LEVEL_NAMES else STAND_IN for level in match.levels if level]
    return _seat_named(match.names, [level is None for level in match.levels], bots)


def seat_match(match: Match, humans: Humans = None, bots: Bots = None) -> list[Player]:
    """Seat a match as its `levels` say, or as `seat_position` would. If it has no levels, `bots` sit last."""
    _check_lists(humans, bots)
    if humans is None and bots and not any(match.levels):
        humans = match.names[: max(len(match.names) - len(bots), 0)]
    return seat_again(match, bots) if humans is None else seat_position(match.position, humans, bots)


def seat_as_before(position: Position, before: Sequence[Player]) -> list[Player]:
    """Names from `before` keep their bots, and new ones get Expert. The mover is a person, so nothing moves yet."""
    known = {player.name: player for player in before}
    return [
        Player(name) if seat == position.turn else known.get(name) or Player(name, as_bot("expert", seed=seat))
        for seat, name in enumerate(position.names)
    ]


def seat_levels(levels: Sequence[str | None], humans: Humans = None) -> list[Player]:
    """Seat a shared deal, which has a level for each seat or None for a person. `humans` name the people, in order."""
    _check_lists(humans, None)
    people = [level is None for level in levels]
    if humans is None:
        humans = ["You"] if sum(people) == 1 else [f"Player {number + 1}" for number in range(sum(people))]
    return _seat(people, humans, [level for level in levels if level is not None])


def _seat_named(names: Sequence[str], people: Sequence[bool], bots: Sequence[str | Bot]) -> list[Player]:
    humans = [name for name, is_person in zip(names, people, strict=True) if is_person]
    computer_names = [name for name in names if name not in humans]
    return _seat(people, humans, bots, computer_names)


def _seat(
    people: Sequence[bool],
    humans: Sequence[str],
    bots: Sequence[str | Bot],
    computer_names: Sequence[str] = COMPUTER_NAMES,
) -> list[Player]:
    """`people` says which seats are a person's. The humans fill those in order, and the bots fill the rest."""
    if not MIN_SEATS <= len(people) <= MAX_SEATS:
        raise GolfError(f"a table seats {MIN_SEATS} to {MAX_SEATS} players in all, not {len(people)}")
    if len(humans) != (wanted := people.count(True)):
        raise GolfError(f"humans must list {wanted}, one for each person's seat, not {len(humans)}")
    if len(bots) != (wanted := people.count(False)):
        raise GolfError(f"bots must list {wanted}, one for each computer player's seat, not {len(bots)}")
    free = [name for name in computer_names if name not in humans]
    persons = (Player(name) for name in humans)
    computers = (Player(free[number], as_bot(bot, seed=number)) for number, bot in enumerate(bots))
    return [next(persons if is_person else computers) for is_person in people]


def _check_lists(humans: object, bots: object) -> None:
    for argument, value, example in (("humans", humans, '["Ann"]'), ("bots", bots, '["easy", "expert"]')):
        if value is not None and (isinstance(value, str) or not isinstance(value, Sequence)):
            raise GolfError(f"{argument} must be a list, such as {example}, not {value!r}")

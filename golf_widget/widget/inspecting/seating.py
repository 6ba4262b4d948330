"""Who plays each seat of a position that was given, not dealt."""

from collections.abc import Sequence

from ...bots import Bot, as_bot
from ...game import GolfError, Position
from ...game.errors import brief
from ..seating import Player, check_lists


def seat_position(position: Position, humans: Sequence[str] | None, bots: Sequence[str | Bot] | None) -> list[Player]:
    """`humans` names the people, by default the mover. `bots` take the other seats in order, by default as Expert."""
    check_lists(humans, bots)
    names = position.names
    if humans is None:
        humans = names if bots is not None and not bots else [names[position.turn]]
    for name in humans:
        if name not in names:
            raise GolfError(f"{brief(name)} is not in this position, whose players are {', '.join(names)}")
    others = [name for name in names if name not in humans]
    bots = ["expert"] * len(others) if bots is None else bots
    if len(bots) != len(others):
        raise GolfError(f"bots must list {len(others)}, one for each seat without a person, not {len(bots)}")
    seated = {name: as_bot(bot, seed) for seed, (name, bot) in enumerate(zip(others, bots, strict=True))}
    return [Player(name, seated.get(name)) for name in names]

"""Who sits where, from the widget's arguments or from the new-match form."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..bots import Bot, as_bot, level_of
from ..game import GolfError, Rules
from .house_rules import rule_choices
from .views import FormView, SeatSetup

COMPUTER_NAMES = ("Dale", "Priya", "Marcus", "Noor")
FORM_LEVELS = ("easy", "standard", "hard", "expert")
FORM_HOLES = (5, 9, 18)


@dataclass(frozen=True)
class Player:
    """A person, or a computer player with its bot."""

    name: str
    bot: Bot | None = None

    @property
    def level(self) -> str | None:
        return None if self.bot is None else level_of(self.bot)


def seat_players(humans: Sequence[str] | None = None, bots: Sequence[str | Bot] | None = None) -> list[Player]:
    """People first, then computer players. One person alone meets three at Standard."""
    check_lists(humans, bots)
    humans = ["You"] if humans is None else humans
    bots = (["standard"] * 3 if len(humans) < 2 else []) if bots is None else bots
    if not 2 <= len(humans) + len(bots) <= 4:
        raise GolfError(f"a table seats 2 to 4 players in all, not {len(humans) + len(bots)}")
    free = [name for name in COMPUTER_NAMES if name not in humans]
    computers = [Player(free[index], as_bot(bot, seed=index)) for index, bot in enumerate(bots)]
    return [*map(Player, humans), *computers]


def seat_form(seats: Sequence[SeatSetup]) -> list[Player]:
    humans = [seat.name.strip() for seat in seats if seat.level is None]
    return seat_players(humans, [seat.level for seat in seats if seat.level is not None])


def form_view(players: Sequence[Player], holes: int, rules: Rules) -> FormView:
    """The form, filled in for these players. A bot that it does not offer is shown as Standard."""
    seats = [
        SeatSetup(player.name, player.level if player.level in (None, *FORM_LEVELS) else "standard")
        for player in players
    ]
    return FormView(seats, holes, sorted({*FORM_HOLES, holes}), list(FORM_LEVELS), rule_choices(rules))


def check_lists(humans: object, bots: object) -> None:
    for argument, value, example in (("humans", humans, '["Ann"]'), ("bots", bots, '["easy", "expert"]')):
        if value is not None and (isinstance(value, str) or not isinstance(value, Sequence)):
            raise GolfError(f"{argument} must be a list, such as {example}, not {value!r}")

"""The new-match form."""

from collections.abc import Sequence

from ...bots import Player
from ...bots.seating import seat_players
from ...game import Rules
from ..drawing.house_rules import rule_choices
from .views import FormView, SeatSetup

FORM_LEVELS = ("easy", "standard", "hard", "expert")
FORM_HOLES = (5, 9, 18)


def players_on_form(seats: Sequence[SeatSetup]) -> list[Player]:
    humans = [seat.name.strip() for seat in seats if seat.level is None]
    return seat_players(humans, [seat.level for seat in seats if seat.level is not None])


def form_view(players: Sequence[Player], holes: int, rules: Rules) -> FormView:
    """The form, filled in for these players. A bot that it does not offer is shown as Standard."""
    seats = [
        SeatSetup(player.name, player.level if player.level in (None, *FORM_LEVELS) else "standard")
        for player in players
    ]
    return FormView(seats, holes, sorted({*FORM_HOLES, holes}), list(FORM_LEVELS), rule_choices(rules))

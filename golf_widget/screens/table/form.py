"""The new-match form."""

from collections.abc import Mapping, Sequence

from ...bots import Player
from ...bots.seating import seat_levels
from ...game import GAMES, Rules
from ...game.rules import MAX_NAME, MAX_SEATS
from ..actions import FieldError
from ..drawing.house_rules import rule_choices
from .views import FormView, GameChoice, SeatSetup

FORM_LEVELS = ("easy", "standard", "hard", "expert")
FORM_HOLES = (5, 9, 18)


def players_on_form(seats: Sequence[SeatSetup]) -> list[Player]:
    """Everyone sits where the form has them."""
    humans: list[str] = []
    for number, seat in enumerate(seats, 1):
        if seat.level is None:
            name = seat.name.strip()
            if fault := _name_fault(name, number, humans):
                raise FieldError(fault, f"name {number}")
            humans.append(name)
    return seat_levels([seat.level for seat in seats], humans)


def _name_fault(name: str, number: int, taken: Sequence[str]) -> str | None:
    if not name:
        return f"Type a name for the player in seat {number}."
    if len(name) > MAX_NAME:
        return f"That name is too long: keep it to {MAX_NAME} letters."
    return f"Two players are named {name}. Give this one another name." if name in taken else None


def form_view(players: Sequence[Player], holes: int, rules: Rules, saved: Mapping[str, Rules]) -> FormView:
    """The form, filled in for these players. A bot that it does not offer is shown as Standard."""
    seats = [
        SeatSetup(player.name, player.level if player.level in (None, *FORM_LEVELS) else "standard")
        for player in players
    ]
    games = [
        GameChoice(name, each.layout, {rule: str(value) for rule, value in each.house_rules.items()}, name in saved)
        for name, each in {**GAMES, **saved}.items()
    ]
    choices = rule_choices(rules, saved.values())
    return FormView(
        seats, holes, sorted({*FORM_HOLES, holes}), list(FORM_LEVELS), choices, MAX_SEATS, rules.layout, games
    )

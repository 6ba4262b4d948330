"""The advice that closes a reason. It is a claim too, so it is given only where following it gives the right move."""

from __future__ import annotations

from collections.abc import Callable

from ..grades import is_right
from .case import Case
from .facts import Play, lone
from .words import Advice

BIG_SAVING = 5
"""A saving of more points than this is a big one."""


def advise(case: Case, text: str, follows: Callable[[Play], object]) -> Advice | None:
    """Give the advice if the better move follows it and is right, and the worse move goes against it."""
    leads_right = is_right(case.better_row.grade) and follows(case.better) and not follows(case.worse)
    return Advice(text) if leads_right else None


def while_there_is_time(case: Case, text: str, follows: Callable[[Play], object]) -> Advice | None:
    return advise(case, f"while there is time, {text}", follows) if case.facts.has_time else None


def saves_most(play: Play) -> bool:
    """Say whether no legal move saves more at once."""
    facts = play.facts
    without_the_card = [0.0] * bool(facts.position.drawn) if facts.position.held else [facts.draw_saving]
    return play.saving >= max(*facts.savings, *without_the_card) - 1e-3


def play_safe(case: Case) -> Advice | None:
    least = min(map(_left_to_luck, (case.better, case.worse)))
    text = "as the favourite for the match, leave as little as possible to luck"
    return advise(case, text, lambda play: _left_to_luck(play) == least)


def gamble(case: Case) -> Advice | None:
    most = max(map(_left_to_luck, (case.better, case.worse)))
    text = "as the underdog for the match, leave room for luck: a narrow loss is still a loss"
    return advise(case, text, lambda play: _left_to_luck(play) == most)


def unknowns(play: Play) -> int:
    """Count the cards of the mover's hand that are still a matter of luck."""
    return play.after.count(None) + (play.move.kind == "stock")


def _left_to_luck(play: Play) -> tuple[int, int]:
    """Order moves by the cards still unknown after them, and then by the highest card that such a card could pair."""
    return unknowns(play), max(map(play.facts.worth, lone(play.after).values()), default=0)

"""The new-match form, and the page on how to play by the rules in force."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby

from ...bots import Player
from ...bots.seating import seat_levels
from ...game import GAMES, JOKER, RANKS, Card, Rules, column_points
from ...game.rules import game_of
from ...game.seats import MAX_NAME, MAX_SEATS
from ..actions import FieldError
from ..drawing.house_rules import all_in_force, form_values, minus_ranks, number, rule_choices
from ..drawing.wording import COUNTS
from .views import CardValue, FormView, GameChoice, HelpStep, HelpView, SeatSetup

FORM_LEVELS = ("easy", "standard", "hard", "expert")
FORM_HOLES = (5, 9, 18)

_EXAMPLES = dict(
    zip(
        (*RANKS, JOKER),
        ["Ad", "2h", "3c", "4d", "5s", "6h", "7c", "8d", "9s", "10d", "Js", "Qh", "Ks", "Jkr"],
        strict=True,
    )
)
"""How to play shows each rank by one of its cards."""


def players_on_form(seats: Sequence[SeatSetup]) -> list[Player]:
    """Seat everyone where the form has them."""
    humans: list[str] = []
    for place, seat in enumerate(seats, 1):
        if seat.level is None:
            name = seat.name.strip()
            if fault := _name_fault(name, place, humans):
                raise FieldError(fault, f"name {place}")
            humans.append(name)
    return seat_levels([seat.level for seat in seats], humans)


def _name_fault(name: str, place: int, taken: Sequence[str]) -> str | None:
    if not name:
        return f"Type a name for the player in seat {place}."
    if len(name) > MAX_NAME:
        return f"That name is too long: keep it to {MAX_NAME} letters."
    return f"Two players are named {name}. Give this one another name." if name in taken else None


def seat_setup(name: str, level: str | None) -> SeatSetup:
    """A bot that the form does not offer is shown as Standard."""
    return SeatSetup(name, level if level in (None, *FORM_LEVELS) else "standard")


def hole_choices(holes: int) -> list[int]:
    return sorted({*FORM_HOLES, holes})


def game_choice(name: str, rules: Rules, *, saved: bool = False) -> GameChoice:
    return GameChoice(name, rules.layout, form_values(rules), saved)


def form_view(
    players: Sequence[Player], holes: int, rules: Rules, saved: Mapping[str, Rules], others: Sequence[Rules]
) -> FormView:
    seats = [seat_setup(player.name, player.level) for player in players]
    games = [game_choice(name, each, saved=name in saved) for name, each in {**GAMES, **saved}.items()]
    choices = rule_choices(rules, [*saved.values(), *others])
    return FormView(seats, holes, hole_choices(holes), list(FORM_LEVELS), choices, MAX_SEATS, rules.layout, games)


@lru_cache(maxsize=8)
def help_view(rules: Rules) -> HelpView:
    shape = rules.shape
    cards, match = shape.in_words, "pair" if shape.rows == 2 else "set"
    values = [*_card_values(rules), _matched_value(rules, match)]
    minus = "twos" if minus_ranks(rules) == {"2"} and not rules.jokers else "minus cards"
    minus = f", {'except' if rules.paired_twos_count else 'even'} {minus}" if minus_ranks(rules) else ""
    ending = "Everyone else gets one last turn, then" if rules.last_turn else "At once"
    steps = [
        HelpStep(
            "Open", f" by turning up any {COUNTS[rules.flips]} of your cards." if rules.flips else " with no card up."
        ),
        HelpStep(
            "On your turn",
            f", draw from the stock or take the pile's top card. It replaces one of your {cards}, which goes on the "
            "pile. A card from the stock may be discarded instead.",
        ),
        HelpStep(
            f"Make {match}s.",
            f" {COUNTS[shape.rows].capitalize()} cards of one rank in a column score 0{minus}. "
            + ("So do three in a row." if rules.rows_cancel else "Rows do not pair."),
        ),
        HelpStep("Go out", f" by having all {cards} face up. {ending} all cards are turned up and scored."),
        HelpStep("Win", " with the lowest total after the last hole."),
    ]
    columns = "three" if shape.width == 3 else "four"
    return HelpView(game_of(rules), f"You have {cards} cards in {columns} columns", values, all_in_force(rules), steps)


def _card_values(rules: Rules) -> list[CardValue]:
    """List any joker, and then the ranks from the lowest up. A run of cards at face value is shown by its ends."""
    points, by_points = rules.points, []
    alone = list(RANKS)
    for at_face_value, ranks in groupby(RANKS[2:10], lambda rank: points[rank] == int(rank)):
        if at_face_value and len(run := list(ranks)) > 2:
            by_points.append(
                (int(run[0]), CardValue([_EXAMPLES[run[0]], _EXAMPLES[run[-1]]], f"{run[0]} to {run[-1]}"))
            )
            alone = [rank for rank in alone if rank not in run]
    for worth, ranks in groupby(sorted(alone, key=points.__getitem__), points.__getitem__):
        by_points.append((worth, CardValue([_EXAMPLES[rank] for rank in ranks], number(worth))))
    jokers = [CardValue([_EXAMPLES[JOKER]], f"Joker: {number(points[JOKER])}")] * bool(rules.jokers)
    return [*jokers, *(value for _, value in sorted(by_points, key=lambda each: each[0]))]


def _matched_value(rules: Rules, match: str) -> CardValue:
    """Show a matched column, of nines unless they are worth too little to show the gain."""
    rank = "9" if rules.points["9"] > 0 else max(RANKS, key=rules.points.__getitem__)
    column = [Card(rank, suit) for suit in "chs"[: rules.shape.rows]]
    return CardValue(list(map(str, column)), f"{match.capitalize()}: {number(column_points(column, rules))}")

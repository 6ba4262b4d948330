"""How to play, by the rules in force."""

from functools import lru_cache

from ...game import Rules
from ...game.rules import game_of
from ..drawing.house_rules import all_in_force, number
from ..drawing.wording import COUNTS
from .views import CardValue, HelpStep, HelpView


@lru_cache(maxsize=8)
def help_view(rules: Rules) -> HelpView:
    shape = rules.shape
    cards, match = shape.in_words, "pair" if shape.rows == 2 else "set"
    jokers = [CardValue(["Jkr"], f"Joker: {number(rules.joker_points)}")] * bool(rules.jokers)
    low = sorted([("2h", rules.two_points), ("Ks", 0), ("Ad", 1)], key=lambda each: each[1])
    values = [*jokers, *(CardValue([card], number(points)) for card, points in low)]
    values += [CardValue(["3c", "10d"], "3 to 10"), CardValue(["Js", "Qh"], "10")]
    values += [CardValue(["9c", "9h", "9s"][: shape.rows], f"{match.capitalize()}: 0")]
    minus = "twos" if rules.two_points < 0 and not rules.jokers else "minus cards"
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
            f" {COUNTS[shape.rows].capitalize()} cards of one rank in a column score 0, "
            f"{'except' if rules.paired_twos_count else 'even'} {minus}. "
            + ("So do three in a row." if rules.rows_cancel else "Rows do not pair."),
        ),
        HelpStep("Go out", f" by having all {cards} face up. {ending} all cards are turned up and scored."),
        HelpStep("Win", " with the lowest total after the last hole."),
    ]
    columns = "three" if shape.width == 3 else "four"
    return HelpView(game_of(rules), f"You have {cards} cards in {columns} columns", values, all_in_force(rules), steps)

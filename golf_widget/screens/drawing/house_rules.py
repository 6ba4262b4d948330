"""House rules in words: as the form offers them, and as a table tells which are on."""

from collections.abc import Mapping
from typing import NamedTuple

from ...game import Rules
from .views import RuleChoice, RuleView, SettingOption


class _Offer(NamedTuple):
    label: str
    about: str
    values: Mapping[object, str]


_OFFERS = {
    "jokers": _Offer("Jokers", "Each is worth −2, and the two pair.", {0: "None", 2: "Two"}),
    "flip_on_discard": _Offer(
        "Flip after a discard",
        "Turn up one of your cards after discarding.",
        {"never": "Never", "may": "May", "must": "Must"},
    ),
    "last_turn": _Offer("Last turn", "One more turn after someone goes out.", {True: "Yes", False: "No"}),
    "paired_twos_count": _Offer("Paired twos", "What a pair of 2s or of jokers scores.", {False: "0", True: "−4"}),
    "four_of_a_kind": _Offer(
        "Four of a kind", "A bonus for two pairs of one rank.", {0: "None", -5: "−5", -10: "−10", -20: "−20"}
    ),
    "going_out_penalty": _Offer(
        "Going-out penalty", "For going out when someone scores lower.", {0: "None", 5: "+5", 10: "+10", 20: "+20"}
    ),
    "reshuffles": _Offer(
        "Reshuffles",
        "How often the pile becomes a new stock.",
        {0: "None", 1: "1", 2: "2", 3: "3", None: "No limit"},
    ),
}


def rule_choices(rules: Rules) -> list[RuleChoice]:
    """The form's rows, set to `rules`. A value that the form would not offer is added to its row."""
    choices = []
    for name, offer in _OFFERS.items():
        value = getattr(rules, name)
        values = {**offer.values, value: offer.values.get(value) or _number(value)}
        options = [SettingOption(str(each), label) for each, label in values.items()]
        choices.append(RuleChoice(name, offer.label, offer.about, str(value), str(getattr(Rules, name)), options))
    return choices


def rules_on(rules: Rules) -> list[RuleView]:
    """The house rules in force, in the form's order."""
    if rules.is_standard:
        return []
    words = _words(rules)
    return [RuleView(name, *words[name]) for name in _OFFERS if name in rules.house_rules]


def _words(rules: Rules) -> dict[str, tuple[str, str]]:
    """Each rule's label and sentence, were it on."""
    flip, bonus, penalty = rules.flip_on_discard, _number(rules.four_of_a_kind), rules.going_out_penalty
    reshuffles = {
        0: ("No reshuffle", "The hole ends when the stock runs out."),
        None: ("Endless reshuffles", "The pile becomes a new stock whenever the stock runs out."),
    }
    return {
        "jokers": ("Jokers", "The deck has two, worth −2 each. In one column they are a pair."),
        "flip_on_discard": (
            f"{flip.capitalize()} flip after a discard",
            f"When you throw a stock card away, you {flip} turn up one of yours. Turning up the last one goes out.",
        ),
        "last_turn": ("No last turn", "The hole ends the moment someone goes out."),
        "paired_twos_count": ("Paired twos −4", "A column of two 2s, or of two jokers, keeps its −4."),
        "four_of_a_kind": (f"Four of a kind {bonus}", f"Two columns that are pairs of one rank score {bonus}."),
        "going_out_penalty": (
            f"Going-out penalty +{penalty}",
            f"Whoever goes out gets {penalty} more if anyone scores lower.",
        ),
        "reshuffles": reshuffles.get(rules.reshuffles)
        or (f"{rules.reshuffles} reshuffles", f"The pile becomes a new stock up to {rules.reshuffles} times a hole."),
    }


def _number(value: object) -> str:
    return str(value).replace("-", "−")

"""House rules in words: as the form offers them, and as a table tells which are on."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...game import GAMES, Rules
from ...game.rules import game_of
from ...game.shapes import SIX
from .views import RuleChoice, RuleView, SettingOption
from .wording import COUNTS


class _Offer(NamedTuple):
    label: str
    about: str
    values: Mapping[object, str]
    layout: str | None = None


_NO_YES: Mapping[object, str] = {False: "No", True: "Yes"}
_OFFERS = {
    "jokers": _Offer("Jokers", "In each deck.", {0: "None", 2: "Two"}),
    "joker_points": _Offer("A joker's points", "", {0: "0", -2: "−2", -3: "−3", -5: "−5"}),
    "two_points": _Offer("A two's points", "", {-2: "−2", 2: "2"}),
    "flip_on_discard": _Offer(
        "Flip after a discard",
        "Turn up one of your cards after discarding.",
        {"never": "Never", "may": "May", "must": "Must", "must-unless-last": "Must, unless last"},
    ),
    "last_turn": _Offer("Last turn", "One more turn after someone goes out.", {True: "Yes", False: "No"}),
    "knock": _Offer("Knocking", "Go out at once with one or two cards down.", _NO_YES),
    "paired_twos_count": _Offer("Paired twos", "What matched minus cards score.", {False: "0", True: "Their points"}),
    "four_of_a_kind": _Offer(
        "Four of a kind", "A bonus for two columns of one rank.", {0: "None", -5: "−5", -10: "−10", -20: "−20"}
    ),
    "rows_cancel": _Offer("Rows cancel", "A row of one rank scores 0 too.", _NO_YES, "3x3"),
    "going_out_penalty": _Offer(
        "Going-out penalty", "For going out when someone scores lower.", {0: "None", 5: "+5", 10: "+10", 20: "+20"}
    ),
    "opening_flips": _Offer(
        "Opening flips", "Usually two, or three with nine cards.", {None: "Usual", 0: "None", 1: "1", 2: "2", 3: "3"}
    ),
    "decks": _Offer("Decks", "Usually two for over six cards or four players.", {None: "Usual", 1: "One", 2: "Two"}),
    "reshuffles": _Offer(
        "Reshuffles",
        "How often the pile becomes a new stock.",
        {0: "None", 1: "1", 2: "2", 3: "3", None: "No limit"},
    ),
    "play_to": _Offer("Play to", "A total that ends the match early.", {None: "None", 50: "50", 100: "100"}),
}


def rule_choices(rules: Rules, others: Iterable[Rules] = ()) -> list[RuleChoice]:
    """The form's rows, set to `rules`. A value of theirs, or of the `others`, that it would not offer is added."""
    choices, every = [], [rules, *others]
    for name, offer in _OFFERS.items():
        values = {value: number(value) for value in (getattr(each, name) for each in every)}
        options = [
            SettingOption(str(each), label) for each, label in {**offer.values, **values, **offer.values}.items()
        ]
        value, standard = str(getattr(rules, name)), str(getattr(Rules, name))
        choices.append(RuleChoice(name, offer.label, offer.about, value, standard, options, offer.layout))
    return choices


@lru_cache(maxsize=16)
def rules_on(rules: Rules) -> list[RuleView]:
    """The named game, unless it is Six-card, and then how these rules differ from it, in the form's order."""
    game, words = game_of(rules), _words(rules)
    changed = [RuleView(name, *words[name]) for name in _OFFERS if getattr(rules, name) != getattr(GAMES[game], name)]
    return changed if rules.shape is SIX else [RuleView("layout", game, "The named game."), *changed]


def all_in_force(rules: Rules) -> list[RuleView]:
    """Every rule that is not as in the standard game, but for the layout."""
    words = _words(rules)
    return [RuleView(name, *words[name]) for name in _OFFERS if name in rules.house_rules]


def _words(rules: Rules) -> dict[str, tuple[str, str]]:
    """Each rule's label and sentence, as it is set."""
    bonus, penalty, joker = number(rules.four_of_a_kind), rules.going_out_penalty, number(rules.joker_points)
    two, flips, total = number(rules.two_points), COUNTS[rules.flips], rules.play_to
    reshuffles = {
        0: ("No reshuffle", "The hole ends when the stock runs out."),
        None: ("Endless reshuffles", "The pile becomes a new stock whenever the stock runs out."),
    }
    return {
        "jokers": ("Jokers", f"Each deck has two, worth {joker} each. In one column they match.")
        if rules.jokers
        else ("No jokers", "The deck has none."),
        "joker_points": (f"Jokers {joker}", f"A joker is worth {joker}."),
        "two_points": (f"Twos {two}", f"A two is worth {two}."),
        "flip_on_discard": _flip_words(rules),
        "last_turn": ("Last turn", "Everyone else gets one more turn when someone goes out.")
        if rules.last_turn
        else ("No last turn", "The hole ends the moment someone goes out."),
        "knock": (
            "Knocking",
            "With one or two cards down you may knock in place of drawing: they turn up, and you are out.",
        ),
        "paired_twos_count": (
            f"Paired twos {number(2 * rules.two_points)}"
            if rules.shape.rows == 2 and rules.two_points < 0
            else "Minus cards always count",
            "A matched column of minus cards keeps its points.",
        ),
        "four_of_a_kind": (f"Four of a kind {bonus}", f"Two columns that are matched in one rank score {bonus}.")
        if rules.four_of_a_kind
        else ("No four of a kind", "Two columns of one rank earn no bonus."),
        "rows_cancel": ("Rows cancel", "A row of one rank scores 0 too. A card may serve a row and a column."),
        "going_out_penalty": (
            f"Going-out penalty +{penalty}",
            f"Whoever goes out gets {penalty} more if anyone scores lower.",
        ),
        "opening_flips": (f"Opening flips: {rules.flips}", f"Each player starts with {flips} face up."),
        "decks": ("One deck", "Each card is in play once.")
        if rules.decks == 1
        else ("Two decks", "Each card has a twin."),
        "reshuffles": reshuffles.get(rules.reshuffles)
        or (f"{rules.reshuffles} reshuffles", f"The pile becomes a new stock up to {rules.reshuffles} times a hole."),
        "play_to": (f"Play to {total}", f"The match ends after the hole in which someone reaches {total}."),
    }


def _flip_words(rules: Rules) -> tuple[str, str]:
    flip, start = rules.flip_on_discard, "When you throw a stock card away, you"
    if flip == "never":
        return "No flip after a discard", f"{start} turn nothing up."
    if flip == "must-unless-last":
        return "Must flip, unless last", f"{start} must turn up one of yours. With only one face down, you may pass."
    return (
        f"{flip.capitalize()} flip after a discard",
        f"{start} {flip} turn up one of yours. Turning up the last one goes out.",
    )


def number(value: object) -> str:
    return str(value).replace("-", "−")

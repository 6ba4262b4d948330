"""House rules in words: as the form offers them, and as a table tells which are on."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ...game import GAMES, JOKER, Rules
from ...game.cards import POINTS, RANK_WORDS
from ...game.points import LEAST_POINTS, MOST_POINTS
from ...game.rules import game_of
from ...game.shapes import SIX
from .views import RankPoints, RuleChoice, RuleView, SettingOption
from .wording import COUNTS

_MOST_RANK_LABELS = 3
"""Where more ranks than this have changed their points, they share one label."""


class _Wording(NamedTuple):
    """The form offers a rule under a `label`, with a line `about` it and a choice of `values`."""

    label: str
    about: str
    values: Mapping[object, str]
    as_set: Callable[[Rules], tuple[str, str]]
    """This gives a short label and a sentence for the rule as it is set at a table."""
    layout: str | None = None
    """The rule is offered only with this layout, if one is named."""


def number(value: object) -> str:
    """Write a number with a true minus sign."""
    return str(value).replace("-", "−")


def minus_ranks(rules: Rules) -> set[str]:
    """Return the ranks in the deck that are worth less than 0."""
    return {card.rank for card in rules.deck if rules.points[card.rank] < 0}


def _card_points(rules: Rules, usual: Rules) -> list[RuleView]:
    changed = {
        rank: number(rules.points[rank]) for rank in reversed(POINTS) if rules.points[rank] != usual.points[rank]
    }
    views = []
    for rank, points in changed.items():
        word = RANK_WORDS[rank]
        article, plural = "An" if word[0] in "ae" else "A", "sixes" if word == "six" else f"{word}s"
        views.append(RuleView(word, f"{plural.capitalize()} {points}", f"{article} {word} is worth {points}."))
    if len(views) <= _MOST_RANK_LABELS:
        return views
    return [RuleView("card_points", "Own card values", f"{', '.join(each.label for each in views).capitalize()}.")]


def _jokers(rules: Rules) -> tuple[str, str]:
    if not rules.jokers:
        return "No jokers", "The deck has none."
    return "Jokers", f"Each deck has two, worth {number(rules.points[JOKER])} each. In one column they match."


def _flip_on_discard(rules: Rules) -> tuple[str, str]:
    flip, start = rules.flip_on_discard, "When you throw a stock card away, you"
    if flip == "never":
        return "No flip after a discard", f"{start} turn nothing up."
    if flip == "must-unless-last":
        return "Must flip, unless last", f"{start} must turn up one of yours. With only one face down, you may pass."
    return (
        f"{flip.capitalize()} flip after a discard",
        f"{start} {flip} turn up one of yours. Turning up the last one goes out.",
    )


def _last_turn(rules: Rules) -> tuple[str, str]:
    if rules.last_turn:
        return "Last turn", "Everyone else gets one more turn when someone goes out."
    return "No last turn", "The hole ends the moment someone goes out."


def _paired_twos(rules: Rules) -> tuple[str, str]:
    is_about_twos = rules.shape.rows == 2 and minus_ranks(rules) - {JOKER} == {"2"}
    label = f"Paired twos {number(2 * rules.points['2'])}" if is_about_twos else "Minus cards always count"
    return label, "A matched column of minus cards keeps its points."


def _four_of_a_kind(rules: Rules) -> tuple[str, str]:
    if not rules.four_of_a_kind:
        return "No four of a kind", "Two columns of one rank earn no bonus."
    bonus = number(rules.four_of_a_kind)
    return f"Four of a kind {bonus}", f"Two columns that are matched in one rank score {bonus}."


def _decks(rules: Rules) -> tuple[str, str]:
    return ("One deck", "Each card is in play once.") if rules.decks == 1 else ("Two decks", "Each card has a twin.")


def _reshuffles(rules: Rules) -> tuple[str, str]:
    if rules.reshuffles is None:
        return "Endless reshuffles", "The pile becomes a new stock whenever the stock runs out."
    if rules.reshuffles == 0:
        return "No reshuffle", "The hole ends when the stock runs out."
    return f"{rules.reshuffles} reshuffles", f"The pile becomes a new stock up to {rules.reshuffles} times a hole."


_NO_YES: Mapping[object, str] = {False: "No", True: "Yes"}
_WORDINGS = {
    "jokers": _Wording("Jokers", "In each deck.", {0: "None", 2: "Two"}, _jokers),
    "flip_on_discard": _Wording(
        "Flip after a discard",
        "Turn up one of your cards after discarding.",
        {"never": "Never", "may": "May", "must": "Must", "must-unless-last": "Must, unless last"},
        _flip_on_discard,
    ),
    "last_turn": _Wording("Last turn", "One more turn after someone goes out.", {True: "Yes", False: "No"}, _last_turn),
    "knock": _Wording(
        "Knocking",
        "Go out at once with one or two cards down.",
        _NO_YES,
        lambda _: (
            "Knocking",
            "With one or two cards down you may knock in place of drawing: they turn up, and you are out.",
        ),
    ),
    "paired_twos_count": _Wording(
        "Paired twos", "What matched minus cards score.", {False: "0", True: "Their points"}, _paired_twos
    ),
    "four_of_a_kind": _Wording(
        "Four of a kind",
        "A bonus for two columns of one rank.",
        {0: "None", -5: "−5", -10: "−10", -20: "−20"},
        _four_of_a_kind,
    ),
    "rows_cancel": _Wording(
        "Rows cancel",
        "A row of one rank scores 0 too.",
        _NO_YES,
        lambda _: ("Rows cancel", "A row of one rank scores 0 too. A card may serve a row and a column."),
        layout="3x3",
    ),
    "going_out_penalty": _Wording(
        "Going-out penalty",
        "For going out when someone scores lower.",
        {0: "None", 5: "+5", 10: "+10", 20: "+20"},
        lambda rules: (
            f"Going-out penalty +{rules.going_out_penalty}",
            f"Whoever goes out gets {rules.going_out_penalty} more if anyone scores lower.",
        ),
    ),
    "opening_flips": _Wording(
        "Opening flips",
        "Usually two, or three with nine cards.",
        {None: "Usual", 0: "None", 1: "1", 2: "2", 3: "3"},
        lambda rules: (f"Opening flips: {rules.flips}", f"Each player starts with {COUNTS[rules.flips]} face up."),
    ),
    "decks": _Wording(
        "Decks", "Usually two for over six cards or four players.", {None: "Usual", 1: "One", 2: "Two"}, _decks
    ),
    "reshuffles": _Wording(
        "Reshuffles",
        "How often the pile becomes a new stock.",
        {0: "None", 1: "1", 2: "2", 3: "3", None: "No limit"},
        _reshuffles,
    ),
    "play_to": _Wording(
        "Play to",
        "A total that ends the match early.",
        {None: "None", 50: "50", 100: "100"},
        lambda rules: (
            f"Play to {rules.play_to}",
            f"The match ends after the hole in which someone reaches {rules.play_to}.",
        ),
    ),
}
"""Every field of `Rules` but the layout and the card values has its wording here, in the form's order."""


def rule_choices(rules: Rules, others: Iterable[Rules] = ()) -> list[RuleChoice]:
    """Make the form's rows, set to `rules`. Any value of theirs, or of the `others`, is among the options."""
    choices, every = [_card_points_choice(rules)], [rules, *others]
    for name, wording in _WORDINGS.items():
        in_use = (getattr(each, name) for each in every)
        values = {**wording.values, **{value: number(value) for value in in_use if value not in wording.values}}
        options = [SettingOption(str(each), label) for each, label in values.items()]
        value, standard = str(getattr(rules, name)), str(getattr(Rules, name))
        choices.append(RuleChoice(name, wording.label, wording.about, value, standard, options, wording.layout))
    return choices


def _card_points_choice(rules: Rules) -> RuleChoice:
    options = [SettingOption(str(points), number(points)) for points in range(LEAST_POINTS, MOST_POINTS + 1)]
    ranks = [RankPoints(rank, points) for rank, points in POINTS.items()]
    about = "What each rank scores."
    return RuleChoice("card_points", "Card values", about, str(rules.card_points), "", options, ranks=ranks)


def form_values(rules: Rules) -> dict[str, str]:
    """Return the rules that are not as in the standard game, with the values that the form gives them."""
    names = ("layout", "card_points", *_WORDINGS)
    return {name: str(getattr(rules, name)) for name in names if getattr(rules, name) != getattr(Rules, name)}


@lru_cache(maxsize=16)
def rules_on(rules: Rules) -> list[RuleView]:
    """List the named game, unless it is Six-card, and then how these rules differ from it."""
    game = game_of(rules)
    changed = _differences(rules, GAMES[game])
    return changed if rules.shape is SIX else [RuleView("layout", game, "The named game."), *changed]


def all_in_force(rules: Rules) -> list[RuleView]:
    """List every rule that is not as in the standard game, but for the layout."""
    return _differences(rules, Rules())


def _differences(rules: Rules, usual: Rules) -> list[RuleView]:
    changed = (name for name in _WORDINGS if getattr(rules, name) != getattr(usual, name))
    views = [RuleView(name, *_WORDINGS[name].as_set(rules)) for name in changed]
    after_jokers = int(rules.jokers != usual.jokers)
    return [*views[:after_jokers], *_card_points(rules, usual), *views[after_jokers:]]

"""House rules as text, in the form `jokers=2, last_turn=false`."""

from ..game.errors import GolfError, brief
from ..game.rules import CHOICES, GAMES, Rules
from .lines import plain, words

_NAMED = {name.lower(): rules for name, rules in GAMES.items()} | {"standard": Rules()}


def write_rules(rules: Rules) -> str:
    return ", ".join(f"{name}={value}".lower() for name, value in rules.house_rules.items())


def read_rules(text: str) -> Rules:
    if not isinstance(text, str):
        raise GolfError(f"rules are written as text, such as 'jokers=2', not {brief(text)}")
    closed_up = "=".join(part.strip() for part in plain(text).lower().split("="))
    given: dict[str, object] = {}
    for word in words(closed_up):
        name, _, value = word.partition("=")
        if name in given:
            raise GolfError(f"the rule {name} is given twice")
        given[name] = _choice(name, value)
    named = [_NAMED[name] for name, value in given.items() if name in _NAMED and value == ""]
    if len(named) > 1:
        raise GolfError("two games are named: choose one, and then add house rules")
    changes = {name: value for name, value in given.items() if name not in _NAMED or value != ""}
    return Rules(**(named[0].house_rules if named else {}) | changes)


def _choice(name: str, written: str) -> object:
    """The rule's choice that is written so; or else the text, for `Rules` to refuse."""
    bare = written.strip("'\"\u201c\u201d").removeprefix("+").replace("\N{MULTIPLICATION SIGN}", "x")
    return next((choice for choice in CHOICES.get(name, ()) if str(choice).lower() == bare), bare)

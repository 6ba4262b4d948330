"""House rules as text, in the form `jokers=2, last_turn=false`."""

from ..game.errors import GolfError, brief
from ..game.rules import CHOICES, Rules
from .lines import plain, words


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
    return Rules() if given == {"standard": ""} else Rules(**given)


def _choice(name: str, written: str) -> object:
    """The rule's choice that is written so; or else the text, for `Rules` to refuse."""
    bare = written.strip("'\"\u201c\u201d").removeprefix("+")
    return next((choice for choice in CHOICES.get(name, ()) if str(choice).lower() == bare), bare)

"""A sentence spoken to the mover, retold for a reader who is someone else."""

from __future__ import annotations

import re

from ...game import Position

_ORDER = re.compile(
    r"^(instead, |it is close: )?(don't |(?=(?:draw|take|put|replace|swap|start|discard|turn|knock)\b))"
)
_VERBS = {"are": "is", "have": "has", "had": "had", "go": "goes", "finish": "finishes"}
"""Each verb that the coach puts after "you" has this form after a name."""
_MOVER = rf"\b(?:(?P<owner>yours?)|you(?: (?P<verb>{'|'.join(_VERBS)}))?)\b"
_PRONOUNS = {"your": "their", "yours": "theirs"}


def is_reader(name: str) -> bool:
    """Say whether a player's name stands for whoever is reading."""
    return name.strip().lower() in ("you", "me", "i")


def is_short(name: str) -> bool:
    return len(name.split()) <= 2


def retold(sentence: str, position: Position) -> str:
    """Name the mover at the sentence's first mention of them, and say "they" after that. An order gains "should"."""
    name = position.names[position.turn]
    if is_reader(name):
        return sentence
    name = name if is_short(name) else "the mover"
    # A rival's name is passed over, whatever words it is made of.
    rivals = "|".join(re.escape(each) for each in position.names if not is_reader(each))
    order = None if re.match(rf"(?:{rivals})(?:'s| has| would)", sentence) else _ORDER.match(sentence)
    is_named = bool(order)

    def third_person(found: re.Match[str]) -> str:
        nonlocal is_named
        if found["rival"]:
            return found[0]
        again, is_named = is_named, True
        if found["owner"]:
            return _PRONOUNS[found["owner"]] if again else f"{name}'s"
        if found["verb"]:
            return f"they {found['verb']}" if again else f"{name} {_VERBS[found['verb']]}"
        return "them" if again else name

    rest = re.sub(
        rf"(?P<rival>(?<!\w)(?:{rivals})(?!\w))|{_MOVER}", third_person, sentence[order.end() if order else 0 :]
    )
    if not order:
        return rest
    may = "can" if order[1] == "it is close: " else "should not" if order[2] else "should"
    return f"{order[1] or ''}{name} {may} {rest}"

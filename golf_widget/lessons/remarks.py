"""Prose that looks like a label but stands for no keyword: what is said of it, and what is kept from the learner."""

import re

from ..formats.skipped import skip
from ..game.errors import brief
from .labels import exact_label, loose_label, nearest_keyword
from .source import MOVE_WORD, Block

_AN_ANSWER = re.compile(rf"`{MOVE_WORD}|\b(?:swap|flip) ?\d|^[\"\u201c]|^\W*(?:{MOVE_WORD}|\d+)\W*$", re.I)


def is_withheld(block: Block, asked: bool) -> bool:
    """Under a question: an unknown label in a list, or in a prompt or a hint one that may hold the answer."""
    label = loose_label(block.text, asking=True) if block.kind == "prose" else None
    if not label or (label.words.islower() and not label.is_marked):
        return False
    is_listed = bool(re.match(r" *[-*+] +[*_]", block.text))
    return is_listed or (asked and bool(label.is_marked or _AN_ANSWER.search(label.rest)))


def remark_on(block: Block, asked: bool) -> None:
    """Reports a heading or a line of prose that is shown as it stands, but may have been meant as a label."""
    shown = brief(block.text.strip())
    if block.kind == "heading" and (label := exact_label(block.text)) and label.kind and label.rest:
        skip(block.number, f"{shown} looks like a label, but is read as a heading: take out its # signs, or reword it")
    elif block.kind in ("prose", "item") and (label := loose_label(block.text)) and not is_withheld(block, asked):
        near = label.kind or (label.is_marked and nearest_keyword(label.words))
        if near or (asked and not label.words.islower()):
            advice = f"write `**{near.title()}:**`" if near else "write `Hint:`, `Right:` or `Wrong:`"
            skip(block.number, f"{shown} looks like a label, but is read as prose: {advice}, or reword it")

"""A hint in steps: what to think about, the move, and why."""

from __future__ import annotations

from dataclasses import dataclass

from ..game import Move, Position
from .table import Analysis, analyze
from .themes import Theme, theme_of
from .words import card_name


@dataclass(frozen=True)
class Hint:
    think: str
    """A question that points the way and does not give the move."""
    move: Move
    why: str
    analysis: Analysis


def hint(position: Position | Analysis | str) -> Hint:
    analysis = position if isinstance(position, Analysis) else analyze(position)
    think, why = _think(analysis.position, theme_of(analysis)), analysis.reason().text
    return Hint(f"{analysis.note} {think}" if analysis.note else think, analysis.best.move, why, analysis)


def _think(position: Position, theme: Theme) -> str:
    card = card_name(position.held or position.pile[-1])
    following = position.names[(position.turn + 1) % len(position.names)]
    if theme == "opening":
        if position.layouts[position.turn].count(None) == 6:
            return "Nobody knows any of these six cards. Is there anything to choose between them?"
        return "A shown card can be paired while its partner is face down. One column open, or two?"
    if position.discarded and theme != "going-out":
        return "A card turned up is known, and brings the end nearer. Do you want that, and which column can spare it?"
    rules = position.rules
    if theme == "pairs" and (rules.four_of_a_kind or rules.paired_twos_count):
        return f"Some pairs are worth more under these rules. What would each column be worth with the {card} in it?"
    return {
        "stock-or-pile": f"What would the {card} save you in its best place, and would an average draw save more?",
        "pairs": f"A pair scores 0 whatever its rank. What would each column be worth with the {card} in it?",
        "twos-and-kings": f"Twos and kings are good cards without a pair. Where does the {card} really save most?",
        "face-down": f"A face-down card averages about 5½, but it may still become a pair. Is the {card} worth a slot?",
        "placing": f"Which of your shown cards costs most, and how much would the {card} save there?",
        "feeding": f"Look at {following}'s cards. What could they do with the card that you throw away?",
        "going-out": "You have one card face down. If you went out now, who would be lowest?",
        "last-turn": f"This is your last turn. Count each face-down card as an average one: what can the {card} save?",
        "match-score": "This hole decides the match. What score do you need, and which move makes it likeliest?",
    }[theme]

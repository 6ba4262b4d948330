"""The words that a player reads for moves and figures, at the table and in every review, lesson and report.

A move goes by its cards. It "loses" points against the best move, while a card "costs" what it scores. A low score
is good in Golf, so a sign would mislead: a figure says its direction in words.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal

from ..game import JOKER, Card, Move, Position
from ..game.cards import SIGNS
from .grades import Verdict

Term = Literal[
    "Loses",
    "Give or take",
    "Final score",
    "Margin",
    "Wins the hole",
    "Wins the match",
    "Total",
    "Luck",
    "Skill",
    "Own errors",
    "Others' errors",
    "The rest",
    "Finished",
    "Loss per move",
    "Handicap",
    "Plays like",
]

MEANINGS: dict[Term, str] = {
    "Loses": "Points worse than the best move, on average.",
    "Give or take": "How far that loss could be from the truth.",
    "Final score": "What this hand should score, on average.",
    "Margin": "That score against the other players' average.",
    "Wins the hole": "The chance of the lowest score on this hole.",
    "Wins the match": "The chance of the lowest total at the end.",
    "Total": "The points scored. The lowest total wins.",
    "Luck": "What the cards saved or cost this player, against average cards.",
    "Skill": "What choosing better or worse than the others saved or cost. Weak rivals flatter it.",
    "Own errors": "The points that this player's own choices threw away.",
    "Others' errors": "The points that the others' choices saved or cost this player. These two make up skill.",
    "The rest": "Points that neither luck nor skill explains, such as those from playing first.",
    "Finished": "Points ahead of the others' average total, or behind it. Luck, skill and the rest add up to it.",
    "Loss per move": "The points that an average move lost, against the best move.",
    "Handicap": "The points that a player's choices waste per nine holes, luck aside. Lower is better: 0 is perfect.",
    "Plays like": "The computer level with the nearest handicap.",
}
"""Each figure is shown under its name, with this line to say what it means."""
MATCH_LOSS_MEANING = "How much chance of winning the match this throws away."
COLUMNS_MEANING = "the boxes under the cards give each column's expected final score, and its chance of cancelling out."
"""This ends a sentence that begins by naming a move."""

_PLAIN_NAMES = {"stock": "Draw from the stock", "discard": "Discard it", "pass": "Pass", "knock": "Knock"}
_ANY_CARD = "Turn up any card"


def card_name(card: Card) -> str:
    if card.rank == JOKER:
        return f"the {'red' if card.suit == 'r' else 'black'} joker"
    return card.rank + SIGNS[card.suit]


def move_name(position: Position, move: Move, show: Callable[[Card], str] = card_name, *, unique: bool = False) -> str:
    """Name a move by its cards, which `show` writes: "Replace 5♦", "Put it under 9♣" or "Start an empty column".

    A place is added where the cards would name a different move too. With `unique` it is added even where that is
    the same move, such as the other place in an empty column.
    """
    if move.slot is None:
        return f"Take {show(position.pile[-1])}" if move.kind == "pile" else _PLAIN_NAMES[move.kind]
    shape, at, is_flip = position.rules.shape, move.slot - 1, move.kind == "flip"
    layout = position.layouts[position.turn]
    names = [_slot_name(layout, shape.width, index, is_flip, show) for index in range(len(layout))]
    columns = [
        sorted(card.rank for card in layout[index % shape.width :: shape.width] if card) for index in range(len(layout))
    ]
    every_place_differs = unique or (position.rules.rows_cancel and names[at] != _ANY_CARD)
    is_shared = any(
        index != at and name == names[at] and (every_place_differs or columns[index] != columns[at])
        for index, name in enumerate(names)
    )
    return f"{names[at]} ({shape.place_of(at)})" if is_shared else names[at]


def _slot_name(layout: Sequence[Card | None], width: int, at: int, is_flip: bool, show: Callable[[Card], str]) -> str:
    if card := layout[at]:
        return f"Replace {show(card)}"
    mates = [
        (abs(index - at), index, mate) for index in range(at % width, len(layout), width) if (mate := layout[index])
    ]
    if mates:
        _, index, mate = min(mates)
        return f"{'Turn up the card' if is_flip else 'Put it'} {'under' if at > index else 'above'} {show(mate)}"
    if not is_flip:
        return "Start an empty column"
    return "Turn up in an empty column" if any(layout) else _ANY_CARD


def in_sentence(name: str) -> str:
    """Give a move's name as it reads after "would" or "chose to"."""
    return name[0].lower() + name[1:]


def loses(verdict: Verdict) -> str:
    return f"loses {verdict.amount}"


def badge(verdict: Verdict) -> str:
    """Word a verdict for a card or a bar: "Best", "Tie" or "loses 5.4"."""
    return verdict.label.capitalize() if verdict.tied or not verdict.cost else f"loses {verdict.figure}"


def judgement(verdict: Verdict) -> str:
    """Say what a move is, after its name: "is a blunder: it loses 5.4 points"."""
    if verdict.grade == "best":
        return "is as good as the best move" if verdict.tied else "is the best move"
    graded = f"a {verdict.grade}" if verdict.grade in ("mistake", "blunder") else verdict.grade
    return f"is {graded}: it {loses(verdict)}"


def verdict_on(position: Position, verdict: Verdict, best: Move) -> str:
    """Judge a move by its name. The best move is named too, as the coach's reason goes on to speak of that one."""
    judged = f"“{move_name(position, verdict.move)}” {judgement(verdict)}."
    return judged if verdict.grade == "best" else f"{judged} The best move is “{move_name(position, best)}”."


def ahead(margin: float) -> str:
    """Word a margin as "3.1 ahead", "6.0 behind" or "level"."""
    return f"{abs(margin):.1f} {'ahead' if margin > 0 else 'behind'}" if round(margin, 1) else "level"


def helped(points: float, digits: int = 1) -> str:
    """Word what luck or skill did to a margin as "saved 5.2", "cost 3.1" or "even"."""
    return f"{'saved' if points > 0 else 'cost'} {abs(points):.{digits}f}" if round(points, digits) else "even"


def helped_in_points(points: float) -> str:
    """Name the unit too, where there is room: "saved 5.2 points"."""
    return helped(points) + " points" * bool(round(points, 1))


def wasted(points: float, moves: int) -> str:
    """Say what going against a principle lost, after its name."""
    return f"ignoring this lost {points:.1f} points in {moves} {'move' if moves == 1 else 'moves'}"


def chance(share: float) -> str:
    """Word a chance in whole percents. Only what is certain reads "0%" or "100%"."""
    text = f"{share:.0%}"
    return {"0%": "under 1%", "100%": "over 99%"}.get(text, text) if 1e-6 < share < 1 - 1e-6 else text


def whole_percents(chances: Sequence[float]) -> list[int]:
    """Round chances that stand together so that they add up to 100. The largest fractions are rounded up."""
    exact = [100 * each / sum(chances) for each in chances]
    whole = [int(each) for each in exact]
    for at in sorted(range(len(exact)), key=lambda at: whole[at] - exact[at])[: 100 - sum(whole)]:
        whole[at] += 1
    return whole

"""The one list of ideas behind reasons, hints, mistake themes, puzzles, the course and the strategy card."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Literal

Theme = Literal[
    "opening",
    "stock-or-pile",
    "pairs",
    "twos-and-kings",
    "face-down",
    "placing",
    "feeding",
    "going-out",
    "last-turn",
    "match-score",
]


@dataclass(frozen=True)
class Principle:
    key: str
    name: str
    rule: str
    """One line to take to another table."""
    test: str
    """The cause that is taken away. The principle is named only if most of the gap goes with it."""
    theme: Theme
    """The wider heading that it comes under."""
    lesson: str
    """The course's file that teaches it, without `.md`."""


_LIST = (
    Principle(
        "open-two-columns",
        "Open two columns",
        "Turn up your first cards in different columns, so that each can be paired.",
        "The shown card is moved to a column that neither flip touches.",
        "opening",
        "07-opening-flips",
    ),
    Principle(
        "take-the-pair",
        "Take the pair",
        "A pair scores 0 whatever its rank, so a card that matches yours is a good card.",
        "The matching card becomes another rank of about the same points.",
        "pairs",
        "04-pairs",
    ),
    Principle(
        "start-empty-column",
        "Start an empty column",
        "Put almost any card in a column with both cards down: only a shown card can be paired on purpose.",
        "The empty column is given a shown card.",
        "face-down",
        "empty-columns",
    ),
    Principle(
        "high-card-can-wait",
        "A high card can wait",
        "While the hole is young, fill face-down places first: a high card may pair, and most draws can replace it.",
        "There is no time left, so only the two savings count.",
        "face-down",
        "06-high-cards",
    ),
    Principle(
        "finish-low",
        "Put low with low",
        "Two low cards finish a column as well as a pair does, so keep them together.",
        "The low card in that column becomes a high one.",
        "twos-and-kings",
        "05-twos-and-kings",
    ),
    Principle(
        "keep-pair-open",
        "Keep a column open",
        "Save the other place in a lone card's column for its pair, or in a low card's for another low one.",
        "The lone card's live copies go to the pile or, if it is a low card, it becomes a poorer one.",
        "pairs",
        "open-columns",
    ),
    Principle(
        "count-live-ranks",
        "Count live ranks",
        "Wait for the rank with more copies still to come, and give up on one that is gone.",
        "The two ranks are made equally live, or a dead rank's copies come back.",
        "pairs",
        "08-counting-cards",
    ),
    Principle(
        "take-sure-saving",
        "Take a sure saving",
        "Take a very low card, or one that saves more than a draw is likely to.",
        "The card on offer becomes a middling one, at least 3 points higher.",
        "stock-or-pile",
        "sure-savings",
    ),
    Principle(
        "fair-card-not-worth-turn",
        "A fair card is not worth a turn",
        "Draw unless the pile's card does a real job: the stock may pair you, and a bad draw can be thrown away.",
        "The card on offer becomes a 2.",
        "stock-or-pile",
        "03-stock-or-pile",
    ),
    Principle(
        "throw-worst-card",
        "Throw your worst card",
        "Replace the card that costs most, and count a face-down card as 5 or 6.",
        "The difference between the two savings is taken off.",
        "placing",
        "02-face-down-cards",
    ),
    Principle(
        "keep-good-cards",
        "Leave good cards alone",
        "Don't break a pair, spend a turn on a card that is low already, or pair 2s that score more apart.",
        "The good card that would be lost becomes a 9, or the 2 that would be paired a king.",
        "placing",
        "good-cards",
    ),
    Principle(
        "dont-feed",
        "Don't feed the next player",
        "Before you throw a card, see whether the next player can pair it or wants it.",
        "The next player may not take the card thrown.",
        "feeding",
        "09-feeding",
    ),
    Principle(
        "keep-moving",
        "Keep moving",
        "Each face-down card takes a turn to clear, so a turn that clears one is worth a point or two.",
        "There is no time left, so only the two savings count; or the whole gap is in the others' scores.",
        "face-down",
        "keep-moving",
    ),
    Principle(
        "go-out-now",
        "Go out while they have work to do",
        "Go out when the others have more to gain from further turns than you have.",
        "The others gain nothing from further turns.",
        "going-out",
        "10-going-out",
    ),
    Principle(
        "wait",
        "Don't hurry a bad hand",
        "Keep a card face down while you have more to gain from further turns than the others have.",
        "There is no time left, so only the two savings count.",
        "going-out",
        "waiting",
    ),
    Principle(
        "last-turn-sums",
        "On a last turn, just add up",
        "With no turn to come, take the biggest saving, and count a face-down card as an average one.",
        "The difference between the two savings is taken off.",
        "last-turn",
        "11-last-turn",
    ),
    Principle(
        "protect-lead",
        "Protect a lead",
        "Ahead on the last hole, give up a little on average to shut out the one way of losing.",
        "The totals are taken away, so that only points count.",
        "match-score",
        "12-match-score",
    ),
    Principle(
        "play-for-swing",
        "Play for a swing",
        "Behind on the last hole, a small loss is no better than a big one: play for the cards that can win.",
        "The totals are taken away, so that only points count.",
        "match-score",
        "swings",
    ),
)

PRINCIPLES: Mapping[str, Principle] = MappingProxyType({each.key: each for each in _LIST})
"""By key, in the order in which they are best learnt."""

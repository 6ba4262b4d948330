"""What the inspector draws, and what it may be asked."""

from collections import Counter
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from ...analysis import next_cards, unseen_ranks
from ...analysis.vocabulary import ahead, chance
from ...game import Position
from ...game.cards import suits_of
from ..actions import Action, DecisionAction
from ..cursor.replay import Subject
from ..drawing.board import move_place
from ..drawing.ranking import RankingView
from ..drawing.views import BoardView, Line
from ..drawing.wording import move_line
from ..editing import EditorView


class RankCount(Struct):
    """Of a rank's `copies`, `unseen` have never been seen, and `stock` are known to be in a reshuffled stock."""

    rank: str
    copies: int
    unseen: int
    stock: int | None


class NextCardView(Struct):
    """The stock could bring this rank. `bar` places its value between the worst rank's, 0, and the best's, 1."""

    rank: str
    chance: str
    reply: Line
    place: str
    value: str
    bar: float


class PlayoutCount(Struct):
    """Look deeper has `done` so many play-outs of its `total`."""

    done: int
    total: int


class InspectorView(Struct):
    """The inspector shows this. Away from the live position it brings its own board and status line."""

    subject: Subject
    index: int | None
    board: BoardView | None
    status: Line | None
    lit: list[str]
    text: str
    ranking: RankingView | None
    ranks: list[RankCount]
    next_cards: list[NextCardView]
    next_value: str
    progress: PlayoutCount | None
    editor: EditorView | None
    can_deepen: bool
    can_step_back: bool


class Inspect(Action):
    """Press one of the inspector's buttons."""

    name: Literal[
        "open", "close", "back", "forward", "live", "deepen", "stop", "edit", "stop_editing", "play_on", "as_it_was"
    ]


class Recall(Action):
    """Look back at a decision, by its index in `Match.history`."""

    index: int


class Wonder(DecisionAction):
    """Ask what would turn a move's reason round, and with `show` go to that position.

    With a move to set it `against`, ask for the reason between the two instead.
    """

    move: str
    show: bool
    against: str | None = None


class Edit(DecisionAction):
    """Put a card at a place, or with None turn that place's card face down."""

    place: str
    card: str | None


def rank_counts(position: Position) -> list[RankCount]:
    stock = Counter(card.rank for card in position.stock or ())
    return [
        RankCount(
            rank, len(suits_of(rank)) * position.decks, int(count), None if position.stock is None else stock[rank]
        )
        for rank, count in unseen_ranks(position).items()
    ]


@lru_cache(maxsize=8)
def next_card_views(position: Position) -> list[NextCardView]:
    cards = next_cards(position)
    values = [card.margin if card.match_win is None else card.match_win for card in cards]
    low, high = min(values, default=0), max(values, default=0)
    return [
        NextCardView(
            rank=card.rank,
            chance=f"{card.chance:.0%}",
            reply=move_line(position, card.reply),
            place=move_place(card.reply, position.turn),
            value=ahead(value) if card.match_win is None else chance(value),
            bar=(value - low) / (high - low) if high > low else 1.0,
        )
        for card, value in zip(cards, values, strict=True)
    ]

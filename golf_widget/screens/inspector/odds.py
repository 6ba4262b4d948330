"""The cards still to come, as the inspector shows them."""

from collections import Counter
from functools import lru_cache

from ...analysis import next_cards, unseen_ranks
from ...game import Position
from ...game.cards import suits_of
from ..drawing.board import move_place
from ..drawing.ranking import move_name, signed
from .views import NextCardView, RankCount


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
            reply=move_name(position, card.reply),
            place=move_place(card.reply, position.turn),
            value=signed(value) if card.match_win is None else f"{value:.0%}",
            bar=(value - low) / (high - low) if high > low else 1.0,
        )
        for card, value in zip(cards, values, strict=True)
    ]

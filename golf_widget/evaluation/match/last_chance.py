"""Which moves give up a match that could still be won.

It searches for one deal of the cards to come that wins, so it works on plain positions and not on batches.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple, TypeVar

from ...game import Card, Layout, Move, Position, Rules
from ...game.turns import candidates, shows_card, step
from .race import Race
from .score_ranges import score_range

_Item = TypeVar("_Item")

_RULED_OUT = 1000.0
"""A bot takes this off the score of such a move. It is more than any other reason can be worth."""
_SWING_A_SLOT = 11
"""One later hole is taken to make up at most this many points for each card of a layout, at the usual values."""
_STEPS, _STEPS_A_SLOT = 60, 2
"""The luckiest deals are tried first, so a win that takes more steps than both limits to find counts as none."""


def forfeit_costs(position: Position) -> list[float]:
    """Return what a bot should take off its score for each legal move.

    That is `_RULED_OUT` if the move is the mover's last and surely loses the match while another may not, or else 0.
    """
    moves = position.legal_moves()
    later = _later_swing(position)
    if later is None:
        return [0.0] * len(moves)
    lost = [_is_lost(position, move, later) for move in moves]
    return [_RULED_OUT if each and not all(lost) else 0.0 for each in lost]


def long_shots(position: Position) -> list[bool]:
    """Say of each legal move whether it keeps a match within reach that another move would give up."""
    if (position.is_last_hole and not _is_within_reach(position)) or not any(ruled_out := forfeit_costs(position)):
        return [False] * len(position.legal_moves())
    return [not each for each in ruled_out]


def _is_within_reach(position: Position) -> bool:
    """Say whether the best layout that the unseen ranks could make would do, against the rivals' worst."""
    rules, ranks, totals = position.rules, frozenset(_counted(position.unseen)), position.totals or ()
    ends = [
        total + score_range(layout, ranks, rules)[1] for total, layout in zip(totals, position.layouts, strict=True)
    ]
    del ends[position.turn]
    return totals[position.turn] + score_range((None,) * rules.shape.slots, ranks, rules)[0] <= min(ends)


def _later_swing(position: Position) -> int | None:
    """Return the most that later holes could make up for the mover, or None if this one cannot lose the match."""
    rules = position.rules
    worth = [0, *rules.points.values()]
    swing = rules.shape.slots * (max(_SWING_A_SLOT, max(worth) - min(worth)) if rules.has_own_points else _SWING_A_SLOT)
    if race := Race.of(position):
        return swing * race.holes_left
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    later = swing * (position.holes - position.hole)
    return None if later and position.totals[position.turn] - later + swing <= min(position.totals) else later


def _is_lost(position: Position, move: Move, later: int) -> bool:
    """Say whether the move loses the match whatever cards come, and however the mover finishes the turn."""
    deals = []
    for deal in _turn_endings(position, move, later):
        if deal is None:
            return False
        deals.append(deal)
    return not any(islice(_wins_found(deals), max(_STEPS, _STEPS_A_SLOT * sum(map(len, position.layouts)))))


def _turn_endings(position: Position, move: Move, later: int) -> Iterator[_PartialDeal | None]:
    """Yield each way for the turn to end, or None for one after which the mover may play again."""
    cards = list({card.rank: card for card in candidates(position, move)}.values())
    if move.kind == "stock":
        steps = [step(position, move, card) for card in cards]
    else:  # Which card it shows is left to the search.
        steps = [step(position, move, cards[0] if cards else None)]
    for after, ended in steps:
        if ended or (after.out is not None and after.turn != position.turn):
            yield _PartialDeal.after(position, move, after, ended, later)
        elif after.held or after.discarded:
            for further in after.legal_moves():
                yield from _turn_endings(after, further, later)
        else:
            yield None


def _wins_found(deals: Iterable[_PartialDeal]) -> Iterator[bool]:
    """Search the most hopeful deals first, and yield at each step whether a whole deal has been found that wins."""
    leads = [(deal.best_lead(), deal) for deal in deals]
    for lead, deal in sorted(leads, key=lambda found: -found[0]):
        if lead >= 0:
            further = deal.one_card_more()
            yield not further
            yield from _wins_found(further)


class _PartialDeal(NamedTuple):
    """This is a hole in which `seat` has played its last turn, with some of the cards to come filled in.

    Suits are left out, and a card that is not yet dealt is None.
    """

    seat: int
    totals: tuple[int, ...]
    later: int
    """Later holes could make up this many points, if the match goes on."""
    rules: Rules
    out: int | None
    to_play: tuple[int, ...]
    """These rivals have a turn left."""
    layouts: tuple[Layout, ...]
    offers: Layout
    """These are the pile's top and then each rival's draw. A rival may use its own and the one before."""
    unseen: Counter[Card]
    stock: Counter[Card] | None
    """This is None while the stock is part of the unseen cards."""

    @classmethod
    def after(cls, before: Position, move: Move, after: Position, ended: bool, later: int) -> _PartialDeal:
        seats = len(after.names)
        turns_left = 0 if ended or after.out is None else (after.out - after.turn) % seats
        layouts = before.layouts if move.kind == "flip" else after.layouts
        top = None if move.kind == "swap" and shows_card(before, move) else _suitless(after.pile[-1])
        return cls(
            before.turn,
            before.totals or (),
            later,
            after.rules,
            after.out,
            to_play=tuple((after.turn + turn) % seats for turn in range(turns_left)),
            layouts=tuple(tuple(card and _suitless(card) for card in layout) for layout in layouts),
            offers=(top, *[None] * min(turns_left, after.stock_size)) if turns_left else (),
            unseen=_counted(before.unseen),
            stock=None if after.stock is None else _counted(after.stock),
        )

    def one_card_more(self) -> list[_PartialDeal]:
        """Return the deal once for each rank that its next card could be, or nothing if it is whole.

        The mover's cards come first, then those of the rivals in the order of the match, and the offers last.
        """
        for seat in sorted(range(len(self.layouts)), key=lambda seat: (seat != self.seat, self.totals[seat])):
            if None in (layout := self.layouts[seat]):
                return [
                    self._replace(
                        layouts=_put(self.layouts, seat, _put(layout, layout.index(None), card)),
                        unseen=_without(self.unseen, card),
                    )
                    for card in self.unseen
                ]
        if None not in self.offers:
            return []
        turn = self.offers.index(None)
        if turn and self.stock is not None:
            return [
                self._replace(offers=_put(self.offers, turn, card), stock=_without(self.stock, card))
                for card in self.stock
            ]
        return [
            self._replace(offers=_put(self.offers, turn, card), unseen=_without(self.unseen, card))
            for card in self.unseen
        ]

    def best_lead(self) -> int:
        """Return the most by which the match could be won. It is exact once the deal is whole."""
        rules, ranks, out = self.rules, frozenset(self.unseen), self.out
        ranges = [score_range(layout, ranks, rules) for layout in self.layouts]
        lows, highs = [low for low, _ in ranges], [high for _, high in ranges]
        for turn, rival in enumerate(self.to_play):
            layout = self.layouts[rival]
            for card, slot in product(filter(None, self.offers[turn : turn + 2]), range(len(layout))):
                low, high = score_range(_put(layout, slot, card), ranks, rules)
                lows[rival], highs[rival] = min(lows[rival], low), min(highs[rival], high)
        # The mover gets the lowest score that is possible, and every rival the highest.
        scores = [*highs]
        scores[self.seat] = lows[self.seat]
        if out is not None:
            others = highs if out == self.seat else lows
            scores[out] += rules.going_out_penalty * (scores[out] > min(others[:out] + others[out + 1 :]))
        ends = [score + total for score, total in zip(scores, self.totals, strict=True)]
        mine = ends.pop(self.seat)
        return min(ends) - mine + self.later * self._may_go_on(lows, highs)

    def _may_go_on(self, lows: list[int], highs: list[int]) -> bool:
        """Say whether everybody could stay under the total that ends the match, with scores in these ranges."""
        rules, out = self.rules, self.out
        if not rules.play_to:
            return True
        ends = [low + total for low, total in zip(lows, self.totals, strict=True)]
        if out is not None:
            ends[out] += rules.going_out_penalty * (lows[out] > min(highs[:out] + highs[out + 1 :]))
        return max(ends) < rules.play_to


def _put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


@lru_cache
def _suitless(card: Card) -> Card:
    return Card(card.rank, "c")


def _counted(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(map(_suitless, sorted(cards)))


def _without(cards: Counter[Card], card: Card) -> Counter[Card]:
    left = cards.copy()
    left[card] -= 1
    return left if left[card] else +left

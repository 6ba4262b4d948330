"""Which moves give up a match that could still be won."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice, product
from typing import NamedTuple, TypeVar

from ..game import Card, Layout, Move, Position, Rules, column_points, columns
from ..game.scoring import four_of_a_kind_score, rows, rows_score
from ..game.turns import candidates, shows_card, step

_Item = TypeVar("_Item")

RULED_OUT = 1000.0
"""What a level takes off the score of such a move: more than any other reason can be worth."""
_SWING_A_SLOT = 11
"""The most that one later hole can make up, for each card of a layout."""
_STEPS, _STEPS_A_SLOT = 60, 2
"""The luckiest deals are tried first, so a win that takes more steps than either to find counts as none."""


def tolls(position: Position) -> list[float]:
    """By legal move, `RULED_OUT` if it is the mover's last and surely loses the match, while another move may not."""
    moves = position.legal_moves()
    totals = _totals(position)
    if totals is None:
        return [0.0] * len(moves)
    lost = [_is_lost(position, move, totals) for move in moves]
    return [RULED_OUT if each and not all(lost) else 0.0 for each in lost]


def long_shots(position: Position) -> list[bool]:
    """By legal move on a last hole, whether it keeps a match within reach that another move would give up."""
    if not _is_within_reach(position) or not any(ruled_out := tolls(position)):
        return [False] * len(position.legal_moves())
    return [not each for each in ruled_out]


def _is_within_reach(position: Position) -> bool:
    """With the best layout that the unseen ranks could make, against the worst that the rivals' cards could be."""
    rules, ranks, totals = position.rules, frozenset(_counted(position.unseen)), position.totals or ()
    ends = [total + _range(layout, ranks, rules)[1] for total, layout in zip(totals, position.layouts, strict=True)]
    del ends[position.turn]
    return totals[position.turn] + _range((None,) * rules.shape.slots, ranks, rules)[0] <= min(ends)


def _totals(position: Position) -> tuple[int, ...] | None:
    """With the mover given the best of every later hole; None where this hole cannot lose the match."""
    if position.totals is None or position.hole is None or position.holes is None:
        return None
    totals, to_come = list(position.totals), position.holes - position.hole
    swing = _SWING_A_SLOT * position.rules.shape.slots
    totals[position.turn] -= swing * to_come
    if to_come and totals[position.turn] + swing <= min(position.totals):
        return None
    return tuple(totals)


def _is_lost(position: Position, move: Move, totals: tuple[int, ...]) -> bool:
    """Whatever cards come, and however the mover finishes the turn."""
    finishes = []
    for finish in _finishes(position, move, totals):
        if finish is None:
            return False
        finishes.append(finish)
    return not any(islice(_search(finishes), max(_STEPS, _STEPS_A_SLOT * sum(map(len, position.layouts)))))


def _finishes(position: Position, move: Move, totals: tuple[int, ...]) -> Iterator[_Finish | None]:
    """Each way for the turn to end, with None for one after which the mover may play again."""
    cards = list({card.rank: card for card in candidates(position, move)}.values())
    if move.kind == "stock":
        steps = [step(position, move, card) for card in cards]
    else:  # Which card it shows is left to the search.
        steps = [step(position, move, cards[0] if cards else None)]
    for after, ended in steps:
        if ended or (after.out is not None and after.turn != position.turn):
            yield _Finish.after(position, move, after, ended, totals)
        elif after.held or after.discarded:
            for further in after.legal_moves():
                yield from _finishes(after, further, totals)
        else:
            yield None


def _search(finishes: Iterable[_Finish]) -> Iterator[bool]:
    """Step by step, whether a whole deal has been found that wins."""
    leads = [(finish.best_lead(), finish) for finish in finishes]
    for lead, finish in sorted(leads, key=lambda found: -found[0]):
        if lead >= 0:
            further = finish.one_card_more()
            yield not further
            yield from _search(further)


class _Finish(NamedTuple):
    """A hole in which `seat` has played its last, with some of the cards to come. Suits are left out."""

    seat: int
    totals: tuple[int, ...]
    rules: Rules
    out: int | None
    to_play: tuple[int, ...]
    """The rivals with a turn left."""
    layouts: tuple[Layout, ...]
    offers: Layout
    """The pile's top, and then each rival's draw. A rival makes the best of its own and the one before."""
    unseen: Counter[Card]
    stock: Counter[Card] | None
    """None while the stock is part of the unseen cards."""

    @classmethod
    def after(cls, before: Position, move: Move, after: Position, ended: bool, totals: tuple[int, ...]) -> _Finish:
        seats = len(after.names)
        turns_left = 0 if ended or after.out is None else (after.out - after.turn) % seats
        layouts = before.layouts if move.kind == "flip" else after.layouts
        top = None if move.kind == "swap" and shows_card(before, move) else _plain(after.pile[-1])
        return cls(
            before.turn,
            totals,
            after.rules,
            after.out,
            to_play=tuple((after.turn + turn) % seats for turn in range(turns_left)),
            layouts=tuple(tuple(card and _plain(card) for card in layout) for layout in layouts),
            offers=(top, *[None] * min(turns_left, after.stock_size)) if turns_left else (),
            unseen=_counted(before.unseen),
            stock=None if after.stock is None else _counted(after.stock),
        )

    def one_card_more(self) -> list[_Finish]:
        """The mover's cards come first, then those of the rivals in the order of the match, and the offers last."""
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
        """The most by which the match could be won; exact once the deal is whole."""
        rules, ranks, out = self.rules, frozenset(self.unseen), self.out
        ranges = [_range(layout, ranks, rules) for layout in self.layouts]
        lows, highs = [low for low, _ in ranges], [high for _, high in ranges]
        for turn, rival in enumerate(self.to_play):
            layout = self.layouts[rival]
            for card, slot in product(filter(None, self.offers[turn : turn + 2]), range(len(layout))):
                low, high = _range(_put(layout, slot, card), ranks, rules)
                lows[rival], highs[rival] = min(lows[rival], low), min(highs[rival], high)
        scores = [*highs]
        scores[self.seat] = lows[self.seat]
        if out is not None:
            others = highs if out == self.seat else lows
            scores[out] += rules.going_out_penalty * (scores[out] > min(others[:out] + others[out + 1 :]))
        ends = [score + total for score, total in zip(scores, self.totals, strict=True)]
        mine = ends.pop(self.seat)
        return min(ends) - mine


@lru_cache(maxsize=4096)
def _range(layout: Layout, ranks: frozenset[Card], rules: Rules) -> tuple[int, int]:
    """Bounds on a layout's score, given plenty of each of these ranks."""
    lows, highs = zip(*(_column_range(column, ranks, rules) for column in columns(layout)), strict=True)
    if rules.rows_cancel:
        low, high = _rows_range(layout, ranks, rules)
        lows, highs = (*lows, low), (*highs, high)
    if not rules.four_of_a_kind:
        return sum(lows), sum(highs)
    sure = four_of_a_kind_score(layout, rules)
    filled = (four_of_a_kind_score([card or rank for card in layout], rules) for rank in ranks)
    return sum(lows) + min(sure, *filled, 0), sum(highs) + sure


def _rows_range(layout: Layout, ranks: frozenset[Card], rules: Rules) -> tuple[int, int]:
    if None not in layout:
        return rows_score(layout, rules), rows_score(layout, rules)
    low = high = 0
    for row in rows(layout):
        shown = {card for card in row if card}
        changes = [-len(row) * rules.points[card.rank] for card in shown or ranks if len(shown) < 2]
        low, high = low + min(0, 0, *changes), high + max(0, 0, *changes)
    return low, high


@lru_cache(maxsize=4096)
def _column_range(column: Layout, ranks: frozenset[Card], rules: Rules) -> tuple[int, int]:
    scores = [column_points(cards, rules) for cards in product(*([card] if card else ranks for card in column))]
    return min(scores), max(scores)


def _put(items: tuple[_Item, ...], index: int, item: _Item) -> tuple[_Item, ...]:
    return (*items[:index], item, *items[index + 1 :])


@lru_cache
def _plain(card: Card) -> Card:
    return Card(card.rank, "c")


def _counted(cards: Iterable[Card]) -> Counter[Card]:
    return Counter(map(_plain, sorted(cards)))


def _without(cards: Counter[Card], card: Card) -> Counter[Card]:
    left = cards.copy()
    left[card] -= 1
    return left if left[card] else +left

"""Easy and Standard: two players who look at their own cards and little else."""

from __future__ import annotations

from ..evaluation.ranks import MATE, VALUE, rank_of
from ..evaluation.rule_of_thumb import LIKELY
from ..game import Card, Layout, Position, columns, is_pair
from .protocol import Level

_AVERAGE = float(VALUE.mean())
_NEVER = 50.0


class Easy(Level):
    level = "easy"

    VERY_LOW = 1
    GUESSING = 1 / 3

    def _scores(self, position: Position) -> list[float]:
        rng, moves, card = self._rng(position), position.legal_moves(), position.held
        if position.is_opening:
            return list(rng.random(len(moves)))
        if not card:
            return [0, self.VERY_LOW + 0.5 - position.pile[-1].points]
        layout = position.layouts[position.turn]
        gains = [*(self._gain(layout, slot, card) for slot in range(6)), 0.0][: len(moves)]
        return list(gains + rng.normal(0, 4 if rng.random() < self.GUESSING else 0.01, len(moves)))

    def _gain(self, layout: Layout, slot: int, card: Card) -> float:
        old, mate = layout[slot], layout[MATE[slot]]
        if is_pair(old, mate):
            return -_NEVER
        return (old.points if old else _AVERAGE) - (-card.points if is_pair(card, mate) else card.points)


class Standard(Level):
    level = "standard"

    NOISE = 1.0
    GOOD_DRAW = 2.5

    def _scores(self, position: Position) -> list[float]:
        rng, moves = self._rng(position), position.legal_moves()
        if position.is_opening:
            return list(rng.random(len(moves)))
        card = position.held or position.pile[-1]
        gains = [self._gain(position, slot, card) for slot in range(6)]
        scores = [*gains, 0.0][: len(moves)] if position.held else [self.GOOD_DRAW, max(gains)]
        if not position.held and max(gains) <= 0:
            return scores
        return list(scores + rng.normal(0, self.NOISE, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        layout = position.layouts[position.turn]
        old, mate = layout[slot], layout[MATE[slot]]
        gain = _likely(old, mate) - _likely(card, mate)
        if is_pair(old, mate) and gain <= 0:
            return gain - 2 * _NEVER
        if old is None and layout.count(None) == 1 and position.out is None:
            standing = [sum(_likely(*column) for column in columns(cards)) for cards in position.layouts]
            if standing.pop(position.turn) - gain > min(standing):
                return gain - _NEVER
        return gain


def _likely(a: Card | None, b: Card | None) -> float:
    return float(LIKELY[rank_of(a), rank_of(b)])

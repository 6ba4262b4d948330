"""Easy and Standard: two players who look at their own cards and little else."""

from __future__ import annotations

from ..evaluation.ranks import AVERAGE, MATE, rank_of
from ..evaluation.rule_of_thumb import likely
from ..game import Card, Layout, Position, columns, is_pair
from .protocol import Level

_NEVER = 50.0


class Easy(Level):
    level = "easy"

    VERY_LOW = 1
    GUESSING = 1 / 3

    def _scores(self, position: Position) -> list[float]:
        rng, moves, card = self._rng(position), position.legal_moves(), position.held
        if position.is_opening or position.discarded:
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
        return (old.points if old else float(AVERAGE)) - (-card.points if is_pair(card, mate) else card.points)


class Standard(Level):
    level = "standard"

    NOISE = 1.0
    GOOD_DRAW = 2.5

    def _scores(self, position: Position) -> list[float]:
        rng, moves = self._rng(position), position.legal_moves()
        if position.is_opening:
            return list(rng.random(len(moves)))
        flipping = -_NEVER * _out_behind(position, 0)
        if position.discarded:
            return [flipping + rng.random() if move.slot else 0.5 for move in moves]
        card = position.held or position.pile[-1]
        gains = [self._gain(position, slot, card) for slot in range(6)]
        scores = (
            [*gains, flipping * (position.rules.flip_on_discard == "must")][: len(moves)]
            if position.held
            else [self.GOOD_DRAW, max(gains)]
        )
        if not position.held and max(gains) <= 0:
            return scores
        return list(scores + rng.normal(0, self.NOISE, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        layout = position.layouts[position.turn]
        old, mate = layout[slot], layout[MATE[slot]]
        gain = _likely(position, old, mate) - _likely(position, card, mate)
        if is_pair(old, mate) and gain <= 0:
            return gain - 2 * _NEVER
        return gain - _NEVER * (old is None and _out_behind(position, gain))


def _out_behind(position: Position, gain: float) -> bool:
    """Whether turning a card up, for this gain, would be going out while behind."""
    if position.layouts[position.turn].count(None) != 1 or position.out is not None:
        return False
    standing = [sum(_likely(position, *column) for column in columns(cards)) for cards in position.layouts]
    return standing.pop(position.turn) - gain > min(standing)


def _likely(position: Position, a: Card | None, b: Card | None) -> float:
    return float(likely(position.rules)[rank_of(a), rank_of(b)])

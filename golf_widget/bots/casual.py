"""Easy and Standard: two players who look at their own cards and little else."""

from __future__ import annotations

from ..evaluation.ranks import AVERAGE, MATE, rank_of
from ..evaluation.rule_of_thumb import likely
from ..game import Card, Layout, Phase, Position, columns, is_pair
from .protocol import Level

_NEVER = 50.0


class Easy(Level):
    level = "easy"

    VERY_LOW = 1
    GUESSING = 1 / 3

    def _scores(self, position: Position) -> list[float]:
        rng, moves, card = self._rng(position), position.legal_moves(), position.held
        if position.phase in (Phase.OPENING, Phase.FLIPPING):
            return list(rng.random(len(moves)))
        if not card:
            return [0, self.VERY_LOW + 0.5 - position.pile[-1].points]
        layout = position.layouts[position.turn]
        gains = [self._gain(layout, slot, card) for slot in range(6)]
        if position.drawn:
            gains.append(0.0)  # The discard.
        noise = 4 if rng.random() < self.GUESSING else 0.01
        return list(gains + rng.normal(0, noise, len(moves)))

    def _gain(self, layout: Layout, slot: int, card: Card) -> float:
        old, mate = layout[slot], layout[MATE[slot]]
        if is_pair(old, mate):
            return -_NEVER
        removed = old.points if old else float(AVERAGE)
        added = -card.points if is_pair(card, mate) else card.points
        return removed - added


class Standard(Level):
    level = "standard"

    NOISE = 1.0
    GOOD_DRAW = 2.5

    def _scores(self, position: Position) -> list[float]:
        rng, moves = self._rng(position), position.legal_moves()
        if position.phase is Phase.OPENING:
            return list(rng.random(len(moves)))
        flipping = -_NEVER if _out_behind(position, 0) else 0.0
        if position.phase is Phase.FLIPPING:
            return [flipping + rng.random() if move.slot else 0.5 for move in moves]
        card = position.held or position.pile[-1]
        scores = [self._gain(position, slot, card) for slot in range(6)]
        if position.phase is Phase.DRAWING:
            best = max(scores)
            scores = [self.GOOD_DRAW, best]
            if best <= 0:  # No whim makes it take a card that gains nothing.
                return scores
        elif position.drawn:
            scores.append(flipping if position.rules.flip_on_discard == "must" else 0.0)  # The discard.
        return list(scores + rng.normal(0, self.NOISE, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        layout = position.layouts[position.turn]
        old, mate = layout[slot], layout[MATE[slot]]
        gain = _likely(position, old, mate) - _likely(position, card, mate)
        if is_pair(old, mate) and gain <= 0:
            return gain - 2 * _NEVER
        if old is None and _out_behind(position, gain):
            return gain - _NEVER
        return gain


def _out_behind(position: Position, gain: float) -> bool:
    """Whether turning a card up, for this gain, would be going out while behind."""
    if position.layouts[position.turn].count(None) != 1 or position.out is not None:
        return False
    standing = [sum(_likely(position, *column) for column in columns(cards)) for cards in position.layouts]
    return standing.pop(position.turn) - gain > min(standing)


def _likely(position: Position, a: Card | None, b: Card | None) -> float:
    return float(likely(position.rules)[rank_of(a), rank_of(b)])

"""Easy and Standard: two players who look at their own cards and little else.

Their constants in points are for the usual card values, and are multiplied by `point_scale`.
"""

from __future__ import annotations

import numpy as np

from ..evaluation.batch.arrays import FACES, average_points, point_scale, rank_of
from ..evaluation.batch.positions import PositionBatch
from ..evaluation.batch.rule_of_thumb import is_behind, knock_values, likely_points, match_totals
from ..evaluation.match.last_chance import forfeit_costs
from ..game import Card, Layout, Phase, Position, column_points, columns, is_matched
from ..game.moves import PILE
from ..game.scoring import bonus_score
from ..game.turns import step
from .protocol import Level

_NEVER = 50.0
"""A move that loses this many points is never chosen."""


class Easy(Level):
    """Easy keeps low cards and takes a pair that comes its way, but plans nothing."""

    level = "easy"

    VERY_LOW = 1
    """It takes the pile's card if that is worth this many points, or fewer."""
    GUESSING = 1 / 3
    """It guesses where to put this share of its cards."""
    CONTENT = 2
    """It knocks with this many points a card, or fewer."""

    def _scores(self, position: Position) -> list[float]:
        rng, moves, card = self._rng(position), position.legal_moves(), position.held
        scale = point_scale(position.rules)
        if position.phase is Phase.OPENING:
            return list(rng.random(len(moves)))
        flipping, slots = -self._penalty(position, 0), range(position.rules.shape.slots)
        if position.phase is Phase.FLIPPING:
            return [rng.random() + (flipping if move.slot else 0) for move in moves]
        if not card:
            top = position.pile[-1]
            bonus = max(_bonus_gain(position, slot, top) for slot in slots)
            content = _standing(position)[0] <= self.CONTENT * scale * len(slots)
            knocking = [0.25 + flipping if content else -_NEVER] * ("knock" in moves)
            return [0, (self.VERY_LOW + 0.5) * scale - position.rules.points[top.rank] + bonus, *knocking]
        gains = [self._gain(position, slot, card) for slot in slots]
        if position.drawn:
            gains.append(flipping if _must_flip(position) else 0.0)  # The discard comes last.
        noise = 4 if rng.random() < self.GUESSING else 0.01
        return list(gains + rng.normal(0, noise * scale, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        rules, (old, *mates) = position.rules, _column(position, slot)
        if is_matched((old, *mates)):
            return -_NEVER
        removed = rules.points[old.rank] if old else float(average_points(rules))
        added = column_points((card, *mates), rules) - column_points((None, *mates), rules)
        gain = removed - added + _bonus_gain(position, slot, card)
        return gain if old else gain - self._penalty(position, gain)

    def _penalty(self, position: Position, gain: float) -> float:
        """Return what it expects to pay for going out, if it turns a card up for this gain."""
        if not position.rules.going_out_penalty or not _would_go_out(position):
            return 0
        mine, *others = _standing(position)
        return position.rules.going_out_penalty * (mine - gain > min(others))


class Standard(Level):
    """Standard weighs each column's likely points, and stays in while it thinks that it is behind."""

    level = "standard"

    NOISE = 1.0
    """It misjudges a move by about this many points."""
    GOOD_DRAW = 2.5
    """It expects a draw from the stock to gain this many points."""

    def _scores(self, position: Position) -> list[float]:
        return list(np.subtract(self._gains(position), forfeit_costs(position)))

    def _gains(self, position: Position) -> list[float]:
        rng, moves, scale = self._rng(position), position.legal_moves(), point_scale(position.rules)
        if position.phase is Phase.OPENING:
            return list(rng.random(len(moves)))
        flipping = -_NEVER if _out_behind(position, 0) else 0.0
        if position.phase is Phase.FLIPPING:
            return [flipping + rng.random() if move.slot else 0.5 for move in moves]
        card = position.held or position.pile[-1]
        scores = [self._gain(position, slot, card) for slot in range(position.rules.shape.slots)]
        if position.phase is Phase.DRAWING:
            taken, _ = step(position, PILE, None)
            best = max(np.subtract(scores, forfeit_costs(taken)))
            knocking = knock_values(PositionBatch.of([position]), match_totals(position)) if "knock" in moves else ()
            scores = [self.GOOD_DRAW * scale, best, *knocking]
            if best <= 0:  # No whim makes it take a card that gains nothing.
                return scores
        elif position.drawn:
            scores.append(flipping if _must_flip(position) else 0.0)  # The discard comes last.
        return list(scores + rng.normal(0, self.NOISE * scale, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        old, *mates = _column(position, slot)
        gain = _likely(position, old, *mates) - _likely(position, card, *mates) + _bonus_gain(position, slot, card)
        if is_matched((old, *mates)) and gain <= 0:
            return gain - 2 * _NEVER
        if old is None and _out_behind(position, gain):
            return gain - _NEVER
        return gain


def _column(position: Position, slot: int) -> list[Card | None]:
    """Return the mover's card in that slot, and then the rest of its column."""
    layout = position.layouts[position.turn]
    return [layout[slot], *(layout[each] for each in position.rules.shape.column_of(slot) if each != slot)]


def _must_flip(position: Position) -> bool:
    return position.rules.must_flip(position.layouts[position.turn].count(None))


def _bonus_gain(position: Position, slot: int, card: Card) -> int:
    """Return what making four of a kind or a row gains, or what breaking it loses."""
    layout = position.layouts[position.turn]
    after = (*layout[:slot], card, *layout[slot + 1 :])
    return bonus_score(layout, position.rules) - bonus_score(after, position.rules)


def _would_go_out(position: Position) -> bool:
    return position.layouts[position.turn].count(None) == 1 and position.out is None


def _out_behind(position: Position, gain: float) -> bool:
    """Say whether turning a card up, for this gain, would be going out while behind."""
    if not _would_go_out(position):
        return False
    if position.is_last_stock and not position.stock_size and not position.rules.going_out_penalty:
        return False  # The hole ends whatever it does.
    standing = np.array([_standing(position)])
    return bool(is_behind(standing, gain, position.rules, match_totals(position))[0])


def _standing(position: Position) -> list[float]:
    """Return every seat's likely points, with the mover's first."""
    layouts = position.layouts[position.turn :] + position.layouts[: position.turn]
    return [_likely_points(position, layout) for layout in layouts]


def _likely_points(position: Position, layout: Layout) -> float:
    return sum(_likely(position, *column) for column in columns(layout)) + bonus_score(layout, position.rules)


def _likely(position: Position, *column: Card | None) -> float:
    return float(likely_points(position.rules).reshape((FACES,) * len(column))[tuple(map(rank_of, column))])

"""Easy and Standard: two players who look at their own cards and little else."""

from __future__ import annotations

import numpy as np

from ..evaluation.holes import Holes
from ..evaluation.last_chance import tolls
from ..evaluation.ranks import FACES, average, rank_of
from ..evaluation.rule_of_thumb import is_behind, knock_values, likely, match_totals
from ..game import Card, Layout, Phase, Position, column_points, columns, is_matched
from ..game.moves import PILE
from ..game.scoring import bonus_score
from ..game.turns import step
from .protocol import Level

_NEVER = 50.0


class Easy(Level):
    level = "easy"

    VERY_LOW = 1
    GUESSING = 1 / 3
    CONTENT = 2
    """It knocks with this many points a card, or fewer."""

    def _scores(self, position: Position) -> list[float]:
        rng, moves, card = self._rng(position), position.legal_moves(), position.held
        if position.phase is Phase.OPENING:
            return list(rng.random(len(moves)))
        flipping, slots = -self._penalty(position, 0), range(position.rules.shape.slots)
        if position.phase is Phase.FLIPPING:
            return [rng.random() + (flipping if move.slot else 0) for move in moves]
        if not card:
            top = position.pile[-1]
            bonus = max(_bonus_gain(position, slot, top) for slot in slots)
            content = _standing(position)[0] <= self.CONTENT * len(slots)
            knocking = [0.25 + flipping if content else -_NEVER] * ("knock" in moves)
            return [0, self.VERY_LOW + 0.5 - position.rules.points[top.rank] + bonus, *knocking]
        gains = [self._gain(position, slot, card) for slot in slots]
        if position.drawn:
            gains.append(flipping if _must_flip(position) else 0.0)  # The discard.
        noise = 4 if rng.random() < self.GUESSING else 0.01
        return list(gains + rng.normal(0, noise, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        rules, (old, *mates) = position.rules, _column(position, slot)
        if is_matched((old, *mates)):
            return -_NEVER
        removed = rules.points[old.rank] if old else float(average(rules))
        added = column_points((card, *mates), rules) - column_points((None, *mates), rules)
        gain = removed - added + _bonus_gain(position, slot, card)
        return gain if old else gain - self._penalty(position, gain)

    def _penalty(self, position: Position, gain: float) -> float:
        """What it expects to pay for going out, if it turns a card up for this gain."""
        if not position.rules.going_out_penalty or not _would_go_out(position):
            return 0
        mine, *others = _standing(position)
        return position.rules.going_out_penalty * (mine - gain > min(others))


class Standard(Level):
    level = "standard"

    NOISE = 1.0
    GOOD_DRAW = 2.5

    def _scores(self, position: Position) -> list[float]:
        return list(np.subtract(self._likings(position), tolls(position)))

    def _likings(self, position: Position) -> list[float]:
        rng, moves = self._rng(position), position.legal_moves()
        if position.phase is Phase.OPENING:
            return list(rng.random(len(moves)))
        flipping = -_NEVER if _out_behind(position, 0) else 0.0
        if position.phase is Phase.FLIPPING:
            return [flipping + rng.random() if move.slot else 0.5 for move in moves]
        card = position.held or position.pile[-1]
        scores = [self._gain(position, slot, card) for slot in range(position.rules.shape.slots)]
        if position.phase is Phase.DRAWING:
            taken, _ = step(position, PILE, None)
            best = max(np.subtract(scores, tolls(taken)))
            knocking = knock_values(Holes.of([position]), match_totals(position)) if "knock" in moves else ()
            scores = [self.GOOD_DRAW, best, *knocking]
            if best <= 0:  # No whim makes it take a card that gains nothing.
                return scores
        elif position.drawn:
            scores.append(flipping if _must_flip(position) else 0.0)  # The discard.
        return list(scores + rng.normal(0, self.NOISE, len(moves)))

    def _gain(self, position: Position, slot: int, card: Card) -> float:
        old, *mates = _column(position, slot)
        gain = _likely(position, old, *mates) - _likely(position, card, *mates) + _bonus_gain(position, slot, card)
        if is_matched((old, *mates)) and gain <= 0:
            return gain - 2 * _NEVER
        if old is None and _out_behind(position, gain):
            return gain - _NEVER
        return gain


def _column(position: Position, slot: int) -> list[Card | None]:
    """The mover's card in that slot, and then the rest of its column."""
    layout = position.layouts[position.turn]
    return [layout[slot], *(layout[each] for each in position.rules.shape.column_of(slot) if each != slot)]


def _must_flip(position: Position) -> bool:
    return position.rules.must_flip(position.layouts[position.turn].count(None))


def _bonus_gain(position: Position, slot: int, card: Card) -> int:
    """What making four of a kind or a row gains, or breaking it loses."""
    layout = position.layouts[position.turn]
    after = (*layout[:slot], card, *layout[slot + 1 :])
    return bonus_score(layout, position.rules) - bonus_score(after, position.rules)


def _would_go_out(position: Position) -> bool:
    return position.layouts[position.turn].count(None) == 1 and position.out is None


def _out_behind(position: Position, gain: float) -> bool:
    """Whether turning a card up, for this gain, would be going out while behind."""
    if not _would_go_out(position):
        return False
    if position.is_last_stock and not position.stock_size and not position.rules.going_out_penalty:
        return False  # The hole ends whatever it does.
    standing = np.array([_standing(position)])
    return bool(is_behind(standing, gain, position.rules, match_totals(position))[0])


def _standing(position: Position) -> list[float]:
    """Every seat's likely points, the mover's first."""
    layouts = position.layouts[position.turn :] + position.layouts[: position.turn]
    return [_likely_points(position, layout) for layout in layouts]


def _likely_points(position: Position, layout: Layout) -> float:
    return sum(_likely(position, *column) for column in columns(layout)) + bonus_score(layout, position.rules)


def _likely(position: Position, *column: Card | None) -> float:
    return float(likely(position.rules).reshape((FACES,) * len(column))[tuple(map(rank_of, column))])

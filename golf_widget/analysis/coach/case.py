"""Two moves of one position, and the quick analyses that a coach asks for on the side."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ...evaluation.evaluator import Evaluator
from ...evaluation.moves import utilities
from ...evaluation.search import QUICK
from ...game import Move, Position
from ..grades import THRESHOLDS, WIDEST_TIE
from ..parts import PARTS, Part, known_parts
from ..rows import Row
from . import edits
from .facts import Facts, Play


@dataclass(frozen=True)
class Trials:
    """What the reasons of one analysis share."""

    facts: Facts
    evaluator: Evaluator
    depth: int
    """The analysis's own, at which a what-if is verified."""
    for_match: bool
    _worths: dict[Position, dict[Move, float]] = field(default_factory=dict)

    def worths(self, positions: Iterable[Position]) -> list[dict[Move, float]]:
        """What each move is worth at the quick depth."""
        positions = list(positions)
        if new := [each for each in dict.fromkeys(positions) if each not in self._worths]:
            for position, values in zip(new, utilities(new, self.evaluator, QUICK), strict=True):
                self._worths[position] = dict(zip(position.legal_moves(), values.tolist(), strict=True))
        return [self._worths[each] for each in positions]

    @cached_property
    def for_points(self) -> Position:
        """The position without the match's totals. Causes are tested in points."""
        return edits.with_totals(self.facts.position, None) or self.facts.position

    @cached_property
    def parts(self) -> dict[Move, dict[Part, float]]:
        return known_parts(self.facts.position, self.evaluator, QUICK)

    def play(self, move: Move) -> Play:
        """Taking the pile is known by the best place for its card."""
        if move.kind != "pile":
            return self.facts.play(move)
        (worths,) = self.worths([self.facts.holding])
        place = max(worths, key=worths.__getitem__)
        return self.facts.play(move, self.facts.play(place).index)


@dataclass(frozen=True)
class Case:
    """The better of two moves, and the worse."""

    trials: Trials
    better_row: Row
    worse_row: Row

    @property
    def facts(self) -> Facts:
        return self.trials.facts

    @cached_property
    def better(self) -> Play:
        return self.trials.play(self.better_row.move)

    @cached_property
    def worse(self) -> Play:
        return self.trials.play(self.worse_row.move)

    @property
    def gap(self) -> float:
        """In points of margin."""
        return self.better_row.margin - self.worse_row.margin

    @cached_property
    def gap_in_points(self) -> float:
        """Were no match at stake."""
        return self.gaps([self.trials.for_points])[0] if self.trials.for_match else self.gap

    @property
    def off_the_others(self) -> float:
        """The part of the gap that is in the others' scores, and not in the mover's own."""
        return self.gap - (self.worse_row.score - self.better_row.score)

    @property
    def is_race(self) -> bool:
        """Whether the better move clears a card, for no lower a score but a shorter hole."""
        hurries = self.better.clears and not self.worse.clears and not self.trials.for_match
        return hurries and not self.facts.is_last_turn and self.off_the_others >= self.gap > 0

    @property
    def cost(self) -> float:
        return self.worse_row.cost - self.better_row.cost

    @property
    def is_close(self) -> bool:
        """Against the best move, that is a tie. Two lesser moves are held to their errors in the same way."""
        better, worse = self.better_row, self.worse_row
        if worse.tied or self.cost < (THRESHOLDS["best"] if self.trials.for_match else 0.005):
            return True
        return better.cost > 0 and self.cost <= min(max(better.error, worse.error), WIDEST_TIE)

    @cached_property
    def parts(self) -> dict[Part, float]:
        better, worse = (self.trials.parts[row.move] for row in (self.better_row, self.worse_row))
        parts = {part: value - worse[part] for part, value in better.items()}
        parts["prospects"] = self.gap - sum(parts.values())
        return {part: parts[part] for part in PARTS}

    def gaps(self, positions: Iterable[Position]) -> list[float]:
        """Between the same two moves in other positions, at the quick depth."""
        return [each[self.better_row.move] - each[self.worse_row.move] for each in self.trials.worths(positions)]

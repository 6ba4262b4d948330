"""Two moves of one position, the gap between them, and the quick analyses by which the coach finds its cause."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, get_args

import numpy as np

from ...evaluation.batch.arrays import margin_weights
from ...evaluation.batch.scores import scores_after_placing
from ...evaluation.evaluator import Evaluator
from ...evaluation.search.deepening import QUICK
from ...evaluation.search.lines import lines_of
from ...evaluation.search.tree import Tree
from ...evaluation.search.values import utilities
from ...game import Card, Move, Position
from ...game.same_moves import plain_move
from ...support.threads import one_thread
from ..grades import THRESHOLDS, WIDEST_TIE
from ..rows import Row
from . import edits
from .facts import LOW, Facts, Play, lone, unpaired

MOST = 0.5
"""A cause must account for more than this share of a gap."""
_NO_GAP = 0.25
"""When two moves are fewer points apart than this, a gap in their chances of the match is not one of points."""

Part = Literal["now", "prospects", "gift", "timing"]


@dataclass(frozen=True)
class Trials:
    """The trials are the quick analyses that the coach makes on the side. All reasons for one position share them."""

    facts: Facts
    evaluator: Evaluator
    depth: int
    """A what-if is verified at this depth, which is the analysis's own."""
    for_match: bool
    """The moves are ranked by the chance of the match, and not by points."""
    _worths: dict[Position, dict[Move, float]] = field(default_factory=dict)

    def worths(self, positions: Iterable[Position]) -> list[dict[Move, float]]:
        """Return what each move of each position is worth at the quick depth."""
        positions = list(positions)
        if new := [each for each in dict.fromkeys(positions) if each not in self._worths]:
            for position, values in zip(new, utilities(new, self.evaluator, QUICK), strict=True):
                self._worths[position] = dict(zip(position.legal_moves(), values.tolist(), strict=True))
        return [self._worths[each] for each in positions]

    @cached_property
    def for_points(self) -> Position:
        """This is the position without the match's totals, since causes are tested in points."""
        return edits.with_totals(self.facts.position, None) or self.facts.position

    @cached_property
    def parts(self) -> dict[Move, dict[Part, float]]:
        return _measured_parts(self.facts.position, self.evaluator)

    def play(self, move: Move) -> Play:
        """Describe a move. Taking the pile is described by the best place for its card."""
        if move.kind != "pile":
            return self.facts.play(move)
        (worths,) = self.worths([self.facts.holding])
        place = plain_move(self.facts.holding, max(worths, key=worths.__getitem__))
        return self.facts.play(move, self.facts.play(place).index)


@dataclass(frozen=True)
class Case:
    """A case sets the better of two moves against the worse."""

    trials: Trials
    better_row: Row
    worse_row: Row

    @property
    def facts(self) -> Facts:
        return self.trials.facts

    @cached_property
    def plain(self) -> Case:
        """The coach speaks of this case, in which each move is the plain one of those that are the same as it."""
        position, rows = self.facts.position, (self.better_row, self.worse_row)
        return Case(self.trials, *(replace(row, move=plain_move(position, row.move)) for row in rows))

    @cached_property
    def better(self) -> Play:
        return self.trials.play(self.better_row.move)

    @cached_property
    def worse(self) -> Play:
        return self.trials.play(self.worse_row.move)

    @property
    def for_match(self) -> bool:
        """The chance of the match sets these two moves apart, and not the points."""
        return self.trials.for_match and not (self.worse_row.in_points and self.gap > 0)

    @property
    def gap(self) -> float:
        """The better move's margin is this many points higher."""
        return self.better_row.margin - self.worse_row.margin

    @cached_property
    def gap_in_points(self) -> float:
        """The gap would be this if no match were at stake."""
        return self._gaps([self.trials.for_points])[0] if self.trials.for_match else self.gap

    @property
    def totals_decide(self) -> bool:
        """The moves are apart in their chances of the match, and hardly apart in points."""
        return self.for_match and self.gap_in_points < min(_NO_GAP, MOST * self.cost)

    @property
    def off_the_others(self) -> float:
        """This part of the gap is in the others' scores, and not in the mover's own."""
        return self.gap - (self.worse_row.score - self.better_row.score)

    @property
    def gain_now(self) -> float:
        """The better move saves this much more than the worse at once."""
        return self.better.saving - self.worse.saving

    @property
    def gain_later(self) -> float:
        """This is the rest of the gap, which would go if this were the last turn."""
        return self.gap_in_points - self.gain_now

    @property
    def cost(self) -> float:
        """This is the gap on the scale of the grades, where a chance of the match counts as points."""
        return self.worse_row.cost - self.better_row.cost

    @property
    def is_close(self) -> bool:
        """A move is close to the best if they tie. Two lesser moves are held to their errors in the same way."""
        better, worse = self.better_row, self.worse_row
        if worse.tied or self.cost < (THRESHOLDS["best"] if self.trials.for_match else 0.005):
            return True
        return better.cost > 0 and self.cost <= min(max(better.error, worse.error), WIDEST_TIE)

    @cached_property
    def parts(self) -> dict[Part, float]:
        """The parts add up to the gap. The mover's own later prospects are what the other three leave."""
        better, worse = (self.trials.parts[row.move] for row in (self.better_row, self.worse_row))
        parts = {part: value - worse[part] for part, value in better.items()}
        parts["prospects"] = self.gap - sum(parts.values())
        return {part: parts[part] for part in get_args(Part)}

    @property
    def waiting_cards(self) -> tuple[Card | None, Card | None]:
        """Only the better move leaves the first card waiting for its pair, and only the worse leaves the second."""
        for waiting in (lone, unpaired):
            better, worse = (list(waiting(play.after).values()) for play in (self.better, self.worse))
            kept, lost = self._only_in(better, worse), self._only_in(worse, better)
            if kept or lost:
                return kept, lost
        return None, None

    def gap_is_mostly(self, points: float) -> bool:
        """Say whether a cause that is worth these points accounts for most of the gap."""
        return points > MOST * self.gap_in_points

    def gap_goes_in(self, edited: Position | None) -> bool:
        """Say whether most of the gap goes in a position that lacks its supposed cause. With none, it does not."""
        if edited is None:
            return False
        with_cause, without = self._gaps([self.trials.for_points, edited])
        return with_cause - without > MOST * max(with_cause, self.gap_in_points)

    def with_own_card(self, index: int | None, points: int) -> Position | None:
        """Return the position with an unrelated card of about these points in one of the mover's places."""
        if index is None:
            return None
        position = self.trials.for_points
        return edits.with_card(position, position.turn, index, edits.unrelated_rank(position, points))

    def _only_in(self, these: list[Card], those: list[Card]) -> Card | None:
        """Return one of these cards whose rank is worth pairing and is not among those."""
        by_rank, others = {card.rank: card for card in these}, {card.rank for card in those}
        only = (card for rank, card in by_rank.items() if rank not in others and self.facts.worth(card) >= LOW)
        return next(only, None)

    def _gaps(self, positions: Iterable[Position]) -> list[float]:
        """Return the gap between the same two moves in other positions, at the quick depth."""
        return [each[self.better_row.move] - each[self.worse_row.move] for each in self.trials.worths(positions)]


@one_thread()
def _measured_parts(position: Position, evaluator: Evaluator) -> dict[Move, dict[Part, float]]:
    """Measure three parts of each move's margin, at the quick depth.

    `now` is the margin were every card turned up after the move, with face-down cards at their true odds.
    `gift` is the change from letting the next player take the thrown card, against making them draw.
    `timing` is what the others gain before the hole ends, which a move changes only by bringing the end nearer.
    """
    moves, lines = position.legal_moves(), lines_of(position, evaluator, QUICK)
    if not isinstance(lines.searched, Tree):
        return {move: {"now": 0.0, "gift": 0.0, "timing": 0.0} for move in moves}
    first, weights = lines.searched.layers[0].step, margin_weights(len(position.names))
    # Scores have the shape (lines, seats), with the mover first. A move's part is the mean over its lines.
    scores, no_gift = (lines.figures(evaluator, gifts=gifts).scores for gifts in (True, False))
    now = np.where(first.ends[:, None], scores, scores_after_placing(first.held.holes, first.hand, first.place))
    parts = (now @ weights, (scores - no_gift) @ weights, (no_gift - now)[:, 1:] @ weights[1:])
    return {
        move: {"now": float(now), "gift": float(gift), "timing": float(timing)}
        for move, (now, gift, timing) in zip(moves, lines.move_lines.mean(np.stack(parts, -1)), strict=True)
    }

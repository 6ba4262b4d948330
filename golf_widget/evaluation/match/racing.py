"""An evaluator for a hole that can end a match to a total, made from one that knows margins and last holes."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...game import Position
from ..batch.arrays import DOWN, Flags, Floats, Ints, point_scale
from ..batch.positions import PositionBatch
from ..batch.scores import expected_scores
from ..evaluator import Evaluator, Forecast, MatchOutlook, Outlook, TurnValues
from .race import Race, lowest_of

_VARIANCE_A_CARD, _VARIANCE_OF_TURNS, _LEAST_VARIANCE = 12.0, 6.0, 0.005
"""A final score is unsure by so much for each face-down card, and by so much more while its seat has turns to come."""
_LOGISTIC = 1.7
"""A logistic curve of this slope lies closest to the normal one."""
_NARROWEST = 0.3
"""A score that is known to stay under the target keeps at least this share of its variance."""


@dataclass(frozen=True)
class Racing:
    """Given totals, this evaluator plays for the race: as on a last hole, as far as this one is likely to be it."""

    evaluator: Evaluator
    race: Race

    @property
    def version(self) -> str:
        return self.evaluator.version

    @property
    def quick(self) -> Evaluator:
        return Racing(self.evaluator.quick, self.race)

    def outlook(self, holes: PositionBatch, *, holding: bool = False, totals: Ints | None = None) -> Outlook:
        if totals is None:
            return self.evaluator.outlook(holes, holding=holding)
        plain, last = (self.evaluator.outlook(holes, holding=True, totals=each) for each in (None, totals))
        assert last.match
        # Until the last step, the arrays have the shape (seats, rows, options) or a part of it.
        carried, variances, odds = totals.T[..., None], _variances(holes)[..., None], holes.stock_odds()
        as_last = 1 - _Under.of(plain.drawing.T[..., None] + carried, variances, self.race).chance
        scores = as_last * _by_card(last) + (1 - as_last) * _by_card(plain)
        ends: Floats = np.where(_is_scored(holes)[..., None], expected_scores(holes).T[..., None], scores)
        ends += carried
        chances = self._chances(ends, variances, _by_card(last.match), self.race.edges(holes.turns)[..., None])
        # A point is worth less of the match where holes are still to come.
        share, later = as_last[:, 0], plain.doubt / (4 * self.race.hole_spread)
        match = MatchOutlook(*_by_start(chances, odds), share * last.match.doubt + (1 - share) * later)
        return _RacingOutlook(*_by_start(scores, odds), plain.doubt, match, plain)

    def forecast(self, holes: PositionBatch, *, totals: Ints | None = None) -> Forecast:
        return self.evaluator.forecast(holes, totals=totals)

    def match_chances(self, position: Position, scores: Floats) -> Floats:
        return self.evaluator.match_chances(position, scores)

    def _chances(self, ends: Floats, variances: Floats, as_last: Floats, edges: Floats) -> Floats:
        """Return the chances of the match, from the expected totals and the chances if this were the last hole."""
        under = _Under.of(ends, variances, self.race)
        # The deals that go on are not a fair sample of the last hole's, so the chances of the rest are set right.
        bias = lowest_of(ends, variances.mean(0)) - lowest_of(under.ends, under.variance)
        going_on = self.race.going_on(under.ends, edges, under.variance) + bias
        chances = ((1 - under.chance) * as_last + under.chance * going_on).clip(1e-9)
        shares: Floats = chances / chances.sum(0)
        return shares


def ending_chance(position: Position, race: Race, scores: Floats) -> float:
    """Return about how likely this hole is to end the match, given each seat's expected score."""
    variances = np.roll(_variances(PositionBatch.of([position]))[:, 0], position.turn)
    return 1 - float(_Under.of(scores + np.array(position.totals), variances, race).chance)


class _Under(NamedTuple):
    """This describes the ways for a hole to end with everybody under the target."""

    chance: Floats
    ends: Floats
    """These are the mean totals then, with the seats first."""
    variance: Floats

    @classmethod
    def of(cls, ends: Floats, variances: Floats, race: Race) -> _Under:
        """Take each of the (seats, ...) totals to have logistic luck of its own."""
        scale = np.sqrt(variances) / _LOGISTIC
        room = (race.target - 0.5 - ends) / scale
        bounded = room.clip(-30, 30)
        under = 1 / (1 + np.exp(-bounded))
        means = ends + scale * (np.minimum(room, 30) - np.log1p(np.exp(bounded)) / under)
        return cls(under.prod(0), means, (variances * (_NARROWEST + (1 - _NARROWEST) * under)).mean(0))


@dataclass(frozen=True)
class _RacingOutlook(Outlook):
    plain: Outlook

    def win_chances(self, tops: Ints, takes: Flags) -> Floats:
        return self.plain.win_chances(tops, takes)


def _has_finished(holes: PositionBatch) -> Flags:
    """Mark the (seats, rows) that have no turn to come."""
    finished: Flags = (holes.out > 0) & (np.arange(holes.seats)[:, None] >= holes.out)
    return finished


def _is_scored(holes: PositionBatch) -> Flags:
    """Mark the (seats, rows) whose expected scores follow from their cards."""
    return _has_finished(holes) & (not holes.rules.going_out_penalty)


def _variances(holes: PositionBatch) -> Floats:
    """Return about how unsure the (seats, rows) final scores are."""
    down = (holes.layouts == DOWN).sum(2).T
    usual = _VARIANCE_A_CARD * down + _VARIANCE_OF_TURNS * ~_is_scored(holes)
    variances: Floats = usual * point_scale(holes.rules) ** 2 + _LEAST_VARIANCE
    return variances


def _by_card(values: TurnValues) -> Floats:
    """Return (seats, rows, options) values, for taking each rank and then for holding each."""
    return np.concatenate((values.taking, values.holding), axis=1).transpose(2, 0, 1)


def _by_start(by_card: Floats, odds: Floats) -> tuple[Floats, Floats, Floats]:
    """Undo `_by_card`, and give the values on drawing first."""
    taking, holding = np.split(by_card.transpose(1, 2, 0), 2, axis=1)
    return (odds[:, None] @ holding)[:, 0], taking, holding

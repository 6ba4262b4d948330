"""Play-outs: finishing a hole many times with Expert's policy, on the same deals for every move."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ..game import GolfError, Move, Phase, Position
from ..game.errors import whole_number
from ..runtime.executors import in_order
from ..runtime.threads import one_thread
from .aims import totals_of
from .evaluator import Evaluator
from .expert_play import ExpertPlay
from .holes import Holes, leader, places_for
from .ranks import Flags, Floats, Ints, margin_weights
from .search import in_ending
from .showdown import win_shares
from .simulator import Simulator, imagine
from .symmetry import Upright
from .viewpoint import back_from

MAX_PLAYOUTS = 1_000_000
_ROWS = 1200
_FEWEST_TO_FIT = 50


@dataclass(frozen=True)
class PlayedOut:
    """Deal by deal, with seats as at the table. On a match's last hole, everyone plays for the match."""

    position: Position
    moves: tuple[Move, ...]
    figures: Floats
    """(kinds, moves, deals, seats) the three below."""

    @property
    def raw(self) -> Floats:
        """(moves, deals, seats) scores as they fell."""
        scores: Floats = self.figures[0]
        return scores

    @property
    def scores(self) -> Floats:
        """The same with the luck taken out."""
        scores: Floats = self.figures[1]
        return scores

    @property
    def chances(self) -> Floats | None:
        """On a last hole, each seat's share of the match with the luck taken out."""
        return self.figures[2] if self.position.is_last_hole else None

    @property
    def count(self) -> int:
        return int(self.scores.shape[1])

    @property
    @one_thread()
    def margins(self) -> Floats:
        """(moves, deals) the mover's."""
        return self.scores @ margin_weights(len(self.position.names), self.position.turn)

    @one_thread()
    def wins(self, totals: Sequence[int] | int = 0) -> Floats:
        """(moves, deals, seats) who is lowest, counting these totals, less what the luck of the deal explains."""
        wins = win_shares(self.raw + np.array(totals))
        if self.count < _FEWEST_TO_FIT:
            return wins
        luck = self.raw - self.scores
        slopes = np.linalg.pinv(luck - luck.mean(1, keepdims=True), rcond=1e-4) @ wins
        fitted: Floats = wins - luck @ slopes
        return fitted


def half_widths(samples: Floats) -> Floats:
    """From (moves, deals), the 95% half-width of each move's mean."""
    widths: Floats = 1.96 * samples.std(1, ddof=1) / samples.shape[1] ** 0.5
    return widths


def play_out(
    position: Position,
    evaluator: Evaluator,
    moves: Sequence[Move | str] | None,
    count: int,
    seed: int = 0,
    executor: Executor | None = None,
) -> PlayedOut:
    """Play `count` deals after each of these moves, or after every legal one. An executor changes no result."""
    return _joined(list(_batches(position, evaluator, moves, count, seed, executor)))


def playing_out(
    position: Position,
    evaluator: Evaluator,
    moves: Sequence[Move | str] | None,
    count: int,
    seed: int = 0,
    executor: Executor | None = None,
) -> Iterator[PlayedOut]:
    """The same, giving all that is done so far after each batch, a fraction of a second apart."""
    done = None
    for batch in _batches(position, evaluator, moves, count, seed, executor):
        done = _joined([done, batch]) if done else batch
        yield done


def _joined(batches: list[PlayedOut]) -> PlayedOut:
    return replace(batches[0], figures=np.concatenate([batch.figures for batch in batches], axis=2))


def _legal(position: Position, moves: Sequence[Move | str] | None) -> tuple[Move, ...]:
    if position.is_over:
        raise GolfError("the hole is over, so there is nothing to play out")
    return position.legal_moves() if moves is None else tuple(map(position.legal, moves))


def _batches(
    position: Position,
    evaluator: Evaluator,
    wanted: Sequence[Move | str] | None,
    count: int,
    seed: int,
    executor: Executor | None,
) -> Iterator[PlayedOut]:
    count = whole_number("playouts", count, 2, MAX_PLAYOUTS)
    moves, rng, upright = _legal(position, wanted), np.random.default_rng(seed), Upright.of(position)
    distinct, which = np.unique(
        _forcing(upright.position, tuple(map(upright.move, moves))), axis=0, return_inverse=True
    )
    batches = math.ceil(count * len(distinct) / _ROWS)
    batches += batches % 2 * (batches > 1)  # So that two cores finish together.
    deals = np.array_split(imagine(rng, count), batches)
    # The quick copy misplays the end of the last stock, and the gambles of a last hole.
    player = evaluator if position.is_last_hole or in_ending(Holes.of([position]))[0] else evaluator.quick
    for figures in in_order(partial(_play, upright.position, player, distinct), deals, executor):
        yield PlayedOut(position, moves, figures[:, which.ravel()])


def _play(position: Position, evaluator: Evaluator, forcings: Flags, deals: Ints) -> Floats:
    """As `PlayedOut.figures`, by forcing."""
    first, seats = leader(position), len(position.names)
    holes = Holes.of([position], [first]).repeated(len(forcings) * len(deals))
    simulator, totals = Simulator(holes, np.tile(deals, len(forcings))), totals_of([position], [first])
    game = ExpertPlay(simulator, evaluator, None if totals is None else totals.repeat(holes.rows, axis=0))
    forced = np.repeat(forcings, len(deals), axis=0)
    with one_thread():
        if position.phase is Phase.OPENING:
            game.open((position.turn - first) % seats, forced.argmax(1))
        elif position.phase is Phase.DRAWING:
            game.turn(*forced.T)
        else:
            game.place(forced)
        while simulator.holes.rows:
            game.turn()
    figures = np.concatenate((simulator.scores[None], game.figures))
    return back_from(first, figures.reshape(-1, len(forcings), len(deals), seats))


def _forcing(position: Position, moves: tuple[Move, ...]) -> Flags:
    """For each move, whether it draws and whether it knocks, or else the places that it allows.

    Equivalent moves get the same row.
    """
    if position.phase is Phase.DRAWING:
        return np.array([[move.kind == "stock", move.kind == "knock"] for move in moves])
    alike = Holes.of([position]).first_alike()[0]
    allowed = np.zeros((len(moves), len(alike)), bool)
    for row, move in enumerate(moves):
        allowed[row, alike[places_for(position, move)]] = True
    return allowed

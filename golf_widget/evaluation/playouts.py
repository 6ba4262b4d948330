"""Play-outs: finishing a hole many times with Expert's policy, on the same deals for every move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..game import GolfError, Move, Phase, Position
from ..game.errors import whole_number
from ..runtime.threads import one_thread
from .evaluator import Evaluator
from .holes import Holes, leader, places_for
from .policy import choose_source, luck_of_draw, luck_of_reveal, weigh_places, worth_trying
from .ranks import DOWN, Flags, Floats, Ints, margin_weights, shares
from .showdown import win_shares
from .simulator import Simulator, imagine
from .viewpoint import back_from

MAX_PLAYOUTS = 1_000_000
_ROWS = 1200
_FEWEST_TO_FIT = 50


@dataclass(frozen=True)
class PlayedOut:
    """Deal by deal, with seats as at the table. The play is for margin, on a match's last hole too."""

    position: Position
    moves: tuple[Move, ...]
    scores: Floats
    """(moves, deals, seats) with the luck taken out."""
    raw: Floats
    """(moves, deals, seats) as they fell."""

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


def half_widths(samples: Floats, against: int) -> Floats:
    """From (moves, deals), the 95% half-width of each move's gap to one of them."""
    gaps, deals = samples[against] - samples, samples.shape[1]
    widths: Floats = 1.96 * gaps.std(1, ddof=1) / deals**0.5
    return widths


def play_out(
    position: Position, evaluator: Evaluator, moves: Sequence[Move | str] | None, count: int, seed: int = 0
) -> PlayedOut:
    """Play `count` deals after each of these moves, or after every legal one."""
    return _joined(list(_batches(position, evaluator, moves, count, seed)))


def playing_out(
    position: Position, evaluator: Evaluator, moves: Sequence[Move | str] | None, count: int, seed: int = 0
) -> Iterator[PlayedOut]:
    """The same, giving all that is done so far after each batch, a fraction of a second apart."""
    done = None
    for batch in _batches(position, evaluator, moves, count, seed):
        done = _joined([done, batch]) if done else batch
        yield done


def _joined(batches: list[PlayedOut]) -> PlayedOut:
    scores = np.concatenate([batch.scores for batch in batches], axis=1)
    raw = np.concatenate([batch.raw for batch in batches], axis=1)
    return PlayedOut(batches[0].position, batches[0].moves, scores, raw)


def _legal(position: Position, moves: Sequence[Move | str] | None) -> tuple[Move, ...]:
    if position.is_over:
        raise GolfError("the hole is over, so there is nothing to play out")
    return position.legal_moves() if moves is None else tuple(map(position.legal, moves))


def _batches(
    position: Position, evaluator: Evaluator, wanted: Sequence[Move | str] | None, count: int, seed: int
) -> Iterator[PlayedOut]:
    count = whole_number("playouts", count, 2, MAX_PLAYOUTS)
    moves, rng = _legal(position, wanted), np.random.default_rng(seed)
    distinct, which = np.unique(_forcing(position, moves), axis=0, return_inverse=True)
    which, at_once = which.ravel(), _ROWS // len(distinct)
    for start in range(0, count, at_once):
        deals = imagine(rng, min(at_once, count - start))
        scores, raw = _play(position, evaluator, distinct, deals)
        yield PlayedOut(position, moves, scores[which], raw[which])


@one_thread()
def _play(position: Position, evaluator: Evaluator, forcings: Flags, deals: Ints) -> tuple[Floats, Floats]:
    """(forcings, deals, seats) scores less luck, and as they fell, with seats as at the table."""
    first, seats = leader(position), len(position.names)
    holes = Holes.of([position], [first]).repeated(len(forcings) * len(deals))
    simulator = Simulator(holes, np.tile(deals, len(forcings)))
    game, forced = ExpertPlay(simulator, evaluator), np.repeat(forcings, len(deals), axis=0)
    if position.phase is Phase.OPENING:
        game.open((position.turn - first) % seats, forced.argmax(1))
    elif position.phase is Phase.DRAWING:
        game.turn(forced[:, 0])
    else:
        game.place(forced)
    while simulator.holes.rows:
        game.turn()
    shape = (len(forcings), len(deals), seats)
    return back_from(first, game.scores.reshape(shape)), back_from(first, simulator.scores.reshape(shape))


def _forcing(position: Position, moves: tuple[Move, ...]) -> Flags:
    """For each move, whether it draws, or else the places that it allows. Equivalent moves get the same row."""
    if position.phase is Phase.DRAWING:
        return np.array([[move.kind == "stock"] for move in moves])
    alike = Holes.of([position]).first_alike()[0]
    allowed = np.zeros((len(moves), len(alike)), bool)
    for row, move in enumerate(moves):
        allowed[row, alike[places_for(position, move)]] = True
    return allowed


class ExpertPlay:
    """A simulator driven by Expert's policy, keeping each hole's result less its luck."""

    def __init__(self, simulator: Simulator, evaluator: Evaluator) -> None:
        self._simulator, self._evaluator = simulator, evaluator
        self.scores = np.zeros_like(simulator.scores)

    def open(self, first: int, slots: Ints) -> None:
        simulator = self._simulator
        self._flip(first, slots)
        for seat in range(first, simulator.holes.seats):
            while simulator.holes.still_to_flip(seat):
                self._flip(seat, simulator.fresh_column(seat))

    def _flip(self, seat: int, slots: Ints) -> None:
        holes = self._simulator.holes
        odds = shares(holes.unseen)
        rows, cards = np.nonzero(odds)
        after = holes.pick(rows).flipping(seat, slots[rows], cards)
        worth = np.zeros((holes.rows, DOWN, holes.seats), np.float32)
        worth[rows, cards] = self._evaluator.outlook(after).given(after.card)
        mean = (odds[:, None] @ worth)[:, 0]
        self._simulator.flip(seat, slots)
        every = np.arange(holes.rows)
        shown = self._simulator.holes.layouts[every, seat, slots]
        self.scores -= worth[every, shown] - mean

    def turn(self, draws: Flags | None = None) -> None:
        simulator, holes = self._simulator, self._simulator.holes
        outlook = self._evaluator.outlook(holes, holding=True)
        if draws is None:
            draws = choose_source(holes, outlook, self._evaluator).draws
        simulator.draw(draws)
        luck = luck_of_draw(holes, outlook, simulator.holes.card, draws)
        self.scores[simulator.live] -= back_from(simulator.step, luck)
        self.place(worth_trying(simulator.holes, draws))

    def place(self, allowed: Flags) -> None:
        simulator = self._simulator
        held, live, mover = simulator.holes, simulator.live, simulator.step
        places = weigh_places(held, self._evaluator, allowed)
        chosen = places.margins.argmax(1)
        after = simulator.place(chosen)
        # A hole that ends is given its expected scores, which leaves out the luck of its last cards.
        result = np.where(held.ends(chosen)[:, None], places.best(), 0)
        self.scores[live] += back_from(mover, result - luck_of_reveal(places, chosen, after))

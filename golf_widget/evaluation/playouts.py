"""Play-outs: finishing a hole many times with Expert's policy, on the same deals for every move."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..game import GolfError, Move, Position
from ..game.errors import whole_number
from . import weights
from .holes import Holes, leader, places_for
from .network import BRANCHES, Network
from .policy import choose_source, luck_of_draw, luck_of_reveal, weigh_places, worth_trying
from .ranks import DOWN, Flags, Floats, Ints, margin_weights, shares
from .showdown import win_shares
from .simulator import Simulator, imagine

MAX_PLAYOUTS = 1_000_000
_ROWS = 1200
_FEWEST_TO_FIT = 50


@dataclass(frozen=True)
class Playouts:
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
    def margins(self) -> Floats:
        """(moves, deals) the mover's."""
        return self.scores @ margin_weights(len(self.position.names), self.position.turn)

    def wins(self, totals: Sequence[int] | int = 0) -> Floats:
        """(moves, deals, seats) who is lowest, counting these totals, less what the luck of the deal explains."""
        wins, luck = win_shares(self.raw + np.array(totals)), self.raw - self.scores
        if self.count < _FEWEST_TO_FIT:
            return wins
        slopes = np.linalg.pinv(luck - luck.mean(1, keepdims=True), rcond=1e-4) @ wins
        fitted: Floats = wins - luck @ slopes
        return fitted


def half_widths(samples: Floats, against: int) -> Floats:
    """From (moves, deals), the 95% half-width of each move's gap to one of them."""
    widths: Floats = 1.96 * (samples[against] - samples).std(1, ddof=1) / samples.shape[1] ** 0.5
    return widths


def play_out(position: Position, moves: Sequence[Move | str] | None, count: int, seed: int = 0) -> Playouts:
    """Play `count` deals after each of these moves, or after every legal one."""
    scores, raw = zip(*((part.scores, part.raw) for part in _batches(position, moves, count, seed)), strict=True)
    return Playouts(position, _legal(position, moves), np.concatenate(scores, 1), np.concatenate(raw, 1))


def playing_out(
    position: Position, moves: Sequence[Move | str] | None, count: int, seed: int = 0
) -> Iterator[Playouts]:
    """The same, giving all that is done so far after each batch, a fraction of a second apart."""
    done = None
    for part in _batches(position, moves, count, seed):
        if done:
            scores, raw = np.concatenate((done.scores, part.scores), 1), np.concatenate((done.raw, part.raw), 1)
            part = Playouts(position, part.moves, scores, raw)
        yield (done := part)


def _legal(position: Position, moves: Sequence[Move | str] | None) -> tuple[Move, ...]:
    if position.is_over:
        raise GolfError("the hole is over, so there is nothing to play out")
    return position.legal_moves() if moves is None else tuple(map(position.legal, moves))


def _batches(position: Position, wanted: Sequence[Move | str] | None, count: int, seed: int) -> Iterator[Playouts]:
    count, moves = whole_number("playouts", count, 2, MAX_PLAYOUTS), _legal(position, wanted)
    first, rng = leader(position), np.random.default_rng(seed)
    root, seat = Holes.of([position], [first]), (position.turn - first) % len(position.names)
    network = weights.network_for(root.seats, root.rules)
    distinct, which = np.unique(_forcing(position, moves), axis=0, return_inverse=True)
    for start in range(0, count, _ROWS // len(distinct)):
        deals = min(_ROWS // len(distinct), count - start)
        simulator = Simulator(
            root.pick(np.zeros(len(distinct) * deals, int)), np.tile(imagine(rng, deals), len(distinct))
        )
        game, forced = ExpertPlay(simulator, network), np.repeat(distinct, deals, axis=0)
        if position.is_opening:
            game.open(seat, forced.argmax(1))
        elif "stock" in position.legal_moves():
            game.turn(forced[:, 0])
        else:
            game.place(forced)
        while simulator.holes.rows:
            game.turn()
        shape = (len(distinct), deals, root.seats)
        yield Playouts(
            position,
            moves,
            *(np.roll(x.reshape(shape)[which.ravel()], first, axis=2) for x in (game.scores, simulator.scores)),
        )


def _forcing(position: Position, moves: tuple[Move, ...]) -> Flags:
    """For each move, whether it draws, or else the places that it allows. Equivalent moves get the same row."""
    if "stock" in position.legal_moves():
        return np.array([[move.kind == "stock"] for move in moves])
    alike = Holes.of([position]).first_alike()[0]
    return np.array([np.isin(np.arange(len(alike)), alike[places_for(position, move)]) for move in moves])


class ExpertPlay:
    """A simulator driven by Expert's policy, keeping each hole's result less its luck."""

    def __init__(self, simulator: Simulator, network: Network) -> None:
        self._simulator, self._network = simulator, network
        self.scores = np.zeros_like(simulator.scores)

    def _add(self, live: Ints, scores: Floats, step: int) -> None:
        self.scores[live] += np.roll(scores, step, axis=1)

    def open(self, first: int, slots: Ints) -> None:
        simulator = self._simulator
        self._flip(first, slots)
        for seat in range(first, simulator.holes.seats):
            while (simulator.holes.layouts[0, seat] == DOWN).sum() > 4:
                self._flip(seat, simulator.fresh_column(seat))

    def _flip(self, seat: int, slots: Ints) -> None:
        holes = self._simulator.holes
        odds = shares(holes.unseen)
        rows, cards = np.nonzero(odds)
        after = holes.pick(rows).flipping(seat, slots[rows], cards)
        worth = np.zeros((holes.rows, DOWN, holes.seats), np.float32)
        worth[rows, cards] = self._network.outlook(after).given(after.card)
        self._simulator.flip(seat, slots)
        every = np.arange(holes.rows)
        self.scores += (odds[:, None] @ worth)[:, 0] - worth[every, self._simulator.holes.layouts[every, seat, slots]]

    def turn(self, draws: Flags | None = None) -> None:
        simulator, holes = self._simulator, self._simulator.holes
        outlook = self._network.outlook(holes, BRANCHES)
        draws = choose_source(holes, outlook, self._network).draws if draws is None else draws
        simulator.draw(draws)
        self._add(simulator.live, -luck_of_draw(holes, outlook, simulator.holes.card, draws), simulator.step)
        self.place(worth_trying(simulator.holes, draws))

    def place(self, allowed: Flags) -> None:
        simulator = self._simulator
        held, live, step = simulator.holes, simulator.live, simulator.step
        places = weigh_places(held, self._network, allowed)
        chosen = places.margins.argmax(1)
        after = simulator.place(chosen)
        self._add(live, places.best() * held.ends(chosen)[:, None] - luck_of_reveal(places, chosen, after), step)

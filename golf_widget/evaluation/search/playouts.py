"""Play-outs: finishing a hole many times with Expert's policy, on the same deals for every move."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from ...game import GolfError, Move, Phase, Position
from ...game.errors import whole_number
from ...support.runtime import in_order
from ...support.threads import one_thread
from ..batch.arrays import DOWN, Flags, Floats, Ints, as_seen_by, back_from, margin_weights, odds_from
from ..batch.positions import PositionBatch, leader, places_for
from ..batch.showdown import win_shares
from ..batch.simulator import Simulator, deal_seeds
from ..evaluator import Evaluator
from ..match.aims import aimed, can_end_match, totals_of
from .deepening import in_ending
from .policy import (
    IDLE_TURNS,
    chooses_stock,
    luck_of_draw,
    luck_of_reveal,
    measures,
    weigh_places,
    with_best_source,
    worth_trying,
)
from .symmetry import CanonicalOrder

MAX_PLAYOUTS = 1_000_000
_ROWS_AT_ONCE, _QUICK_ROWS_AT_ONCE = 1200, 2000
"""A batch of this many holes takes a fraction of a second, with the full evaluator and with its quick copy."""
_FEWEST_TO_FIT = 50
"""With fewer deals than this, wins are not adjusted for luck."""


@dataclass(frozen=True)
class PlayedOut:
    """These are the results of play-outs deal by deal, with seats as at the table.

    On a hole that can end the match, everyone plays for the match.
    """

    position: Position
    moves: tuple[Move, ...]
    figures: Floats
    """This stacks `raw`, `scores` and any `chances`, each of which has the shape (moves, deals, seats)."""

    @property
    def raw(self) -> Floats:
        """These are the scores as they fell."""
        scores: Floats = self.figures[0]
        return scores

    @property
    def scores(self) -> Floats:
        """These are the scores with the luck taken out."""
        scores: Floats = self.figures[1]
        return scores

    @property
    def chances(self) -> Floats | None:
        """In play for the match, these are the seats' shares of the match with the luck taken out."""
        return self.figures[2] if can_end_match(self.position) else None

    @property
    def count(self) -> int:
        return int(self.scores.shape[1])

    @property
    @one_thread()
    def margins(self) -> Floats:
        """The mover's margins have the shape (moves, deals)."""
        return self.scores @ margin_weights(len(self.position.names), self.position.turn)

    @one_thread()
    def wins(self, totals: Sequence[int] | int = 0) -> Floats:
        """Return who is lowest with these totals, as (moves, deals, seats), less what a fit to the luck explains."""
        wins = win_shares(self.raw + np.array(totals))
        if self.count < _FEWEST_TO_FIT:
            return wins
        luck = self.raw - self.scores
        slopes = np.linalg.pinv(luck - luck.mean(1, keepdims=True), rcond=1e-4) @ wins
        fitted: Floats = wins - luck @ slopes
        return fitted


def half_widths(samples: Floats) -> Floats:
    """Return the 95% half-width of each move's mean, from (moves, deals) samples."""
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
    """Do as `play_out` does, but yield all that is done so far after each batch, a fraction of a second apart."""
    done = None
    for batch in _batches(position, evaluator, moves, count, seed, executor):
        done = _joined([done, batch]) if done else batch
        yield done


class ExpertPlay:
    """This plays a simulator's holes as Expert would, and keeps each result less its luck.

    Given (holes, seats) totals, everyone plays for the match.
    """

    def __init__(self, simulator: Simulator, evaluator: Evaluator, totals: Ints | None = None) -> None:
        self._simulator, self._evaluator, self._totals = simulator, evaluator, totals
        self.figures = np.zeros((1 if totals is None else 2, *simulator.scores.shape), np.float32)
        """The shape is (measures, holes, seats). The measures are the scores, and then any shares of the match."""
        self._idle = np.zeros(simulator.holes.rows, int)
        """Each hole has gone this many turns without showing a new card."""

    @property
    def scores(self) -> Floats:
        scores: Floats = self.figures[0]
        return scores

    def _live_totals(self) -> Ints | None:
        simulator = self._simulator
        return None if self._totals is None else as_seen_by(simulator.step, self._totals[simulator.live])

    def open(self, first: int, slots: Ints) -> None:
        """Turn up these slots for seat `first`, and then finish the opening in fresh columns."""
        simulator = self._simulator
        self._flip(first, slots)
        for seat in range(first, simulator.holes.seats):
            while simulator.holes.still_to_flip(seat):
                self._flip(seat, simulator.holes.fresh_column(seat))

    def _flip(self, seat: int, slots: Ints) -> None:
        holes = self._simulator.holes
        odds = odds_from(holes.unseen)
        rows, cards = np.nonzero(odds)
        after = holes.pick(rows).flipping(seat, slots[rows], cards)
        outlook = self._evaluator.outlook(after, totals=None if self._totals is None else self._totals[rows])
        # The flip's luck is the value of the card that came, less the mean of these (measures, rows, ranks, seats).
        by_card = np.zeros((len(self.figures), holes.rows, DOWN, holes.seats), np.float32)
        by_card[:, rows, cards] = with_best_source(outlook, after.card)
        mean = (odds[:, None] @ by_card)[:, :, 0]
        self._simulator.flip(seat, slots)
        every = np.arange(holes.rows)
        shown = self._simulator.holes.layouts[every, seat, slots]
        self.figures -= by_card[:, every, shown] - mean

    def turn(self, draws: Flags | None = None, knocks: Flags | None = None) -> None:
        """Play one turn in every hole. `draws` and `knocks`, if given, force how it starts."""
        simulator, holes, totals = self._simulator, self._simulator.holes, self._live_totals()
        outlook = self._evaluator.outlook(holes, holding=True, totals=totals)
        ending = in_ending(holes)  # There a move that looks hopeless can win by changing who gets the last card.
        if draws is None:
            looping = self._idle[simulator.live] >= IDLE_TURNS
            draws = chooses_stock(holes, outlook, self._evaluator, ending, totals) | looping
        simulator.draw(draws)
        self._idle[simulator.live[draws]] = -1
        for figures, measure in zip(self.figures, measures(outlook), strict=True):
            luck = luck_of_draw(holes, measure, simulator.holes.card, draws)
            figures[simulator.live] -= back_from(simulator.step, luck)
        ratings = None if outlook.ratings is None else outlook.ratings[np.arange(holes.rows), simulator.holes.card]
        allowed = worth_trying(simulator.holes, draws, ratings)
        if ending.any():
            allowed[ending] = simulator.holes.legal(draws)[ending]
        if knocks is not None and holes.rules.knock:
            allowed &= (np.arange(holes.places) == holes.grid.knock) == knocks[:, None]
        self.place(allowed)

    def place(self, allowed: Flags) -> None:
        """Put the card in hand in the best of the allowed (rows, places)."""
        simulator = self._simulator
        held, live, mover = simulator.holes, simulator.live, simulator.step
        places = weigh_places(held, self._evaluator, allowed, self._live_totals(), only_to_choose=True)
        chosen = places.equity.argmax(1)
        after, ends = simulator.place(chosen), held.ends(chosen)
        self._idle[live] = np.where(held.shows(chosen), 0, self._idle[live] + 1)
        for figures, each in zip(self.figures, filter(None, (places, places.match)), strict=True):
            # A hole that ends is given its expected result, which leaves out the luck of its last cards.
            result = np.where(ends[:, None], each.best(), 0)
            figures[live] += back_from(mover, result - luck_of_reveal(each, chosen, after))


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
    moves, rng, canonical = _legal(position, wanted), np.random.default_rng(seed), CanonicalOrder.of(position)
    distinct, which = np.unique(
        _first_choices(canonical.position, tuple(map(canonical.move, moves))), axis=0, return_inverse=True
    )
    # The quick copy misplays the end of the last stock, and the gambles of a last hole.
    careful = can_end_match(position) or in_ending(PositionBatch.of([position]))[0]
    player, at_once = (evaluator, _ROWS_AT_ONCE) if careful else (evaluator.quick, _QUICK_ROWS_AT_ONCE)
    batches = math.ceil(count * len(distinct) / at_once)
    batches += batches % 2 * (batches > 1)  # An even number lets two cores finish together.
    deals = np.array_split(deal_seeds(rng, count), batches)
    for figures in in_order(partial(_play, canonical.position, aimed(player, position), distinct), deals, executor):
        yield PlayedOut(position, moves, figures[:, which.ravel()])


def _play(position: Position, evaluator: Evaluator, choices: Flags, deals: Ints) -> Floats:
    """Play every deal after each first choice, and return figures as in `PlayedOut`, with choices for moves."""
    first, seats = leader(position), len(position.names)
    holes = PositionBatch.of([position], [first]).repeated(len(choices) * len(deals))
    simulator, totals = Simulator(holes, np.tile(deals, len(choices))), totals_of([position], [first])
    game = ExpertPlay(simulator, evaluator, None if totals is None else totals.repeat(holes.rows, axis=0))
    forced = np.repeat(choices, len(deals), axis=0)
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
    return back_from(first, figures.reshape(-1, len(choices), len(deals), seats))


def _first_choices(position: Position, moves: tuple[Move, ...]) -> Flags:
    """Return a row for each move: whether it draws and whether it knocks, or else the places that it allows.

    Equivalent moves get the same row, so that they are played only once.
    """
    if position.phase is Phase.DRAWING:
        return np.array([[move.kind == "stock", move.kind == "knock"] for move in moves])
    alike = PositionBatch.of([position]).first_alike()[0]
    allowed = np.zeros((len(moves), len(alike)), bool)
    for row, move in enumerate(moves):
        allowed[row, alike[places_for(position, move)]] = True
    return allowed

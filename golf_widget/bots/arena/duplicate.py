"""Plays each deal once for every rotation of the bots through the seats."""

from __future__ import annotations

import hashlib
import random
import sys
import threading
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import dataclass, replace
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ...evaluation.batch.showdown import win_shares
from ...evaluation.search.luck import luck
from ...evaluation.weights import evaluator_for
from ...game import Match, Rules, margin
from ...game.rules import MAX_TURNS
from ...game.seats import MAX_SEATS
from ...support.threads import one_thread
from .. import Bot, Level, Player, make_bot, play_computers
from .entrants import Entrant
from .measures import DealSums, Measure

SEAT_NAMES = tuple(f"Seat {seat + 1}" for seat in range(MAX_SEATS))
"""Positions name seats rather than bots, so equal seatings give the very same game."""
_ONE_AT_A_TIME = threading.RLock()
"""The global generators and standard output belong to the whole process, so an executor's threads take turns."""


@dataclass(frozen=True)
class Schedule:
    """A schedule says who plays what. A deal is a whole match's cards, or one hole's where `match_holes` is None."""

    entrants: tuple[Entrant, ...]
    seed: int
    match_holes: int | None
    rules: Rules

    @property
    def rotations(self) -> int:
        """This many seatings differ. Equal levels play alike, but users' bots are never assumed to."""
        kinds = [entrant.level or place for place, entrant in enumerate(self.entrants)]
        return next(step for step in range(1, len(kinds) + 1) if kinds[step:] + kinds[:step] == kinds)

    @property
    def holes_a_deal(self) -> int:
        return self.rotations * (self.match_holes or 1)

    def seed_for(self, purpose: str, deal: int) -> int:
        """A bot's seed says nothing of the cards' seed."""
        return int.from_bytes(hashlib.shake_256(f"arena {purpose} {self.seed} {deal}".encode()).digest(8))


class Played(NamedTuple):
    sums: DealSums
    by_seat: NDArray[np.float64]
    """The shape is (deals, rotations, seats, measures)."""


def play_deals(schedule: Schedule, deals: range) -> Played:
    """Play every rotation of some deals. The result is the same in any process, whatever was played there before."""
    matches = play_matches(schedule, list(product(deals, range(schedule.rotations))))
    with one_thread():
        by_seat = _measure(matches).reshape(len(deals), schedule.rotations, len(schedule.entrants), len(Measure))
    stopped = sum(result.position.turns == MAX_TURNS for match in matches for result in match.results)
    return Played(DealSums.of(_mean_by_bot(by_seat), stopped), by_seat)


def play_matches(schedule: Schedule, seatings: Sequence[tuple[int, int]]) -> list[Match]:
    """Play a match to its end for each pair of a deal and a rotation."""
    seats, first = len(schedule.entrants), seatings[0][0]
    with _isolated(schedule.seed_for("chance", first)):
        seed = schedule.seed_for("bots", first) >> 32
        levels = {each.level: make_bot(each.level, seed=seed) for each in schedule.entrants if each.level}
        players = [
            Player(each.name, each.fresh() if each.fresh else levels[str(each.level)]) for each in schedule.entrants
        ]
        games = [
            (
                deal_match(SEAT_NAMES[:seats], schedule.match_holes, schedule.seed_for("cards", deal), schedule.rules),
                players[rotation % seats :] + players[: rotation % seats],
            )
            for deal, rotation in seatings
        ]
        (_play_side_by_side if all(each.level for each in schedule.entrants) else _play_in_turn)(games)
    return [match for match, _ in games]


def deal_match(names: Sequence[str], holes: int | None, seed: int, rules: Rules) -> Match:
    """Deal a match, or where `holes` is None one plain hole, which is played for margin alone."""
    match = Match(names, holes or 1, seed, rules)
    if holes:
        return match
    return Match.from_position(replace(match.position, hole=None, holes=None, totals=None), seed)


def _play_in_turn(games: Sequence[tuple[Match, Sequence[Player]]]) -> None:
    """Play one match after another, as a user's bot expects."""
    for match, players in games:
        play_computers(match, players)


def _play_side_by_side(games: Sequence[tuple[Match, Sequence[Player]]]) -> None:
    """Play all the matches at once. Levels remember nothing, and decide many positions several times faster."""
    while games := [game for game in games if not game[0].is_over]:
        waiting: defaultdict[Bot | None, list[Match]] = defaultdict(list)
        for match, players in games:
            waiting[players[match.position.turn].bot].append(match)
        for bot, matches in waiting.items():
            assert isinstance(bot, Level)
            for match, move in zip(matches, bot.choose_together([match.position for match in matches]), strict=True):
                match.play(move)


def _mean_by_bot(by_seat: NDArray[np.float64]) -> NDArray[np.float64]:
    """Average each bot over the seats, from (deals, rotations, seats, measures) to (deals, bots, measures)."""
    _, rotations, seats, _ = by_seat.shape
    bots = np.arange(seats)
    # Rotation r seats bot b at b - r. One that was not played is the same game as rotation r % rotations.
    in_each_seat = [by_seat[:, rotation % rotations, (bots - rotation) % seats] for rotation in range(seats)]
    by_bot: NDArray[np.float64] = np.mean(in_each_seat, axis=0)
    return by_bot


@contextmanager
def _isolated(seed: int) -> Iterator[None]:
    """Hold BLAS to one thread, seed the global generators, and keep what bots print out of the results."""
    with _ONE_AT_A_TIME, one_thread(search_again=True), redirect_stdout(sys.stderr):
        python_state, numpy_state = random.getstate(), np.random.get_state()
        random.seed(seed)
        np.random.seed(seed >> 32)
        try:
            yield
        finally:
            random.setstate(python_state)
            np.random.set_state(numpy_state)


def _measure(matches: Sequence[Match]) -> NDArray[np.float64]:
    """Return every `Measure`, in the shape (matches, seats, measures)."""
    histories = [match.history for match in matches]
    starts = np.cumsum([0, *map(len, histories[:-1])])
    decisions = [decision for history in histories for decision in history]
    lucks = luck(decisions, evaluator_for(matches[0].position)).astype(np.float64)
    holes, seats = matches[0].holes, len(matches[0].names)
    totals = np.array([match.totals for match in matches])
    scores = np.array([[result.scores for result in match.results] for match in matches])
    measures = np.empty((len(matches), seats, len(Measure)))
    measures[..., Measure.SCORE] = totals / holes
    measures[..., Measure.RAW_MARGIN] = [
        [margin(row, seat) / holes for seat in range(seats)] for row in totals.tolist()
    ]
    measures[..., Measure.LUCK] = np.add.reduceat(lucks, starts) / holes
    measures[..., Measure.MARGIN] = measures[..., Measure.RAW_MARGIN] - measures[..., Measure.LUCK]
    measures[..., Measure.HOLE_WINS] = win_shares(scores).mean(axis=1, dtype=np.float64)
    measures[..., Measure.MATCH_WINS] = win_shares(totals)
    return measures

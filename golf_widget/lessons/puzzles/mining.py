"""Finding puzzles in the play of computer players."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

import numpy as np

from ...analysis import Analysis, analyze, theme_of
from ...bots import Player, make_bot, play_computers
from ...evaluation.default import evaluator_for
from ...evaluation.moves import move_values
from ...evaluation.search import QUICK
from ...game import Match, Move, Position
from .collection import DIFFICULTIES, Puzzle

STANDARD_SEEDS = range(5)
"""Standard's judgement is noisy, so it must go wrong with each of these."""

_NAMES = ("You", "Dale", "Priya", "Marcus")
_LEAST_LEAD = 0.75
"""As points. It leaves room between the next best move and a right one."""
_SHARES = {"theme": 0.18, "difficulty": 0.45}
"""The most of a collection that may be of one kind."""


def mine(wanted: int, seats: int, seed: int = 0) -> Iterator[Puzzle]:
    """Puzzles as they are found, at most one of a theme from each hole. One seed always finds the same ones."""
    taken: Counter[str] = Counter()
    found, chance = 0, random.Random(f"{seed} {seats}")

    def room(kind: str, name: str, deal: int) -> bool:
        # The limits ease as the search goes on, so that it ends even if some kinds are rare.
        return taken[name] < _SHARES[kind] * wanted * max(1, deal * seats / (12 * wanted))

    for deal in count():
        themes = set()
        for position in _hole(seats, chance):
            # Draws are the dearest decisions to score, and the commonest puzzles.
            if not position.held and position.out is None and not room("theme", "stock-or-pile", deal):
                continue
            puzzle = candidate(position)
            if not puzzle or puzzle.theme in themes:
                continue
            if room("theme", puzzle.theme, deal) and room("difficulty", puzzle.difficulty, deal):
                themes.add(puzzle.theme)
                taken.update([puzzle.theme, puzzle.difficulty])
                yield replace(puzzle, position=_seen_by_mover(position))
                if (found := found + 1) == wanted:
                    return


def is_clear(analysis: Analysis) -> bool:
    """Whether the best move is the only right one."""
    return not any(each.right for each in analysis.verdicts[1:])


def candidate(position: Position) -> Puzzle | None:
    """The position as a puzzle, if the network finds it one. The cheap tests come first."""
    if position.is_opening:
        return None
    values = move_values(position, evaluator_for(position), QUICK)
    second, first = np.sort(values.utility)[-2:]
    if (not position.is_last_hole and first - second < _LEAST_LEAD) or values.best in _standard(position):
        return None
    analysis = analyze(position)
    if analysis.best.move != values.best or analysis.moves[1].cost < _LEAST_LEAD or not is_clear(analysis):
        return None
    hurdles = [make_bot("hard").choose(position) != values.best, analysis.verdicts[1].grade == "doubtful"]
    theme = theme_of(analysis, make_bot("standard").choose(position))
    return Puzzle(position, values.best, theme, DIFFICULTIES[hurdles.count(True)])


def _standard(position: Position) -> Iterator[Move]:
    return (make_bot("standard", seed).choose(position) for seed in STANDARD_SEEDS)


def _hole(seats: int, chance: random.Random) -> Iterator[Position]:
    """A hole among Standard and Hard. One in six is the last of a close match."""
    seed, last = chance.getrandbits(40), chance.random() < 1 / 6
    totals = tuple(chance.randint(70, 82) for _ in range(seats)) if last else None
    hole = 9 if last else None
    start = replace(Match(_NAMES[:seats], seed=seed).position, hole=hole, holes=hole, totals=totals)
    match = Match.from_position(start, seed)
    play_computers(match, [Player(name, make_bot(chance.choice(["standard", "hard"]))) for name in match.names])
    return (decision.position for decision in match.history)


def _seen_by_mover(position: Position) -> Position:
    """With the names moved round, so that "You" are to play."""
    seats = len(position.names)
    return replace(position, names=tuple(_NAMES[(seat - position.turn) % seats] for seat in range(seats)))

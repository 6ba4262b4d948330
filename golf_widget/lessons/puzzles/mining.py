"""Finding puzzles in the play of computer players."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count, islice

from ...analysis import PRINCIPLES, analyze
from ...analysis.grades import MATCH_IN_POINTS
from ...analysis.table import analyze_together
from ...bots import Player, make_bot, play_computers
from ...evaluation.default import evaluator_for
from ...evaluation.moves import utilities
from ...evaluation.search import QUICK
from ...game import Match, Position
from .collection import DIFFICULTIES, Difficulty, Puzzle
from .confirming import difficulty_of, is_clear, played_lead, rivals, twins

MOST_HOLES = 20_000
"""Where filling gives up on a principle that play does not bring."""

_NAMES = ("You", "Dale", "Priya", "Marcus")
_LEAST_LEAD = 0.9
"""As points. It leaves room between the next best move and a right one."""
_OBVIOUS = 2.0
_PRINCIPLE_SHARE, _EASY_SHARE = 0.12, 0.45
"""The most of a collection that may be of one principle, and the most of a principle's puzzles that may be easy."""
_LAST_HOLES = 1 / 6

_Room = Callable[[str, Difficulty], bool]


def _holds_a_second_two(position: Position) -> bool:
    return sum(card is not None and card.rank == "2" for card in (position.held, *position.layouts[position.turn])) > 1


def _is_placing_in_time(position: Position) -> bool:
    return position.held is not None and position.out is None and not position.is_last_hole


_WHERE: dict[str, Callable[[Position], bool]] = {
    "open-two-columns": lambda position: position.is_opening,
    "high-card-can-wait": _is_placing_in_time,
    "keep-pair-open": _is_placing_in_time,
    "count-live-ranks": _is_placing_in_time,
    "keep-moving": _is_placing_in_time,
    "keep-good-cards": lambda position: _is_placing_in_time(position) and _holds_a_second_two(position),
    "protect-lead": lambda position: position.is_last_hole,
    "play-for-swing": lambda position: position.is_last_hole,
}
"""Where to look for the rare principles, once only they are lacking. It saves analysing the other positions."""


def mine(wanted: int, seats: int, seed: int = 0) -> Iterator[Puzzle]:
    """Puzzles as they are found, of mixed principles. One seed always finds the same ones."""
    return islice(_mixed(wanted, seats, random.Random(f"{seed} {seats}")), wanted)


def _mixed(wanted: int, seats: int, chance: random.Random) -> Iterator[Puzzle]:
    taken = Counter[str | None]()

    def room(principle: str, difficulty: Difficulty) -> bool:
        # The limit eases as the search goes on, so that it ends even if some principles are rare.
        return taken[principle] < _PRINCIPLE_SHARE * max(wanted, deal / 2)

    for deal in count():  # noqa: B007 (`room` reads it)
        for puzzle in _found(_hole(seats, chance, last=chance.random() < _LAST_HOLES), room):
            taken[puzzle.principle] += 1
            yield puzzle


def fill(held: Iterable[Puzzle], wanted: int, sizes: list[int], seed: int = 0) -> Iterator[Puzzle]:
    """New puzzles, until with those `held` every principle has the number wanted, or `MOST_HOLES` have been played."""
    held = list(held)
    known, chance = {each.position for each in held}, random.Random(f"{seed} {len(held)}")
    taken = Counter((each.principle, each.difficulty) for each in held if not each.retired)

    def lacks(principle: str) -> bool:
        return sum(taken[principle, each] for each in DIFFICULTIES) < wanted

    def room(principle: str, difficulty: Difficulty) -> bool:
        # The limit on easy ones eases as the search goes on, since some principles give no others.
        easy = _EASY_SHARE * wanted + deal / 20
        return lacks(principle) and (difficulty != "easy" or taken[principle, "easy"] < easy)

    for deal in range(MOST_HOLES):
        lacking = [key for key in PRINCIPLES if lacks(key)]
        if not lacking:
            return
        last = PRINCIPLES[chance.choice(lacking)].theme == "match-score"
        tests = [_WHERE.get(key, lambda position: not position.is_opening) for key in lacking]
        positions = [each for each in _hole(sizes[deal % len(sizes)], chance, last=last) if each not in known]
        for puzzle in _found([each for each in positions if any(test(each) for test in tests)], room):
            known.add(puzzle.position)
            taken[puzzle.principle, puzzle.difficulty] += 1
            yield puzzle


def _found(positions: list[Position], room: _Room) -> Iterator[Puzzle]:
    """At most one of a principle. The cheap tests come first."""
    seen = set()
    for quick in analyze_together(_promising(positions), QUICK):
        principle = quick.reason().principle
        if not principle or principle in seen or not room(principle, difficulty_of(quick)):
            continue
        analysis = analyze(quick.position)
        if not is_clear(analysis) or rivals(analysis)[0].cost < _LEAST_LEAD or analysis.reason().principle != principle:
            continue
        if (lead := played_lead(analysis)) is not None:
            seen.add(principle)
            theme = PRINCIPLES[principle].theme
            yield Puzzle(analysis.position, analysis.best.move, theme, difficulty_of(analysis), principle, lead=lead)


def _promising(positions: list[Position]) -> list[Position]:
    """Those whose best move has a clear lead, but is not obvious: the lead is modest, or Standard misses it."""
    found = []
    worths = utilities(positions, evaluator_for(positions[0]), QUICK) if positions else []
    for position, values in zip(positions, worths, strict=True):
        points = values * (MATCH_IN_POINTS if position.is_last_hole else 1)
        worth = dict(zip(position.legal_moves(), points.tolist(), strict=True))
        answers = twins(position, max(worth, key=worth.__getitem__))
        lead = points.max() - max((worth[move] for move in worth if move not in answers), default=points.max())
        if lead >= _LEAST_LEAD and (lead < _OBVIOUS or make_bot("standard").choose(position) not in answers):
            found.append(position)
    return found


def _hole(seats: int, chance: random.Random, *, last: bool) -> list[Position]:
    """The decisions of a hole among Standard and Hard. Of the last hole of a close match, only the closing ones."""
    seed = chance.getrandbits(40)
    totals = tuple(chance.randint(70, 82) for _ in range(seats)) if last else None
    hole = 9 if last else None
    start = replace(Match(_NAMES[:seats], seed=seed).position, hole=hole, holes=hole, totals=totals)
    match = Match.from_position(start, seed)
    play_computers(match, [Player(name, make_bot(chance.choice(["standard", "hard"]))) for name in match.names])
    positions = (decision.position for decision in match.history)
    return [_seen_by_mover(each) for each in positions if not last or _is_closing(each)]


def _is_closing(position: Position) -> bool:
    return min(layout.count(None) for layout in position.layouts) <= 1


def _seen_by_mover(position: Position) -> Position:
    """With the names moved round, so that "You" are to play."""
    seats = len(position.names)
    return replace(position, names=tuple(_NAMES[(seat - position.turn) % seats] for seat in range(seats)))

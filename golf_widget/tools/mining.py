"""Finding puzzles in the play of computer players, and confirming that each answer is clear.

A move's rivals are all the legal moves that are not the same as it.
"""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import compress, count, islice

from ..analysis import PRINCIPLES, Analysis, analyze
from ..analysis.analyzing import analyze_together
from ..analysis.grades import MATCH_IN_POINTS, THRESHOLDS
from ..analysis.rows import Row
from ..bots import Player, make_bot, play_computers
from ..evaluation.search.deepening import QUICK
from ..evaluation.search.playouts import half_widths, play_out
from ..evaluation.search.values import utilities
from ..evaluation.weights import evaluator_for
from ..game import Match, Move, Position
from ..game.same_moves import same_moves
from ..teaching.puzzles import DIFFICULTIES, Difficulty, Puzzle

_STANDARD_SEEDS = range(5)
"""Standard's judgement is noisy, so it tries each puzzle with each of these."""
_PLAYOUT_ROUNDS = (48, 192, 768)
"""Each round plays out a move this many times. A rival goes on to the next round only while it is in doubt."""
_MOST_HOLES = 20_000
"""After this many holes, `fill` gives up on a principle that play does not bring."""

_NAMES = ("You", "Dale", "Priya", "Marcus")
_LEAST_LEAD = 0.9
"""The best move must lead by this many points, which leaves room between the next best move and a right one."""
_OBVIOUS = 2.0
"""A lead of this many points is too obvious for a puzzle, unless Standard misses it."""
_PRINCIPLE_SHARE, _EASY_SHARE = 0.12, 0.45
"""The first limits one principle's share of a collection, and the second the easy share of its puzzles."""
_LAST_HOLES = 1 / 6
"""This share of the holes that `mine` plays are the last of a match."""

_HasRoom = Callable[[str, Difficulty], bool]
"""It says whether the collection has room for a puzzle of this principle and difficulty."""


def _holds_a_second_two(position: Position) -> bool:
    return sum(card is not None and card.rank == "2" for card in (position.held, *position.layouts[position.turn])) > 1


def _is_ordinary_placing(position: Position) -> bool:
    return position.held is not None and position.out is None and not position.is_last_hole


_WHERE_IT_ARISES: dict[str, Callable[[Position], bool]] = {
    "open-two-columns": lambda position: position.is_opening,
    "high-card-can-wait": _is_ordinary_placing,
    "keep-pair-open": _is_ordinary_placing,
    "count-live-ranks": _is_ordinary_placing,
    "keep-moving": _is_ordinary_placing,
    "keep-good-cards": lambda position: _is_ordinary_placing(position) and _holds_a_second_two(position),
    "protect-lead": lambda position: position.is_last_hole,
    "play-for-swing": lambda position: position.is_last_hole,
}
"""A rare principle arises only in such positions. Once only rare ones are lacking, the others need no analysis."""


def mine(wanted: int, seats: int, seed: int = 0) -> Iterator[Puzzle]:
    """Puzzles of mixed principles are given as they are found. One seed always finds the same ones."""
    return islice(_mixed_puzzles(wanted, seats, random.Random(f"{seed} {seats}")), wanted)


def fill(held: Iterable[Puzzle], wanted: int, sizes: list[int], seed: int = 0) -> Iterator[Puzzle]:
    """New puzzles are given until, with those `held`, every principle has the number wanted."""
    held = list(held)
    known, rng = {each.position for each in held}, random.Random(f"{seed} {len(held)}")
    taken = Counter((each.principle, each.difficulty) for each in held if not each.retired)

    def lacks(principle: str) -> bool:
        return sum(taken[principle, each] for each in DIFFICULTIES) < wanted

    def has_room(principle: str, difficulty: Difficulty) -> bool:
        # The limit on easy ones eases as the search goes on, since some principles give no others.
        easy = _EASY_SHARE * wanted + deal / 20
        return lacks(principle) and (difficulty != "easy" or taken[principle, "easy"] < easy)

    for deal in range(_MOST_HOLES):
        lacking = [key for key in PRINCIPLES if lacks(key)]
        if not lacking:
            return
        last = PRINCIPLES[rng.choice(lacking)].theme == "match-score"
        tests = [_WHERE_IT_ARISES.get(key, lambda position: not position.is_opening) for key in lacking]
        positions = [each for each in _played_positions(sizes[deal % len(sizes)], rng, last=last) if each not in known]
        for puzzle in _puzzles_among([each for each in positions if any(test(each) for test in tests)], has_room):
            known.add(puzzle.position)
            taken[puzzle.principle, puzzle.difficulty] += 1
            yield puzzle


def checked(puzzle: Puzzle, *, playouts: bool = False) -> Puzzle:
    """The puzzle is given the principle and the difficulty that the engine now finds, or else it is retired.

    Play-outs are run if it has had none, or again if they are asked for. Without them a retired one stays so.
    """
    if puzzle.retired and not playouts:
        return puzzle
    analysis = analyze(puzzle.position)
    if not _is_clear(analysis) or puzzle.best not in same_moves(puzzle.position, analysis.best.move):
        return replace(puzzle, retired=True)
    lead = played_lead(analysis) if playouts or puzzle.lead is None else puzzle.lead
    principle, difficulty = analysis.reason().principle, _difficulty(analysis)
    return replace(puzzle, principle=principle, difficulty=difficulty, lead=lead, retired=not (lead and principle))


def played_lead(analysis: Analysis) -> float | None:
    """This gives the best move's lead in points, if play-outs put it beyond doubt that no other move is right.

    The best move meets its nearest rival, and every other that is not a blunder.
    """
    position, (nearest, *rest) = analysis.position, _rivals(analysis)
    near = [nearest.move, *(row.move for row in rest if row.grade != "blunder")]
    in_doubt = [move for at, move in enumerate(near) if set(same_moves(position, move)).isdisjoint(near[:at])]
    leads: dict[Move, float] = {}
    for seed, deals in enumerate(_PLAYOUT_ROUNDS):
        played = play_out(position, evaluator_for(position), [analysis.best.move, *in_doubt], deals, seed)
        worths = played.margins if played.chances is None else MATCH_IN_POINTS * played.chances[..., position.turn]
        gaps = worths[0] - worths[1:]  # The shape is (rivals, deals).
        means, errors = gaps.mean(1), half_widths(gaps)
        if (means + errors / 2).min() < THRESHOLDS["fine"]:
            break
        leads.update(zip(in_doubt, means.tolist(), strict=True))
        in_doubt = list(compress(in_doubt, means - errors < THRESHOLDS["fine"]))
        if not in_doubt:
            return round(min(leads.values()), 2)
    return None


def _rivals(analysis: Analysis) -> list[Row]:
    """The rivals are the moves that are not the same as the best one. The nearest comes first."""
    answers = same_moves(analysis.position, analysis.best.move)
    return [row for row in analysis.moves if row.move not in answers]


def _is_clear(analysis: Analysis) -> bool:
    """An answer is clear if it leads by enough, no other move is right, and something is still at stake."""
    others = _rivals(analysis)
    if not others or analysis.settled or analysis.all_but_settled or others[0].cost < _LEAST_LEAD:
        return False
    return not any(analysis.verdict(row.move).right for row in others)


def _difficulty(analysis: Analysis) -> Difficulty:
    """A puzzle is easy if Standard solves it. Otherwise Hard's missing it, and a near rival, each add a step."""
    position, answers = analysis.position, same_moves(analysis.position, analysis.best.move)
    if any(make_bot("standard", seed).choose(position) in answers for seed in _STANDARD_SEEDS):
        return "easy"
    return DIFFICULTIES[(make_bot("hard").choose(position) not in answers) + (_rivals(analysis)[0].grade == "doubtful")]


def _mixed_puzzles(wanted: int, seats: int, rng: random.Random) -> Iterator[Puzzle]:
    taken = Counter[str | None]()

    def has_room(principle: str, difficulty: Difficulty) -> bool:
        # The limit eases as the search goes on, so that it ends even if some principles are rare.
        return taken[principle] < _PRINCIPLE_SHARE * max(wanted, deal / 2)

    for deal in count():  # noqa: B007 (`has_room` reads it)
        last = rng.random() < _LAST_HOLES
        for puzzle in _puzzles_among(_played_positions(seats, rng, last=last), has_room):
            taken[puzzle.principle] += 1
            yield puzzle


def _puzzles_among(positions: list[Position], has_room: _HasRoom) -> Iterator[Puzzle]:
    """One hole gives at most one puzzle of each principle. The cheap tests come first."""
    seen = set()
    for quick in analyze_together(_promising(positions), QUICK):
        principle = quick.reason().principle
        if not principle or principle in seen or not has_room(principle, _difficulty(quick)):
            continue
        analysis = analyze(quick.position)
        if not _is_clear(analysis) or analysis.reason().principle != principle:
            continue
        if (lead := played_lead(analysis)) is not None:
            seen.add(principle)
            theme = PRINCIPLES[principle].theme
            yield Puzzle(analysis.position, analysis.best.move, theme, _difficulty(analysis), principle, lead=lead)


def _promising(positions: list[Position]) -> list[Position]:
    """A position is promising if its best move has a clear lead, but one that is modest or that Standard misses."""
    found = []
    worths = utilities(positions, evaluator_for(positions[0]), QUICK) if positions else []
    for position, values in zip(positions, worths, strict=True):
        points = values * (MATCH_IN_POINTS if position.is_last_hole else 1)
        worth = dict(zip(position.legal_moves(), points.tolist(), strict=True))
        answers = same_moves(position, max(worth, key=worth.__getitem__))
        lead = points.max() - max((worth[move] for move in worth if move not in answers), default=points.max())
        if lead >= _LEAST_LEAD and (lead < _OBVIOUS or make_bot("standard").choose(position) not in answers):
            found.append(position)
    return found


def _played_positions(seats: int, rng: random.Random, *, last: bool) -> list[Position]:
    """Standard and Hard play a hole, and each decision is given. A close match's last hole gives only its end."""
    seed = rng.getrandbits(40)
    totals = tuple(rng.randint(70, 82) for _ in range(seats)) if last else None
    hole = 9 if last else None
    start = replace(Match(_NAMES[:seats], seed=seed).position, hole=hole, holes=hole, totals=totals)
    match = Match.from_position(start, seed)
    play_computers(match, [Player(name, make_bot(rng.choice(["standard", "hard"]))) for name in match.names])
    positions = (decision.position for decision in match.history)
    return [_seen_by_mover(each) for each in positions if not last or _is_closing(each)]


def _is_closing(position: Position) -> bool:
    return min(layout.count(None) for layout in position.layouts) <= 1


def _seen_by_mover(position: Position) -> Position:
    """The names are moved round, so that "You" are to play."""
    seats = len(position.names)
    return replace(position, names=tuple(_NAMES[(seat - position.turn) % seats] for seat in range(seats)))

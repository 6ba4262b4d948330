"""Whether a puzzle's answer is clear: by analysis, and by play-outs."""

from __future__ import annotations

from dataclasses import replace
from itertools import compress

from ...analysis import Analysis, analyze
from ...analysis.grades import MATCH_IN_POINTS, THRESHOLDS
from ...analysis.rows import Row
from ...bots import make_bot
from ...evaluation.default import evaluator_for
from ...evaluation.playouts import half_widths, play_out
from ...game import Move, Position
from ...game.scoring import columns
from .collection import DIFFICULTIES, Difficulty, Puzzle

STANDARD_SEEDS = range(5)
"""Standard's judgement is noisy, so it tries each puzzle with each of these."""
_ROUNDS = (48, 192, 768)
"""Play-outs of each move. A rival goes on to the next round only while it is in doubt."""


def twins(position: Position, move: Move) -> set[Move]:
    """The move, and those that only put it in a like place, such as the other half of an empty column."""
    if move.slot is None:
        return {move}
    ranks = [[card.rank if card else "" for card in column] for column in columns(position.layouts[position.turn])]

    def place(slot: int) -> tuple[str, list[str]]:
        row, column = divmod(slot - 1, len(ranks))
        return ranks[column][row], sorted(ranks[column])

    return {each for each in position.legal_moves() if each.slot and place(each.slot) == place(move.slot)}


def rivals(analysis: Analysis) -> list[Row]:
    """The moves that are not the best one or its twins, nearest first."""
    answers = twins(analysis.position, analysis.best.move)
    return [row for row in analysis.moves if row.move not in answers]


def is_clear(analysis: Analysis) -> bool:
    """Whether only the best move and its twins are right, in a hole where something is still at stake."""
    others = rivals(analysis)
    return bool(others) and not analysis.note and not any(analysis.verdict(row.move).right for row in others)


def difficulty_of(analysis: Analysis) -> Difficulty:
    position, answers = analysis.position, twins(analysis.position, analysis.best.move)
    if any(make_bot("standard", seed).choose(position) in answers for seed in STANDARD_SEEDS):
        return "easy"
    return DIFFICULTIES[(make_bot("hard").choose(position) not in answers) + (rivals(analysis)[0].grade == "doubtful")]


def played_lead(analysis: Analysis) -> float | None:
    """The best move's lead by play-outs, as points, if they put it beyond doubt that no other move is right.

    It meets its nearest rival, and every other that is not a blunder.
    """
    position, (nearest, *rest) = analysis.position, rivals(analysis)
    near = [nearest.move, *(row.move for row in rest if row.grade != "blunder")]
    in_doubt = [move for at, move in enumerate(near) if twins(position, move).isdisjoint(near[:at])]
    leads: dict[Move, float] = {}
    for seed, count in enumerate(_ROUNDS):
        played = play_out(position, evaluator_for(position), [analysis.best.move, *in_doubt], count, seed)
        worths = played.margins if played.chances is None else MATCH_IN_POINTS * played.chances[..., position.turn]
        gaps = worths[0] - worths[1:]
        means, errors = gaps.mean(1), half_widths(gaps)
        if (means + errors / 2).min() < THRESHOLDS["fine"]:
            break
        leads.update(zip(in_doubt, means.tolist(), strict=True))
        in_doubt = list(compress(in_doubt, means - errors < THRESHOLDS["fine"]))
        if not in_doubt:
            return round(min(leads.values()), 2)
    return None


def checked(puzzle: Puzzle, *, playouts: bool = False) -> Puzzle:
    """As the engine now sees it: with its principle and difficulty, or retired.

    Play-outs are run if it has had none, or again if they are asked for. Without them a retired one stays so.
    """
    if puzzle.retired and not playouts:
        return puzzle
    analysis = analyze(puzzle.position)
    if not is_clear(analysis) or puzzle.best not in twins(puzzle.position, analysis.best.move):
        return replace(puzzle, retired=True)
    lead = played_lead(analysis) if playouts or puzzle.lead is None else puzzle.lead
    principle, difficulty = analysis.reason().principle, difficulty_of(analysis)
    return replace(puzzle, principle=principle, difficulty=difficulty, lead=lead, retired=lead is None)

"""Positions graded by long play-outs, which nothing is trained on, and the hunt for those judged wrongly."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import msgspec

from ...analysis import Analysis, analyze
from ...evaluation.batch.positions import PositionBatch
from ...evaluation.network.network import Network
from ...evaluation.search.deepening import DEEPEST, in_ending
from ...evaluation.weights import evaluator_for
from ...game import GolfError, Position
from ...game.files import write_file
from .brute_force import brute_force

FROZEN = Path(__file__).with_name("references.json")
BRUTE_FORCE = "brute force"


class GradedMove(msgspec.Struct, frozen=True, array_like=True):
    loss: float
    error: float
    """This is the 95% half-width of the loss. It is 0 where the loss is exact."""
    match_win: float | None


class Reference(msgspec.Struct, frozen=True):
    position: str
    playouts: int
    """Each move was played out this often. It is 0 where a search or brute force graded the position."""
    evaluator: str
    """This is the version of the evaluator that played, or `BRUTE_FORCE`."""
    margin: float
    """This is the highest margin among the moves."""
    margin_error: float
    moves: dict[str, GradedMove]

    @classmethod
    def of(cls, played: Analysis) -> Reference:
        best, last_hole = max(played.moves, key=lambda row: row.margin), played.position.is_last_hole
        moves = {
            str(row.move): GradedMove(
                round(row.loss, 3), round(row.error, 3), round(row.match_win or 0, 4) if last_hole else None
            )
            for row in played.moves
        }
        version = evaluator_for(played.position, played.evaluator).version
        text = played.position.to_text()
        return cls(text, played.playouts, version, round(best.margin, 3), round(best.margin_error, 3), moves)

    @classmethod
    def by_brute_force(cls, position: Position, margins: list[float]) -> Reference:
        pairs = zip(position.legal_moves(), margins, strict=True)
        moves = {str(move): GradedMove(round(max(margins) - margin, 3), 0, None) for move, margin in pairs}
        return cls(position.to_text(), 0, BRUTE_FORCE, round(max(margins), 3), 0, moves)


class _File(msgspec.Struct):
    version: Literal[1]
    sets: dict[str, list[Reference]]


def load(path: Path = FROZEN) -> dict[str, list[Reference]]:
    try:
        return msgspec.json.decode(path.read_bytes(), type=_File).sets
    except (OSError, msgspec.DecodeError) as error:
        raise GolfError(f"cannot read the references in {path}: {error}") from error


def save(sets: dict[str, list[Reference]], path: Path = FROZEN) -> None:
    one_to_a_line = msgspec.json.encode(_File(1, sets)).replace(b'{"position"', b'\n{"position"')
    write_file(path, one_to_a_line + b"\n")


NEAR = 3.0
"""A move that loses more than this is plainly bad, however much more."""


def long_look(analysis: Analysis, playouts: int, seed: int = 0) -> Reference:
    """Play the moves out on one core, with the full network and not its quick copy.

    Play-outs play the end of the last stock badly. That is left to brute force, or failing that to the deepest search.
    """
    position, evaluator = analysis.position, evaluator_for(analysis.position, analysis.evaluator)
    if in_ending(PositionBatch.of([position]))[0]:
        if margins := brute_force(position):
            return Reference.by_brute_force(position, margins)
        return Reference.of(analyze(position, depth=DEEPEST, evaluator=evaluator))
    if isinstance(evaluator, Network):
        unhurried = evaluator.weights._replace(quick=evaluator.weights.full)
        evaluator = Network(evaluator.kind, unhurried, evaluator.swings, evaluator.version)
    return Reference.of(analyze(position, playouts, seed, evaluator=evaluator))


def most_suspect(analyses: Sequence[Analysis], count: int) -> list[Analysis]:
    """Pick the analyses that change most when looked at one turn deeper, the worst first."""
    return sorted(analyses, key=_change_with_depth, reverse=True)[:count]


def least_sure(analyses: Sequence[Analysis], count: int) -> list[Analysis]:
    """Pick the analyses in which, by their own errors, another move could beat the top one by most."""
    return sorted(analyses, key=_room_for_doubt, reverse=True)[:count]


def _room_for_doubt(analysis: Analysis) -> float:
    return max((2 * row.error - row.cost for row in analysis.moves[1:] if row.cost), default=0)


def _change_with_depth(analysis: Analysis) -> float:
    """Add what the top move costs one turn deeper to half of the largest change among the moves near it."""
    deeper = analyze(analysis.position, depth=min(analysis.depth + 1, DEEPEST), evaluator=analysis.evaluator)
    changes = [abs(row.cost - analysis.row(row.move).cost) for row in deeper.moves if row.cost < NEAR]
    return deeper.row(analysis.best.move).cost + max(changes) / 2

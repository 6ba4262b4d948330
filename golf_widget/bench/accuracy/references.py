"""Positions graded by long play-outs. Nothing is trained on them."""

from __future__ import annotations

from pathlib import Path
from typing import Literal

import msgspec

from ...analysis import Analysis
from ...evaluation.default import evaluator_for
from ...formats.files import write_file
from ...game import GolfError

FROZEN = Path(__file__).with_name("references.json")


class GradedMove(msgspec.Struct, frozen=True, array_like=True):
    loss: float
    error: float
    """The 95% half-width of the loss; 0 where it is exact."""
    match_win: float | None


class Reference(msgspec.Struct, frozen=True):
    position: str
    playouts: int
    """For each move; 0 where a search graded it."""
    evaluator: str
    """The version of the one that played."""
    margin: float
    """The highest among the moves."""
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

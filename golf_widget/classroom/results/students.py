"""One student's line in a class's report."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from ...analysis.review.handicap import Handicap
from .answers import Marked
from .play import Played, Slip
from .submissions import Place


@dataclass(frozen=True)
class Student:
    name: str
    label: str
    """The name, with the file's where another student has the same name."""
    file: str
    done: tuple[bool, ...]
    played: Sequence[Played]
    marks: Mapping[Place, Marked]
    questions: int
    """The assignment's scored ones."""
    notes: tuple[str, ...]

    @property
    def handicap(self) -> Handicap:
        return Handicap.pooled(Handicap.of(each.lost_by_hole) for each in self.played)

    @property
    def right(self) -> int:
        return sum(bool(each.right) for each in self.marks.values())

    @property
    def slips(self) -> list[Slip]:
        in_play = [slip for each in self.played for slip in each.slips]
        return in_play + [each.slip for each in self.marks.values() if each.slip]

    @property
    def standing(self) -> tuple[bool, float, int]:
        """Lowest is best: by handicap, then by right answers."""
        handicap = self.handicap
        return not handicap.holes, round(handicap.points, 6) if handicap.holes else 0, -self.right

    def to_row(self, rank: int) -> dict[str, Any]:
        handicap, holes = self.handicap, self.handicap.holes
        return {
            "name": self.name,
            "handicap": handicap.points if holes else None,
            "handicap_error": handicap.error if holes else None,
            "rank": rank,
            "luck": sum(each.luck for each in self.played) if holes else None,
            "score": sum(each.score for each in self.played) if holes else None,
            "holes": holes,
            "right": self.right,
            "questions": self.questions,
            "helped": sum(each.helped for each in self.played) + sum(each.helped for each in self.marks.values()),
            "finished": all(self.done),
            "parts_done": sum(self.done),
            "parts": len(self.done),
            "file": self.file,
            "notes": "; ".join(self.notes),
        }

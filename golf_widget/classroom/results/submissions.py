"""What is graded of one student: their answers, and their matches as they replay."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...formats.skipped import gathering
from ...game import GolfError, Match
from ...game.errors import located
from ..assignment import Assignment
from ..parts import DealPart
from ..work import Response, Work

MAX_DECISIONS = 20_000

Place = tuple[int, int]
"""Of a question: its part and its number there, both from 1."""


@dataclass(frozen=True)
class Submission:
    name: str
    matches: tuple[Match, ...]
    done: tuple[bool, ...]
    """By part."""
    responses: Mapping[Place, Response] = field(default_factory=dict)
    file: str = ""
    is_assigned: bool = True
    """A plain record is not, so its computer players may have been set up in any way."""
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        if sum(len(match.history) for match in self.matches) > MAX_DECISIONS:
            raise GolfError(f"it has too many moves to grade: at most {MAX_DECISIONS:,} are")

    @classmethod
    def of_work(cls, assignment: Assignment, work: Work, file: str = "") -> Submission:
        if len(work.parts) != len(assignment.parts):
            raise GolfError(f"it has work on {len(work.parts)} parts, but the assignment has {len(assignment.parts)}")
        matches, done, responses = [], [], dict[Place, Response]()
        for number, (part, worked) in enumerate(zip(assignment.parts, work.parts, strict=True), 1):
            if isinstance(part, DealPart):
                with located(f"part {number} does not replay, so it has been edited or damaged"), gathering():
                    matches.append(worked.match(part))
                done.append(matches[-1].is_over)
            else:
                responses |= {(number, asked): response for asked, response in worked.responses.items()}
                behind, steps = worked.steps(part)
                done.append(behind == steps)
        return cls(work.name, tuple(matches), tuple(done), responses, file)

    @classmethod
    def of_match(cls, match: Match, file: str = "", assignment: Assignment | None = None) -> Submission:
        """In a class with an assignment, it does the part whose deal it is."""
        if None not in match.levels:
            raise GolfError("every player in this record is a computer player")
        done = [match.is_over]
        if assignment:
            done = [isinstance(part, DealPart) and part.is_played_by(match) for part in assignment.parts]
        notes = ["a match record, and not a hand-in"] if assignment else []
        finished = tuple(each and match.is_over for each in done)
        return cls(match.names[match.levels.index(None)], (match,), finished, {}, file, False, notes)

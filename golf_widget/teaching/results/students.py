"""One student in a class's report: what they submitted, their graded result, and their row of the gradebook."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from ...analysis.review.grading import Slip
from ...analysis.review.handicap import Handicap
from ...game import GolfError, Match
from ...game.errors import located
from ...game.skipped import gathering
from ..classroom.assignment import Assignment
from ..classroom.parts import DealPart
from ..classroom.work import Work
from ..lessons import Question
from ..lessons.study import Attempt
from .answers import MarkedAnswer, Place, questions_of
from .play import Played

MAX_DECISIONS = 20_000


@dataclass(frozen=True)
class Submission:
    """A submission is what is to be graded of one student: their attempts, and their matches as they replay."""

    name: str
    matches: tuple[Match, ...]
    done: tuple[bool, ...]
    """Each part of the assignment is finished or not."""
    attempts: Mapping[Place, Attempt] = field(default_factory=dict)
    file: str = ""
    is_assigned: bool = True
    """A plain match record is not assigned, so its computer players may have been set up in any way."""
    notes: list[str] = field(default_factory=list)
    seat: int | None = None
    """The student had this seat in a match record. In an assigned deal they have the only person's seat."""
    asked: Mapping[Place, Question] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if sum(len(match.history) for match in self.matches) > MAX_DECISIONS:
            raise GolfError(f"it has too many moves to grade: at most {MAX_DECISIONS:,} are")

    @classmethod
    def of_work(cls, assignment: Assignment, work: Work, file: str = "") -> Submission:
        if len(work.parts) != len(assignment.parts):
            raise GolfError(f"it has work on {len(work.parts)} parts, but the assignment has {len(assignment.parts)}")
        matches, done, attempts = [], [], dict[Place, Attempt]()
        for number, (part, worked) in enumerate(zip(assignment.parts, work.parts, strict=True), 1):
            if isinstance(part, DealPart):
                with located(f"part {number} does not replay, so it has been edited or damaged"), gathering():
                    matches.append(worked.match(part))
                done.append(matches[-1].is_over)
            else:
                attempts |= {(number, question): attempt for question, attempt in worked.attempts.items()}
                answered, questions = worked.progress(part)
                done.append(answered == questions)
        return cls(work.name, tuple(matches), tuple(done), attempts, file, asked=questions_of(assignment))

    @classmethod
    def of_match(cls, match: Match, file: str = "", assignment: Assignment | None = None) -> list[Submission]:
        """A match record counts for each person in it. In an assignment, it stands for the part whose deal it is."""
        if None not in match.levels:
            raise GolfError("every player in this record is a computer player")
        done = [match.is_over]
        if assignment:
            done = [isinstance(part, DealPart) and part.is_played_by(match) for part in assignment.parts]
        notes = ["a match record, and not a hand-in"] if assignment else []
        finished = tuple(each and match.is_over for each in done)
        people = [seat for seat, level in enumerate(match.levels) if level is None]
        return [cls(match.names[seat], (match,), finished, {}, file, False, [*notes], seat) for seat in people]


@dataclass(frozen=True)
class Student:
    """A student is a submission once it is graded."""

    name: str
    label: str
    """The label is the name, followed by the file's if another student has the same name."""
    file: str
    done: tuple[bool, ...]
    played: Sequence[Played]
    marks: Mapping[Place, MarkedAnswer]
    questions: int
    """The assignment has this many scored questions."""
    notes: tuple[str, ...]

    @property
    def handicap(self) -> Handicap:
        return Handicap.pooled(Handicap.of(each.lost_by_hole) for each in self.played)

    @property
    def right(self) -> int:
        return sum(each.scores for each in self.marks.values())

    @property
    def slips(self) -> list[Slip]:
        in_play = [slip for each in self.played for slip in each.slips]
        return in_play + [each.slip for each in self.marks.values() if each.slip]

    @property
    def standing(self) -> tuple[bool, float, int]:
        """Students sort by this, best first: by handicap, and then by right answers."""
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

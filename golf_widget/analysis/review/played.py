"""What can be reviewed: a match, or a lesson's main line."""

from typing import Protocol, runtime_checkable

from ...game import Decision, GolfError, Match
from ...game.errors import brief


@runtime_checkable
class HasMainLine(Protocol):
    """A `Lesson`."""

    @property
    def main_line(self) -> tuple[Decision, ...]: ...


def decisions_of(played: Match | HasMainLine) -> tuple[Decision, ...]:
    if isinstance(played, Match):
        return played.complete_history
    if not isinstance(played, HasMainLine):
        raise GolfError(
            f"review needs a Match, such as table.match or Match.load(path), or a Lesson, not {brief(played)}"
        )
    if not (line := played.main_line):
        raise GolfError("this lesson has no `Move:` on its main line, so there is nothing to review")
    return line

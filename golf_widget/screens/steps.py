"""What has happened on the cloth, as a log that each viewer reads from its own place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game import Position
from .drawing.views import Flight, Line, StepKind


class LoggedStep(NamedTuple):
    """A step is one beat of the animation. Every viewer gets the same one, drawn their way up."""

    kind: StepKind
    position: Position
    line: Line
    flights: Sequence[Flight] = ()
    logged: int = 0
    """The move log has this many entries by then."""
    scores: Sequence[int] | None = None
    """Only the step that scores a hole has scores."""
    person: int = 0
    """This is the seat of the person whose turn it is, or was last."""


class StepLog:
    """Steps are only ever appended, and are numbered from 1. Those before the last `cut` are no longer read."""

    def __init__(self) -> None:
        self.last = 0
        self._steps: list[tuple[int, LoggedStep]] = []

    def append(self, step: LoggedStep) -> None:
        self.last += 1
        self._steps.append((self.last, step))

    def cut(self, *, skip: bool = False) -> None:
        """Start a new scene. With `skip` a number is left out, which stops a browser that is still animating."""
        self._steps = []
        self.last += skip

    def after(self, place: int) -> list[tuple[int, LoggedStep]]:
        """Return the numbered steps after `place`. A viewer who has seen them all gets the last one again."""
        return [(number, step) for number, step in self._steps if number > place] or self._steps[-1:]

"""What has happened on the cloth, as a log that each viewer reads from its own place."""

from collections.abc import Sequence
from typing import NamedTuple

from ..game import Position
from .drawing.views import Flight, Line, StepKind


class LoggedStep(NamedTuple):
    """One beat of the animation. It is the same for every viewer, and is turned their way up when it is drawn."""

    kind: StepKind
    position: Position
    line: Line
    flights: Sequence[Flight] = ()
    logged: int = 0
    """How long the move log is by then."""
    scores: Sequence[int] | None = None
    """Those of a hole that has just been scored."""
    person: int = 0
    """The person whose turn it is, or was last."""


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
        """The numbered steps that come after `place`; for a viewer who has seen them all, the last one again."""
        return [(number, step) for number, step in self._steps if number > place] or self._steps[-1:]

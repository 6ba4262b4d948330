"""What a review says of each player."""

from dataclasses import dataclass

from ..grades import Grade


@dataclass(frozen=True)
class PlayerReport:
    """One seat's match. `margin` is `luck + skill + remainder`, all in points over the finished holes."""

    name: str
    level: str | None
    total: int
    margin: float
    luck: float
    skill: float
    """`given` minus `lost`."""
    remainder: float
    """The advantage of leading, any head start, and the network's own error."""
    lost: float
    """The margin lost by the seat's own choices."""
    given: float
    """The margin that the others' choices gave it."""
    decisions: int
    grades: dict[Grade, int]
    loss_per_decision: float | None
    """The mean cost of its decisions, those of an unfinished hole included. None before its first."""
    plays_like: str | None

"""What a review says of each player."""

from dataclasses import InitVar, dataclass
from functools import cached_property

from ..grades import Grade
from .advice import Advice
from .decisions import GradedDecision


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
    handicap: float | None = None
    """The points that its own choices gave up, per nine holes. None until a hole is finished."""
    handicap_error: float | None = None
    """The 95% half-width of `handicap`, as a measure of the player's long-run figure."""
    lost_by_hole: tuple[float, ...] = ()
    """What the handicap counts of each finished hole."""
    own: InitVar[tuple[GradedDecision, ...]] = ()
    """Its decisions. They are no field, so that `asdict` gives figures alone."""

    def __post_init__(self, own: tuple[GradedDecision, ...]) -> None:
        self.__dict__["own"] = own

    @cached_property
    def advice(self) -> Advice:
        """The principles that cost it most, and its best move."""
        return Advice(self.__dict__["own"])

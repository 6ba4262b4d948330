"""What a hint and the tutor draw, and what they may be asked."""

from typing import Literal

from msgspec import Struct

from ..actions import DecisionAction
from ..drawing.ranking import RankingView
from ..drawing.views import Line, Mark


class HintView(Struct):
    """The step of the hint that is on show. It speaks of the `lit` cards. Only the last step has a ranking."""

    step: int
    steps: int
    line: Line
    lit: list[str]
    marks: list[Mark]
    ranking: RankingView | None


class WarningView(Struct):
    """The tutor's word on a move that has not been played yet."""

    line: Line
    mark: Mark


class Consult(DecisionAction):
    """Take a step of the hint, or answer the tutor."""

    host_only = False

    name: Literal["more", "less", "think_again", "play_anyway"]

"""The one place that chooses an evaluator when none is given."""

from collections.abc import Callable

from ..game import GolfError, Position
from ..game.errors import brief
from . import weights
from .evaluator import Evaluator

before_use: list[Callable[[int, bool], None]] = []
"""Each is told the seats of a shipped network, and whether it is for house rules. The site fetches it then."""


def evaluator_for(position: Position, given: Evaluator | None = None) -> Evaluator:
    """The given one, or else the shipped network for this number of players and these rules."""
    if given is None:
        seats, house = len(position.names), not position.rules.is_standard
        for prepare in before_use:
            prepare(seats, house)
        return weights.shipped(seats, house)
    if isinstance(given, type) or not isinstance(given, Evaluator):
        raise GolfError(
            f"an evaluator is an object with version, outlook, quick, forecast and match_chances, not {brief(given)}"
        )
    return given

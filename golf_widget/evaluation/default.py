"""The one place that chooses an evaluator when none is given."""

from ..game import GolfError, Position
from ..game.errors import brief
from . import weights
from .evaluator import Evaluator


def evaluator_for(position: Position, given: Evaluator | None = None) -> Evaluator:
    """The given one, or else the shipped network for this number of players and these rules."""
    if given is None:
        return weights.shipped(len(position.names), not position.rules.is_standard)
    if isinstance(given, type) or not isinstance(given, Evaluator):
        raise GolfError(
            f"an evaluator is an object with version, outlook, quick, forecast and match_chances, not {brief(given)}"
        )
    return given

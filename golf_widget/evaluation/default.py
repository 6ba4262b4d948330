"""The one place that chooses an evaluator when none is given."""

from collections.abc import Callable

from ..game import GolfError, Position
from ..game.errors import brief
from . import weights
from .evaluator import Evaluator
from .kinds import Kind

before_use: list[Callable[[str], None]] = []
"""Each is told the name of a shipped network. The site fetches it then."""


def evaluator_for(position: Position, given: Evaluator | None = None) -> Evaluator:
    """The given one, or else the shipped network for this number of players and these rules."""
    if given is None:
        kind = Kind.of(position.rules, len(position.names))
        for prepare in before_use:
            prepare(kind.name)
        return weights.shipped(*kind)
    if isinstance(given, type) or not isinstance(given, Evaluator):
        raise GolfError(
            f"an evaluator is an object with version, outlook, quick, forecast and match_chances, not {brief(given)}"
        )
    return given

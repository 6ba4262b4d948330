"""Luck: what each drawn or revealed card was worth, less its mean over all the cards that it could have been."""

from collections.abc import Sequence

import numpy as np

from ..game import Decision
from .expectation import expected_scores
from .holes import Holes
from .ranks import Floats, margins


def luck(decisions: Sequence[Decision]) -> Floats:
    """(decisions, seats) in points of margin."""
    found = np.zeros((len(decisions), len(decisions[0].position.names)))
    for row, decision in enumerate(decisions):
        if decision.result:
            found[row] = decision.result.scores - expected_scores(Holes.of([decision.after], [0]))[0]
    return margins(found)

"""The chance of a match that ends when somebody reaches a total, from Hard's scores under the same rules."""

from functools import lru_cache

import numpy as np

from ..game import Position, Rules
from .match_chances import left_of_hole
from .ranks import Floats
from .rule_of_thumb import self_play
from .showdown import win_shares
from .viewpoint import back_from

_HOLES, _MATCHES = 500, 2000


@lru_cache(maxsize=8)
def _holes(rules: Rules, seats: int) -> Floats:
    return self_play(seats, _HOLES, 0, rules)


def race_chances(position: Position, scores: Floats) -> Floats:
    """(rows, seats) if this hole's expected scores were these. Every row meets the same later holes."""
    assert position.totals is not None
    assert position.hole is not None
    assert position.holes is not None
    played, rng = _holes(position.rules, len(position.names)), np.random.default_rng(0)
    luck = (rng.choice(played, _MATCHES) - played.mean(0)) * np.sqrt(left_of_hole(position))
    totals = np.rint(scores[:, None] + position.totals + luck)
    for hole in range(position.hole, position.holes):
        going_on = totals.max(2, keepdims=True) < position.rules.play_to
        if not going_on.any():
            break
        totals += going_on * back_from(hole, rng.choice(played, _MATCHES))
    chances: Floats = win_shares(totals).mean(1)
    return chances

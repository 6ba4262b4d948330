"""How far one hole moves two players' totals apart: what the table of match chances is made from."""

import numpy as np

from ..evaluation.kinds import Kind
from ..evaluation.match_table import WIDEST_SWING
from ..evaluation.ranks import Floats
from ..game import Rules
from . import starts
from .backups import Judge, final_scores
from .experience import Seat, play
from .rounds import named_game, some_rules

_SETS_OF_RULES = 20


def measured_swings(judge: Judge, table: Kind, holes: int, rng: np.random.Generator) -> Floats:
    """(seats, seats, swings) in order of play, the chance that the second scores each number more than the first."""
    standard = named_game(table.layout).changed(decks=2) if table.layout else Rules()
    every = [some_rules(rng) for _ in range(min(_SETS_OF_RULES, holes))] if table.house else [standard]
    scores = np.concatenate([_scores(judge, table.seats, holes // len(every), rules, rng) for rules in every])
    swings = (scores[:, None] - scores[:, :, None]).clip(-WIDEST_SWING, WIDEST_SWING)
    chances: Floats = (swings[..., None] == np.arange(-WIDEST_SWING, WIDEST_SWING + 1)).mean(0)
    return chances


def _scores(judge: Judge, seats: int, holes: int, rules: Rules, rng: np.random.Generator) -> Floats:
    dealt = starts.at_stake(starts.dealt(seats, holes, rules, rng, same_column=0), rng, for_match=0)
    layouts, out, turns = play(dealt, [Seat(judge, judge, judge)] * seats, np.zeros(holes, int), rng)[0].fate
    ended = turns > 0
    scores: Floats = final_scores(layouts[ended, None], out[ended], dealt.holes.rules)[1, :, 0]
    return scores

"""The three uses of self-play: a round of training, a round against a rival, and measuring a network's swings."""

from collections.abc import Sequence

import numpy as np

from ...evaluation.batch.arrays import Floats, Ints
from ...evaluation.match.chances import WIDEST_SWING
from ...evaluation.network.kinds import NetworkKind
from ...game import Rules
from . import starts
from .examples import WIDE_REACH, Agent, Examples, Guide, opening_examples, play
from .holes import StakedHoles
from .lookahead import ValueFunction, final_scores

_SHARES = {
    "dealt": 0.16,
    "weak play": 0.18,
    "made up": 0.16,
    "short stock": 0.05,
    "worst judged": 0.08,
    "new stakes": 0.06,
    "new stock": 0.06,
    "blunder": 0.25,
}
"""A round's holes have these shares of each kind of start. The last four begin at turns that the others met."""
_OPENINGS = 0.25
"""For each hole, a round also has this many examples from before the first turn."""
_WORST_AMONG = 3
"""The worst judged turns are picked from this many times as many, those with the greatest errors."""
_SWING_RULE_MIXES = 20


def self_play(
    value_of: ValueFunction,
    seats: int,
    holes: int,
    rules: Rules,
    rng: np.random.Generator,
    reach: float = WIDE_REACH,
    guide: Guide | None = None,
    cut_short: float = 0,
) -> Examples:
    """A round plays holes from every kind of start, and then more from the turns that those met."""
    counts = {kind: max(round(share * holes), 1) for kind, share in _SHARES.items()}
    agents = [Agent(value_of, value_of, value_of, reach, guide)] * seats
    dealt = starts.dealt(seats, counts["dealt"], rules, rng)
    unusual = [
        starts.after_weak_play(seats, counts["weak play"], rules, rng),
        starts.made_up(seats, counts["made up"], rules, rng),
        starts.with_short_stock(starts.made_up(seats, counts["short stock"], rules, rng), rng),
    ]
    fresh = StakedHoles.joined([starts.with_stakes(each, rng) for each in (dealt, *unusual)])
    # Only a dealt hole explores for long, since the others begin off the beaten track.
    exploring = rng.integers(np.where(np.arange(fresh.rows) < dealt.rows, rules.shape.slots * seats, 3))
    met = Examples.joined(play(fresh, agents, exploring, rng, cut_short))

    for_new_stakes = met.turns.holes.pick(rng.choice(met.turns.rows, counts["new stakes"]))
    for_new_stock = met.turns.holes.pick(rng.choice(met.turns.rows, counts["new stock"]))
    for_a_blunder = met.turns.holes.pick(rng.choice(met.turns.rows, counts["blunder"]))
    revisited = StakedHoles.joined(
        [
            starts.with_stakes(starts.after_a_blunder(for_a_blunder, rng), rng, last_holes=0.1),
            met.turns.pick(worst_judged(met, counts["worst judged"], rng)),
            starts.with_stakes(for_new_stakes, rng, last_holes=0.6),
            starts.with_stakes(starts.with_short_stock(for_new_stock, rng), rng),
        ]
    )
    opened = starts.dealt(seats, max(round(_OPENINGS * holes), 1), rules, rng)
    examples = [met, *play(revisited, agents, rng.integers(2, size=revisited.rows), rng, cut_short)]
    if rules.flips:
        examples.append(opening_examples(starts.with_stakes(starts.in_opening(opened, rng), rng), value_of))
    return Examples.joined(examples)


def worst_judged(met: Examples, count: int, rng: np.random.Generator) -> Ints:
    """This picks rows where looking ahead and playing on disagreed most with the network."""
    return rng.choice(np.argsort(-met.error_sizes())[: _WORST_AMONG * count], count)


def rival_play(
    champion: ValueFunction, rival: Sequence[ValueFunction], seat: int, holes: int, rng: np.random.Generator
) -> list[Examples]:
    """A rival in this seat plays for margin, and the champion fills the others.

    Its opponents do not play as it does, so it has a value function for each seat's turns, counted from its own. The
    examples are in the same order.
    """
    seats = len(rival)
    agents = [Agent(rival[0], rival[1], rival[0]), *(Agent(champion, champion, student) for student in rival[1:])]
    dealt = starts.with_stakes(starts.dealt(seats, holes, Rules(), rng), rng, last_holes=0)
    at_table = [agents[(each - seat) % seats] for each in range(seats)]
    turns = play(dealt, at_table, rng.integers(3 * seats, size=holes), rng)
    return [Examples.joined(turns[(seat + after) % seats :: seats]) for after in range(seats)]


def measured_swings(value_of: ValueFunction, kind: NetworkKind, holes: int, rng: np.random.Generator) -> Floats:
    """A swing is how far one hole moves two players' totals apart. The table of match chances is made from them.

    The result is (seats, seats, swings), in order of play: the chance that the second scores so much above the first.
    """
    if kind.house:
        mixes = [starts.random_house_rules(rng) for _ in range(min(_SWING_RULE_MIXES, holes))]
    else:
        mixes = [starts.named_game(kind.layout).changed(decks=2) if kind.layout else Rules()]
    scores = np.concatenate([_played_scores(value_of, kind.seats, holes // len(mixes), rules, rng) for rules in mixes])
    swings = (scores[:, None] - scores[:, :, None]).clip(-WIDEST_SWING, WIDEST_SWING)
    chances: Floats = (swings[..., None] == np.arange(-WIDEST_SWING, WIDEST_SWING + 1)).mean(0)
    return chances


def _played_scores(value_of: ValueFunction, seats: int, holes: int, rules: Rules, rng: np.random.Generator) -> Floats:
    """The final scores are (holes, seats), from play with no random move. Unfinished holes are left out."""
    dealt = starts.with_stakes(starts.dealt(seats, holes, rules, rng, same_column=0), rng, last_holes=0)
    ending = play(dealt, [Agent(value_of, value_of, value_of)] * seats, np.zeros(holes, int), rng)[0].ending
    finished = ending.turns > 0
    return final_scores(ending.layouts[finished], ending.out[finished], dealt.holes.rules).T

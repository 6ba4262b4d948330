"""A round of self-play: holes from every kind of start, and then more from where the network was most wrong."""

from contextlib import suppress
from typing import Any

import numpy as np

from ..evaluation.kinds import layout_for
from ..evaluation.ranks import Ints
from ..game import GAMES, GolfError, Rules
from ..game.rules import game_of
from . import starts
from .backups import Judge
from .experience import WIDE, Examples, Seat, openings, play
from .tables import Tables

SHARES = {
    "dealt": 0.36,
    "played": 0.08,
    "typed": 0.12,
    "short": 0.08,
    "hunted": 0.16,
    "again": 0.08,
    "again short": 0.12,
}
"""Of a round's holes. The last three start from positions that the others met."""
_OPENINGS = 0.25
_HUNTED_AMONG = 3
"""The hunted positions are picked from this many times as many, those with the greatest misses."""
_HOUSE_RULES: dict[str, list[Any]] = {
    "last_turn": [False],
    "reshuffles": [0, 0, 0, 2, None],
    "flip_on_discard": ["may", "must"],
    "jokers": [2],
    "paired_twos_count": [True],
    "four_of_a_kind": [-5, -10, -10, -10, -20, -20, -30, -50],
    "going_out_penalty": [5, 10, 10, 10, 10, 20, 30, 50],
}
_OTHER_RULES: dict[str, list[Any]] = _HOUSE_RULES | {
    "last_turn": [True, False],
    "flip_on_discard": ["never", "may", "must", "must-unless-last"],
    "jokers": [0, 2],
    "four_of_a_kind": [0, 0, -10, -10, -20],
    "decks": [1, 2],
    "opening_flips": [0, 1, 2, 3],
    "two_points": [-2, 2],
    "joker_points": [0, -2, -3, -5, -5],
    "knock": [True],
    "rows_cancel": [True],
}


def named_game(layout: str) -> Rules:
    return GAMES[game_of(Rules(layout=layout))]


def other_rules(layout: str, seats: int, rng: np.random.Generator) -> Rules:
    """A mix that the layout's network serves, made from its named game or from the plain layout."""
    while True:
        chosen = {name: each[rng.integers(len(each))] for name, each in _OTHER_RULES.items() if rng.random() < 0.25}
        with suppress(GolfError):
            rules = (named_game(layout) if rng.random() < 0.6 else Rules(layout=layout)).changed(**chosen)
            rules.check_table(seats)
            if layout_for(rules, seats):
                return rules


def some_rules(rng: np.random.Generator) -> Rules:
    """At least one house rule."""
    chosen: dict[str, Any] = {}
    while not chosen:
        chosen = {name: each[rng.integers(len(each))] for name, each in _HOUSE_RULES.items() if rng.random() < 0.25}
    return Rules(**chosen)


def worst_judged(met: Examples, count: int, rng: np.random.Generator) -> Ints:
    """Rows where looking ahead and playing on disagreed most with the network."""
    worst = np.argsort(-abs(met.tables.utility(met.misses)))[: _HUNTED_AMONG * count]
    return rng.choice(worst, count)


def self_play(
    judge: Judge, seats: int, holes: int, rules: Rules, rng: np.random.Generator, reach: float = WIDE
) -> Examples:
    counts = {kind: max(round(share * holes), 1) for kind, share in SHARES.items()}
    table = [Seat(judge, judge, judge, reach)] * seats
    dealt = starts.dealt(seats, counts["dealt"], rules, rng)
    made_up = [
        starts.played(seats, counts["played"], rules, rng),
        starts.typed(seats, counts["typed"], rules, rng),
        starts.short_of_cards(starts.typed(seats, counts["short"], rules, rng), rng),
    ]
    first = Tables.joined([starts.at_stake(each, rng) for each in (dealt, *made_up)])
    wild_turns = rng.integers(np.where(np.arange(first.rows) < dealt.rows, rules.shape.slots * seats, 3))
    met = Examples.joined(play(first, table, wild_turns, rng))

    again, short = (met.tables.pick(rng.choice(met.tables.rows, counts[kind])) for kind in ("again", "again short"))
    hunted = met.tables.pick(worst_judged(met, counts["hunted"], rng))
    second = Tables.joined(
        [hunted, starts.at_stake(again.holes, rng, 0.6), starts.at_stake(starts.short_of_cards(short.holes, rng), rng)]
    )
    opened = starts.dealt(seats, max(round(_OPENINGS * holes), 1), rules, rng)
    more = play(second, table, rng.integers(2, size=second.rows), rng)
    if not rules.flips:
        return Examples.joined([met, *more])
    early = starts.in_opening(opened, rng)
    return Examples.joined([met, *more, openings(starts.at_stake(early, rng), judge)])


def against(
    champion: Judge, on_its_turn: Judge, on_theirs: Judge, seat: int, holes: int, rng: np.random.Generator
) -> tuple[Examples, Examples]:
    """Two-player holes for margin, with a rival in this seat: the examples from its turns, and from the champion's."""
    rival, frozen = Seat(on_its_turn, on_theirs, on_its_turn), Seat(champion, champion, on_theirs)
    dealt = starts.at_stake(starts.dealt(2, holes, Rules(), rng), rng, for_match=0)
    turns = play(dealt, [frozen, rival] if seat else [rival, frozen], rng.integers(6, size=holes), rng)
    return Examples.joined(turns[seat::2]), Examples.joined(turns[1 - seat :: 2])

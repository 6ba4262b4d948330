"""The kinds of position that accuracy is measured on. Each maker gives the same position for the same seed."""

from __future__ import annotations

import random
from collections.abc import Callable
from dataclasses import replace

from ...bots import Player, make_bot, play_computers
from ...bots.arena.duplicate import SEAT_NAMES, deal_match
from ...game import GAMES, Position, Rules
from ...game.arrangement import Phase
from ...game.moves import PILE, STOCK
from ...game.turns import candidates, step

Maker = Callable[[int], Position]

SINGLE_RULES = (
    Rules(last_turn=False),
    Rules(reshuffles=0),
    Rules(reshuffles=None),
    Rules(flip_on_discard="may"),
    Rules(flip_on_discard="must"),
    Rules(jokers=2),
    Rules(paired_twos_count=True),
    Rules(four_of_a_kind=-10),
    Rules(going_out_penalty=10),
)
GAME_TABLES = {
    f"{game}, {seats} players": (seats, GAMES[game])
    for game, seats in (("Six-card", 6), ("Eight-card", 2), ("Eight-card", 4), ("Nine-card", 2), ("Nine-card", 4))
}
"""The layouts' networks are measured at these tables."""
MIXES = (
    Rules(knock=True),
    Rules(decks=2, opening_flips=0, two_points=2),
    Rules(layout="2x4", decks=1, going_out_penalty=10),
    GAMES["Eight-card"].changed(knock=True, paired_twos_count=True),
    GAMES["Nine-card"].changed(rows_cancel=True),
    Rules(layout="3x3", jokers=2, flip_on_discard="may", opening_flips=1),
)
OWN_POINTS = (
    Rules(card_points={"J": 0, "5": -5}),
    Rules(card_points={"K": 13, "Q": 12, "J": 11, "2": 2}),
    Rules(card_points={"Q": 13, "J": -1, "10": 0, "7": -3, "A": 11}),
)
"""Expert is measured under these card values of a family's own."""
_SEATS = (2, 2, 2, 3, 4)


def ordinary(seats: int, seed: int, rules: Rules = Rules()) -> Position:
    """Pick any decision after the opening, in a hole among Standard and Hard."""
    chance = random.Random(seed)
    return chance.choice([each for each in _hole(seats, chance, rules) if not each.is_opening])


def house_rules(seed: int) -> Position:
    return ordinary(2 + seed % 4 // 3 * 2, seed, SINGLE_RULES[seed % len(SINGLE_RULES)])


def rare_mix(seed: int) -> Position:
    return ordinary(2 + seed // len(MIXES) % 2, seed, MIXES[seed % len(MIXES)])


def odd_layout(seed: int) -> Position:
    """Lay cards out at random, as somebody might type them. A quarter are in the second stock."""
    chance = random.Random(seed)
    seats, deck = chance.choice(_SEATS), chance.sample(Rules().deck, 52)
    layouts = []
    for _ in range(seats):
        down = chance.sample(range(6), chance.choice((1, 1, 2, 2, 3, 4)))
        layouts.append(tuple(None if slot in down else deck.pop() for slot in range(6)))
    pile = tuple(deck[: chance.randint(1, 16)])
    position = Position(SEAT_NAMES[:seats], tuple(layouts), pile, turns=len(pile) - 1)
    if chance.random() < 1 / 4:
        stock = deck[len(pile) : len(pile) + position.stock_size]
        position = replace(position, stock=frozenset(stock), turns=40 + len(pile))
    return _into_the_turn(position, chance)


def short_stock(seed: int) -> Position:
    """Take layouts from play, with one to four cards left of the second stock."""
    chance = random.Random(seed)
    played = _start_of_a_turn(chance)
    unseen = chance.sample(played.unseen, len(played.unseen))
    rest = [*unseen[sum(layout.count(None) for layout in played.layouts) :], *played.pile]
    left = chance.randint(1, 4)
    return _into_the_turn(replace(played, stock=frozenset(rest[:left]), pile=tuple(rest[left:]), turns=55), chance)


def close_last_hole(seed: int) -> Position:
    """Take a position from play, with totals that leave everyone near the lead."""
    chance = random.Random(seed)
    played = _start_of_a_turn(chance)
    likely = [points + 3 * layout.count(None) for points, layout in zip(played.showing, played.layouts, strict=True)]
    totals = tuple(70 - points + chance.randint(-4, 4) for points in likely)
    return _into_the_turn(replace(played, hole=9, holes=9, totals=totals), chance)


def _hole(seats: int, chance: random.Random, rules: Rules = Rules()) -> list[Position]:
    match = deal_match(SEAT_NAMES[:seats], None, chance.getrandbits(32), rules)
    play_computers(match, [Player(name, make_bot(chance.choice(("standard", "hard")))) for name in match.names])
    return [decision.position for decision in match.history]


def _start_of_a_turn(chance: random.Random) -> Position:
    hole = _hole(chance.choice(_SEATS), chance)
    starts = [each for each in hole if each.phase is Phase.DRAWING and each.out is None and not each.shuffles]
    return chance.choice(starts[len(starts) // 3 :])


def _into_the_turn(position: Position, chance: random.Random) -> Position:
    """By chance, leave the position as it is or put a card in the mover's hand."""
    move = chance.choice((None, STOCK, STOCK, PILE))
    if move is None:
        return position
    return step(position, move, chance.choice(candidates(position, move)) if move is STOCK else None)[0]

"""Random play, for any test that needs matches or positions."""

import random
from contextlib import suppress

from golf_widget import GolfError, Match, Rules
from golf_widget.game.rules import CHOICES, CLASSIC

NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"]


def random_match(seats=2, holes=1, seed=0, moves=None, names=None, stalling=0.0, rules=Rules()):
    """Play a match to its end, or for some moves. `stalling` is how often a player draws and discards."""
    match, chance = Match(names or NAMES[:seats], holes, seed, rules), random.Random(seed)
    played = 0
    while not match.is_over and played != moves:
        legal = match.position.legal_moves()
        idle = [move for move in legal if move in ("stock", "discard", "pass")]
        match.play(idle[0] if idle and chance.random() < stalling else chance.choice(legal))
        played += 1
    return match


SINGLE_RULES = [
    Rules(last_turn=False),
    Rules(reshuffles=0),
    Rules(reshuffles=None),
    Rules(flip_on_discard="may"),
    Rules(flip_on_discard="must"),
    Rules(jokers=2),
    Rules(paired_twos_count=True),
    Rules(four_of_a_kind=-10),
    Rules(going_out_penalty=10),
]


def random_rules(seed):
    """Each house rule is on about half of the time."""
    chance = random.Random(seed)
    choices = CLASSIC | {"reshuffles": (0, 2, None)}
    return Rules(**{name: chance.choice(each) for name, each in choices.items() if chance.random() < 0.7})


def any_rules(seed):
    """Return a table size, and a mix of all the rules that it can be played by."""
    chance = random.Random(seed)
    choices = CHOICES | {"reshuffles": (0, 2, None), "play_to": (None, 60), "layout": ("2x3", "2x4", "3x3", "3x3")}
    while True:
        with suppress(GolfError):
            rules = Rules(**{name: chance.choice(each) for name, each in choices.items() if chance.random() < 0.7})
            rules.check_table(seats := 2 + seed % 5)
            return seats, rules


def any_card_points(chance):
    """Give between one rank and all of them points of their own."""
    ranks = chance.sample(list(Rules().points), chance.randint(1, 14))
    return {rank: chance.randint(-5, 13) for rank in ranks}


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def opened(seats=2, holes=1, seed=0):
    """Return a match in which everyone has turned up slots 1 and 2."""
    return play(Match(NAMES[:seats], holes, seed), *["flip 1", "flip 2"] * seats)


def by_rank(card):
    return card.rank


def real_copy(dealt, name=str):
    """Play a dealt match again with real cards. `name` gives what the caller says of each card."""
    match = Match.with_real_cards(dealt.names, dealt.holes, dealt.rules)
    match.levels = dealt.levels
    for decision in dealt.history:
        if match.awaited:
            match.turn_up(name(decision.position.pile[0]))
        match.play(decision.move, card=decision.card and name(decision.card))
        if decision.knocked:
            match.turn_up([name(card) for card in decision.knocked.values()], player=decision.seat)
        if decision.result and not decision.after.is_over:
            layouts = decision.result.position.layouts
            match.turn_up([name(layouts[each.seat][each.slot - 1]) for each in match.awaited])
    return match

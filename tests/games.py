"""Random play, for any test that needs matches or positions."""

import random

from golf_widget import Match

NAMES = ["Ann", "Ben", "Cat", "Dev"]


def random_match(seats=2, holes=1, seed=0, moves=None, names=None, stalling=0.0):
    """A match played to its end, or for some moves. `stalling` is how often a player draws and discards."""
    match, chance = Match(names or NAMES[:seats], holes, seed), random.Random(seed)
    played = 0
    while not match.is_over and played != moves:
        legal = match.position.legal_moves()
        idle = [move for move in legal if move in ("stock", "discard")]
        match.play(idle[0] if idle and chance.random() < stalling else chance.choice(legal))
        played += 1
    return match


def play(match, *moves):
    for move in moves:
        match.play(move)
    return match


def opened(seats=2, holes=1, seed=0):
    """A match in which everyone has turned up slots 1 and 2."""
    return play(Match(NAMES[:seats], holes, seed), *["flip 1", "flip 2"] * seats)

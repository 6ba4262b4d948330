"""Positions of every kind that a bot can meet, the rare ones included."""

import random
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from ..arena.duplicate import SEAT_NAMES, deal_match
from ..game import GolfError, Position, Rules
from ..game.moves import STOCK
from ..game.rules import MAX_SEATS, MIN_SEATS
from ..game.turns import shows_card

_EACH = 40
# A match's length, and how often its players draw and turn nothing up, which runs the stock out.
_GAMES = ((None, 0.0), (2, 0.3), (None, 0.9), (None, 0.97))


def tables(rules: Rules) -> list[int]:
    """The numbers of players that these rules can seat."""
    fitting = []
    for seats in range(MIN_SEATS, MAX_SEATS + 1):
        with suppress(GolfError):
            rules.check_table(seats)
            fitting.append(seats)
    return fitting


def situations(rules: Rules, seed: int) -> dict[str, list[Position]]:
    """Some positions for each situation, by its name."""
    chance, found = random.Random(seed), defaultdict(list)
    for position in _random_play(rules, chance):
        found[_situation(position)].append(position)
    return {name: chance.sample(each, min(len(each), _EACH)) for name, each in found.items()}


def _random_play(rules: Rules, chance: random.Random) -> Iterator[Position]:
    for seats in tables(rules):
        for holes, idling in _GAMES:
            match = deal_match(SEAT_NAMES[:seats], holes, chance.getrandbits(40), rules)
            while not match.is_over:
                yield match.position
                moves = match.position.legal_moves()
                idle = [
                    move
                    for move in moves
                    if move == STOCK or (move.kind == "swap" and not shows_card(match.position, move))
                ]
                match.play(idle[0] if idle and chance.random() < idling else chance.choice(moves))


def _situation(position: Position) -> str:
    kinds = {
        "turning up the first two cards": position.is_opening,
        "the flip after a discard": position.discarded,
        "an empty pile": not position.pile,
        "the last turn": position.out is not None,
        "after a reshuffle": position.stock is not None,
        "placing a stock card": position.drawn,
        "placing a pile card": position.taken,
    }
    return next((name for name, applies in kinds.items() if applies), "stock or pile")

"""Matches played into a store."""

import random

from golf_widget import Match, Rules


def saved_match(
    store, seed=0, holes=1, moves=None, levels=(None, "easy"), names=("Ann", "Dale"), hint=False, rules=None
):
    """Return the autosave of a match of random moves, played to its end or for some moves, and then saved."""
    match = Match(names, holes, seed, rules or Rules())
    match.levels = levels
    autosave, chance = store.autosave(match), random.Random(seed)
    if hint:
        match.mark("hint")
    while not match.is_over and len(match.history) != moves:
        match.play(chance.choice(match.position.legal_moves()))
    autosave.save()
    return autosave

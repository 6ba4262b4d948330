"""Expected scores and showdowns against the plain scoring, under any rules."""

import random
from itertools import permutations
from statistics import fmean

import numpy as np
import pytest

from golf_widget import Match
from golf_widget.evaluation.expectation import expected_scores, pair_chances, scores_after_placing
from golf_widget.evaluation.holes import Holes
from golf_widget.evaluation.showdown import Ends
from golf_widget.game import columns, is_matched, layout_score
from golf_widget.game.turns import turned_up
from tests.games import NAMES, any_rules


def crowded(seed):
    """Few ranks, so that columns, rows and fours match often; few cards unseen; and up to three of them face down."""
    chance, (seats, rules) = random.Random(seed), any_rules(seed)
    start = Match(NAMES[:seats], 1, seed, rules).position
    ranks = chance.sample(["2", "7", "K", "Jk"], chance.randint(1, 2))
    deck = sorted(chance.sample(start.deck, len(start.deck)), key=lambda card: card.rank not in ranks)
    slots, near = rules.shape.slots, rules.shape.slots + 3
    deck[:near] = chance.sample(deck[:near], near)
    down = chance.sample(range(slots), chance.randint(1, 3))
    layouts = [tuple(None if slot in down else deck[slot] for slot in range(slots))]
    layouts += [tuple(deck[near + seat * slots :][:slots]) for seat in range(seats - 1)]
    *pile, held = deck[near + (seats - 1) * slots :]
    return start._with(layouts=tuple(layouts), pile=tuple(pile), drawn=held)


def every_ending(position):
    down = position.layouts[0].count(None)
    return [turned_up(position, 0, cards).layouts[0] for cards in permutations(position.unseen, down)]


@pytest.mark.parametrize("seed", range(120))
def test_they_are_the_mean_over_every_deal(seed):
    position = crowded(seed)
    rules, holes, endings = position.rules, Holes.of([position]), every_ending(position)
    assert expected_scores(holes)[0, 0] == pytest.approx(fmean(layout_score(each, rules) for each in endings), abs=1e-3)
    matched = np.mean([[is_matched(column) for column in columns(each)] for each in endings], axis=0)
    assert pair_chances(holes)[0, 0] == pytest.approx(matched, abs=1e-4)

    slot = seed % rules.shape.slots
    placed = [(*each[:slot], position.held, *each[slot + 1 :]) for each in endings]
    mean = fmean(layout_score(each, rules) for each in placed)
    assert scores_after_placing(holes, np.zeros(1, int), np.array([slot]))[0, 0] == pytest.approx(mean, abs=1e-3)
    (shown,) = Ends(holes, np.zeros(1, int), np.array([slot]), 1000).showdowns()
    assert shown.exact
    assert shown.mean(shown.scores - shown.penalties)[0, 0] == pytest.approx(mean, abs=1e-3)

"""Expected scores and showdowns against the plain scoring, under any rules."""

import random
from itertools import permutations
from statistics import fmean

import numpy as np
import pytest

from golf_widget import Match
from golf_widget.evaluation.batch.arrays import DOWN, every_column
from golf_widget.evaluation.batch.positions import PositionBatch
from golf_widget.evaluation.batch.scores import _ColumnFigure, expected_scores, pair_chances, scores_after_placing
from golf_widget.evaluation.batch.showdown import Endings
from golf_widget.game import columns, is_matched, layout_score
from golf_widget.game.turns import turned_up
from tests.games import NAMES, any_rules


def crowded(seed):
    """Return a position with few ranks, so that lines often match, few cards unseen, and up to three face down."""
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
def test_expected_scores_are_the_mean_over_every_deal(seed):
    position = crowded(seed)
    rules, holes, endings = position.rules, PositionBatch.of([position]), every_ending(position)
    assert expected_scores(holes)[0, 0] == pytest.approx(fmean(layout_score(each, rules) for each in endings), abs=1e-3)
    matched = np.mean([[is_matched(column) for column in columns(each)] for each in endings], axis=0)
    assert pair_chances(holes)[0, 0] == pytest.approx(matched, abs=1e-4)

    slot = seed % rules.shape.slots
    placed = [(*each[:slot], position.held, *each[slot + 1 :]) for each in endings]
    mean = fmean(layout_score(each, rules) for each in placed)
    assert scores_after_placing(holes, np.zeros(1, int), np.array([slot]))[0, 0] == pytest.approx(mean, abs=1e-3)
    (shown,) = Endings(holes, np.zeros(1, int), np.array([slot]), 1000).showdowns()
    assert shown.exact
    assert shown.mean(shown.scores - shown.penalties)[0, 0] == pytest.approx(mean, abs=1e-3)


@pytest.mark.parametrize("rows", [2, 3])
def test_any_rule_for_a_column_gets_its_true_mean(rows):
    """Every set of cards is given points at random, so nothing can rest on what a card or a pair scores today."""
    rng, shape = np.random.default_rng(rows), (DOWN,) * rows
    points = rng.integers(-20, 20, shape)[tuple(np.sort(np.indices(shape), axis=0))]
    figure = _ColumnFigure(points, rng.integers(-2, 11, DOWN).astype(np.float32))
    unseen, columns = [0, 0, 0, 4, 4, 12], every_column(rows).T.tolist()
    found = figure.expected(np.arange(len(columns))[None], figure.to_come(np.bincount(unseen, minlength=DOWN)[None]))
    for column, mean in zip(columns, found[0].tolist(), strict=True):
        up = [card for card in column if card != DOWN]
        assert abs(mean - fmean(points[*up, *dealt] for dealt in permutations(unseen, rows - len(up)))) < 1e-4

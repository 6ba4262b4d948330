"""The least and the most that a layout could score, against the plain scoring."""

import random
from itertools import product

import pytest

from golf_widget import Rules
from golf_widget.evaluation.match.score_ranges import score_range
from golf_widget.game import GAMES, Card, layout_score

RANKS = [Card(rank, "c") for rank in ("2", "9", "K")]
ROWS_CANCEL = Rules(layout="3x3", rows_cancel=True)


@pytest.mark.parametrize(
    "rules",
    [Rules(), Rules(four_of_a_kind=-20), GAMES["Eight-card"], ROWS_CANCEL, ROWS_CANCEL.changed(paired_twos_count=True)],
    ids=repr,
)
def test_every_way_to_finish_a_layout_is_within_its_range(rules):
    chance, slots = random.Random(0), rules.shape.slots
    for _ in range(200):
        down = chance.sample(range(slots), chance.randint(0, 4))
        layout = tuple(None if slot in down else chance.choices(RANKS, (2, 3, 1))[0] for slot in range(slots))
        scores = [layout_score(each, rules) for each in product(*([card] if card else RANKS for card in layout))]
        low, high = score_range(layout, frozenset(RANKS), rules)
        assert low <= min(scores) <= max(scores) <= high
        assert down or low == high

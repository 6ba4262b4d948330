"""The batched bonuses against the plain rule."""

import numpy as np
import pytest

from golf_widget import Rules
from golf_widget.evaluation.batch.arrays import RANK_CARDS
from golf_widget.evaluation.batch.bonuses import has_bonus, safe_orders, slots_matter
from golf_widget.evaluation.batch.scores import bonus_scores
from golf_widget.game import GAMES
from golf_widget.game.scoring import bonus_score

ROWS_CANCEL = Rules(layout="3x3", rows_cancel=True)
WITH_BONUSES = [
    Rules(four_of_a_kind=-20, decks=2),
    GAMES["Eight-card"],
    ROWS_CANCEL,
    ROWS_CANCEL.changed(four_of_a_kind=-10, paired_twos_count=True),
]


@pytest.mark.parametrize("rules", WITH_BONUSES, ids=repr)
def test_every_layout_of_two_ranks_gets_the_plain_bonus(rules):
    slots = rules.shape.slots
    # The first and the last layout are left out, since nine of a rank cannot be dealt.
    layouts = np.array([1, 8])[np.indices((2,) * slots).reshape(slots, -1)][:, 1:-1]
    plain = [bonus_score([RANK_CARDS[rank] for rank in layout], rules) for layout in layouts.T]
    assert any(plain)
    assert bonus_scores(layouts, rules).tolist() == plain


def test_the_order_of_the_slots_matters_only_where_rows_cancel():
    assert not has_bonus(Rules())
    assert [slots_matter(rules) for rules in [Rules(), *WITH_BONUSES]] == [False, False, False, True, True]
    assert len(safe_orders(ROWS_CANCEL)) == 6 * 6

"""Expert and the other levels under a family's own card values."""

from statistics import fmean

import pytest

from golf_widget import Match, Position, Rules, analyze, make_bot
from golf_widget.bots import Player, play_computers
from golf_widget.evaluation.match.last_chance import forfeit_costs
from golf_widget.game import RANKS

FAMILY = "card_points=J:0 5:-5"
MIDDLE = "Ann: 9 Q 4 / ? ? ?\nBen: 6 8 ? / ? ? A\npile: {}\nrules: {}"


@pytest.mark.parametrize("level", ["easy", "standard", "hard", "expert"])
def test_every_level_takes_a_card_by_its_points_here(level):
    bot = make_bot(level, 1)
    assert [bot.choose(Position.from_text(MIDDLE.format(rank, FAMILY))) for rank in ("5", "10")] == ["pile", "stock"]
    assert bot.choose(Position.from_text(MIDDLE.format("K", "card_points=K:13"))) == "stock"


def test_with_every_value_doubled_so_is_every_figure():
    single = dict(zip(RANKS, (1, -1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 0), strict=True))
    tables = [Rules(card_points={rank: times * points for rank, points in single.items()}) for times in (1, 2)]
    small, large = (
        analyze(MIDDLE.format("7", rules.to_text()) + f"\ndrawn: 3\nhole: 2 of 9\ntotals: {lead} 0", depth=0)
        for rules, lead in zip(tables, (5, 10), strict=True)
    )
    for row in small.moves[:3]:
        twin = large.row(row.move)
        assert (twin.score, twin.margin) == pytest.approx((2 * row.score, 2 * row.margin), abs=0.6)
        assert twin.match_win == pytest.approx(row.match_win, abs=0.01)
        assert twin.forecast.spread == pytest.approx(2 * row.forecast.spread, rel=0.1)
        assert twin.forecast.columns == pytest.approx([2 * each for each in row.forecast.columns], abs=0.5)


@pytest.mark.slow
def test_rows_are_near_the_play_outs():
    position = MIDDLE.format("7", FAMILY) + "\ndrawn: J"
    quick, played = analyze(position), analyze(position, 100, 1)
    assert fmean(abs(row.loss - played.row(row.move).loss) for row in quick.moves) < 0.5


@pytest.mark.slow
@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("points", [0, 13])
def test_a_hole_is_played_even_where_all_ranks_are_worth_the_same(points):
    rules = Rules(card_points=dict.fromkeys(RANKS, points), play_to=1, going_out_penalty=5)
    match = Match(["Easy", "Standard", "Hard", "Quick"], 2, 1, rules)
    play_computers(match, [Player(name, make_bot(name.lower(), 1)) for name in match.names])
    assert match.is_over
    assert max(decision.position.turns for decision in match.history) < 200


def test_a_later_hole_can_make_up_more_where_the_values_lie_further_apart():
    text = "Ann: 9 Q 4 / 8 7 ?\nBen: 6 8 3 / 6 4 A\npile: 7\ndrawn: 3\nhole: 8 of 9\ntotals: 47 0\nrules: {}"
    assert any(forfeit_costs(Position.from_text(text.format("standard"))))
    assert not any(forfeit_costs(Position.from_text(text.format("card_points=K:13 5:-5"))))

"""The phase of a turn."""

from golf_widget import Match, Phase, Rules


def phases_after(match, moves):
    return [match.play(move).after.phase for move in moves]


def test_a_hole_opens_and_then_each_turn_draws_and_places():
    match = Match(["Ann", "Ben"], holes=1, seed=1)
    assert match.position.phase is Phase.OPENING
    assert phases_after(match, ["flip 1", "flip 2"] * 2) == [Phase.OPENING] * 3 + [Phase.DRAWING]
    assert phases_after(match, ["stock", "discard", "pile", "swap 3"]) == [Phase.PLACING, Phase.DRAWING] * 2


def test_a_house_rule_adds_a_flip_after_a_discard():
    match = Match(["Ann", "Ben"], holes=1, seed=1, rules=Rules(flip_on_discard="may"))
    phases_after(match, ["flip 1", "flip 2"] * 2)
    assert phases_after(match, ["stock", "discard", "pass"]) == [Phase.PLACING, Phase.FLIPPING, Phase.DRAWING]


def test_a_finished_hole_is_over():
    match = Match.from_position("Ann: 9 K 4 / 9 3 ??\nBen: 6 5 4 / 3 2 A\npile: 5\ndrawn: 7", seed=1)
    match.play("discard")
    assert match.position.phase is Phase.OVER

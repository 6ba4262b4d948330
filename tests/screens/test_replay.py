"""The inspector and the review look back on one cursor, and step aside from it."""

import pytest

from golf_widget import Rules, analyze, review
from golf_widget.screens.cursor.replay import Replay
from tests.games import random_match


@pytest.mark.parametrize(("seats", "stalling", "rules"), [(2, 0.0, "knock=true"), (6, 0.9, ""), (3, 0.5, "jokers=2")])
def test_every_decision_of_a_match_has_its_node(seats, stalling, rules):
    history = random_match(seats, holes=2, seed=5, stalling=stalling, rules=Rules.from_text(rules)).history
    replay = Replay()
    for at, decision in reversed(list(enumerate(history))):
        replay.look(history, at)
        assert (replay.subject, replay.position) == ("past", decision.position)
        assert (replay.played.move, replay.played.after) == (decision.move, decision.after)
        assert (
            replay.cursor.node.end().result.showing
            == [each.result for each in history if each.result][decision.hole - 1].scores
        )


def test_a_what_if_comes_back_to_the_decision_or_the_edited_copy_that_it_was_asked_of():
    match = random_match(seed=3, moves=12)
    mistake = next(each for each in review(match, progress=False).mistakes() if each.explanation.what_if)
    replay, analysis = Replay(), analyze(mistake.position)

    def there_and_back():
        before = replay.subject, replay.position, replay.draft
        for _ in range(2):
            replay.wonder(analysis, str(mistake.played), show=True, named=False)
        assert (replay.subject, replay.position, replay.draft) == ("what_if", replay.what_if.position, before[2])
        replay.come_back()
        assert (replay.subject, replay.position, replay.draft) == before
        return before

    assert there_and_back() == ("live", None, None)
    replay.look(match.history, mistake.index)
    assert there_and_back() == ("past", mistake.position, None)
    replay.edit(match.history[0].position)
    replay.edit(mistake.position)
    assert there_and_back() == ("draft", mistake.position, mistake.position)
    assert (replay.at, len(replay.cursor.hands)) == (mistake.index, 2)

"""The analysis board in front of a table: its ways in and out, the help that it gives, and who may see it."""

import re

import msgspec

from golf_widget.screens.actions import SPECTATOR
from tests.screens.seated import Seated


def test_the_scorecard_opens_the_finished_hole_and_marks_no_help():
    table = Seated.dealt()
    table.finish_hole()
    table.act("analyse", source="scorecard")
    root = table.screen.board.cursor.node
    assert root.end().result == table.match.results[0].position
    assert (table.view().analysis.back, table.view(SPECTATOR).analysis) == ("the scorecard", None)
    table.act("walk", way="end")
    table.act("boardcommand", name="close")
    assert table.view().analysis is None
    table.act("command", name="go_on")
    table.finish_hole()
    assert not any(each.aids for each in table.match.history)


def test_on_a_hole_in_play_the_board_knows_only_the_cards_seen_and_counts_as_help():
    table = Seated.dealt()
    table.play("flip 1", "flip 2")
    position = table.match.position
    table.act("analyse", source="scorecard")
    assert table.screen.board.cursor.node.position == position
    sent = re.findall(r'[{"]((?:10|[2-9AJQK])[cdhs])[}"]', msgspec.json.encode(table.view().analysis).decode())
    assert set(sent) == set(map(str, position.seen))
    table.act("boardcommand", name="close")
    table.play("stock")
    assert table.match.history[-1].aids == ("hint",)


def test_home_passes_over_a_hole_in_play_and_brings_back_the_latest_work(tmp_path):
    table = Seated.dealt(store=tmp_path)
    table.act("analyse", source="home")
    table.act("setcomment", node=table.view().analysis.moves.at, text="Kept.")
    table.act("boardcommand", name="close")
    table.play("flip 1")
    assert table.match.history[-1].aids == ()
    restarted = Seated(None, store=tmp_path)
    restarted.act("analyse", source="home")
    assert restarted.view().analysis.notes.comment == "Kept."

"""Playing on the analysis board: both sides, the fan, Expert's lines, the chart, tidying and the set-up."""

import msgspec
import pytest

from golf_widget import GolfError, Position, analyze
from golf_widget.analysis.vocabulary import ahead, helped
from golf_widget.game import tree
from golf_widget.screens.board.edits import PLAYED_OUT
from golf_widget.screens.drawing.wording import move_line
from golf_widget.tools.bench.trees import grown_tree
from tests.screens.board.boards import START, Board, outline


def test_a_different_move_starts_a_side_line_and_overwrites_nothing():
    board = Board()
    board.play("stock:9", "swap 4:3", "pile")
    board.walk("start")
    board.play("pile")
    root = board.node.root
    assert [str(node.move) for node in root.main_line()] == ["stock", "swap 4", "pile"]
    assert (board.node, board.view.can_promote) == (root.children[1], True)


def test_the_fan_gives_each_rank_the_figures_that_its_node_will_have():
    board = Board()
    board.play("stock")
    cards = {card.rank: card for card in board.view.fan.cards}
    assert board.node.root.size == 1
    assert [(cards[rank].count, cards[rank].chance) for rank in ("9", "6", "J")] == [(3, "7%"), (2, "5%"), (4, "9%")]
    for card in cards.values():
        best = analyze(after := board.node.position.after("stock", card.rank)).best
        assert (card.worth, card.reply) == (ahead(best.margin), move_line(after, best.move))
    assert cards["9"].swing > 0 > cards["J"].swing


def test_a_rank_that_cannot_come_is_refused_and_the_fan_stays():
    board = Board("Ann: 9c 9s 4d / ?? ?? 7s\nBen: 9d Qs Ah / 9h ?? ??\npile: 5h")
    board.play("stock")
    with pytest.raises(GolfError, match="no 9 can come"):
        board.act("pickcard", rank="9")
    assert [card.rank for card in board.view.fan.cards if not card.count] == ["9"]
    board.act("pickcard", rank=None)
    assert (board.view.fan, board.view.moves.rows[-1].dealt) == (None, True)


def test_a_rank_that_was_followed_leads_to_its_node_whatever_the_suit():
    board = Board()
    drawn = board.node.add("stock", "9s")
    board.play("stock")
    assert [card.card for card in board.view.fan.cards if card.followed] == ["9s"]
    board.act("pickcard", rank="9")
    assert board.node is drawn


def test_a_knock_fans_out_each_of_its_cards_and_an_ending_is_valued():
    board = Board(START + "\nrules: knock=True, last_turn=False")
    board.play("knock:9")
    cards = {card.rank: card for card in board.view.fan.cards}
    assert (cards["9"].count, cards["K"].reply.text) == (2, "The hole ends")
    assert cards["K"].swing > 0 > cards["Q"].swing
    board.act("pickcard", rank="K")
    assert (board.view.ranking, board.view.can_turn_up) == (None, True)
    board.press("turn_up")
    assert all(all(seat.cards) for seat in board.view.board.seats)


def test_a_click_that_was_meant_for_another_node_is_dropped():
    board = Board()
    before = board.view.moves.at
    board.play("pile")
    board.act("nodecommand", node=before, name="expert")
    assert board.node.root.size == 2


def test_play_it_out_follows_expert_to_the_end_says_so_and_is_one_edit():
    board = Board()
    board.press("play_out")
    line = board.node.line()
    assert board.node.result
    assert line[0].comment == PLAYED_OUT
    assert all(analyze(node.parent.position).verdict(node.move).grade == "best" for node in line)
    assert [row.dealt for row in board.view.moves.rows[1:]] == [bool(node.cards) for node in line]
    board.command("undo")
    assert (board.node.root.size, board.view.can_undo) == (1, False)


def test_a_line_that_would_pass_the_limit_is_refused_whole(monkeypatch):
    monkeypatch.setattr(tree, "MAX_NODES", 3)
    board = Board()
    with pytest.raises(GolfError, match="at most 3 positions"):
        board.press("play_out")
    assert (board.node.root.size, board.view.can_undo) == (1, False)


def test_the_chart_tells_luck_from_choice_and_finds_the_worst_move():
    board = Board()
    board.play("stock:9")
    drawn = board.node
    board.play("discard")
    board.finish_work()
    chart, now = board.view.chart, analyze(drawn.position)
    first = analyze(START)
    values = {key.name: key.value for key in chart.keys}
    assert values["Luck"] == helped(now.best.margin - first.row("stock").margin)
    assert values["Choice"] == helped(-now.row("discard").loss - first.row("stock").loss)
    assert (chart.worst, chart.is_complete) == (board.work.cursor.number(drawn), True)
    assert board.view.moves.rows[-1].grade == "blunder"


def test_undo_takes_back_every_kind_of_edit_in_turn():
    board = Board()
    edits = [
        lambda: board.play("stock:9"),
        lambda: board.play("discard"),
        lambda: [board.act("setcomment", text=text) for text in ("N", "No", "No!")],
        lambda: board.act("setglyph", glyph="??"),
        lambda: (board.walk("back"), board.play("swap 4:3")),
        lambda: board.act("setmark", place="slot-0-1", label="a pair"),
        lambda: board.act("setarrow", start="pile", end="slot-1-2"),
        lambda: board.press("ask"),
        lambda: board.press("promote"),
        lambda: setattr(board.node, "comment", "From Python."),
        lambda: (board.walk("back"), board.press("delete")),
        lambda: (board.command("set_up"), board.arrange("name", "Cleo"), board.command("finish_setup")),
    ]
    states = []
    for edit in edits:
        states.append(outline(board.work.hands))
        edit()
        assert outline(board.work.hands) != states[-1]
    for state in reversed(states):
        board.command("undo")
        assert outline(board.work.hands) == state
    assert not board.view.can_undo


def test_the_set_up_changes_every_part_of_a_position_and_keeps_the_old_hand():
    board = Board()
    board.play("pile")
    board.walk("back")
    board.command("set_up")
    board.act("placecard", place="slot-1-5", card="Qh")
    board.arrange("add_player")
    for change in [("name", "Cleo", 2), ("total", "-4", 1), ("hole", "7"), ("turn", "", 1), ("pile", "more")]:
        board.arrange(*change)
    board.arrange("hand", "drawn")
    board.arrange("rules", "layout=3x3, jokers=2")
    board.arrange("drop_player", seat=0)
    with pytest.raises(GolfError, match="not changed: two players are named"):
        board.arrange("name", "Cleo", 0)
    board.command("finish_setup")
    position = board.node.position
    assert (position.names, position.totals, position.hole, position.turn) == (("Ben", "Cleo"), (-4, 0), 7, 0)
    assert (str(position.layouts[0][4]), len(position.layouts[1]), len(position.pile)) == ("Qh", 9, 2)
    assert (bool(position.drawn), position.rules.jokers) == (True, 2)
    assert [(hand.position, hand.size) for hand in board.work.hands] == [(Position.from_text(START), 2), (position, 1)]


def test_the_view_does_not_grow_with_the_tree():
    small, large = (len(msgspec.json.encode(Board(grown_tree(size)).view)) for size in (100, 2000))
    assert large < 1.1 * small

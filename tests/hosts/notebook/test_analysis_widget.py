"""`AnalysisWidget`, as a program drives it."""

import pytest
from traitlets import TraitError

from golf_widget import AnalysisWidget, GameNode, GolfError, Lesson, Match, Position, analyze
from tests.screens.board.boards import START


def test_the_traits_follow_the_cursor_and_setting_them_moves_it():
    root = GameNode(START)
    board, seen = AnalysisWidget(root), []
    board.observe(lambda change: seen.append(change.new), "node")
    drawn = board.play("stock", card="9h")
    assert (board.node, board.position) == (root.children[0], drawn.position)
    assert board.analysis.best.move == analyze(drawn.position).best.move
    board.back()
    board.position = drawn.position
    board.node = root
    assert seen == [drawn, root, drawn, root]
    board.position = other = START.replace("5h", "8h")
    assert [hand.position for hand in board.lesson.hands] == [root.position, Position.from_text(other)]


@pytest.mark.parametrize(("move", "card"), [("swap 1", None), ("stock", "9c"), ("stock", None), ("pile", "2")])
def test_a_move_or_a_card_that_cannot_be_is_refused_and_changes_nothing(move, card):
    board = AnalysisWidget(START)
    with pytest.raises(GolfError):
        board.play(move, card=card)
    assert (board.node.size, board.node.parent) == (1, None)


@pytest.mark.parametrize(("name", "value"), [("node", "x"), ("node", None), ("position", "Ann: 9"), ("analysis", 1)])
def test_a_bad_trait_is_both_kinds_of_error(name, value):
    with pytest.raises(TraitError) as caught:
        setattr(AnalysisWidget(START), name, value)
    assert isinstance(caught.value, GolfError)


@pytest.mark.parametrize(("source", "cause"), [(3, "board opens"), ("no.md", "read"), ("A: 9\nB", "no position")])
def test_a_bad_source_is_named(source, cause):
    with pytest.raises(GolfError, match=cause):
        AnalysisWidget(source)


def test_a_lesson_is_left_as_it_was_and_its_nodes_are_found_on_the_board(tmp_path):
    root = GameNode(START)
    root.add("pile")
    (lesson := Lesson.from_hands([root], title="Fives")).save(tmp_path / "fives.md")
    for source in (lesson, str(tmp_path / "fives.md")):
        board = AnalysisWidget(source, store=False)
        board.node = lesson.hands[0].children[0]
        board.play("swap 1")
        assert (board.lesson.title, len(board.lesson.hands), board.node.size, root.size) == ("Fives", 1, 3, 2)
    board.save(tmp_path / "fives.md")
    assert Lesson.load(tmp_path / "fives.md").hands[0].size == 3


def test_an_edit_of_a_node_shows_at_once_and_outlasts_the_widget():
    board = AnalysisWidget(START)
    board.play("stock", card="9").comment = "Just the card."
    assert board.view["content"]["analysis"]["notes"]["comment"] == "Just the card."
    board.close()
    assert AnalysisWidget(START).node.children[0].comment == "Just the card."


def test_a_cell_that_is_run_again_starts_afresh_unless_a_person_has_edited_the_board():
    first = AnalysisWidget(START)
    first.play("pile")
    assert AnalysisWidget(START).node.size == 1
    node = first.view["content"]["analysis"]["moves"]["at"]
    first.actions = [{"client": "a", "number": 1, "action": {"type": "setglyph", "node": node, "glyph": "?"}}]
    assert AnalysisWidget(START).node.children[0].glyph == "?"


def test_a_match_in_play_opens_where_it_stands_and_is_marked_as_helped():
    match = Match(["Ann", "Ben"], holes=1, seed=1)
    match.play("flip 1")
    assert AnalysisWidget(match).position == match.position
    match.play("flip 2")
    assert [each.aids for each in match.history] == [(), ("hint",)]


def test_a_node_that_has_been_removed_is_refused():
    board = AnalysisWidget(START)
    (taken := board.play("pile")).remove()
    with pytest.raises(GolfError, match="removed"):
        board.node = taken
    assert (board.node.parent, board.node.size) == (None, 1)

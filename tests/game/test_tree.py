"""The tree of a hand: playing into it, tidying it, annotating it, and what it refuses."""

import copy
import random
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from golf_widget import GameNode, GolfError, Match, Position, Rules
from golf_widget.game import tree

START = "Ann: 9c ? ? / ? 4d ?\nBen: Kh ? ? / ? ? 7s\npile: 5h\nturn: Ann"
RULES = [Rules(), Rules(knock=True), Rules(last_turn=False), Rules(flip_on_discard="may"), Rules(reshuffles=0)]


def played(rules, seed, moves=10_000, names=("Ann", "Ben")):
    match, chooser = Match(names, holes=1, seed=seed, rules=rules), random.Random(seed)
    while not match.is_over and len(match.history) < moves:
        legal = match.position.legal_moves()
        stalls = seed % 2 and len(match.history) < 130
        wanted = [move for move in legal if move in (("stock", "discard", "pass") if stalls else ("knock",))]
        match.play(chooser.choice(wanted or legal))
    return match


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.parametrize("seed", range(4))
def test_a_match_becomes_a_node_for_each_decision(rules, seed):
    match = played(rules, seed)
    nodes = GameNode.from_match(match, hole=1).main_line()
    assert [node.decision for node in nodes] == list(match.history)
    assert [node.ended for node in nodes] == [False] * (len(nodes) - 1) + [True]
    assert nodes[-1].result == match.results[0].position
    assert nodes[-1].position.legal_moves() == ()
    for each in match.history:
        assert each.position.after(each.move, each.card or list(each.knocked.values())) == each.after


def test_a_hole_in_play_holds_only_what_the_table_saw():
    match = played(Rules(), 2, moves=9)
    end = GameNode.from_match(match).end()
    assert (end.position, end.result) == (match.position, None)
    assert GameNode.from_match(Match(["Ann", "Ben"], seed=1)).children == []


def test_a_match_with_real_cards_needs_its_pile():
    match = Match.with_real_cards(["Ann", "Ben"])
    match.play("flip 1", "9")
    with pytest.raises(GolfError, match="no pile yet"):
        GameNode.from_match(match)
    match.turn_up("9c")
    assert GameNode.from_match(match).end().position == match.position


def test_a_move_and_its_card_lead_to_one_child():
    root = GameNode(START)
    nine = root.add("stock", card="9h")
    assert root.add("stock", "9h") is root.add("stock", "9") is root.add("stock", 9) is nine
    assert root.children == [nine] != [root.add("stock", "9s")]
    assert (nine.parent, nine.move, str(nine.card)) == (root, "stock", "9h")
    assert repr(root) == "<GameNode Ann to play, then stock (9h) or stock (9s)>"


def test_the_chances_count_the_cards_that_could_come():
    position = Position.from_text(START)
    assert position.chances("stock")["9"] == Fraction(3, 47)
    assert sum(position.chances("stock").values()) == 1
    assert position.chances("pile") == {}


def test_a_knock_names_each_card_and_the_end_turns_up_the_rest():
    root = GameNode("Ann: 9c 2c ? / 3c 4d ?\nBen: Kh 2d 3d / ? ? 7s\npile: 5h\nturn: Ann\nrules: knock=true")
    assert root.chances("knock", given="9")["9"] == Fraction(2, 42)
    knock = root.add("knock", "8 8c")
    assert str(knock) == "knock (8d 8c)"
    end = knock.add("pile").add("swap 1")
    assert (end.ended, end.result) == (True, None)
    with pytest.raises(GolfError, match="the hole is over"):
        end.add("stock", "4")
    end.turn_up("5 2")
    assert end.decision.result.scores[1] == 10


def test_promoting_and_removing_change_the_main_line():
    root = GameNode(START)
    first, side = root.add("pile"), root.add("stock", "9")
    side.add("discard")
    deep = side.add("swap 1")
    deep.promote()
    assert root.main_line() == [side, deep]
    side.remove()
    assert (root.main_line(), root.size, side.parent) == ([first], 2, None)


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda root: root.add("stock"), "which card"),
        (lambda root: root.add("stock", "9c"), "somewhere else"),
        (lambda root: root.add("stock", "9 8"), "one hidden card"),
        (lambda root: root.add("stock", 1.5), "not a card"),
        (lambda root: root.add("pile", "3"), "no hidden card"),
        (lambda root: root.add("swap 1"), "illegal"),
        (lambda root: root.remove(), "root"),
        (lambda root: root.turn_up("3"), "not ended"),
        (lambda root: setattr(root, "comment", 3), "text"),
        (lambda root: setattr(root, "glyph", "!!!"), "not a glyph"),
        (lambda root: setattr(root, "glyph", "!"), "root"),
        (lambda root: setattr(root, "marks", {"Ann 1": "", "Cy 1": ""}), "no player"),
        (lambda root: setattr(root, "marks", {"Ann 1": "x" * 41}), "too long"),
        (lambda root: setattr(root, "arrows", [("pile", "Ann 7")]), "slot"),
        (lambda root: setattr(root, "arrows", ("pile", "Ann 4")), "pair"),
        (lambda root: setattr(root, "arrows", [("pile", "pile")]), "two places"),
        (lambda root: setattr(root, "question", 3), "question"),
    ],
)
def test_a_refusal_changes_nothing(act, cause):
    root = GameNode(START)
    with pytest.raises(GolfError, match=cause):
        act(root)
    assert (root.children, root.notes, root.edits) == ([], tree.Notes(), 0)


def test_annotations_are_read_back_and_drawn_as_text():
    node = GameNode(START).add("pile")
    node.marks, node.arrows, node.glyph = {"ann 1": "<b>a lone nine"}, [("taken", "Ann 4")], "?!"
    assert (node.marks, node.arrows) == ({"Ann 1": "<b>a lone nine"}, (("hand", "Ann 4"),))
    words = list(ElementTree.fromstring(node._repr_svg_()).itertext())
    assert {"<b>a lone nine", "From hand to Ann 4", "Ann: pile?!"} <= set(words)


def test_long_lines_need_no_recursion_and_stop_at_the_limit(monkeypatch):
    monkeypatch.setattr(tree, "MAX_NODES", 1_500)
    root = node = GameNode(START)
    dealer = random.Random(1)
    while root.size < 1_500:
        node = (root if node.ended else node).deal("discard" if node.position.held else "stock", dealer)
    with pytest.raises(GolfError, match="at most 1,500"):
        root.add("pile")
    assert len(list(copy.deepcopy(root).walk())) == 1_500

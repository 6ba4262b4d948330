"""The cursor over a tree, its move list, and the scores that are kept for it."""

import random
from contextlib import nullcontext
from itertools import permutations
from statistics import fmean

import pytest

from golf_widget import GameNode, GolfError, Position, analyze
from golf_widget.analysis.prospects import prospects
from golf_widget.game import margin
from golf_widget.game.chance import all_turned_up
from golf_widget.screens.analyses import Analyses
from golf_widget.screens.cursor.cursor import WINDOW, Cursor
from golf_widget.screens.cursor.move_list import move_list_view
from golf_widget.screens.cursor.scorebook import Scorebook
from golf_widget.screens.cursor.views import Scroll, Visit
from golf_widget.screens.scheduler import Scheduler
from golf_widget.tools.bench.trees import grown_tree

START = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h"


@pytest.fixture
def root():
    root = GameNode(START)
    root.add("stock", "9h").add("swap 4", "3").add("pile")
    root.add("stock", "Q").add("discard")
    return root


def test_a_side_line_stands_under_the_move_that_it_replaces(root):
    rows = move_list_view(Cursor([root])).rows
    assert [(row.depth, row.opens, row.goes_on, row.line.who + row.line.text[:10]) for row in rows] == [
        (0, False, False, "The start"),
        (0, False, False, "Ann drew {9h}"),
        (1, True, False, "Ann drew {Qc}"),
        (1, False, True, "Ann discarded"),
        (0, False, False, "Ann replaced "),
        (0, False, False, "Ben took {3c}"),
    ]


def test_forward_returns_to_the_side_line_just_left_and_down_follows_the_list(root):
    main, side = root.children
    cursor = Cursor([root], side.children[0])
    for way, node in [("back", side), ("back", root), ("forward", side), ("up", main), ("end", main.end())]:
        cursor.walk(way)
        assert cursor.node is node
    cursor.walk("start")
    seen = {cursor.node}
    for _ in range(9):
        cursor.walk("down")
        seen.add(cursor.node)
    assert seen == set(root.walk())


def test_the_cursor_falls_back_from_a_removed_node_and_refuses_a_stranger(root):
    end = root.end()
    cursor = Cursor([root], end)
    number = cursor.number(end)
    end.parent.remove()
    cursor.act(Visit(number))
    assert cursor.node is root.children[0]
    with pytest.raises(GolfError, match="not in any of these hands"):
        cursor.go(GameNode(START))


def test_the_window_follows_the_cursor_and_scrolls_over_every_row():
    root = grown_tree(600)
    cursor = Cursor([root])
    for node in random.Random(1).sample(list(root.walk()), 20):
        cursor.go(node)
        view = move_list_view(cursor)
        assert (len(view.rows), view.before + view.after) == (WINDOW, 600 - WINDOW)
        assert view.at in [row.node for row in view.rows]
    cursor.go(root)
    seen = set()
    for _ in range(30):
        seen |= {row.node for row in move_list_view(cursor).rows}
        cursor.act(Scroll(later=True))
    assert (len(seen), cursor.node) == (600, root)


def test_moves_are_graded_in_the_background_as_analyze_grades_them(root):
    waiting = []
    book = Scorebook(Analyses(), Scheduler(waiting.append, nullcontext, pytest.fail))
    assert book.verdict(root.end()) is None
    book.work_on(node.position for node in root.walk())
    waiting.pop()()
    for node in list(root.walk())[1:]:
        assert book.verdict(node).grade == analyze(node.parent.position).verdict(node.move).grade


def test_a_hole_that_has_stopped_is_worth_the_mean_of_its_endings():
    last = Position.from_text("Ann: 9c Ks 4d / 9d 2c 7s\nBen: 6d Qs ?? / 6c 3c ??\npile: 5h\nturn: Ben\ndrawn: 8")
    stopped = last.after("discard")
    endings = (all_turned_up(stopped, cards).showing for cards in permutations(stopped.unseen, 2))
    assert prospects([stopped])[0].margins[0] == pytest.approx(fmean(margin(scores, 0) for scores in endings))


def test_a_snapshot_brings_back_the_very_nodes_and_watchers_hear_of_it(root):
    class Watcher:
        heard = 0

        def tree_changed(self):
            self.heard += 1

    nodes, before = list(root.walk()), root.snapshot()
    root.watch(watcher := Watcher())
    nodes[1].remove()
    added = root.add("pile")
    root.comment = "Changed."
    root.restore(before)
    assert (list(root.walk()), root.size, root.comment, watcher.heard) == (nodes, 6, "", 4)
    assert (nodes[3].root, nodes[1].parent, added.parent, added.root) == (root, root, None, added)

"""Under Pyodide, with no threads and no processes, the package does what it does on a computer."""

import pytest

from golf_widget import Match, analyze, make_bot
from tests.hosts.site import scenes

pytestmark = pytest.mark.xdist_group("pyodide")

NEED_A_COMPUTER = ("tools.bench.", "tools.measure.", "tools.training.", "cli.app", "environment", "hosts.room")
"""The benchmarks, the extras, and the server of a shared table."""


def test_it_is_pyodide(on_a_page):
    assert on_a_page(scenes.platform) == ["emscripten", "no threads"]


@pytest.mark.parametrize("scene", [scenes.match_record, scenes.match_at_the_table])
def test_expert_plays_a_match_as_on_a_computer(on_a_page, scene):
    """Sums are rounded differently there, so it may choose another of two moves that tie."""
    match = Match.from_text(on_a_page(scene))
    assert match.is_over
    for decision in match.history:
        if decision.seat == 1:
            assert analyze(decision.position).verdict(decision.move).right
        else:
            assert decision.move == make_bot("hard", seed=1).choose(decision.position)


def test_a_match_is_reviewed_as_on_a_computer(on_a_page):
    assert on_a_page(scenes.review) == scenes.review()


@pytest.mark.parametrize("scene", [scenes.analysis, scenes.duel])
def test_the_figures_are_those_of_a_computer(on_a_page, scene):
    assert on_a_page(scene) == pytest.approx(scene(), abs=0.01)


def test_play_outs_are_those_of_a_computer(on_a_page):
    """One play-out in the 60 may part ways at a tie."""
    assert on_a_page(scenes.deeper_analysis) == pytest.approx(scenes.deeper_analysis(), abs=0.1)


def test_look_deeper_runs_in_slices_on_the_event_loop(on_a_page):
    seen = on_a_page(scenes.look_deeper)
    assert seen["errors"] == []
    assert seen["progress"][0] == 0, "the click is answered before any play-out"
    assert any(0 < done < 2000 for done in seen["progress"])
    assert seen["method"] == "played out 2,000 times"
    assert seen["margins"] == pytest.approx(scenes.margins(analyze(scenes.LATE, 2000)), abs=0.01)


def test_the_course_opens_from_the_home_screen(on_a_page):
    assert on_a_page(scenes.course) == scenes.course() != []


def test_the_arena_refuses_worker_processes(on_a_page):
    assert on_a_page(scenes.duel_with_two_workers).endswith("cannot start 2 worker processes: use workers=1")


def test_a_widget_plays_and_stores_a_match(in_a_notebook):
    assert in_a_notebook(scenes.stored_table) == scenes.stored_table()


def test_every_module_imports_but_the_benchmarks_and_the_extras(in_a_notebook):
    failed = in_a_notebook(scenes.modules_that_do_not_import)
    assert "tools.bench.lab" in failed
    assert [name for name in failed if not name.startswith(NEED_A_COMPUTER)] == []

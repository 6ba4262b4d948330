"""Widgets in a kernel: cells that are run again, and kernels with ways of their own."""

import asyncio
import gc
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import Widget
from traitlets.config import Config

from golf_widget import GolfWidget
from golf_widget.hosts.notebook.cells import CELLS
from golf_widget.hosts.notebook.kernel import soon_in_notebook
from golf_widget.support import runtime
from tests.hosts.room.test_table import is_listening

VIEW = "application/vnd.jupyter.widget-view+json"
TABLE = "from golf_widget import *\ntable = GolfWidget(humans=['Ann', 'Ben'])"


@pytest.fixture
def run(monkeypatch):
    """This runs a cell in a shell of the test's own, and returns the shell's variables."""
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])
    CELLS.__init__()
    shell = InteractiveShell.instance(config=Config(HistoryManager={"enabled": False}))

    def running(code, cell=None):
        shell.run_cell(code, cell_id=cell).raise_error()
        return shell.user_ns

    yield running
    InteractiveShell.clear_instance()


@pytest.mark.parametrize(("cell", "again"), [("a", TABLE), ("a", f"{TABLE}  # edited"), (None, TABLE)])
def test_a_room_closes_when_its_tables_cell_is_run_again(run, cell, again):
    run(TABLE, cell)
    room = run("room = table.share()", cell and "b")["room"]
    run("room = table.share()", cell and "b")
    run("other = GolfWidget()", cell and "c")
    run("other = GolfWidget()", cell and "c")
    assert is_listening(room.port)
    run(again, cell)
    assert (room.is_open, is_listening(room.port)) == (False, False)
    assert run(f"room = table.share(port={room.port})\nroom.close()")["room"].port == room.port


@pytest.mark.parametrize("host", ["google.colab", "marimo"])
def test_long_work_stays_on_the_kernels_thread_where_others_are_not_heard(monkeypatch, host):
    async def cell():
        ran_on = asyncio.Future()
        soon_in_notebook(lambda: ran_on.set_result(threading.current_thread()))
        return await asyncio.wait_for(ran_on, 5) is threading.current_thread()

    monkeypatch.setitem(sys.modules, host, sys)
    with ThreadPoolExecutor(1) as apart:  # Playwright may hold this thread's event loop.
        assert apart.submit(asyncio.run, cell()).result()


def test_a_table_in_jupyterlite_says_that_its_store_ends_with_the_kernel(monkeypatch):
    assert GolfWidget().store_warning is None
    monkeypatch.setattr(runtime, "IN_BROWSER", True)
    assert "nothing is being saved: in JupyterLite it all ends with the kernel" in GolfWidget().store_warning
    assert GolfWidget(store=False).store_warning is None


def live_widgets():
    gc.collect()
    return sum(isinstance(each, Widget) and each.comm is not None for each in gc.get_objects())


@pytest.mark.parametrize(
    "value",
    [
        "Lesson.from_text('Prose.')",
        "review(Match(['Ann', 'Ben']))",
        "Assignment.from_text('**Puzzles:** 1 easy')",
        "collect(FOLDER)",
    ],
)
@pytest.mark.slow
def test_showing_a_value_again_leaves_no_more_widgets_alive(run, tmp_path, value):
    run("from golf_widget import *")["FOLDER"] = tmp_path
    cell = f"value = {value}\nshown = [value._repr_mimebundle_()[0] for _ in range(3)]"
    first = run(cell, "a")["shown"]
    other = run("other = value._repr_mimebundle_()[0]", "b")["other"]
    alive = live_widgets()
    again = run(cell, "a")["shown"]
    assert live_widgets() == alive
    assert len({each[VIEW]["model_id"] for each in (*first, other, *again)}) == 3


def test_two_cells_with_one_text_and_no_ids_both_keep_their_lesson(run):
    run("from golf_widget import *\nlesson = Lesson.from_text('Prose.')")
    first, second = (run("shown = lesson._repr_mimebundle_()[0]")["shown"][VIEW] for _ in range(2))
    assert first == second

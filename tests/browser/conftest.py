"""One JupyterLab, one Chromium and one open notebook serve the whole run."""

import shutil
from pathlib import Path

import pytest

from golf_widget.bench.lab import Lab
from tests.browser.pages import Notebook


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture(scope="session")
def shared_notebook(browser, lab):
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.close()


@pytest.fixture
def notebook(shared_notebook):
    """A notebook for a test to fill. The test fails if the console has an error or a request leaves the machine."""
    # No test meets the settings or the matches that another has stored.
    shutil.rmtree(shared_notebook.lab.folder / "home", ignore_errors=True)
    shared_notebook.errors.clear()
    shared_notebook.outside_requests.clear()
    size = shared_notebook.page.viewport_size
    yield shared_notebook
    shared_notebook.page.set_viewport_size(size)
    assert shared_notebook.errors == []
    assert shared_notebook.outside_requests == []


@pytest.fixture
def spy(notebook):
    """Watches what the widget does in the page (see spy.js), and gives the value of an expression on the spy."""
    notebook.set_cells("")
    notebook.page.evaluate(Path(__file__).with_name("spy.js").read_text())
    yield lambda expression: notebook.page.evaluate(f"spy.{expression}")
    notebook.page.evaluate("spy.stop()")


@pytest.fixture
def touch_screen(notebook):
    """List rows grow to a finger's size only where there is a touch screen."""
    session = notebook.context.new_cdp_session(notebook.page)
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    yield
    session.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
    session.detach()

"""One JupyterLab, one Chromium and two open notebooks serve the whole run."""

import shutil
from pathlib import Path

import pytest

from golf_widget.tools.bench.lab import Lab
from tests.browser.pages import Notebook
from tests.servers import seed_deals


@pytest.fixture(scope="session")
def lab(tmp_path_factory):
    with Lab(tmp_path_factory.mktemp("lab")) as lab:
        seed_deals(lab.folder / "ipython")
        yield lab


@pytest.fixture(scope="session")
def shared_notebook(browser, lab):
    notebook = Notebook(browser, lab)
    yield notebook
    notebook.close()


@pytest.fixture(scope="session")
def touch_screen(browser, lab):
    """A test that names this gets its `notebook` on a touch screen, where list rows grow to a finger's size."""
    notebook = Notebook(browser, lab, has_touch=True)
    yield notebook
    notebook.context.close()


@pytest.fixture
def notebook(lab, request):
    """A notebook for a test to fill. The test fails if the console has an error or a request leaves the machine."""
    opened = request.getfixturevalue("touch_screen" if "touch_screen" in request.fixturenames else "shared_notebook")
    # No test meets the settings or the matches that another has stored.
    shutil.rmtree(lab.folder / "home", ignore_errors=True)
    seed_deals(lab.folder / "ipython")
    opened.errors.clear()
    opened.outside_requests.clear()
    size = opened.page.viewport_size
    yield opened
    opened.page.set_viewport_size(size)
    assert opened.errors == []
    assert opened.outside_requests == []


@pytest.fixture
def spy(notebook):
    """Watches what the widget does in the page (see spy.js), and gives the value of an expression on the spy."""
    notebook.set_cells("")
    notebook.page.evaluate(Path(__file__).with_name("spy.js").read_text())
    yield lambda expression: notebook.page.evaluate(f"spy.{expression}")
    notebook.page.evaluate("spy.stop()")

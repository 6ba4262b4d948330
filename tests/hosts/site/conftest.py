"""Pyodide in Chromium, with the package and its wheels installed; and the site, built as a user builds it."""

import json
import os
import shutil
import subprocess
import sys
import zipfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from golf_widget.hosts.site.downloads import fetch_wheels
from golf_widget.tools.bench.browsing import Host
from scripts.get_pyodide import CACHE, ROOT, fetch
from tests.hosts.site.visitor import SUB_PATH, Visitor
from tests.servers import serving_files

START = """async wheels => {
    const { loadPyodide } = await import("/pyodide.mjs");
    window.pyodide = await loadPyodide();
    await pyodide.loadPackage(wheels);
    pyodide.unpackArchive(await (await fetch("/source.zip")).arrayBuffer(), "zip");
}"""


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    """Serves the runtime, the wheels, and an archive of the package and the scenes."""
    folder = tmp_path_factory.mktemp("pyodide")
    runtime, wheels = fetch()
    for file in [*runtime.iterdir(), *wheels]:
        shutil.copy(file, folder)
    with zipfile.ZipFile(folder / "source.zip", "w") as archive:
        for file in (ROOT / "golf_widget").rglob("*"):
            if "__pycache__" not in file.parts:
                archive.write(file, file.relative_to(ROOT))
        for file in (ROOT / "notebooks" / "course").glob("*.md"):  # Where a wheel has them.
            archive.write(file, "golf_widget" / file.relative_to(ROOT))
        archive.write(Path(__file__).with_name("scenes.py"), "scenes.py")
    with serving_files(folder) as address:
        yield address


@contextmanager
def pyodide(browser, address, wheels):
    """Gives a function that runs a scene and returns its result. A warning is an error."""
    with browser.new_page() as page:
        page.goto(address)
        page.evaluate(START, [f"{address}/{wheel.name}" for wheel in wheels])

        def run(scene):
            code = f"import json, scenes; json.dumps(await scenes.without_warnings(scenes.{scene.__name__}))"
            return json.loads(page.evaluate("code => pyodide.runPythonAsync(code)", code))

        yield run


@pytest.fixture(scope="module")
def on_a_page(browser, address):
    """With only the wheels that a page needs: no IPython and no ipywidgets."""
    with pyodide(browser, address, fetch_wheels(CACHE)) as run:
        yield run


@pytest.fixture(scope="module")
def in_a_notebook(browser, address):
    """With all that an install brings under Pyodide."""
    _, wheels = fetch()
    with pyodide(browser, address, wheels) as run:
        yield run


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of a built site. Its host's root is two folders up."""
    out = tmp_path_factory.mktemp("host") / SUB_PATH
    command = [sys.executable, "-m", "golf_widget", "site", out]
    subprocess.run(command, env=os.environ | {"GOLF_WIDGET_CACHE": str(CACHE)}, check=True)
    return out


@pytest.fixture
def host(site):
    with Host(site.parents[1]) as host:
        yield host


@pytest.fixture
def new_visitor(browser, host):
    """Makes one from a browser context's options. The test fails on a script error, or a request to anywhere else."""
    made = []

    def new(**options):
        made.append(Visitor(browser, host, **options))
        return made[-1]

    yield new
    for visitor in made:
        visitor.context.close()
        assert (visitor.errors, visitor.outside_requests) == ([], [])

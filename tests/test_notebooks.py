"""Every shipped notebook runs from top to bottom, in the working folder that a user gets."""

import nbformat
import pytest
from nbclient import NotebookClient

from golf_widget.cli.launch import copy_notebooks, shipped_notebooks

SHIPPED = shipped_notebooks()
NOTEBOOKS = [path.relative_to(SHIPPED) for path in sorted(SHIPPED.rglob("*.ipynb")) if "checkpoint" not in path.name]


@pytest.mark.parametrize("name", NOTEBOOKS, ids=str)
def test_a_notebook_runs_and_shows_something(name):
    path = copy_notebooks() / name
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    NotebookClient(notebook, timeout=300, startup_timeout=120, resources={"metadata": {"path": path.parent}}).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert any("data" in output for output in outputs)

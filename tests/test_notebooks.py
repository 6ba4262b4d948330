"""Every shipped notebook runs in the working folder that a user gets, and so does every instruction that it shows."""

import ast
import json
import os
import re
import shutil
import urllib.request
from contextlib import closing, suppress
from pathlib import Path

import nbformat
import pytest
import websocket
from nbclient import NotebookClient

from golf_widget import GolfWidget, Lesson
from golf_widget.cli.launch import copy_notebooks, path_with_command, shipped_notebooks
from golf_widget.screens.actions import HOST
from golf_widget.screens.table.views import Command
from golf_widget.tools.bench.lab import PATIENCE
from scripts.get_pyodide import CACHE
from tests.servers import free_port, serving

SHIPPED = shipped_notebooks()
NOTEBOOKS = [path.relative_to(SHIPPED) for path in sorted(SHIPPED.rglob("*.ipynb")) if "checkpoint" not in path.name]

SHOWN = re.compile(r"```(\w*)\n(.*?)```|`([^`\n]+)`", re.DOTALL)
ONLY_NAMED = {"choose(position)", "legal_moves()", "Pairs()"}
"""These are spoken of, and are not there to be run."""
PRESS_PLAY = "table._screen.home.go('table'); table._screen.table.deal_again()"


def instructions(cell):
    """("python" or "sh", text) for each block, and for each span of code that calls or imports something."""
    for language, block, span in SHOWN.findall(cell.source) if cell.cell_type == "markdown" else ():
        if block:
            yield language, block
        elif span.startswith("golf-widget "):
            yield "sh", span
        elif span not in ONLY_NAMED:
            with suppress(SyntaxError):
                if any(isinstance(node, ast.Call | ast.Import | ast.ImportFrom) for node in ast.walk(ast.parse(span))):
                    yield "python", span


def line_shown_by_save_as_lesson(folder, monkeypatch):
    monkeypatch.chdir(folder)
    table = GolfWidget(humans=["You"], bots=["easy"], seed=1, store=False)
    table.play("flip 1")
    return table._screen.act(HOST, Command(table._screen.table.decision, "save_lesson")).splitlines()[-1]


def run(path, *last):
    """With each Python instruction pasted into a new cell, below the words that show it."""
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    sources = []
    for cell in notebook.cells:
        assert {language for language, _ in instructions(cell)} <= {"python", "sh"}
        sources += [cell.source] if cell.cell_type == "code" else [PRESS_PLAY] * ("Once you have dealt" in cell.source)
        sources += [text for language, text in instructions(cell) if language == "python"]
    notebook.cells = [nbformat.v4.new_code_cell(source) for source in [*sources, *last]]
    NotebookClient(notebook, timeout=300, startup_timeout=120, resources={"metadata": {"path": path.parent}}).execute()
    return [output for cell in notebook.cells for output in cell.outputs]


@pytest.fixture(autouse=True)
def as_after_make_play(monkeypatch):
    """The environment is not active, so its command is on no path."""
    folders = [each for each in os.get_exec_path() if not shutil.which("golf-widget", path=each)]
    monkeypatch.setenv("PATH", os.pathsep.join(folders))
    monkeypatch.setenv("GOLF_WIDGET_CACHE", str(CACHE))


class Terminal:
    """One of JupyterLab's own."""

    def __init__(self, printed):
        address, token = re.fullmatch(r"http://([\d.:]+)/\S*\?token=(\w+)", printed).groups()
        post = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
        name = json.load(post(f"http://{address}/api/terminals?token={token}", b""))["name"]
        url = f"ws://{address}/terminals/websocket/{name}?token={token}"
        self.socket = websocket.create_connection(url, timeout=PATIENCE, http_no_proxy=["127.0.0.1"])

    def close(self):
        self.socket.close()

    def type(self, keys, until):
        self.socket.send(json.dumps(["stdin", keys]))
        shown = ""
        while not re.search(until, shown):
            kind, text, *_ = json.loads(self.socket.recv())
            shown += text if kind == "stdout" else ""
        return shown

    def run(self, command):
        """A server is stopped once it has shown its address."""
        shown = self.type(f"{command}; echo ended=$?\r", until=r"ended=\d|press Ctrl\+C")
        if "press Ctrl+C" in shown:
            shown += self.type("\x03", until=r"ended=\d")
        assert "ended=0" in shown, shown


@pytest.mark.parametrize("name", NOTEBOOKS, ids=str)
@pytest.mark.slow
def test_a_notebook_and_the_instructions_in_it_run_as_they_are_shown(name, tmp_path, monkeypatch):
    path = copy_notebooks() / name
    with monkeypatch.context() as launched:
        launched.setenv("PATH", path_with_command())
        outputs = run(path, "assert not globals().get('_exit_code')")
    assert any("data" in output for output in outputs)
    complaint = r"not found|Error:|(?<!student copy), line \d"
    assert not [each.text for each in outputs if re.search(complaint, each.get("text", ""))]

    shown = [each for cell in nbformat.read(path, as_version=4).cells for each in instructions(cell)]
    if commands := [line for language, text in shown if language == "sh" for line in text.splitlines()]:
        lab = serving(tmp_path, "golf_widget", "--folder", path.parent, "--", f"--port={free_port()}")
        with lab as printed, closing(Terminal(printed)) as terminal:
            for command in commands:
                terminal.run(command)


def test_the_lines_that_the_table_shows_run_in_the_play_notebook(monkeypatch):
    folder = copy_notebooks()
    lost = Path(__file__).parents[1] / "golf_widget" / "hosts" / "notebook" / "lost.html"
    lines = [
        *re.findall("<code>(.*?)</code>", lost.read_text("utf-8")),
        line_shown_by_save_as_lesson(folder, monkeypatch),
    ]
    shown = json.dumps([output.get("data") for output in run(folder / "play.ipynb", *lines)[-2:]])
    assert Lesson.load(folder / "lesson-hole-1.md").title in shown

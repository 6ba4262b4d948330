"""`golf-widget` with no sub-command."""

import json
import re
import shutil
import sys
import urllib.error
import urllib.request
from pathlib import Path

import pytest
from click.testing import CliRunner

from golf_widget import GolfError
from golf_widget.cli import launch, main
from tests.servers import free_port, serving

STORED = Path(__file__).parents[1] / "fixtures" / "notebook-copies-v1.json"


@pytest.fixture
def shipped(tmp_path, monkeypatch):
    folder = tmp_path / "shipped"
    for name in ("play.ipynb", "course/one.md", ".ipynb_checkpoints/play.ipynb"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text("first")
    monkeypatch.setattr(launch, "shipped_notebooks", lambda: folder)
    return folder


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_text() for path in folder.rglob("[!.]*.*")}


def test_notebooks_are_copied_with_their_folders(shipped, golf_home):
    assert launch.copy_notebooks() == golf_home / "notebooks"
    assert contents(golf_home / "notebooks") == {"play.ipynb": "first", "course/one.md": "first"}
    assert (golf_home / "notebooks" / launch.COPIES).read_text() == STORED.read_text()


@pytest.mark.parametrize(("damaged", "unedited_becomes"), [(False, "second"), (True, "first")])
def test_an_upgrade_never_replaces_an_edited_notebook(shipped, damaged, unedited_becomes):
    folder = launch.copy_notebooks()
    shutil.copy(shipped / "play.ipynb" if damaged else STORED, folder / launch.COPIES)
    (folder / "play.ipynb").write_text("mine")
    for name in ("play.ipynb", "course/one.md", "new.ipynb"):
        (shipped / name).write_text("second")
    launch.copy_notebooks()
    launch.copy_notebooks()
    assert contents(folder) == {"play.ipynb": "mine", "course/one.md": unedited_becomes, "new.ipynb": "second"}


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(GolfError, match=r"cannot copy the notebooks to .*taken"):
        launch.copy_notebooks(tmp_path / "taken")


def test_the_users_options_replace_ours():
    arguments = launch.lab_arguments(Path("ours"), ["--ServerApp.ip=localhost", "--notebook-dir", "theirs"])
    assert arguments[:3] == ["--ServerApp.ip=localhost", "--notebook-dir", "theirs"]
    assert not [argument for argument in arguments if argument.startswith(("--ip", "--ServerApp.root_dir"))]


@pytest.mark.slow
def test_lab_opens_on_loopback_with_a_token_and_no_browser(tmp_path):
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with serving(tmp_path, "golf_widget", "--folder", tmp_path / "work", "--", f"--port={free_port()}") as printed:
        address, page, token = re.fullmatch(r"(http://127\.0\.0\.1:\d+)(/\S*)\?token=(\w+)", printed).groups()
        assert page == "/lab/tree/play.ipynb"
        assert json.load(fetch(f"{address}/api/contents/play.ipynb?token={token}"))["type"] == "notebook"
        with pytest.raises(urllib.error.HTTPError, match="403"):
            fetch(f"{address}/api/contents/play.ipynb")


def test_the_app_says_how_to_get_voila(monkeypatch):
    monkeypatch.setitem(sys.modules, "voila.app", None)
    result = CliRunner().invoke(main, ["--app"])
    assert (result.exit_code, "pip install voila" in result.output) == (1, True)


def test_the_app_takes_no_sub_command():
    result = CliRunner().invoke(main, ["--app", "bench"])
    assert (result.exit_code, "cannot be used with bench" in result.output) == (2, True)

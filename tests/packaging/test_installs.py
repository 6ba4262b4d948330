"""Installed from a wheel or from git, the table runs outside the checkout, with no Node."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from uv import find_uv_bin

from golf_widget.cli.launch import COPIES, copy_notebooks
from golf_widget.teaching.course import course_titles
from golf_widget.tools.bench.lab import Lab
from tests.browser.pages import Notebook

ROOT = Path(__file__).parents[2]
UV, GIT = find_uv_bin(), shutil.which("git")
GITS_TOOLS = ("git", "sh", "basename", "dirname", "expr", "sed", "uname")


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, text=True).stdout


def templates(package):
    return {path.relative_to(package) for path in package.rglob("*.j2")}


def from_wheel(source):
    run(UV, "build", "--quiet", "--wheel", "--python", sys.executable, cwd=source)
    return next((source / "dist").glob("*.whl"))


def from_git(source):
    if not GIT:
        pytest.skip("git is not installed")
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for command in (["init", "--quiet"], ["add", "."], [*author, "commit", "--quiet", "--no-verify", "-m", "Test"]):
        run(GIT, *command, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.fixture
def source(tmp_path):
    """The working tree as it would be released, with the locked versions beside it, which uv has in its cache."""
    run(UV, "build", "--quiet", "--sdist", "--python", sys.executable, "--out-dir", tmp_path, cwd=ROOT)
    run(UV, "export", "--frozen", "--no-hashes", "--no-emit-project", "-o", tmp_path / "locked.txt", cwd=ROOT)
    archive = next(tmp_path.glob("*.tar.gz"))
    shutil.unpack_archive(archive, tmp_path)
    return tmp_path / archive.name.removesuffix(".tar.gz")


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_an_install_runs_the_table(package, source, browser, golf_home, tmp_path, monkeypatch):
    programs = tmp_path / "venv" / "bin"
    run(UV, "venv", "--quiet", "--python", sys.executable, programs.parent, cwd=tmp_path)
    for tool in filter(None, map(shutil.which, GITS_TOOLS)):
        (programs / Path(tool).name).symlink_to(tool)
    monkeypatch.setenv("PATH", str(programs))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    python = programs / "python"
    run(UV, "pip", "install", "--quiet", "--python", python, "-c", "locked.txt", package(source), cwd=tmp_path)
    shutil.rmtree(source)

    assert run(programs / "golf-widget", "--version", cwd=tmp_path).startswith("golf-widget, version")
    run(python, "-c", "from golf_widget.cli.launch import copy_notebooks; copy_notebooks()", cwd=tmp_path)
    in_checkout = copy_notebooks(tmp_path / "expected")
    assert (golf_home / "notebooks" / COPIES).read_text() == (in_checkout / COPIES).read_text()

    with Lab(tmp_path / "lab", python=python) as lab:
        notebook = Notebook(browser, lab)
        try:
            table = notebook.open_table('humans=["You"], bots=["expert"], seed=1, speed="instant"')
            table.wait_ready()
            table.play("flip 1", "flip 2", "stock", "swap 3")
            assert table.face_down() == [4, 5, 6]
            installed = Path(notebook.evaluate("__import__('golf_widget').__path__[0]"))
            assert installed.is_relative_to(programs.parent)
            assert (installed / "py.typed").exists()
            assert templates(installed) == templates(ROOT / "golf_widget")
            titles = "__import__('golf_widget.teaching.course').teaching.course.course_titles()"
            assert notebook.evaluate(titles) == course_titles()
            assert (notebook.errors, notebook.outside_requests) == ([], [])
        finally:
            notebook.close()

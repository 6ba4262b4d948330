"""`golf-widget site`."""

import mimetypes
import re
import shutil
import signal
import subprocess
import sys
import urllib.request

import pytest
from click.testing import CliRunner

from golf_widget.cli import main
from golf_widget.tools.bench.browsing import Host
from scripts.get_pyodide import CACHE

pytestmark = pytest.mark.xdist_group("site")


@pytest.fixture(autouse=True)
def cache(monkeypatch):
    monkeypatch.setenv("GOLF_WIDGET_CACHE", str(CACHE))


def contents(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_a_rebuild_replaces_only_its_own_files_and_is_served(site, tmp_path):
    out = shutil.copytree(site, tmp_path / "out")
    for name in ("CNAME", "golf-files/notes.txt", "golf-files/golf-0123456789ab.bin"):
        (out / name).write_bytes(b"mine")
    command = [sys.executable, "-u", "-m", "golf_widget", "site", out, "--serve", "--port", "0"]
    hearing = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **hearing) as serving:
        try:
            address = next(found[0] for line in serving.stdout if (found := re.search(r"http://127\S+", line)))
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(address) as response:
                assert response.read() == (out / "index.html").read_bytes()
        finally:
            serving.send_signal(signal.SIGINT)
    assert serving.returncode == 0
    before, after = contents(site), contents(out)
    assert after.keys() == {*before, "CNAME", "golf-files/notes.txt"}, "the same sources give the same names"


@pytest.mark.parametrize(
    ("there", "says"),
    [("out", "is a file"), ("out/index.html", "not from a Golf site"), ("out/offline.js", "not from a Golf site")],
)
def test_someone_elses_file_is_not_replaced(tmp_path, there, says):
    (tmp_path / there).parent.mkdir(exist_ok=True)
    (tmp_path / there).write_bytes(b"mine")
    printed = CliRunner().invoke(main, ["site", str(tmp_path / "out")])
    assert printed.exit_code == 1
    assert says in printed.stderr
    assert contents(tmp_path) == {there: b"mine"}


def test_a_file_is_served_as_its_type_whatever_the_system_calls_it(tmp_path, monkeypatch):
    monkeypatch.setattr(mimetypes, "guess_type", lambda *_, **__: ("text/plain", None))
    monkeypatch.setattr(mimetypes, "guess_file_type", mimetypes.guess_type, raising=False)
    kinds = {"page.js": "text/javascript", "page.css": "text/css", "index.html": "text/html"}
    with Host(tmp_path) as host:
        for name, kind in kinds.items():
            (tmp_path / name).write_text("")
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{host.address}/{name}") as answer:
                assert answer.headers["Content-Type"] == kind


def test_a_port_in_use_is_explained(tmp_path):
    with Host(tmp_path) as taken:
        printed = CliRunner().invoke(main, ["site", str(tmp_path), "--serve", "--port", str(taken.server_port)])
    assert printed.exit_code == 1
    assert "choose another --port" in printed.stderr

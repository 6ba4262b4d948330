"""Pyodide's downloads are pinned, checked and made once. The registries here are the tests' own."""

import base64
import hashlib
import io
import tarfile
import zipfile
from importlib.metadata import requires

import pytest
from packaging.requirements import Requirement

from golf_widget import GolfError
from golf_widget.hosts.site import downloads
from scripts.pin_pyodide import needed
from tests.servers import serving_files


def test_what_an_install_brings_under_pyodide_is_pinned():
    """If this fails, run scripts/pin_pyodide.py, or mark the new dependency as not for emscripten."""
    lines = [*downloads.PINS.read_text().splitlines(), *downloads.NOTEBOOK_PINS.read_text().splitlines()]
    assert {line.partition("==")[0] for line in lines if not line.startswith("#")} == set(needed())


@pytest.mark.parametrize(
    ("platform", "brings"), [("linux", True), ("darwin", True), ("win32", True), ("emscripten", False)]
)
def test_a_plain_install_brings_jupyterlab_to_a_computer(platform, brings):
    [lab] = [each for each in map(Requirement, requires("golf-widget")) if each.name == "jupyterlab"]
    assert lab.marker.evaluate({"sys_platform": platform, "extra": ""}) == brings


@pytest.fixture
def tarball(tmp_path, monkeypatch):
    """A small Pyodide, pinned, on a registry on loopback, for a machine with no npm."""
    path = tmp_path / "registry" / "pyodide" / "-" / f"pyodide-{downloads.VERSION}.tgz"
    path.parent.mkdir(parents=True)
    with tarfile.open(path, "w:gz") as archive:
        for name in (*downloads.RUNTIME_FILES, "README.md"):
            member = tarfile.TarInfo(f"package/{name}")
            member.size = len(name)
            archive.addfile(member, io.BytesIO(name.encode()))
    digest = base64.b64encode(hashlib.sha512(path.read_bytes()).digest()).decode()
    monkeypatch.setattr(downloads, "INTEGRITY", f"sha512-{digest}")
    monkeypatch.setenv("PATH", "")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with serving_files(tmp_path / "registry") as address:
        monkeypatch.setattr(downloads, "REGISTRY", address)
        yield path


def test_the_runtime_is_fetched_once(tarball, tmp_path):
    folder = downloads.fetch_runtime(tmp_path / "cache")
    assert {file.name: file.read_text() for file in folder.iterdir()} == {n: n for n in downloads.RUNTIME_FILES}
    tarball.unlink()
    assert downloads.fetch_runtime(tmp_path / "cache") == folder


@pytest.mark.parametrize(
    ("spoil", "says"),
    [(lambda path: path.write_bytes(b"other"), "does not match its pinned hash"), (lambda path: path.unlink(), "404")],
)
def test_a_changed_or_missing_runtime_is_refused_and_leaves_nothing(tarball, tmp_path, spoil, says):
    spoil(tarball)
    with pytest.raises(GolfError, match=says):
        downloads.fetch_runtime(tmp_path / "cache")
    assert list((tmp_path / "cache").iterdir()) == []


def test_a_wheel_must_match_its_pin(tmp_path, monkeypatch):
    wheel, pins = tmp_path / "tee-1-py3-none-any.whl", tmp_path / "pins.txt"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr("tee-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: tee\nVersion: 1\n")
        archive.writestr("tee-1.dist-info/WHEEL", "Wheel-Version: 1.0\nTag: py3-none-any\n")
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())

    pins.write_text(f"tee==1 --hash=sha256:{'0' * 64}")
    with pytest.raises(GolfError, match="DO NOT MATCH THE HASHES"):
        downloads.fetch_wheels(tmp_path / "cache", pins)
    pins.write_text(f"tee==1 --hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}")
    assert [each.read_bytes() for each in downloads.fetch_wheels(tmp_path / "cache", pins)] == [wheel.read_bytes()]

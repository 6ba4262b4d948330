"""Fetches Pyodide and its wheels. Each is pinned, checked against its hash, and fetched once."""

import base64
import hashlib
import os
import shutil
import subprocess
import sys
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable, Sequence
from pathlib import Path

import platformdirs

from ...game import GolfError

VERSION = "314.0.8"
INTEGRITY = "sha512-74Wq1kXOC+CCEzAfxuRAO701nAcCMLjf8NrwvWpu8S41dVMXwXmLQ05dYB+F4e46AdnGo0oq7YHSVUpHsoarLQ=="
"""`npm view pyodide@VERSION dist.integrity` gives this hash."""
REGISTRY = "https://registry.npmjs.org"
RUNTIME_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip", "pyodide-lock.json")

PYTHON, PLATFORM = "3.14", "pyemscripten_2026_0_wasm32"
SPARE_PLATFORM = "win_amd64"
"""MarkupSafe has no wheel for Pyodide. This platform's will do, as Pyodide ignores its optional compiled part."""
PINS = Path(__file__).with_name("wheels.txt")
NOTEBOOK_PINS = PINS.with_name("notebook-wheels.txt")
"""A notebook and the command need these wheels too."""


def cache_folder() -> Path:
    return Path(os.environ.get("GOLF_WIDGET_CACHE") or platformdirs.user_cache_path("golf-widget", False)).expanduser()


def fetch_runtime(cache: Path) -> Path:
    """Return a folder in `cache` that holds the `RUNTIME_FILES`."""
    return _once(cache, f"pyodide-{VERSION}", _unpack_runtime)


def fetch_wheels(cache: Path, pins: Path = PINS) -> list[Path]:
    """Return the wheels that a requirements file pins, by way of `cache`."""
    digest = hashlib.sha256(pins.read_bytes()).hexdigest()[:12]
    arguments = ["--require-hashes", f"--platform={SPARE_PLATFORM}", "--requirement", str(pins)]
    folder = _once(cache, f"wheels-{digest}", lambda folder: pip_download(arguments, folder))
    return sorted(folder.glob("*.whl"))


def pip_download(arguments: Sequence[str], folder: Path) -> None:
    """Download wheels for Pyodide with pip, which knows the user's mirrors."""
    target = [f"--python-version={PYTHON}", f"--platform={PLATFORM}", "--only-binary=:all:"]
    pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
    _run([*pip, f"--dest={folder}", *target, *arguments], "Pyodide's wheels")


def _once(cache: Path, name: str, fill: Callable[[Path], None]) -> Path:
    """Fill the named folder unless it is there. It appears only when it is whole."""
    folder = cache / name
    try:
        if not folder.is_dir():
            cache.mkdir(parents=True, exist_ok=True)
            with tempfile.TemporaryDirectory(dir=cache) as scratch:
                draft = Path(scratch, name)
                draft.mkdir()
                fill(draft)
                draft.rename(folder)
    except OSError as error:
        if not folder.is_dir():  # Otherwise another process was quicker.
            raise GolfError(f"cannot fetch {name} into {cache}: {error}") from error
    return folder


def _unpack_runtime(folder: Path) -> None:
    tarball = _download_tarball(folder)
    found = "sha512-" + base64.b64encode(hashlib.sha512(tarball.read_bytes()).digest()).decode()
    if found != INTEGRITY:
        raise GolfError(f"the download of {tarball.name} does not match its pinned hash")
    with tarfile.open(tarball) as archive:
        for name in RUNTIME_FILES:
            member = archive.extractfile(f"package/{name}")
            assert member
            (folder / name).write_bytes(member.read())
    tarball.unlink()


def _download_tarball(folder: Path) -> Path:
    """Download with npm, which knows the user's mirrors, or with no npm from the public registry."""
    tarball = folder / f"pyodide-{VERSION}.tgz"
    if npm := shutil.which("npm"):
        _run([npm, "pack", "--loglevel=error", f"--pack-destination={folder}", f"pyodide@{VERSION}"], "Pyodide")
    else:
        with urllib.request.urlopen(f"{REGISTRY}/pyodide/-/{tarball.name}", timeout=120) as response:
            tarball.write_bytes(response.read())
    return tarball


def _run(command: Sequence[str], what: str) -> None:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise GolfError(f"cannot fetch {what}: {done.stderr.strip()}")

"""Writes the site, and serves it for a trial. Its files are named for their content."""

import hashlib
import json
import os
import tempfile
from collections.abc import Mapping
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ...evaluation.weights import SHIPPED
from ...game import GolfError
from ...game.files import as_path, write_file
from ...support.markup import render
from ...teaching.classroom.assignment import Assignment
from . import packs
from .downloads import cache_folder, fetch_runtime, fetch_wheels
from .page import Page

INDEX, OFFLINE, FOLDER = "index.html", "offline.js", "golf-files"

_STATIC = Path(__file__).with_name("static")
_BUNDLES = Path(__file__).parents[1] / "notebook" / "static"
_OUR_MARK = b'<meta name="generator" content="golf-widget">'


def build_site(out: str | os.PathLike[str], assignments: Mapping[str, Assignment] | None = None) -> Path:
    """Write the site into `out`, with just these assignments. Other files there are left alone."""
    folder = as_path(out)
    texts = json.dumps({name: each.to_text() for name, each in (assignments or {}).items()})
    try:
        _check_is_ours(folder)
        _write(folder, _contents(texts), _first_view(texts))
    except OSError as error:
        raise GolfError(f"cannot write the site to {out}: {error.strerror}") from error
    return folder


def _check_is_ours(folder: Path) -> None:
    if folder.exists() and not folder.is_dir():
        raise GolfError(f"{folder} is a file: name a folder for the site")
    if (folder / INDEX).is_file() and _OUR_MARK in (folder / INDEX).read_bytes():
        return
    for name in (INDEX, OFFLINE):
        if (folder / name).exists():
            raise GolfError(f"{folder / name} is not from a Golf site, so it is left alone: name another folder")


def _contents(assignments: str) -> dict[str, bytes]:
    """Gather the site's files. Every web host knows these endings, unlike .wasm and .mjs. A .bin is packed data."""
    runtime, wheels = fetch_runtime(cache_folder()), fetch_wheels(cache_folder())
    return {
        "table.js": (_BUNDLES / "table.js").read_bytes(),
        "table.css": (_BUNDLES / "table.css").read_bytes(),
        **{name: (_STATIC / name).read_bytes() for name in ("page.js", "page.css", "python.js")},
        "pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        "emscripten.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "wasm.bin": packs.compress((runtime / "pyodide.asm.wasm").read_bytes()),
        "stdlib.bin": packs.pack(packs.unzipped([runtime / "python_stdlib.zip"], packs.LIBRARY)),
        "libraries.bin": packs.pack(packs.unzipped(wheels, packs.PACKAGES)),
        "golf.bin": packs.pack(packs.package_files()),
        "assignments.bin": packs.compress(assignments.encode()),
        **{f"{path.stem}.bin": path.read_bytes() for path in sorted(SHIPPED.glob("*.npz"))},
    }


def _write(folder: Path, contents: dict[str, bytes], first: object) -> None:
    """The page goes in after the files that it names, so a site that is being served is whole at every moment."""
    paths = {name: f"{FOLDER}/{_stamped(name, content)}" for name, content in contents.items()}
    files = {name: {"path": paths[name], "size": len(content)} for name, content in contents.items()}
    lock = json.loads((fetch_runtime(cache_folder()) / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    site = {"files": files, "lock": lock, "library": f"/{packs.LIBRARY}", "first": first}
    site["build"] = hashlib.sha256(json.dumps(paths).encode()).hexdigest()[:12]
    index = render("hosts/site/index.html.j2", paths=paths, site=site).encode()
    later = [path for name, path in paths.items() if "house-rules" in name or name.startswith("layout")]
    listed = {"page": _stamped(INDEX, index), "files": list(paths.values()), "later": later}

    (folder / FOLDER).mkdir(parents=True, exist_ok=True)
    for name, content in contents.items():
        write_file(folder / paths[name], content)
    write_file(folder / INDEX, index)
    write_file(folder / OFFLINE, f"const SITE = {json.dumps(listed)};\n{(_STATIC / OFFLINE).read_text('utf-8')}")
    for old in set((folder / FOLDER).glob(f"*-{'[0-9a-f]' * 12}.*")) - {folder / path for path in paths.values()}:
        # A browser may hold an old page, whose script is what brings it up to date.
        if not (old.name.startswith("page-") and old.suffix == ".js"):
            old.unlink()


def _stamped(name: str, content: bytes) -> str:
    stem, suffix = name.split(".")
    return f"{stem}-{hashlib.sha256(content).hexdigest()[:12]}.{suffix}"


def _first_view(assignments: str) -> object:
    """Draw a newcomer's home screen, for the page to show while Python loads. Any view from Python comes after it."""
    with tempfile.TemporaryDirectory() as empty:
        [view] = json.loads(Page(empty, assignments).take_views())
    view["receipt"]["revision"] = 0
    return view


class QuietHandler(SimpleHTTPRequestHandler):
    # Python would ask Windows' registry, which may call a script plain text. A browser then refuses to run it.
    extensions_map = {  # noqa: RUF012
        ".html": "text/html",
        ".css": "text/css",
        ".js": "text/javascript",
        ".bin": "application/octet-stream",
    }

    def log_message(self, format: str, *args: object) -> None:
        pass


def file_server(folder: Path, host: str, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((host, port), partial(QuietHandler, directory=str(folder)))
    except OSError as error:
        raise GolfError(f"cannot serve at {host}:{port}: {error.strerror}; choose another --port or --host") from error

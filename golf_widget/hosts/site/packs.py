"""Python's files, packed as gzipped tars that the page lays out in Pyodide's file system.

They are compressed here because a plain host compresses nothing. The same files always give the same bytes.
"""

import gzip
import io
import tarfile
import zipfile
from collections.abc import Iterable, Mapping
from pathlib import Path, PurePosixPath

from ...support.runtime import shipped_notebooks
from .downloads import PYTHON

LIBRARY = f"lib/python{PYTHON}"
PACKAGES = f"{LIBRARY}/site-packages"

_UNUSED_FOLDERS = {"__pycache__", ".ipynb_checkpoints", "tests", "f2py", "include", "static", "notebooks"}
_UNUSED_SUFFIXES = {".a", ".ipynb", ".npz", ".pxd", ".pyd", ".pyx"}

Files = Mapping[str, bytes]


def compress(content: bytes) -> bytes:
    return gzip.compress(content, 6, mtime=0)


def pack(files: Files) -> bytes:
    archive = io.BytesIO()
    with tarfile.open(fileobj=archive, mode="w", format=tarfile.USTAR_FORMAT, encoding="utf-8") as tar:
        for name, content in sorted(files.items()):
            member = tarfile.TarInfo(name)
            member.size = len(content)
            tar.addfile(member, io.BytesIO(content))
    return compress(archive.getvalue())


def unzipped(archives: Iterable[Path], folder: str) -> Files:
    """Read these zips or wheels into `folder`, without what is only for tests, compilers and type checkers."""
    files: dict[str, bytes] = {}
    for path in archives:
        with zipfile.ZipFile(path) as archive:
            names = [name for name in archive.namelist() if not name.endswith(("/", ".pyi")) and _is_used(name)]
            files |= {f"{folder}/{name}": archive.read(name) for name in names}
    return files


def package_files() -> Files:
    """Read this package as it is installed, with the course, and without the networks and the makers' tools."""
    package = f"{PACKAGES}/golf_widget"
    files = {**_folder(Path(__file__).parents[2], package), **_folder(shipped_notebooks(), f"{package}/notebooks")}
    # Of all the bundles, Python needs only the one that it writes into an exported page.
    files |= _folder(Path(__file__).parents[1] / "export" / "static", f"{package}/hosts/export/static")
    return {name: content for name, content in files.items() if not name.startswith(f"{package}/tools/")}


def _folder(source: Path, folder: str) -> Files:
    names = (path.relative_to(source).as_posix() for path in source.rglob("*") if path.is_file())
    return {f"{folder}/{name}": (source / name).read_bytes() for name in names if _is_used(name)}


def _is_used(name: str) -> bool:
    path = PurePosixPath(name)
    return path.suffix not in _UNUSED_SUFFIXES and _UNUSED_FOLDERS.isdisjoint(path.parent.parts)

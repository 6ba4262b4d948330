"""Pins Pyodide's wheels from uv.lock. Run it when the dependencies change."""

import hashlib
import tempfile
import tomllib
from collections.abc import Collection
from pathlib import Path

from packaging.markers import Marker

from golf_widget.hosts.site.downloads import NOTEBOOK_PINS, PINS, PYTHON, SPARE_PLATFORM, pip_download

ROOT = Path(__file__).resolve().parents[1]
NOT_ON_A_PAGE = ("anywidget", "chardet", "click", "ipywidgets", "traitlets")
"""Only a notebook or the command needs these."""
VERSIONS = {"numpy": "2.6.0"}
"""These versions stand in where the locked one has no wheel for Pyodide."""

_PYODIDE = {
    "sys_platform": "emscripten",
    "platform_system": "Emscripten",
    "platform_machine": "wasm32",
    "os_name": "posix",
    "python_version": PYTHON,
    "python_full_version": f"{PYTHON}.0",
}


def needed(without: Collection[str] = ()) -> dict[str, str]:
    """Find the locked version of all that an install under Pyodide brings."""
    locked = tomllib.loads((ROOT / "uv.lock").read_text("utf-8"))["package"]
    packages = {(each["name"], each["version"]): each for each in locked}
    only_version = {each["name"]: each["version"] for each in locked}
    found: dict[str, str] = {}
    waiting = [packages["golf-widget", only_version["golf-widget"]]]
    while waiting:
        for dependency in waiting.pop().get("dependencies", []):
            name, marker = dependency["name"], dependency.get("marker")
            if name not in found and name not in without and (not marker or Marker(marker).evaluate(_PYODIDE)):
                found[name] = dependency.get("version", only_version[name])
                waiting.append(packages[name, found[name]])
    return found


def pin(name: str, version: str) -> str:
    requirement = f"{name}=={VERSIONS.get(name, version)}"
    spare = [f"--platform={SPARE_PLATFORM}"] if name == "markupsafe" else []
    with tempfile.TemporaryDirectory() as folder:
        pip_download([requirement, *spare], Path(folder))
        [wheel] = Path(folder).iterdir()
        return f"{requirement} --hash=sha256:{hashlib.sha256(wheel.read_bytes()).hexdigest()}"


def write(path: Path, versions: dict[str, str]) -> None:
    pins = [pin(name, version) for name, version in sorted(versions.items())]
    path.write_text("\n".join(["# Written by scripts/pin_pyodide.py.", *pins, ""]), "utf-8")


if __name__ == "__main__":
    on_a_page = needed(without=NOT_ON_A_PAGE)
    write(PINS, on_a_page)
    write(NOTEBOOK_PINS, {name: version for name, version in needed().items() if name not in on_a_page})

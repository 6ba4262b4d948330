"""Builds JupyterLite with the notebooks, the wheel and all that it needs: `build_lite.py OUT`.

The site asks nothing of any other host. In it, `%pip install golf-widget` comes before the first import.
"""

import hashlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import click
from packaging.utils import parse_wheel_filename

from golf_widget.hosts.site.downloads import NOTEBOOK_PINS, PINS, cache_folder, fetch_runtime, fetch_wheels

ROOT = Path(__file__).resolve().parents[1]
LITE_PINS = Path(__file__).with_name("lite-wheels.txt")
NOTEBOOKS = ("play.ipynb", "course.ipynb")
"""The other notebooks draw plots or need a terminal."""
INSTALL = "%pip install -q golf-widget\n"


def lock_entry(wheel: Path) -> dict[str, object]:
    name, version, *_ = parse_wheel_filename(wheel.name)
    return {
        "name": name,
        "version": str(version),
        "file_name": wheel.name,
        "sha256": hashlib.sha256(wheel.read_bytes()).hexdigest(),
        "install_dir": "site",
        "package_type": "package",
        "imports": [name],
        "depends": [],
    }


def write_runtime(folder: Path, wheels: list[Path]) -> None:
    """Write Pyodide, with a lock file that lists these wheels and no others."""
    shutil.copytree(fetch_runtime(cache_folder()), folder)
    path = folder / "pyodide-lock.json"
    entries = [lock_entry(Path(shutil.copy(wheel, folder))) for wheel in wheels]
    lock = json.loads(path.read_bytes()) | {"packages": {entry["name"]: entry for entry in entries}}
    path.write_text(json.dumps(lock))


def write_notebooks(folder: Path) -> None:
    shutil.copytree(ROOT / "notebooks" / "course", folder / "course")
    for name in NOTEBOOKS:
        notebook = json.loads((ROOT / "notebooks" / name).read_bytes())
        first = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")
        first["source"] = INSTALL + "".join(first["source"])
        notebook["metadata"]["kernelspec"] = {"name": "python", "display_name": "Python (Pyodide)"}
        (folder / name).write_text(json.dumps(notebook))


@click.command()
@click.argument("out", type=click.Path(file_okay=False, resolve_path=True))
def main(out: str) -> None:
    wheels = [wheel for pins in (PINS, NOTEBOOK_PINS) for wheel in fetch_wheels(cache_folder(), pins)]
    pure = [wheel for wheel in wheels if wheel.name.endswith("-none-any.whl")]
    with tempfile.TemporaryDirectory() as scratch:
        lite = Path(scratch)
        # JupyterLite finds these three folders by their names.
        write_runtime(lite / "static" / "pyodide", [*set(wheels) - set(pure), *fetch_wheels(cache_folder(), LITE_PINS)])
        write_notebooks(lite / "files")
        subprocess.run([sys.executable, "-m", "uv", "build", "-q", "--wheel", "-o", lite / "pypi", ROOT], check=True)
        for wheel in pure:
            shutil.copy(wheel, lite / "pypi")
        settings = {"@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}}
        (lite / "jupyter-lite.json").write_text(json.dumps({"jupyter-config-data": {"litePluginSettings": settings}}))
        build = [
            sys.executable,
            "-m",
            "jupyterlite_core",
            "build",
            "--no-sourcemaps",
            "--apps=lab",
            "--output-dir",
            out,
        ]
        subprocess.run(build, cwd=lite, check=True)


if __name__ == "__main__":
    main()

"""Copies the notebooks to a working folder and opens JupyterLab there, or the table alone."""

from __future__ import annotations

import hashlib
import json
import os
import sys
import sysconfig
import tempfile
import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from ..game import GolfError
from ..game.files import write_file
from ..support.runtime import shipped_notebooks

PLAY = "play.ipynb"
APP = "app.ipynb"
COPIES = ".golf-widget-copies.json"
"""This file lists each copy's digest, which tells an edited notebook from an outdated one."""
VERSION = 1
_SIDE_BARS_SHUT = {
    "data": {"layout-restorer:data": {"left": {"collapsed": True}, "right": {"collapsed": True}}},
    "metadata": {"id": "default"},
}
"""With no workspace, JupyterLab opens its file browser, which leaves a phone no room for the table."""
_ANNOUNCEMENTS = "@jupyterlab/apputils-extension:announcements"


def copy_notebooks(folder: Path | None = None) -> Path:
    """Add the missing files, refresh the unedited ones, and return the folder."""
    home = os.environ.get("GOLF_WIDGET_HOME")
    folder = (folder or (Path(home, "notebooks") if home else Path("~/golf-widget"))).expanduser().absolute()
    shipped, before = shipped_notebooks(), _read_copies(folder)
    copies = dict(before)
    try:
        for source in sorted(shipped.rglob("*")):
            name = source.relative_to(shipped)
            if source.is_dir() or any(part.startswith((".", "__")) for part in name.parts):
                continue
            target, content = folder / name, source.read_bytes()
            found = _digest(target.read_bytes()) if target.exists() else None
            if found is None or found == copies.get(name.as_posix()) != _digest(content):
                target.parent.mkdir(parents=True, exist_ok=True)
                write_file(target, content)
                copies[name.as_posix()] = _digest(content)
    except OSError as error:
        raise GolfError(f"cannot copy the notebooks to {folder}: {error.strerror}; choose another --folder") from error
    if copies != before:
        write_file(folder / COPIES, json.dumps({"version": VERSION, "sha256": copies}, indent=1) + "\n")
    return folder


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def _read_copies(folder: Path) -> dict[str, str]:
    """Where the list cannot be read, every file counts as edited."""
    try:
        stored = json.loads((folder / COPIES).read_bytes())
        return dict(stored["sha256"]) if stored["version"] == VERSION else {}
    except (OSError, ValueError, LookupError, TypeError):
        return {}


def open_lab(folder: Path, arguments: Sequence[str]) -> None:
    """Run JupyterLab until it is stopped. It listens on loopback with a token, and prints its address."""
    from jupyterlab.labapp import LabApp
    from jupyterlab_server.workspaces_handler import WorkspacesManager

    click.echo(f"Your notebooks are in {folder}. Open the address below, and press Ctrl+C twice to stop.")
    os.environ["PATH"] = path_with_command()
    # Left to itself, Jupyter may start a login shell, whose profile would set PATH afresh.
    terminal = {"shell_command": [os.environ.get("SHELL") or "sh"]} if os.name == "posix" else {}
    # A terminal starts where the server runs, and the notebooks' commands name the files beside them.
    folder = folder.absolute()
    os.chdir(folder)
    ours = {"tornado_settings": {"page_config_hook": _ask_nothing}, "terminado_settings": terminal}
    LabApp.serverapp_config = {**LabApp.serverapp_config, **ours}
    with tempfile.TemporaryDirectory(prefix="golf-widget-") as workspaces:
        WorkspacesManager(workspaces).save("default", json.dumps(_SIDE_BARS_SHUT))
        LabApp.launch_instance(
            lab_arguments(folder, _merge(arguments, {f"--LabApp.workspaces_dir={workspaces}": {"workspaces_dir"}}))
        )


def path_with_command() -> str:
    """Make a PATH on which terminals and `!` lines find `golf-widget`, even if its environment is not active."""
    return os.pathsep.join(filter(None, [sysconfig.get_path("scripts"), os.environ.get("PATH")]))


def _ask_nothing(_handler: object, page: dict[str, Any]) -> dict[str, Any]:
    """With its news turned off, JupyterLab would still ask a new user whether they want some."""
    if page.get("news", {}).get("disabled"):
        return page | {"disabledExtensions": [*page.get("disabledExtensions", []), _ANNOUNCEMENTS]}
    return page


def lab_arguments(folder: Path, arguments: Sequence[str]) -> list[str]:
    ours = {
        f"--ServerApp.root_dir={folder}": {"root_dir", "notebook_dir"},
        f"--LabApp.default_url=/lab/tree/{PLAY}": {"default_url"},
        "--ip=127.0.0.1": {"ip"},
        # Left on, these three would have JupyterLab call out to the internet.
        "--LabApp.extension_manager=readonly": {"extension_manager"},
        "--LabApp.news_url=None": {"news_url"},
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate": {"check_for_updates_class"},
    }
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        ours["--allow-root"] = {"allow_root"}
    return _merge(arguments, ours)


def open_app(folder: Path, arguments: Sequence[str]) -> None:
    """Run Voilà on the table alone until it is stopped, on loopback with a token as JupyterLab is."""
    try:
        from .app import App
    except ImportError as error:
        raise GolfError(
            f'--app needs Voilà ({error}): install it with pip install voila, or in a clone pip install ".[app]"'
        ) from error

    click.echo("Open the address below, and press Ctrl+C to stop.")
    App.launch_instance([str(folder / APP), *app_arguments(arguments)])


def app_arguments(arguments: Sequence[str]) -> list[str]:
    ours = {
        "--Voila.ip=127.0.0.1": {"ip"},
        "--Voila.auto_token=True": {"token", "auto_token"},
        # Voilà would serve the folder's pictures and scripts, and the table needs none.
        "--VoilaConfiguration.file_denylist=.*": {"file_denylist", "file_allowlist"},
    }
    return _merge(arguments, ours)


def _merge(arguments: Sequence[str], ours: dict[str, set[str]]) -> list[str]:
    """Add our arguments for whatever the user's leave unsaid, as Jupyter refuses an option given twice."""
    if not _has_browser():
        ours = ours | {"--no-browser": {"no_browser", "open_browser", "browser"}}
    options = [argument.partition("=")[0].lstrip("-") for argument in arguments if argument.startswith("-")]
    given = {option.rpartition(".")[2].replace("-", "_") for option in options}
    return [*arguments, *(argument for argument, spellings in ours.items() if not spellings & given)]


def _has_browser() -> bool:
    """With no display, a text browser would take over the terminal, and a graphical one would fail."""
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        return False
    try:
        webbrowser.get()
    except webbrowser.Error:
        return False
    return True

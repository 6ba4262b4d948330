"""A throwaway JupyterLab on loopback, and a Chromium that can reach nothing else. Needs Playwright."""

from __future__ import annotations

import json
import os
import secrets
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

PATIENCE = 90
"""We wait this many seconds, as a loaded machine is slow to start a server or a kernel."""

SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/docmanager-extension/plugin": {"autosave": False},
}


class Lab:
    """Inside a `with` block, `python` runs a JupyterLab that keeps its notebooks and all its files under `folder`."""

    def __init__(self, folder: str | Path, python: str | Path = sys.executable) -> None:
        self.folder = Path(folder)
        self.notebooks = self.folder / "notebooks"
        self.python = str(python)
        self.token = secrets.token_hex(16)

    def __enter__(self) -> Lab:
        self.notebooks.mkdir(parents=True, exist_ok=True)
        for plugin, values in SETTINGS.items():
            path = self.folder / "settings" / f"{plugin}.jupyterlab-settings"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(json.dumps(values))
        folders = {
            "JUPYTER_CONFIG_DIR": "config",
            "JUPYTER_DATA_DIR": "data",
            "JUPYTER_RUNTIME_DIR": "runtime",
            "JUPYTERLAB_SETTINGS_DIR": "settings",
            "JUPYTERLAB_WORKSPACES_DIR": "workspaces",
            "IPYTHONDIR": "ipython",
            "GOLF_WIDGET_HOME": "home",
        }
        command = [
            *(self.python, "-m", "jupyterlab", "--no-browser", "--ip=127.0.0.1", "--port=0"),
            f"--IdentityProvider.token={self.token}",
            "--LabApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            *(["--allow-root"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        ]
        environment = os.environ | {name: str(self.folder / part) for name, part in folders.items()}
        with (self.folder / "lab.log").open("w") as log:
            self.process = subprocess.Popen(command, cwd=self.notebooks, env=environment, stdout=log, stderr=log)
        try:
            self.url = self._wait_for_address()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        try:
            self.process.wait(20)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()

    def _wait_for_address(self) -> str:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline and self.process.poll() is None:
            for info in (self.folder / "runtime").glob("jpserver-*.json"):
                if (text := info.read_text()).endswith("}"):
                    return f"http://127.0.0.1:{json.loads(text)['port']}"
            time.sleep(0.1)
        raise RuntimeError(f"JupyterLab did not start:\n{(self.folder / 'lab.log').read_text()}")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextmanager
def chromium() -> Iterator[Browser]:
    """Start the Chromium on PATH, or else Playwright's own. It resolves no host name."""
    with sync_playwright() as playwright:
        arguments = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
        browser = playwright.chromium.launch(executable_path=chromium_on_path(), args=arguments)
        try:
            yield browser
        finally:
            browser.close()

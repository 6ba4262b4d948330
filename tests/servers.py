"""Servers that a test starts as a user would, on loopback and with throwaway folders."""

import os
import re
import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from golf_widget.tools.bench.lab import PATIENCE

FOLDERS = "JUPYTER_CONFIG_DIR JUPYTER_DATA_DIR JUPYTER_RUNTIME_DIR IPYTHONDIR XDG_CONFIG_HOME XDG_STATE_HOME"
ADDRESS = re.compile(r"(http://(?:127\.0\.0\.1|localhost):(\d+)\S*token=[\w-]+)\s")


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.1)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", int(port))) == 0


def seed_deals(ipython_folder):
    """Have the kernels that use this IPYTHONDIR deal the same matches in every run."""
    startup = ipython_folder / "profile_default" / "startup"
    startup.mkdir(parents=True, exist_ok=True)
    shutil.copy(Path(__file__).parent / "browser" / "seeded_deals.py", startup)
    (ipython_folder / "next-seed").write_text("1000")


@contextmanager
def serving(folder, module, *arguments):
    """Run `python -m module` with no display, and give the address with a token that it prints."""
    environment = {name: value for name, value in os.environ.items() if not name.endswith(("DISPLAY", "BROWSER"))}
    environment |= {name: str(folder / name) for name in FOLDERS.split()}
    environment |= {"PYTHONUNBUFFERED": "1", "MARIMO_SERVER_SKIP_UPDATE_CHECK": "1"}
    seed_deals(folder / "IPYTHONDIR")
    command, log = [sys.executable, "-m", module, *arguments], folder / "server.log"
    with (
        log.open("w") as out,
        subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=out, stderr=out) as run,
    ):
        try:
            wait_until(lambda: run.poll() is not None or ADDRESS.search(log.read_text()))
            assert run.poll() is None, log.read_text()
            address, port = ADDRESS.search(log.read_text()).groups()
            wait_until(lambda: listens(port))  # The address is printed a moment early.
            yield address
        finally:
            run.terminate()


@contextmanager
def serving_files(folder):
    """Serve a folder, and give its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()

"""A plain web host on loopback, which counts what it sends."""

from __future__ import annotations

import threading
from functools import partial
from http.server import ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ..site.serving import QuietHandler


class Host(ThreadingHTTPServer):
    """A context manager. It compresses nothing, and sets no header but those of Python's own file server."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_CountingHandler, directory=str(folder)))
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.sizes: list[int] = []

    @property
    def sent(self) -> int:
        return sum(self.sizes)

    def __enter__(self) -> Host:
        threading.Thread(target=self.serve_forever, args=(0.01,)).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _CountingHandler(QuietHandler):
    server: Host

    def copyfile(self, source: Any, outputfile: Any) -> None:
        content = source.read()
        self.server.sizes.append(len(content))
        outputfile.write(content)

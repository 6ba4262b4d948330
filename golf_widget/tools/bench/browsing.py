"""A page in Chromium, and a plain web host on loopback that counts what it sends."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from http.server import ThreadingHTTPServer
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ...hosts.site.build import QuietHandler
from .figures import NotMeasuredError

if TYPE_CHECKING:
    from playwright.sync_api import Page


@contextmanager
def new_page(width: int, height: int) -> Iterator[Page]:
    if not find_spec("playwright"):
        raise NotMeasuredError("it needs Playwright: run `pip install playwright`, then `playwright install chromium`")
    from playwright.sync_api import Error

    from .lab import chromium

    with ExitStack() as stack:
        try:
            page = stack.enter_context(chromium()).new_page(viewport={"width": width, "height": height})
        except Error as error:
            raise NotMeasuredError("Chromium did not start: run `playwright install --with-deps chromium`") from error
        yield page


class Host(ThreadingHTTPServer):
    """This host serves inside a `with` block. It compresses nothing, and sets only the usual headers."""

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

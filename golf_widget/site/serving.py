"""A plain file server, for trying a site out."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..game import GolfError


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, format: str, *args: object) -> None:
        pass


def file_server(folder: Path, host: str, port: int) -> ThreadingHTTPServer:
    try:
        return ThreadingHTTPServer((host, port), partial(QuietHandler, directory=str(folder)))
    except OSError as error:
        raise GolfError(f"cannot serve at {host}:{port}: {error.strerror}; choose another --port or --host") from error

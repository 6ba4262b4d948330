"""The web server, on a thread of its own. It serves a few files and one websocket, and never touches the game."""

import asyncio
import socket
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import suppress
from typing import Annotated, Any, NamedTuple, Protocol

import msgspec
from tornado import httpserver, iostream, web, websocket

from ...screens.drawing.views import SettingValue
from . import limits
from .limits import Refusal
from .line import Socket

_POLICY = (
    "default-src 'self' data: blob:; style-src 'self' 'unsafe-inline'; connect-src 'self' ws:; frame-ancestors 'none'"
)


class File(NamedTuple):
    kind: str
    text: str


class Hello(msgspec.Struct, tag="hello"):
    """This is a guest's first message. The token comes this way, and not in an address, so no log can hold it."""

    token: Annotated[str, msgspec.Meta(max_length=100)]
    key: Annotated[str, msgspec.Meta(min_length=16, max_length=64)]
    """The browser makes this key, by which a student is known again."""
    settings: Annotated[dict[str, SettingValue], msgspec.Meta(max_length=20)] = {}


class Post(msgspec.Struct, tag="post"):
    """A post carries actions. With none, it asks for the view."""

    outbox: Annotated[list[Any], msgspec.Meta(max_length=limits.MOST_LETTERS)]


class Ping(msgspec.Struct, tag="ping"):
    """A phone pings to learn whether its line is alive."""


class Handler(Protocol):
    """The server hands each event to this, which deals with them in turn on another thread."""

    def admit(self, socket: Socket, hello: Hello) -> Future[None]: ...
    def receive(self, socket: Socket, outbox: list[Any]) -> Future[None]: ...
    def part(self, socket: Socket) -> Future[None]: ...


class _Files(web.RequestHandler):
    def initialize(self, files: Mapping[str, File]) -> None:
        self._files = files

    def get(self, name: str) -> None:
        if name not in self._files:
            raise web.HTTPError(404)
        self.set_header("Content-Type", f"{self._files[name].kind}; charset=utf-8")
        self.set_header("Content-Security-Policy", _POLICY)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "no-cache")
        self.write(self._files[name].text)

    def log_exception(self, *_: object) -> None:
        """A stranger's request is not to print in the notebook."""


class _Guest(websocket.WebSocketHandler):
    """Tornado refuses a page from any other origin, and a message that is too long."""

    def initialize(self, server: "Server") -> None:
        self._server, self._allowance = server, limits.Allowance()
        self._is_refused = self._is_writing = False
        self._next: bytes | None = None

    def open(self, *args: str, **kwargs: str) -> None:
        self.set_nodelay(True)
        self._server.guests.add(self)
        self._server.unnamed.add(self)
        self._server.loop.call_later(limits.HELLO_SECONDS, self._refuse_if_silent)
        if len(self._server.unnamed) > limits.MOST_UNNAMED:
            self._refuse(limits.FULL)

    async def on_message(self, message: str | bytes) -> None:
        if self._is_refused:
            return
        if not self._allowance.spend():
            return self._refuse(limits.TOO_FAST)
        try:
            said = msgspec.json.decode(message, type=Hello if self in self._server.unnamed else Post | Ping)
        except (msgspec.DecodeError, RecursionError):
            return self._refuse(limits.UNREADABLE)
        if isinstance(said, Ping):
            self._write(b"null", droppable=True)
        elif isinstance(said, Hello):
            self._server.unnamed.discard(self)
            await asyncio.wrap_future(self._server.handler.admit(self, said))
        else:
            await asyncio.wrap_future(self._server.handler.receive(self, said.outbox))

    def on_close(self) -> None:
        if self in self._server.guests:
            self._server.guests.discard(self)
            self._server.unnamed.discard(self)
            self._server.handler.part(self)

    def log_exception(self, *_: object) -> None:
        """A stranger's message is not to print in the notebook."""

    def deliver(self, frame: bytes) -> None:
        self._server.call(lambda: self._write(frame))

    def refuse(self, refusal: Refusal) -> None:
        self._server.call(lambda: self._refuse(refusal))

    def _refuse_if_silent(self) -> None:
        if self in self._server.unnamed:
            self._refuse(limits.SILENT)

    def _refuse(self, refusal: Refusal) -> None:
        self._is_refused = True
        self.close(*refusal)
        self.on_close()

    def _write(self, frame: bytes, *, droppable: bool = False) -> None:
        """A guest who cannot keep up gets the latest view, and no queue grows for them."""
        if self._is_writing:
            self._next = self._next if droppable else frame
            return
        with suppress(websocket.WebSocketClosedError):
            self.write_message(frame).add_done_callback(self._written)
            self._is_writing = True

    def _written(self, write: "asyncio.Future[None]") -> None:
        self._is_writing, frame, self._next = False, self._next, None
        if not write.cancelled() and not write.exception() and frame:
            self._write(frame)


class _Http(httpserver.HTTPServer):
    def handle_stream(self, stream: iostream.IOStream, address: tuple[Any, ...]) -> None:
        """Past the limit a connection is dropped, so that the kernel keeps files to open."""
        if len(self._connections) >= 3 * limits.MOST_UNNAMED:
            stream.close()
        else:
            super().handle_stream(stream, address)


class Server:
    def __init__(self, sockets: list[socket.socket], files: Mapping[str, File], handler: Handler) -> None:
        self.handler, self.loop = handler, asyncio.SelectorEventLoop()
        self.guests: set[_Guest] = set()
        self.unnamed: set[_Guest] = set()
        self._stopping, self._port_closed = asyncio.Event(), threading.Event()
        routes: list[Any] = [("/socket", _Guest, {"server": self}), ("/(.*)", _Files, {"files": files})]
        self._app = web.Application(
            routes,
            log_function=lambda _: None,
            websocket_max_message_size=limits.MOST_BYTES,
            websocket_ping_interval=10,
        )
        threading.Thread(target=self._run, args=[sockets], name="golf-room", daemon=True).start()

    def call(self, work: Callable[[], None]) -> None:
        with suppress(RuntimeError):  # The server has stopped.
            self.loop.call_soon_threadsafe(work)

    def stop(self) -> None:
        """The port is closed when this returns."""
        self.call(self._stopping.set)
        self._port_closed.wait(5)

    def _run(self, sockets: list[socket.socket]) -> None:
        with asyncio.Runner(loop_factory=lambda: self.loop) as runner:
            runner.run(self._serve(sockets))

    async def _serve(self, sockets: list[socket.socket]) -> None:
        http = _Http(self._app, max_body_size=0, max_header_size=16_384, idle_connection_timeout=10, body_timeout=5)
        http.add_sockets(sockets)
        await self._stopping.wait()
        http.stop()
        self._port_closed.set()
        open_ones = [guest.ws_connection for guest in self.guests]
        for guest in list(self.guests):
            guest._refuse(limits.CLOSED)
        await http.close_all_connections()
        await asyncio.sleep(0.5)  # The guests need a moment to hear why.
        for connection in open_ones:
            if connection and connection.stream:
                connection.stream.close()

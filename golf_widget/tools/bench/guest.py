"""A guest of a room with no browser, for the benchmark and the tests."""

import json
import secrets
from collections.abc import Callable
from typing import Any

import websocket

from ...game import GolfError

_PATIENCE = 30


class RefusedError(GolfError):
    def __init__(self, code: int, reason: str) -> None:
        super().__init__(reason)
        self.code = code


class Guest:
    def __init__(self, link: str, key: str | None = None, **options: Any) -> None:
        address, _, token = link.partition("/#")
        self.key, self.sent = key or secrets.token_hex(12), 0
        self.frames: list[Any] = []
        self.socket = websocket.create_connection(
            f"ws{address.removeprefix('http')}/socket",
            _PATIENCE,
            http_no_proxy=["*"],
            skip_utf8_validation=True,
            **options,
        )
        self.say(type="hello", token=token, key=self.key)

    @property
    def view(self) -> Any:
        return self.frames[-1]["content"]

    def say(self, **message: object) -> None:
        self.socket.send(json.dumps(message))

    def send(self, **action: object) -> None:
        self.sent += 1
        self.say(type="post", outbox=[{"client": self.key, "number": self.sent, "action": action}])

    def until(self, reached: Callable[[Any], object] = bool) -> Any:
        """Read until a view is as wanted, and return it."""
        while not (self.frames and reached(self.view)):
            self.read()
        return self.view

    def act(self, **action: object) -> str | None:
        """Send an action, wait for its answer, and return any error."""
        self.send(**action)
        return self.answer()

    def answer(self) -> str | None:
        self.until(lambda _: self.frames[-1]["receipt"]["acks"].get(self.key) == self.sent)
        error: str | None = self.frames[-1]["receipt"]["error"]
        return error

    def read(self) -> None:
        opcode, data = self.socket.recv_data()
        if opcode == websocket.ABNF.OPCODE_CLOSE:
            self.socket.shutdown()
            raise RefusedError(int.from_bytes(data[:2]), data[2:].decode())
        if frame := json.loads(data):
            self.frames.append(frame)

    def close(self) -> None:
        self.socket.shutdown()

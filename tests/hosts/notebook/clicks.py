"""A stand-in for the browser, which talks to a widget through its traits."""

import secrets

from golf_widget.screens.scheduler import WORKER


class Browser:
    def __init__(self, widget, client="tab"):
        self.widget = widget
        self.client = client
        self.sent = 0

    @property
    def match(self):
        return self.widget.view["content"]["match"]

    @property
    def error(self):
        return self.widget.view["receipt"]["error"]

    @property
    def decision(self):
        return self.match["steps"][-1]["id"] if self.match else 0

    def letter(self, action):
        self.sent += 1
        return {"client": self.client, "number": self.sent, "action": action}

    def post(self, outbox):
        self.widget.set_state({"actions": outbox})

    def send(self, kind, **fields):
        self.post([self.letter({"type": kind, "decision": self.decision} | fields)])


def next_move(position):
    """A plain way through a hole: draw, and cover the first card that is face down."""
    if not position.is_opening and position.held is None:
        return "stock"
    return f"{'flip' if position.is_opening else 'swap'} {position.layouts[position.turn].index(None) + 1}"


def finish_work():
    """Wait until the scheduler has nothing more to do."""
    while not WORKER.submit(WORKER._work_queue.empty).result():
        pass


def send(widget, **action):
    """One action from a browser of its own. Returns the error, if any."""
    client = secrets.token_hex(8)
    widget.set_state({"actions": [{"client": client, "number": 1, "action": action}]})
    return widget.view["receipt"]["error"]

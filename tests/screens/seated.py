"""A screen with no host, whose long work waits until a test runs it."""

import msgspec

from golf_widget import Position
from golf_widget.bots.seating import seat_players, seat_position
from golf_widget.screens.actions import HOST
from golf_widget.screens.channel import Channel
from golf_widget.screens.golf import GolfScreen, TableAction
from tests.hosts.notebook.clicks import next_move


class Seated:
    def __init__(self, players, holes=2, seed=3, store=False, **settings):
        self.waiting = []
        self.screen = GolfScreen(players, holes, seed, store=store, settings=settings, soon=self.waiting.append)

    @classmethod
    def dealt(cls, humans=("Ann",), bots=("standard",), holes=2, **keywords):
        seated = cls(seat_players(humans, bots), holes, **keywords)
        seats = [{"name": player.name, "level": player.level} for player in seated.screen.table.players]
        seated.act("start", seats=seats, holes=holes)
        return seated

    @classmethod
    def at(cls, text, humans=None, bots=None, **keywords):
        position = Position.from_text(text)
        seated = cls(seat_position(position, humans, bots), **keywords)
        seated.screen.open_position(position, seed=1)
        return seated

    @property
    def match(self):
        return self.screen.table.live.match

    def view(self, viewer=HOST):
        return self.screen.view(viewer)

    def follow(self, viewer):
        """A list that gains each view sent to the viewer."""
        sent = []
        sent.append(Channel(self.screen, viewer, sent.append).next_view())
        return sent

    def act(self, kind, viewer=HOST, /, **fields):
        if kind in ("play", "command", "start", "shared", "consult", "edit", "wonder", "startreal", "correct"):
            fields["decision"] = self.screen.table.decision
        return self.screen.act(viewer, msgspec.convert({"type": kind} | fields, TableAction))

    def play(self, *moves, viewer=HOST):
        for move in moves:
            self.act("play", viewer, move=move)

    def press(self, *names):
        for name in names:
            self.act("inspect", name=name)

    def finish_hole(self):
        finished = len(self.match.results)
        while len(self.match.results) == finished:
            self.play(next_move(self.match.position))

    def work(self, slices=10_000):
        while self.waiting and slices:
            self.waiting.pop(0)()
            slices -= 1

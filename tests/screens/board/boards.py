"""An analysis board with no host, driven by the actions that a browser sends."""

import msgspec

from golf_widget.screens.actions import HOST
from golf_widget.screens.board.screen import AnalysisScreen
from golf_widget.screens.board.views import BoardAction
from golf_widget.screens.board.work import Work

START = "Ann: 9c Ks 4d / ?? ?? 7s\nBen: 6d Qs Ah / 6c ?? ??\npile: 5h"
_AT_A_NODE = ("trymove", "pickcard", "nodecommand", "setcomment", "setglyph", "setmark", "setarrow", "setquestion")


class Board:
    def __init__(self, source=START, store=False):
        self.waiting = []
        self.screen = AnalysisScreen(Work.of(source), store, soon=self.waiting.append)

    @property
    def work(self):
        return self.screen.board.work

    @property
    def node(self):
        return self.work.cursor.node

    @property
    def view(self):
        return self.screen.view(HOST).analysis

    def act(self, kind, /, **fields):
        if kind in _AT_A_NODE:
            fields.setdefault("node", self.work.cursor.number(self.node))
        return self.screen.act(HOST, msgspec.convert({"type": kind} | fields, BoardAction))

    def play(self, *moves):
        """Each move is clicked, and any ranks after a colon are picked from the fan."""
        for move, _, ranks in (each.partition(":") for each in moves):
            self.act("trymove", move=move)
            for rank in ranks.split():
                self.act("pickcard", rank=rank)

    def walk(self, *ways):
        for way in ways:
            self.act("walk", way=way)

    def press(self, name):
        return self.act("nodecommand", name=name)

    def command(self, name):
        return self.act("boardcommand", name=name)

    def arrange(self, what, value="", seat=0):
        self.act("arrange", what=what, value=value, seat=seat)

    def save(self, path, title="", overwrite=False):
        return self.act("saveboard", title=title, name=str(path), overwrite=overwrite)

    def finish_work(self):
        while self.waiting:
            self.waiting.pop(0)()


def outline(hands):
    """Everything about some hands that a person could have made."""

    def asked(question):
        return question and (type(question), question.prompt, question.hints, [each[:3] for each in question.answers])

    return [
        (str(node), node.position, len(node.children), node.comment, node.marks, node.arrows, asked(node.question))
        for root in hands
        for node in root.walk()
    ]

"""The tutor, which holds a costly click back."""

from ...analysis import GRADES, Grade, Verdict
from ...game import Move
from ..analyses import Analyses
from ..drawing.board import move_mark
from ..drawing.ranking import move_name
from ..drawing.views import Line, SettingValue
from ..table.table import Table
from ..viewer import Viewer
from .views import WarningView

_SPEAKS_AT: dict[SettingValue, Grade] = {True: "doubtful", "mistake": "mistake", "blunder": "blunder"}


class Tutor:
    def __init__(self, table: Table, analyses: Analyses) -> None:
        self._table, self._analyses = table, analyses
        self._held_back: Move | None = None
        table.watchers.append(self.withdraw)

    def objects(self, viewer: Viewer, move: str, setting: SettingValue) -> bool:
        """Hold a move back if it is as bad as the `tutor` setting asks, and say whether it was."""
        least = _SPEAKS_AT.get(setting)
        if least is None or not self._table.is_to_play(viewer):
            return False
        verdict = self._verdict(move)
        if verdict.right or GRADES.index(verdict.grade) < GRADES.index(least):
            return False
        self._held_back = verdict.move
        self._table.note_help(viewer, [self._table.live.position])
        return True

    def let_pass(self, viewer: Viewer) -> None:
        if self._held_back:
            self._table.play(viewer, self._held_back)

    def withdraw(self) -> None:
        self._held_back = None

    def view(self, viewer: Viewer) -> WarningView | None:
        if self._held_back is None or not self._table.is_to_play(viewer):
            return None
        position, verdict = self._table.live.position, self._verdict(self._held_back)
        mark = move_mark(verdict.move, position.turn, verdict.label.capitalize(), verdict.grade)
        return WarningView(Line(f"{move_name(position, verdict.move).text}? {_judgement(verdict)}"), mark)

    def _verdict(self, move: Move | str) -> Verdict:
        return self._analyses.of(self._table.live.position).verdict(move)


def _judgement(verdict: Verdict) -> str:
    if verdict.right:
        return "Looking deeper finds nothing wrong with that."
    graded = "doubtful" if verdict.grade == "doubtful" else f"a {verdict.grade}"
    about = "" if verdict.exact else "about "
    opening = "The match is settled, but that" if verdict.settled else "That"
    return f"{opening} is {graded}: it costs {about}{verdict.amount}."

"""Help with the decision that a person faces: a hint in steps, and the tutor, which holds a costly click back."""

from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from ..analysis import GRADES, Analysis, Grade, Place, Verdict, hint
from ..analysis.vocabulary import in_sentence, judgement, move_name
from ..game import GolfError, Move
from ..game.errors import whole_number
from .actions import DecisionAction, Viewer
from .analyses import Analyses
from .drawing.board import move_mark
from .drawing.coaching import lit
from .drawing.ranking import RankingView, card_line, ranking_view
from .drawing.views import Line, Mark, SettingValue
from .drawing.wording import move_line
from .table.table import Table

_THINK, _MOVE, _WHY, _SCORES = range(1, 5)
"""A hint has these steps. At step 0 it is hidden."""
_STEPS = _SCORES
_SPEAKS_AT: dict[SettingValue, Grade] = {True: "doubtful", "mistake": "mistake", "blunder": "blunder"}
"""Under each value of the `tutor` setting, the tutor speaks for this grade and any worse."""


class HintView(Struct):
    """This step of the hint is on show. It speaks of the `lit` cards. Only the last step has a ranking."""

    step: int
    steps: int
    line: Line
    lit: list[str]
    marks: list[Mark]
    ranking: RankingView | None


class WarningView(Struct):
    """The tutor warns of a move that has not been played yet."""

    line: Line
    mark: Mark


class Consult(DecisionAction):
    """Take a step of the hint, or answer the tutor."""

    host_only = False

    name: Literal["more", "less", "think_again", "play_anyway"]


@dataclass(frozen=True, repr=False)
class HintStep:
    """A step of a hint holds no more than that step gives away."""

    step: int
    text: str
    move: Move | None
    """The move is given from step 2."""
    analysis: Analysis | None
    """The analysis is given at step 4."""

    def __repr__(self) -> str:
        if not self.step:
            return "The hint is hidden."
        return f"Hint {self.step} of {_STEPS}: {self.text}" + (f"\n{self.analysis!r}" if self.analysis else "")


class Hints:
    """Hints are about the decision in play, and only the viewer whose move it is gets them."""

    def __init__(self, table: Table, analyses: Analyses) -> None:
        self._table, self._analyses = table, analyses
        self.step = 0
        table.watchers.append(self._hide)

    def show(self, viewer: Viewer, step: int | None = None) -> HintStep:
        """Go to a step, by default the next."""
        if not self._table.is_to_play(viewer):
            over = self._table.dealer and self._table.dealer.position.is_over
            raise GolfError(f"{'the hole is over' if over else 'no move is yours to make'}, so there is no hint")
        self.step = min(self.step + 1, _STEPS) if step is None else whole_number("step", step, 0, _STEPS)
        if self.step:
            self._table.note_help(viewer, [self._table.live.position])
        return self._current_step()

    def view(self, viewer: Viewer) -> HintView | None:
        if not self.step or not self._table.is_to_play(viewer):
            return None
        given = self._current_step()
        ranking = ranking_view(given.analysis) if given.analysis else None
        marks = [move_mark(given.move, self._table.live.position.turn, "Hint")] if given.move else []
        analysis = self._analyses.of(self._table.live.position)
        spoken_of: tuple[Place, ...] = ()
        if self.step == _THINK:
            spoken_of = hint(analysis).places
        elif self.step == _WHY:
            spoken_of = analysis.reason().places
        line = card_line(given.text)
        return HintView(self.step, _STEPS, line, lit(spoken_of), ranking.marks if ranking else marks, ranking)

    def _current_step(self) -> HintStep:
        analysis = self._analyses.of(self._table.live.position)
        whole = hint(analysis)
        expert = "Having looked deeper, Expert" if analysis.playouts else "Expert"
        move = in_sentence(move_name(analysis.position, whole.move))
        texts = ("", whole.think, f"{expert} would {move}.", whole.why, "Every move, best first.")
        return HintStep(
            step=self.step,
            text=texts[self.step],
            move=whole.move if self.step >= _MOVE else None,
            analysis=analysis if self.step == _SCORES else None,
        )

    def _hide(self) -> None:
        self.step = 0


class Tutor:
    """The tutor holds a costly click back until the player thinks again or insists on it."""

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
        """Play the move that was held back."""
        if self._held_back:
            self._table.play(viewer, self._held_back)

    def withdraw(self) -> None:
        """Forget the move that was held back."""
        self._held_back = None

    def view(self, viewer: Viewer) -> WarningView | None:
        if self._held_back is None or not self._table.is_to_play(viewer):
            return None
        position, verdict = self._table.live.position, self._verdict(self._held_back)
        mark = move_mark(verdict.move, position.turn, verdict.label.capitalize(), verdict.grade)
        return WarningView(Line(f"{move_line(position, verdict.move).text}? {_judgement(verdict)}"), mark)

    def _verdict(self, move: Move | str) -> Verdict:
        return self._analyses.of(self._table.live.position).verdict(move)


def _judgement(verdict: Verdict) -> str:
    if verdict.right:
        return "Looking deeper finds nothing wrong with that."
    return f"{'The match is settled, but that' if verdict.settled else 'That'} {judgement(verdict)}."

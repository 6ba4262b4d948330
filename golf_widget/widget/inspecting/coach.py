"""Help with the decision that a person faces: a hint in steps, and the tutor's warning."""

from dataclasses import dataclass
from functools import cached_property

from ...analysis import GRADES, Analysis, Grade, Hint, analyze, hint
from ...game import Move, Position
from ..board import move_mark
from ..ranking import card_line, move_name, ranking_view
from ..views import Line, Mark
from ..wording import move_words
from .views import HintView, WarningView

HINT_STEPS = 4


@dataclass(frozen=True, repr=False)
class HintStep:
    """One step of a hint. It holds no more than that step gives away."""

    step: int
    text: str
    move: Move | None
    """From step 2."""
    analysis: Analysis | None
    """At step 4."""

    def __repr__(self) -> str:
        if not self.step:
            return "The hint is hidden."
        return f"Hint {self.step} of {HINT_STEPS}: {self.text}" + (f"\n{self.analysis!r}" if self.analysis else "")


class Coach:
    """Serves one decision. It is given the position alone, so it can tell nothing of a hidden card."""

    def __init__(self, position: Position) -> None:
        self._position = position
        self.step = 0
        self.held_back: Move | None = None

    def objects(self, move: Move | str, least: Grade) -> bool:
        """Hold a move back if its grade is `least` or worse, and say whether it was."""
        row = self._analysis.row(move)
        costly = not row.tied and GRADES.index(row.grade) >= GRADES.index(least)
        self.held_back = row.move if costly else None
        return costly

    def hint_step(self) -> HintStep:
        move = self._hint.move
        texts = ("", self._hint.think, f"Expert would {move_words(move)}.", self._hint.why, "Every move, best first.")
        return HintStep(
            self.step,
            texts[self.step],
            move if self.step >= 2 else None,
            self._analysis if self.step == HINT_STEPS else None,
        )

    def hint_view(self) -> HintView | None:
        if not self.step:
            return None
        given = self.hint_step()
        ranking = ranking_view(given.analysis) if given.analysis else None
        marks = [self._mark(given.move, "Hint")] if given.move else []
        return HintView(self.step, HINT_STEPS, card_line(given.text), ranking.marks if ranking else marks, ranking)

    def warning_view(self) -> WarningView | None:
        if self.held_back is None:
            return None
        row, best = self._analysis.row(self.held_back), self._analysis.best
        about = "" if row.method == "exact" else "about "
        if self._analysis.objective == "match":
            cost = f"cuts your chance of the match from {about}{best.match_win:.0%} to {row.match_win:.0%}"
        else:
            cost = f"costs {about}{row.loss:.1f} points"
        graded = "doubtful" if row.grade == "doubtful" else f"a {row.grade}"
        line = Line(f"{move_name(self._position, row.move).text}? That is {graded}: it {cost}.")
        return WarningView(line, self._mark(row.move, row.grade.capitalize(), row.grade))

    @cached_property
    def _analysis(self) -> Analysis:
        return analyze(self._position)

    @cached_property
    def _hint(self) -> Hint:
        return hint(self._analysis)

    def _mark(self, move: Move, label: str, tone: str = "") -> Mark:
        return move_mark(move, self._position.turn, label, tone)

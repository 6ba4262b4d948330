"""A hint in steps."""

from dataclasses import dataclass

from ...analysis import Analysis, hint
from ...game import GolfError, Move
from ...game.errors import whole_number
from ..analyses import Analyses
from ..drawing.board import move_mark
from ..drawing.coaching import lit
from ..drawing.ranking import card_line, ranking_view
from ..drawing.wording import move_words
from ..table.table import Table
from ..viewer import Viewer
from .views import HintView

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


class Hints:
    """For the decision in play, and for the viewer whose move it is."""

    def __init__(self, table: Table, analyses: Analyses) -> None:
        self._table, self._analyses = table, analyses
        self.step = 0
        table.watchers.append(self._hide)

    def show(self, viewer: Viewer, step: int | None = None) -> HintStep:
        """Go to a step, by default the next."""
        if not self._table.is_to_play(viewer):
            over = self._table.dealer and self._table.dealer.position.is_over
            raise GolfError(f"{'the hole is over' if over else 'no move is yours to make'}, so there is no hint")
        self.step = min(self.step + 1, HINT_STEPS) if step is None else whole_number("step", step, 0, HINT_STEPS)
        if self.step:
            self._table.note_help(viewer, [self._table.live.position])
        return self._given()

    def view(self, viewer: Viewer) -> HintView | None:
        if not self.step or not self._table.is_to_play(viewer):
            return None
        given = self._given()
        ranking = ranking_view(given.analysis) if given.analysis else None
        marks = [move_mark(given.move, self._table.live.position.turn, "Hint")] if given.move else []
        analysis = self._analyses.of(self._table.live.position)
        spoken_of = hint(analysis).places if self.step == 1 else analysis.reason().places if self.step == 3 else ()
        line = card_line(given.text)
        return HintView(self.step, HINT_STEPS, line, lit(spoken_of), ranking.marks if ranking else marks, ranking)

    def _given(self) -> HintStep:
        analysis = self._analyses.of(self._table.live.position)
        whole = hint(analysis)
        expert = "Having looked deeper, Expert" if analysis.playouts else "Expert"
        texts = ("", whole.think, f"{expert} would {move_words(whole.move)}.", whole.why, "Every move, best first.")
        return HintStep(
            step=self.step,
            text=texts[self.step],
            move=whole.move if self.step >= 2 else None,
            analysis=analysis if self.step == HINT_STEPS else None,
        )

    def _hide(self) -> None:
        self.step = 0

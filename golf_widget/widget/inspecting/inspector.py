"""The inspector's place: on the live position, on a past decision, or on a draft that is being edited."""

from ...analysis import Analysis
from ...game import GolfError, Position
from ..board import board_view
from ..ranking import verdict
from ..table import Table
from ..views import Line
from ..wording import decision_line
from .editing import editor_view
from .odds import rank_counts
from .subject import Subject
from .views import InspectorView


class Inspector:
    """Looks at one moment of a table. `index` is a decision in the match's history; a `draft` goes before it."""

    def __init__(self, table: Table | None, draft: Position | None = None) -> None:
        self._table = table
        self._subject: Subject | None = None
        self._dealt: Subject | None = None
        self.index: int | None = None
        self.draft = draft
        self.editing = False

    @property
    def subject(self) -> Subject | None:
        """What is being looked at. When that changes, play-outs of the last subject stop and are dropped."""
        wanted = self._wanted()
        if wanted != self._subject:
            self.stop()
            self._subject = wanted
        return self._subject

    @property
    def analysis(self) -> Analysis | None:
        """The subject's; but on a scorecard that of the next hole, where the match's position already is."""
        subject = self.subject
        if self._table and subject and subject.position.is_over and not self.draft:
            self._dealt = self._dealt or Subject(self._table.match.position)
            return self._dealt.analysis
        return subject.analysis if subject else None

    def stop(self) -> None:
        if self._subject:
            self._subject.stop()

    def look_at(self, index: int | None) -> None:
        """Go to a past decision, or with None to the live position."""
        if index is not None and not 0 <= index < self._count:
            raise GolfError(f"there is no decision {index} to look at: {self._count} have been made")
        if self._table:
            self.index, self.draft, self.editing = index, None, False

    def step(self, by: int) -> None:
        index = max(0, (self._count if self.index is None else self.index) + by)
        self.look_at(index if index < self._count else None)

    def view(self) -> InspectorView | None:
        subject = self.subject
        if subject is None:
            return None
        position, live = subject.position, self.draft is None and self.index is None
        levels = self._table.match.levels if self._table else None
        return InspectorView(
            subject="live" if live else "draft" if self.draft else "past",
            index=self.index,
            board=None if live else board_view(position, levels, bottom=position.turn),
            status=self._status(subject),
            text=position.to_text(),
            ranking=subject.ranking,
            ranks=rank_counts(position),
            next_cards=subject.next_cards,
            next_value="Win match" if position.is_last_hole else "Margin",
            progress=subject.progress,
            editor=editor_view(position) if self.editing else None,
            can_deepen=subject.can_deepen,
            can_step_back=self._count > 0 and self.index != 0,
        )

    @property
    def _count(self) -> int:
        return self._table.decisions_told if self._table else 0

    def _wanted(self) -> Subject | None:
        if self.draft:
            return Subject(self.draft)
        if not self._table:
            return None
        if self.index is None:
            return Subject(self._table.position)
        decision = self._table.match.history[self.index]
        return Subject(decision.position, decision.move, self._table.players[decision.seat].bot)

    def _status(self, subject: Subject) -> Line | None:
        if self.editing:
            return Line("Choose any card to change it.")
        if self.draft:
            return Line("The hole is over, so there are no moves." if self.draft.is_over else "An edited position.")
        if self._table is None or self.index is None:
            return None
        decision = self._table.match.history[self.index]
        line, said = decision_line(decision), verdict(subject.analysis, subject.analysis.row(decision.move))
        return Line(f"{line.text} {'As good as any' if said == 'tie' else said.capitalize()}.", line.who)

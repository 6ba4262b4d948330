"""The part of `GolfWidget` that serves the inspector, the hints and the tutor."""

from collections.abc import Sequence
from typing import Any

import traitlets

from ...analysis import Analysis, Grade
from ...game import GolfError, Match, Position
from ...game.errors import brief, whole_number
from ..seating import Player
from ..settled import SettledWidget
from ..table import Table
from .actions import Consult, Edit, Inspect, Recall, StudyAction
from .coach import HINT_STEPS, Coach, HintStep
from .deeper import Deepening
from .editing import edited
from .inspector import Inspector
from .views import AidsView

_TUTOR_SPEAKS_AT: dict[object, Grade] = {True: "doubtful", "mistake": "mistake", "blunder": "blunder"}


class _CurrentAnalysis(traitlets.TraitType[Analysis | None, Analysis | None]):
    """Worked out when it is read, so that a game which nobody studies pays nothing for it."""

    def get(self, obj: Any, cls: object = None) -> Analysis | None:
        with obj._lock:
            inspector: Inspector = obj._inspector
            return inspector.analysis


class _Switch(traitlets.TraitType[bool, bool]):
    default_value = False

    def validate(self, obj: object, value: Any) -> bool:
        if not isinstance(value, bool):
            raise GolfError(f"{self.name} must be True or False, not {brief(value)}")
        return value


class StudyWidget(SettledWidget):
    """A table that can be studied. The subclass owns `_table`, and replaces it in `_seat`."""

    analysis = _CurrentAnalysis(None, allow_none=True, read_only=True, help="Of the position on show.")
    inspector = _Switch(help="Whether the inspector is open.")

    _table: Table | None
    _analysis_observed = False

    def __init__(self, players: Sequence[Player], finished: Position | None = None) -> None:
        """A `finished` position has no match, so the inspector holds it; `players` would play on from an edit."""
        self._first_players = players
        self._studied = self._moment
        self._inspector_now = Inspector(self._table, finished)
        self._coach_now: Coach | None = None
        super().__init__()

    def hint(self, step: int | None = None) -> HintStep:
        """Show and return the next step of the hint, or the given one: 1 to 4, or 0 to hide it.

        The steps are what to think about, the move, why, and every move's score. On a scorecard, like `play`, it
        first starts the next hole.
        """
        with self._changing():
            if self._table:
                self._table.catch_up()
                if self._table.position.is_over and None in self._table.match.levels and not self._table.match.is_over:
                    self._table.go_on()
            coach = self._coach
            if coach is None:
                over = self._inspector.subject and self._inspector.subject.position.is_over
                raise GolfError(f"{'the hole is over' if over else 'no move is yours to make'}, so there is no hint")
            coach.step = min(coach.step + 1, HINT_STEPS) if step is None else whole_number("step", step, 0, HINT_STEPS)
            coach.held_back = None
            self._inspector.look_at(None)
            if coach.step:
                self._mark_helped()
            return coach.hint_step()

    def observe(self, handler: Any, names: Any = traitlets.All, type: Any = "change") -> None:
        if names is traitlets.All or "analysis" in ([names] if isinstance(names, str) else names):
            self._analysis_observed = True
        super().observe(handler, names, type)

    def close(self) -> None:
        if hasattr(self, "_lock"):  # Not if the arguments were refused.
            with self._lock:
                self._inspector_now.stop()
        super().close()

    def _seat(self, match: Match, players: Sequence[Player]) -> None:
        raise NotImplementedError

    @property
    def _moment(self) -> tuple[Table | None, int]:
        return self._table, self._table.decision if self._table else 0

    def _follow(self) -> None:
        """When the table moves on, hints end, play-outs stop and the inspector comes back to the live position."""
        if self._studied != self._moment:
            self._studied = self._moment
            self._inspector_now.stop()
            self._inspector_now, self._coach_now = Inspector(self._table), None

    @property
    def _inspector(self) -> Inspector:
        self._follow()
        return self._inspector_now

    @property
    def _coach(self) -> Coach | None:
        """None unless a person is to play."""
        self._follow()
        if not self._coach_now and self._table and self._table.person_to_play:
            self._coach_now = Coach(self._table.position)
        return self._coach_now

    def _mark_helped(self) -> None:
        if self._table and self._table.person_to_play:
            self._table.match.mark("hint")

    def _study_view(self) -> AidsView:
        if self._table:
            self._table.catch_up()
        inspector = self._inspector.view() if self.inspector else None
        if inspector and self._inspector.index is None:
            self._mark_helped()
        coach = self._coach
        if coach is None:
            return AidsView(None, None, inspector)
        return AidsView(coach.hint_view(), coach.warning_view(), inspector)

    def _changed(self) -> None:
        if self._analysis_observed:
            self.set_trait("analysis", self.analysis)

    def _tutor_objects(self, move: str) -> bool:
        """Whether the tutor holds back a move that was clicked."""
        least, coach = _TUTOR_SPEAKS_AT.get(self.tutor), self._coach
        objects = bool(least and coach and coach.objects(move, least))
        if objects:
            self._mark_helped()
        return objects

    def _study(self, action: StudyAction) -> None:
        match action:
            case Inspect():
                self._press(action)
            case Recall():
                self._inspector.look_at(action.index)
                self.inspector = True
            case Edit():
                self._edit(action)
            case Consult():
                self._consult(action)

    def _consult(self, action: Consult) -> None:
        coach = self._coach
        if coach and action.name == "more":
            self.hint()
        elif coach and action.name == "less":
            self.hint(max(coach.step - 1, 0))
        elif coach and self._table:
            move, coach.held_back = coach.held_back, None
            if move and action.name == "play_anyway":
                self._table.play(move)

    def _press(self, action: Inspect) -> None:
        inspector = self._inspector
        subject = inspector.subject
        match action.name:
            case "open" | "close":
                self.inspector = action.name == "open"
            case "back" | "forward":
                inspector.step(-1 if action.name == "back" else 1)
                self.inspector = True
            case "live":
                inspector.look_at(None)
            case "deepen" if subject and subject.can_deepen:
                subject.deepening = Deepening(subject.position, self._changing, self._report)
            case "stop":
                inspector.stop()
            case "edit" | "stop_editing":
                inspector.editing = action.name == "edit"
            case "play_on" if subject:
                self._play_on(subject.position)

    def _edit(self, action: Edit) -> None:
        """A game keeps its cards, and the edit makes a draft. A position that nobody has played on yet just changes."""
        inspector, table = self._inspector, self._table
        if subject := inspector.subject:
            subject.stop()  # Its next result would wipe a refusal off the table.
            position = edited(subject.position, action.place, action.card)
            untouched = table and table.match.start and not table.match.history and table.person_to_play
            if untouched and table and position.turn == table.position.turn and not position.is_over:
                self._play_on(position, table.match.seed).lay_out()
            else:
                inspector.draft = position
            self._inspector.editing = True

    def _play_on(self, position: Position, seed: int | None = None) -> Table:
        self._seat(Match.from_position(position, seed), self._table.players if self._table else self._first_players)
        assert self._table
        return self._table

    @traitlets.observe("inspector")
    def _show_inspector(self, change: traitlets.Bunch) -> None:
        with self._changing():
            if not change.new:
                self._inspector.stop()
                self._inspector.look_at(None)

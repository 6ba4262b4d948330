"""The inspector's place: on the live position, on a past decision, or on a draft that is being edited."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ...analysis import Analysis, deepen
from ...bots import Level
from ...game import Decision, GolfError, Match, Position
from ...game.position import Waiting
from ..analyses import Analyses
from ..drawing.board import board_view
from ..drawing.coaching import lit
from ..drawing.ranking import OwnScores, RankingView, card_line, ranking_view
from ..drawing.views import Line
from ..drawing.wording import decision_line
from ..scheduler import Job, Scheduler
from ..table.table import Table
from ..viewer import HOST, Viewer
from ..wondering import Wondering
from .deepening import Deepening
from .editing import edited, editor_view
from .odds import next_card_views, rank_counts
from .views import Edit, Inspect, InspectorView, NextCardView, PlayoutCount, Recall, Wonder

PLAYOUTS = 2000


class _Past(NamedTuple):
    at: int
    decision: Decision
    own: OwnScores | None


class Inspector:
    """The host's alone. Looking back opens it only for as long as it looks back, so that gives no live move away."""

    def __init__(self, table: Table, analyses: Analyses, scheduler: Scheduler) -> None:
        self._table, self._analyses, self._scheduler = table, analyses, scheduler
        self._viewer = HOST
        self._open_on_game = False
        self._for_study = False
        self._past: _Past | None = None
        self._draft: Position | None = None
        self._editing = False
        self._wondering = Wondering()
        self._deepening: Job | None = None
        self._deepened: dict[Position, Deepening] = {}
        """The position that was last looked into."""
        table.watchers.append(self.return_to_game)

    @property
    def is_open(self) -> bool:
        return self._open_on_game or self._past is not None

    @property
    def draft(self) -> Position | None:
        return self._draft

    @property
    def position(self) -> Position | None:
        """The one on show, or that would be."""
        if self._wondering.shown:
            return self._wondering.shown.position
        if self._draft:
            return self._draft
        if self._past:
            return self._past.decision.position
        return _whole(self._table.dealer.position) if self._table.dealer else None

    @property
    def analysis(self) -> Analysis | None:
        """Of that position; but on a scorecard of the next hole, where the match's position already is."""
        position = _whole(self._table.live.match.position) if self._table.dealer and self._is_live else self.position
        return self._analyses.of(position) if position else None

    def act(self, viewer: Viewer, action: Inspect | Recall | Edit | Wonder) -> None:
        self._viewer = viewer
        match action:
            case Recall():
                self._look_back(action.index)
            case Edit():
                self._edit(action.place, action.card)
            case Wonder() if self.is_open and self.position:
                self._wondering.ask(self._analyses.of(self.position), action.move, show=action.show)
            case Inspect(name="as_it_was"):
                self._wondering.shown = None
            case Inspect(name="open"):
                self._open_on_game = True
            case Inspect(name="close"):
                self._open_on_game = False
                self._stop()
                self.return_to_game()
            case Inspect(name="back" | "forward"):
                self._step(-1 if action.name == "back" else 1)
            case Inspect(name="live"):
                self.return_to_game()
            case Inspect(name="deepen") if self.position and self._can_deepen(self._analyses.of(self.position)):
                self._look_deeper(self.position)
            case Inspect(name="stop"):
                self._stop()
            case Inspect(name="edit" | "stop_editing"):
                self._editing = action.name == "edit"
            case Inspect(name="play_on") if self.position:
                self._table.seat(Match.from_position(self.position), self._table.players)
        self._note_help()

    def study(self, viewer: Viewer, *, edit: bool) -> None:
        """Open on a position. It closes when a dealt match takes the table, which would else count as helped."""
        self._for_study = self._for_study or not self._open_on_game
        self.act(viewer, Inspect("open"))
        self._editing = edit

    def hold(self, finished: Position) -> None:
        """A finished position makes no match, so it stays here as a draft."""
        self._draft = finished

    def return_to_game(self) -> None:
        if self._table.dealer:
            if self._for_study and not self._table.dealer.match.start:
                self._open_on_game = self._for_study = False
            self._stop()
            self._past, self._draft, self._editing, self._wondering.shown = None, None, False, None
            self._note_help()

    def leave_past(self) -> None:
        """As `return_to_game`, but play-outs of the live position go on."""
        if self._editing or not self._is_live:
            self.return_to_game()

    def view(self, viewer: Viewer) -> InspectorView | None:
        position = self.position
        if not (viewer.is_host and self.is_open and position):
            return None
        analysis, index = self._analyses.of(position), self._past.at if self._past else None
        levels = [player.level for player in self._table.players] if self._table.dealer else None
        return InspectorView(
            subject=self._subject,
            index=index,
            board=None if self._is_live else board_view(position, levels, bottom=position.turn),
            status=self._status(analysis),
            lit=lit(self._wondering.shown.places) if self._wondering.shown else [],
            text=position.to_text(),
            ranking=self._ranking(analysis),
            ranks=rank_counts(position),
            next_cards=self._next_cards(position),
            next_value="Win match" if position.is_last_hole else "Margin",
            progress=PlayoutCount(analysis.playouts, PLAYOUTS) if self._is_deepening else None,
            editor=editor_view(position) if self._editing else None,
            can_deepen=self._can_deepen(analysis),
            can_step_back=bool(self._told) and index != 0,
        )

    @property
    def _is_live(self) -> bool:
        return self._subject == "live"

    @property
    def _subject(self) -> Literal["live", "past", "draft", "what_if"]:
        if self._wondering.shown:
            return "what_if"
        return "draft" if self._draft else "past" if self._past else "live"

    @property
    def _is_deepening(self) -> bool:
        return self._deepening is not None and self._deepening.running and self.position in self._deepened

    @property
    def _told(self) -> Sequence[Decision]:
        dealer = self._table.dealer
        return dealer.match.history[: dealer.decisions_told] if dealer else ()

    def _can_deepen(self, analysis: Analysis) -> bool:
        in_doubt = bool(analysis.playouts) or any(row.method == "network" for row in analysis.moves)
        return in_doubt and analysis.playouts < PLAYOUTS and not self._is_deepening

    def _look_deeper(self, position: Position) -> None:
        """After Stop, it goes on from where it was."""
        self._stop()
        if position not in self._deepened:
            self._deepened = {position: Deepening(deepen(position, PLAYOUTS))}
        self._deepening = self._scheduler.start(iter(self._deepened[position]), self._analyses.keep)

    def _stop(self) -> None:
        if self._deepening:
            self._deepening.stop()

    def _note_help(self) -> None:
        if self.is_open and self.position:
            self._table.note_help(self._viewer, [self.position])

    def _step(self, by: int) -> None:
        count = len(self._told)
        index = max(0, (self._past.at if self._past else count) + by)
        if index < count:
            self._look_back(index)
        else:
            self.leave_past()

    def _look_back(self, index: int) -> None:
        told = self._told
        if not 0 <= index < len(told):
            raise GolfError(f"there is no decision {index} to look at: {len(told)} have been made")
        decision = told[index]
        bot, own = self._table.players[decision.seat].bot, None
        if isinstance(bot, Level) and bot.level != "expert":
            own = OwnScores(bot.level, tuple(bot.scores(decision.position).items()))
        self._stop()
        self._past, self._draft, self._editing = _Past(index, decision, own), None, False
        self._wondering.shown = None

    def _edit(self, place: str, card: str | None) -> None:
        """A game keeps its cards, and the edit makes a draft. A position that nobody has played on yet just changes."""
        if self.position is None:
            return
        position, dealer = edited(self.position, place, card), self._table.dealer
        self._stop()
        supposed, self._wondering.shown = self._wondering.shown, None
        untouched = (
            not supposed and dealer and dealer.match.start and not dealer.match.history and dealer.person_to_play
        )
        if dealer and untouched and position.turn == dealer.position.turn and not position.is_over:
            self._table.seat(Match.from_position(position, dealer.match.seed), dealer.players, dealt=False)
        else:
            self._draft = position
        self._editing = True

    def _ranking(self, analysis: Analysis) -> RankingView | None:
        if not analysis.moves:
            return None
        wondered = self._wondering.about(analysis)
        if self._past and self._subject == "past":
            return ranking_view(analysis, self._past.decision.move, self._past.own, wondered)
        return ranking_view(analysis, wondered=wondered)

    def _next_cards(self, position: Position) -> list[NextCardView]:
        """None for the draw that began the turn in play: the map would say where the card in hand belongs."""
        if self._past and self._table.live.position.held and self._past.decision is self._told[-1]:
            return []
        return next_card_views(position)

    def _status(self, analysis: Analysis) -> Line | None:
        if self._editing:
            return Line("Choose any card to change it.")
        if self._wondering.shown:
            return card_line(self._wondering.shown.text)
        if self._draft:
            return Line("The hole is over, so there are no moves." if self._draft.is_over else "An edited position.")
        if not self._past:
            return None
        line, verdict = decision_line(self._past.decision), analysis.verdict(self._past.decision.move)
        return Line(f"{line.text} {'As good as any' if verdict.tied else verdict.label.capitalize()}.", line.who)


def _whole(position: Position) -> Position | None:
    """None while a real card has still to be named."""
    return None if isinstance(position, Waiting) else position

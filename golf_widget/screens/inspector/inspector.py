"""The inspector, which scores every move of the live position, a past decision, an edited draft or a what-if."""

from __future__ import annotations

import threading
from collections.abc import Iterator, Sequence

from ...analysis import Analysis, deepen
from ...bots import Level
from ...evaluation.match.aims import can_end_match
from ...game import Decision, GameNode, GolfError, Match, Position
from ...game.position import Waiting
from ..actions import HOST, Viewer
from ..analyses import Analyses
from ..cursor.opening import Opening
from ..cursor.replay import Replay, nodes_before
from ..drawing.board import board_view
from ..drawing.coaching import lit, needs_naming
from ..drawing.ranking import OwnScores, RankingView, card_line, ranking_view
from ..drawing.views import Line
from ..drawing.wording import decision_line
from ..editing import edited, editor_view
from ..scheduler import Job, Scheduler
from ..table.table import Table
from .views import (
    Edit,
    Inspect,
    InspectorView,
    NextCardView,
    PlayoutCount,
    Recall,
    Wonder,
    next_card_views,
    rank_counts,
)

PLAYOUTS = 2000
"""Look deeper plays this many deals out after each move."""


class Inspector:
    """Only the host has an inspector. Looking back opens it only for that long, so that no live move is given away."""

    def __init__(self, table: Table, analyses: Analyses, scheduler: Scheduler) -> None:
        self._table, self._analyses, self._scheduler = table, analyses, scheduler
        self._viewer = HOST
        self._opened = False
        """The inspector was opened outright, and not just by looking back."""
        self._match: Match | None = None
        """This match was on the table when the cards last moved."""
        self._replay = Replay()
        self._own: OwnScores | None = None
        """A weaker level gave the moves these scores, at the decision that is looked back at."""
        self._editing = False
        self._job: Job | None = None
        self._playouts: dict[Position, _Deepening] = {}
        """Only the position that was last looked into keeps its play-outs."""
        table.watchers.append(self.return_to_game)

    @property
    def is_open(self) -> bool:
        return self._opened or self._replay.at is not None

    @property
    def draft(self) -> Position | None:
        return self._replay.draft

    @property
    def position(self) -> Position | None:
        """This position is on show, or would be if the inspector were open."""
        if self._replay.cursor:
            return self._replay.position
        return _if_known(self._table.dealer.position) if self._table.dealer else None

    @property
    def analysis(self) -> Analysis | None:
        """The analysis is of that position. On a scorecard it is of the next hole, where the match already is."""
        position = _if_known(self._table.live.match.position) if self._table.dealer and self._is_live else self.position
        return self._analyses.of(position) if position else None

    def act(self, viewer: Viewer, action: Inspect | Recall | Edit | Wonder) -> None:
        self._viewer = viewer
        match action:
            case Recall():
                self._look_back(action.index)
            case Edit():
                self._edit(action.place, action.card)
            case Wonder() if self.is_open and self.position:
                self._replay.wonder(
                    self._analyses.of(self.position),
                    action.move,
                    show=action.show,
                    against=action.against,
                    named=self._names_mover,
                )
            case Inspect(name="as_it_was"):
                self._replay.come_back()
            case Inspect(name="open"):
                self._opened = True
            case Inspect(name="close"):
                self._opened = False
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
        """Open on a position."""
        self.act(viewer, Inspect("open"))
        self._editing = edit

    def opening(self) -> Opening:
        """Return the position on show for the analysis board, in its hole as far as the table has shown that."""
        levels, told = [player.level for player in self._table.players], self._past_decisions
        if self._replay.cursor:
            return self._replay.opening(levels)
        if not self.position:
            raise GolfError("there is no position to analyse yet")
        node = nodes_before(told, len(told) - 1)[len(told) - 1].end() if told else None
        if not node or self.position not in (node.position, node.result):
            node = GameNode(self.position)
        return Opening.of_hole(node, levels)

    def hold(self, finished: Position) -> None:
        """A finished position makes no match, so it stays here as a draft."""
        self._replay.edit(finished)

    def return_to_game(self) -> None:
        """Drop any past decision, draft or what-if, and stop the play-outs.

        The inspector closes when another match is dealt, which would else count as helped before its first move.
        """
        if self._table.dealer:
            before, self._match = self._match, self._table.dealer.match
            if (before or self.draft) and before is not self._match and not self._match.start:
                self._opened = False
            self._stop()
            self._replay.leave()
            self._editing = False
            self._note_help()

    def leave_past(self) -> None:
        """Return to the game, but let play-outs of the live position go on."""
        if self._editing or not self._is_live:
            self.return_to_game()

    def view(self, viewer: Viewer) -> InspectorView | None:
        position = self.position
        if not (viewer.is_host and self.is_open and position):
            return None
        analysis, index = self._analyses.of(position), self._replay.at
        levels = [player.level for player in self._table.players] if self._table.dealer else None
        return InspectorView(
            subject=self._replay.subject,
            index=index,
            board=None if self._is_live else board_view(position, levels, bottom=position.turn),
            status=self._status(analysis),
            lit=lit(self._replay.what_if.places) if self._replay.what_if else [],
            text=position.to_text(),
            ranking=self._ranking(analysis),
            ranks=rank_counts(position),
            next_cards=self._next_cards(position),
            next_value="Wins match" if can_end_match(position) else "Margin",
            progress=PlayoutCount(analysis.playouts, PLAYOUTS) if self._is_deepening else None,
            editor=editor_view(position) if self._editing else None,
            can_deepen=self._can_deepen(analysis),
            can_step_back=bool(self._past_decisions) and index != 0,
        )

    @property
    def _is_live(self) -> bool:
        return self._replay.cursor is None

    @property
    def _is_deepening(self) -> bool:
        return self._job is not None and self._job.running and self.position in self._playouts

    @property
    def _past_decisions(self) -> Sequence[Decision]:
        """Only the decisions that the table has already shown can be looked back at."""
        dealer = self._table.dealer
        return dealer.match.history[: dealer.decisions_told] if dealer else ()

    def _can_deepen(self, analysis: Analysis) -> bool:
        in_doubt = bool(analysis.playouts) or any(row.method == "network" for row in analysis.moves)
        return in_doubt and analysis.playouts < PLAYOUTS and not self._is_deepening

    def _look_deeper(self, position: Position) -> None:
        """Start the play-outs, or after Stop go on from where they were."""
        self._stop()
        if position not in self._playouts:
            self._playouts = {position: _Deepening(deepen(position, PLAYOUTS))}
        self._job = self._scheduler.start(iter(self._playouts[position]), self._analyses.keep)

    def _stop(self) -> None:
        if self._job:
            self._job.stop()

    def _note_help(self) -> None:
        """Tell the table which position is on show, so that a move made there is marked as hinted."""
        if self.is_open and self.position:
            self._table.note_help(self._viewer, [self.position])

    def _step(self, by: int) -> None:
        count = len(self._past_decisions)
        index = max(0, (count if self._replay.at is None else self._replay.at) + by)
        if index < count:
            self._look_back(index)
        else:
            self.leave_past()

    def _look_back(self, index: int) -> None:
        decisions = self._past_decisions
        if not 0 <= index < len(decisions):
            raise GolfError(f"there is no decision {index} to look at: {len(decisions)} have been made")
        decision = decisions[index]
        bot, own = self._table.players[decision.seat].bot, None
        if isinstance(bot, Level) and bot.level != "expert":
            own = OwnScores(bot.level, tuple(bot.scores(decision.position).items()))
        self._stop()
        self._replay.look(decisions, index)
        self._own, self._editing = own, False

    def _edit(self, place: str, card: str | None) -> None:
        """A game keeps its cards, and the edit makes a draft. A position that nobody has played on yet just changes."""
        if self.position is None:
            return
        position, dealer = edited(self.position, place, card), self._table.dealer
        self._stop()
        was_what_if = self._replay.what_if
        untouched = (
            not was_what_if and dealer and dealer.match.start and not dealer.match.history and dealer.person_to_play
        )
        if dealer and untouched and position.turn == dealer.position.turn and not position.is_over:
            self._table.seat(Match.from_position(position, dealer.match.seed), dealer.players, dealt=False)
        else:
            self._replay.edit(position)
        self._editing = True

    @property
    def _names_mover(self) -> bool:
        """The coach speaks to a person whose move it is now, and looking back, to the table's only person."""
        if self.position is None:
            return False
        seat, levels = self.position.turn, [player.level for player in self._table.players]
        return levels[seat] is not None if self._replay.at is None else needs_naming(seat, levels)

    def _ranking(self, analysis: Analysis) -> RankingView | None:
        if not analysis.moves:
            return None
        asked = self._replay.asked(analysis)
        if played := self._replay.played:
            return ranking_view(analysis, played.move, self._own, asked, named=self._names_mover)
        return ranking_view(analysis, asked=asked, named=self._names_mover)

    def _next_cards(self, position: Position) -> list[NextCardView]:
        """The draw that began the turn in play gets no list, which would say where the card in hand belongs."""
        if self._replay.at == len(self._past_decisions) - 1 and self._table.live.position.held:
            return []
        return next_card_views(position)

    def _status(self, analysis: Analysis) -> Line | None:
        if self._editing:
            return Line("Choose any card to change it.")
        if self._replay.what_if:
            return card_line(self._replay.what_if.text)
        if draft := self.draft:
            return Line("The hole is over, so there are no moves." if draft.is_over else "An edited position.")
        if not (played := self._replay.played):
            return None
        line, verdict = decision_line(played), analysis.verdict(played.move)
        return Line(f"{line.text} {'As good as any' if verdict.tied else verdict.label.capitalize()}.", line.who)


class _Deepening:
    """One position's play-outs outlast the job that runs them, so the next job goes on from where the last was."""

    def __init__(self, analyses: Iterator[Analysis]) -> None:
        self._analyses = analyses
        self._deepest: Analysis | None = None
        self._one_at_a_time = threading.Lock()  # A stopped job may still be in its last slice.

    def __iter__(self) -> Iterator[Analysis]:
        finished = False
        while not finished:
            with self._one_at_a_time:
                deeper = next(self._analyses, None)
                self._deepest, finished = deeper or self._deepest, deeper is None
            if self._deepest:
                yield self._deepest


def _if_known(position: Position) -> Position | None:
    """Return the position, or None while a real card has still to be named."""
    return None if isinstance(position, Waiting) else position

"""The analysis board as a feature: it holds some work, carries out the browser's actions, and draws the result."""

import random
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager

from ...game import GameNode, GolfError, Move, Position
from ...game.chance import CardNames
from ..analyses import Analyses
from ..cursor.cursor import Cursor
from ..cursor.move_list import move_list_view
from ..cursor.scorebook import Scorebook
from ..cursor.views import CursorAction
from ..drawing.board import board_view, move_choices, move_flights
from ..drawing.views import Line
from ..editing import edited
from ..exercise import Exercises
from ..lesson.open_lesson import OpenLesson
from ..scheduler import Job, Scheduler
from ..store import GuardedStore
from . import edits
from .chart import chart_view
from .drafts import Drafts
from .fan import Fan
from .files import BoardFiles
from .node_view import cloth_view, notes_view, status_line
from .questions import engine_question
from .setup import arranged, setup_view
from .views import (
    AnalysisView,
    Arrange,
    BoardAction,
    BoardCommand,
    DraftEntry,
    FanView,
    NodeAction,
    NodeCommand,
    NoteAction,
    PickCard,
    PlaceCard,
    PreviewStep,
    SaveBoard,
    SetComment,
    SetMark,
    TryMove,
    UseDraft,
)
from .work import Work

_FOLLOWED_AT_ONCE = 200
"""The board follows each of a program's edits to a tree this small. It catches up with a larger one in batches."""


class AnalysisBoard:
    """A screen calls `open` to show the board, and `settle` at the end of each of its changes."""

    def __init__(
        self,
        store: GuardedStore,
        analyses: Analyses,
        scheduler: Scheduler,
        changing: Callable[[], AbstractContextManager[None]],
    ) -> None:
        self.scorebook = Scorebook(analyses, scheduler)
        self.files = BoardFiles()
        self._scheduler, self._changing = scheduler, changing
        self._drafts = Drafts(store.chosen.path.with_name("drafts") if store.chosen else None)
        self._dealer = random.Random()
        self._preview = Exercises()
        self._work: Work | None = None
        self._back: str | None = None
        self._kept_revision = 0
        self._is_editing = False
        self._catching_up: Job | None = None
        self._setup: Position | None = None
        self._fan: tuple[Fan, FanView] | None = None
        self._listed: list[DraftEntry] | None = None

    @property
    def is_open(self) -> bool:
        return self._work is not None

    @property
    def work(self) -> Work:
        if self._work is None:
            raise GolfError("the analysis board is not open")
        return self._work

    @property
    def cursor(self) -> Cursor:
        return self.work.cursor

    def open(self, work: Work, back: str | None = None) -> str | None:
        """Show some work, such as `Work.of(node)`. `back` names the place that closing the board returns to.

        Any unsaved edits of the same work come back, and the notice that says so is returned.
        """
        self.close()
        is_resumed = self._drafts.take_up(work)
        self._show(work, back)
        return "Your unsaved work on this is back." if is_resumed else None

    def open_latest(self, back: str | None = None) -> bool:
        """Show the unsaved work that was changed last, and say whether there was any."""
        self.close()
        for entry in self._drafts.listed():
            try:
                self._show(self._drafts.open(entry.name), back)
            except GolfError:
                continue
            return True
        return False

    def let_go(self) -> None:
        """Keep the latest edits, and leave their draft for any board to take up."""
        self._keep_draft()
        self._drafts.release()

    def close(self) -> None:
        self.let_go()
        self._put_away()
        self._preview.close()
        self._work = None

    def _show(self, work: Work, back: str | None) -> None:
        self._work, self._back, self._kept_revision = work, back, work.revision
        self._put_away()
        for hand in work.hands:
            hand.watch(self)

    def _put_away(self) -> None:
        """Close whatever lies over the cloth: the set-up, the fan, the list of drafts and the news of a save."""
        self._setup = self._fan = self._listed = None
        self.files.clear()

    # Following the trees

    def settle(self) -> None:
        """Make one edit of what has changed, keep the draft, and go on scoring what the list and the chart show."""
        if not self._work:
            return
        self._keep_draft()
        for hand in self._work.hands:
            hand.watch(self)
        if self._fan and self._fan[0].node is not self.cursor.node:
            self._fan = None
        self.scorebook.work_on(self._unscored())

    def tree_changed(self) -> None:
        """Show an edit that a program has made to a node."""
        if self._is_editing or not self._work:
            return
        if sum(hand.size for hand in self._work.hands) <= _FOLLOWED_AT_ONCE:
            with self._changing():
                return
        if not (self._catching_up and self._catching_up.running):
            self._catching_up = self._scheduler.start(iter(()), lambda _: None)

    def _keep_draft(self) -> None:
        if self._work:
            self._work.record()
            if self._work.revision != self._kept_revision:
                self._kept_revision = self._work.revision
                self._drafts.keep(self._work)

    def _unscored(self) -> Iterator[Position]:
        for node in self.cursor.line():
            yield from filter(None, (node.position, node.result))
        yield from (each.node.parent.position for each in self.cursor.window()[1] if each.node.parent)

    @contextmanager
    def _editing(self) -> Iterator[None]:
        """An edit that is refused part of the way through is taken back whole."""
        work = self.work
        work.record()
        self._is_editing = True
        try:
            yield
            if work.sealed and any(node.position in work.sealed for hand in work.hands for node in hand.walk()):
                raise GolfError("That leads to a question of the lesson which is still unanswered, so it comes later.")
        except GolfError:
            work.abandon()
            raise
        finally:
            self._is_editing = False

    # A host's own Python methods call these.

    def play(self, move: Move | str, card: CardNames = None) -> GameNode:
        with self._editing():
            self.cursor.go(self.cursor.node.add(move, card))
        self._put_away()
        return self.cursor.node

    def go(self, node: GameNode) -> None:
        """Move to a node. One from another tree is found by its moves, or else brings its hand on to the board."""
        if node.root.move:
            raise GolfError("that node has been removed from its hand")
        if not self.cursor.holds(node):
            found = filter(None, (_same_node(hand, node) for hand in self.work.hands))
            if (same := next(found, None)) is None:
                self.work.add_hand(node.root)
            node = same or node
        self.cursor.go(node)
        self._put_away()

    def go_to_position(self, position: Position) -> None:
        """Move to the nearest node that has the position, or else start a hand from it."""
        nodes = (node for some in [self.cursor.line(), *(hand.walk() for hand in self.work.hands)] for node in some)
        self.go(next((node for node in nodes if node.position == position), None) or GameNode(position))

    # The browser's actions

    def act(self, action: BoardAction) -> str | None:
        if not self._work:
            return None
        self.files.clear()
        if not isinstance(action, CursorAction):
            self._drafts.is_by_hand = True
        with self._editing():
            return self._act(action)

    def _act(self, action: BoardAction) -> str | None:
        if isinstance(action, CursorAction):
            self._setup = None
            self.cursor.act(action)
        elif isinstance(action, NodeAction):
            return self._act_at_cursor(action) if self.cursor.find(action.node) is self.cursor.node else None
        elif isinstance(action, NoteAction):
            self._annotate(action)
        elif isinstance(action, Arrange | PlaceCard):
            self._arrange(action)
        elif isinstance(action, SaveBoard):
            return self.files.save(self.work, action)
        elif isinstance(action, UseDraft):
            self._use_draft(action)
        elif isinstance(action, PreviewStep):
            self._preview.act(action.step)
        else:
            self._command(action)
        return None

    def _act_at_cursor(self, action: NodeAction) -> str | None:
        work, node, (fan, _) = self.work, self.cursor.node, self._fan or (None, None)
        match action:
            case TryMove():
                self._offer(Fan(node, node.position.legal(action.move)))
            case PickCard() if fan:
                self._offer(fan.with_rank(action.rank) if action.rank else fan.dealt(self._dealer), not action.rank)
            case NodeCommand(name="expert"):
                self.cursor.go(edits.experts_move(work, node, self.scorebook, self._dealer))
            case NodeCommand(name="play_out"):
                self.cursor.go(edits.play_out(work, node, self.scorebook, self._dealer))
            case NodeCommand(name="turn_up"):
                edits.turn_up(node, self._dealer)
            case NodeCommand(name="promote"):
                node.promote()
            case NodeCommand(name="delete"):
                edits.delete(work, node)
            case NodeCommand(name="ask") if not node.question:
                ahead = self.cursor.ahead
                node.question = engine_question(self.scorebook.analysis(node.position), ahead.move if ahead else None)
            case NodeCommand(name="add_notes"):
                return edits.add_notes(node.root, self.scorebook)
        return None

    def _offer(self, fan: Fan, is_dealt: bool = False) -> None:
        """Play the fan's move if it has all its cards, and otherwise spread the fan out."""
        if not fan.is_complete:
            self._fan = fan, fan.view(self.scorebook, self.work.sealed)
            return
        is_new = not fan.node.child(fan.move, fan.given)
        self.cursor.go(fan.node.add(fan.move, fan.given))
        if is_new and is_dealt:
            self.work.dealt.add(self.cursor.node)

    def _annotate(self, action: NoteAction) -> None:
        """Words are sent as they are typed, so a run of them at one place is one edit."""
        if node := self.cursor.find(action.node):
            edits.annotate(node, action)
            if isinstance(action, SetComment):
                self.work.record(node)
            elif isinstance(action, SetMark) and action.label is not None:
                self.work.record((node, action.place))

    def _arrange(self, action: Arrange | PlaceCard) -> None:
        if self._setup and isinstance(action, Arrange):
            self._setup = arranged(self._setup, action)
        elif self._setup and isinstance(action, PlaceCard):
            self._setup = edited(self._setup, action.place, action.card)

    def _command(self, action: BoardCommand) -> None:
        work, node, setup = self.work, self.cursor.node, self._setup
        self._put_away()
        match action.name:
            case "undo" if work.can_undo:
                work.undo()
            case "revert":
                work.revert()
            case "turn_table":
                node.seat = (node.seat + 1) % len(node.position.names)
            case "preview":
                self._preview.open(OpenLesson(work.lesson))
            case "export":
                self.files.export(work)
            case "set_up":
                self._setup = node.parent.position if node.ended and node.parent else node.position
            case "finish_setup" if setup and setup != node.position:
                work.add_hand(GameNode(setup))
            case "list_drafts":
                self._listed = self._drafts.listed()
            case "close" if self._back:
                self.close()

    def _use_draft(self, action: UseDraft) -> None:
        if action.discard:
            self._drafts.discard(action.name)
            self._listed = self._drafts.listed()
        elif self.work.sealed:
            raise GolfError("Other work cannot be opened here until the lesson's questions are answered.")
        else:
            self._show(self._drafts.open(action.name), self._back)

    # The view

    def view(self) -> AnalysisView | None:
        if not (work := self._work):
            return None
        cursor, node, setup = self.cursor, self.cursor.node, self._setup
        ahead, decision = cursor.ahead, node.decision
        self.scorebook.score([node.result or node.position])
        return AnalysisView(
            title=work.title,
            back=self._back,
            board=board_view(setup, bottom=min(node.seat, len(setup.names) - 1)) if setup else cloth_view(node),
            flights=move_flights(decision) if decision and cursor.came_from is node.parent else [],
            status=Line("Choose any card to change it.") if setup else status_line(node),
            choices=move_choices(node.position),
            ranking=self.scorebook.ranking(node.position, ahead.move if ahead else None),
            moves=move_list_view(cursor, self.scorebook.verdict, work.dealt),
            chart=chart_view(cursor, self.scorebook),
            fan=self._fan[1] if self._fan else None,
            notes=notes_view(node),
            setup=setup_view(setup) if setup else None,
            preview=self._preview.view(),
            file=self.files.view(work, self._drafts.failure),
            drafts=self._listed,
            can_undo=work.can_undo,
            can_promote=not node.is_main_line,
            can_delete=bool(node.parent or node.children or len(work.hands) > 1),
            can_turn_up=node.ended and not node.result,
        )


def _same_node(hand: GameNode, node: GameNode) -> GameNode | None:
    found = hand if hand.position == node.root.position else None
    for step in node.line():
        found = found.child(step.move, step.cards) if found and step.move else None
    return found

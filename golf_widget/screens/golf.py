"""The game's screen is a table with features round it. Only this file knows them all, and it joins them up."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..bots import Player
from ..bots.seating import seat_players, seat_position
from ..game import GolfError, Match, Position, Rules
from ..teaching.classroom import Assignment
from ..teaching.classroom.parts import Help
from ..teaching.drills import principle_named
from .actions import HOST, DecisionAction, NotAllowedError, Viewer
from .analyses import Analyses
from .board.at_table import TableBoard
from .board.board import AnalysisBoard
from .board.map_screen import OpenCell
from .board.views import Analyse, BoardAction
from .board.work import Work
from .drawing.views import SettingValue
from .exercise import CountedLesson, Exercises, ExerciseStep, LeaveExercise
from .family import FamilyRules, NameRules
from .golf_view import AidsView, StoreView, TableView
from .guests import Invite
from .hints import Consult, Hints, HintStep, Tutor
from .home import Go, Home, Place, StudyPosition, recall_setup
from .homework.homework import Homework
from .homework.views import Assigned, HomeworkAction, HomeworkView, OpenPart
from .inspector.inspector import Inspector
from .inspector.map_page import CloseMap, ShowMap, TableMap
from .inspector.views import Edit, Inspect, Recall, Wonder
from .learn import Course, Learn
from .learner import Learner
from .progress.archive import past_match
from .progress.progress import ProgressPages
from .progress.views import Assess, Browse, Handle, Import, Practise, ProgressAction, SwitchPlayer, Track
from .puzzles import StartPuzzles, puzzle_run
from .rated_puzzles import RatedPuzzles
from .real.real_cards import RealCards
from .real.views import RealAction
from .review.table_review import TableReview
from .review.views import LeaveReview, ReviewAction, StartReview, TakeUp
from .saving import Saving
from .scheduler import Scheduler, Soon, soon
from .screen import Screen
from .settings import Configure
from .sharing import Fetch, Rescue, Sharing
from .store import StoreChoice
from .table.match_view import seated
from .table.table import Table
from .table.views import Command, Play, Shared, Start

_PlayAction = Play | Command | Start | Shared | Consult
_SetupAction = Configure | NameRules | Invite
_InspectorAction = Inspect | Recall | Edit | Wonder
_MapAction = ShowMap | CloseMap | OpenCell
_AnalysingAction = Analyse | BoardAction
_ReviewingAction = StartReview | LeaveReview | ReviewAction
_LearningAction = Learn | StartPuzzles | Practise | ExerciseStep | LeaveExercise
_Departure = Go | Learn | LeaveExercise | LeaveReview | Assigned | OpenPart
"""A link, or the browser's Back, sends one of these from under the analysis board."""
_StoreAction = Handle | Fetch | Rescue

TableAction = (
    _PlayAction
    | _SetupAction
    | Go
    | _StoreAction
    | StudyPosition
    | _InspectorAction
    | _MapAction
    | _AnalysingAction
    | RealAction
    | _ReviewingAction
    | _LearningAction
    | ProgressAction
    | HomeworkAction
)


class GolfScreen(Screen):
    """The screen opens at home. It is set up for `players`, or if they are None, as the last match was.

    `soon` runs the slices of long work.
    """

    actions = TableAction
    shows_store_warning = True

    def __init__(
        self,
        players: Sequence[Player] | None = None,
        holes: int = 9,
        seed: int | None = None,
        rules: Rules = Rules(),
        *,
        store: StoreChoice = True,
        settings: Mapping[str, SettingValue] | None = None,
        soon: Soon = soon,
        assignments: Mapping[str, Assignment] | None = None,
    ) -> None:
        super().__init__(store, settings)
        self._scheduler = scheduler = Scheduler(soon, self.changing, self._failed)
        analyses = Analyses()
        self.table = table = Table(self.steps, players or seat_players(), holes, seed, rules)
        self.learner = Learner(table, self.store)
        self.exercises = Exercises()
        table.watchers.append(self.exercises.close)

        self.home = Home(table, preset=players is not None)
        self.family = FamilyRules(self.store)
        self.hints = Hints(table, analyses)
        self.tutor = Tutor(table, analyses)
        self.inspector = Inspector(table, analyses, scheduler)
        self.map = TableMap(table, scheduler)
        self.review = TableReview(table, self.exercises, analyses, scheduler, self.store)
        self.board = AnalysisBoard(self.store, analyses, scheduler, self.changing)
        self.table_board = TableBoard(table, self.board)
        self.real = RealCards(table, self.store)
        self.saving = Saving(table, self.store)
        self.course = Course(self.learner, self.store)
        self.progress = ProgressPages(table, self.store, self.learner, analyses, scheduler)
        self.sharing = Sharing(table, self.store)
        self.homework = Homework(table, self.store, assignments or {})
        if players is None:
            recall_setup(table, self.store)
            self.learner.recall()

    # A host's own Python methods call these.

    def open_position(self, position: Position, seed: int | None = None) -> None:
        with self.changing():
            if position.is_over:
                self.inspector.hold(position)
                self.home.go("table")
            else:
                self.table.seat(Match.from_position(position, seed), self.table.players)

    def open_assignment(self, name: str) -> None:
        """Open an assignment at the place where its student stopped."""
        self.act(HOST, Assigned(name))

    def hint(self, viewer: Viewer, step: int | None = None) -> HintStep:
        """Show a hint. It takes the place of the tutor's warning, and brings the host back to the game."""
        with self.changing():
            self.homework.check("hints")
            given = self.hints.show(viewer, step)
            self.tutor.withdraw()
            if viewer.is_host:
                self.inspector.leave_past()
                self.home.go("table")
            return given

    def practise(self, theme: str | None, player: str | None, *, grade: bool) -> None:
        with self.changing():
            self._open_exercise(CountedLesson("Your mistakes", self.progress.mistakes(theme, player, grade=grade)))

    def close(self) -> None:
        with self.lock:
            self._scheduler.close()
            self.board.let_go()
            super().close()

    # These fill in the hooks of `Screen`.

    @property
    def invited(self) -> list[str]:
        return [player.name for player in self.table.players if player.bot is None]

    def _seated(self, viewer: Viewer) -> Viewer:
        return seated(viewer, self.table.players, self.guests.joined)

    def _before_change(self) -> None:
        self.table.catch_up()
        self.saving.retry()
        self.homework.catch_up()

    def _after_change(self) -> None:
        if "inspector" in self.homework.withheld:
            self.board.close()
        self.map.follow(self._seated(HOST), self.inspector.position if self.inspector.is_open else None)
        self.table_board.settle(self._seated(HOST))
        self.homework.save()
        self.saving.save()

    def _act(self, viewer: Viewer, action: TableAction) -> str | None:
        if isinstance(action, DecisionAction) and action.decision != self.table.decision:
            return None
        if viewer.is_host:
            self.sharing.download = None  # The browser saves a file each time that it is sent.
            self.homework.forget_file()
        self.homework.check(self._help_in(action))
        draft, decision = self.inspector.draft, self.table.decision
        if isinstance(action, _Departure):
            self.board.close()
        notice = self._route(viewer, action)
        if viewer.is_host and self.table.decision != decision:
            self.learner.confirm()
        if draft and not self.inspector.draft and not isinstance(action, StudyPosition):
            played_on = self.table.live.match.start == draft
            return notice if played_on else self.home.keep_edits(draft)
        return notice

    # Each group of actions has one method, in the order of `_route`. Those that return a string return a notice.

    def _route(self, viewer: Viewer, action: TableAction) -> str | None:
        if isinstance(action, _PlayAction):
            return self._play(viewer, action)
        if isinstance(action, _SetupAction):
            return self._set_up(action)
        if isinstance(action, Go):
            return self._go(action)
        if isinstance(action, _StoreAction):
            return self._use_store(viewer, action)
        if isinstance(action, _MapAction):
            return self._use_map(action)
        if isinstance(action, _AnalysingAction):
            return self._analyse(action)
        if isinstance(action, StudyPosition):
            self._study(viewer, action)
        elif isinstance(action, _InspectorAction):
            self.inspector.act(viewer, action)
        elif isinstance(action, RealAction):
            self.real.act(action)
        elif isinstance(action, _ReviewingAction):
            self._review(viewer, action)
        elif isinstance(action, _LearningAction):
            self._learn(action)
        elif isinstance(action, ProgressAction):
            self._track(action)
        else:
            self._do_homework(viewer, action)
        return None

    def _play(self, viewer: Viewer, action: _PlayAction) -> str | None:
        if isinstance(action, Consult):
            self._consult(viewer, action)
            return None
        if isinstance(action, Play) and self._may_have_hints(viewer):
            setting = "tutor" not in self.homework.withheld and self.settings.values["tutor"]
            if self.tutor.objects(viewer, action.move, setting):
                return None
        return self.table.act(viewer, action)

    def _consult(self, viewer: Viewer, action: Consult) -> None:
        if not self.table.is_to_play(viewer):
            return
        if not self._may_have_hints(viewer):
            raise NotAllowedError("the host has not allowed hints at this table")
        match action.name:
            case "more":
                self.hint(viewer)
            case "less":
                self.hint(viewer, max(self.hints.step - 1, 0))
            case "think_again":
                self.tutor.withdraw()
            case "play_anyway":
                self.tutor.let_pass(viewer)

    def _set_up(self, action: _SetupAction) -> str | None:
        match action:
            case Configure():
                self.settings.change(action.name, action.value)
            case NameRules():
                return self.family.act(action)
            case Invite(what="hand_over"):
                self.table.hand_over(action.name)
            case Invite():
                self.guests.act(action)
        return None

    def _go(self, action: Go) -> str | None:
        self.homework.leave()
        if action.to == "play":
            return self._press_play()
        self._show(action.to)
        return None

    def _press_play(self) -> str | None:
        offer = self.saving.offer
        match self.home.way_to_play(can_resume=offer is not None):
            case "resume" if offer:
                return self.saving.resume(offer.id)
            case "deal":
                self.table.deal_again()
        self.home.go("table")
        return None

    def _use_store(self, viewer: Viewer, action: _StoreAction) -> str | None:
        match action:
            case Handle(verb="resume"):
                return self.saving.resume(action.id)
            case Handle(verb="review"):
                self.review.start(viewer, self.store.load(action.id))
            case Handle(verb="export"):
                self.sharing.export(action.id)
            case Handle(verb="delete"):
                self.saving.delete(action.id)
                self.progress.refresh()
            case Fetch(what="nothing"):
                self.sharing.clear()
                self.progress.close_archive()
            case Fetch():
                self.sharing.fetch(action)
            case Rescue():
                self.sharing.rescue(action.number)
        return None

    def _use_map(self, action: _MapAction) -> str | None:
        match action:
            case ShowMap():
                self.map.show(self.inspector.position, action.places)
            case CloseMap():
                self.map.close()
            case OpenCell():
                return self.board.open(Work.of(self.map.choose(action.ranks)), "the map")
        return None

    def _analyse(self, action: _AnalysingAction) -> str | None:
        if not isinstance(action, Analyse):
            return self.board.act(action)
        match action.source:
            case "home":
                return self.table_board.open_from_home(self.home.position_text)
            case "scorecard":
                return self.table_board.open_hole("the scorecard")
            case "inspector":
                opening = self.inspector.opening()
            case "review":
                opening = self.review.opening()
            case "lesson" if lesson := self.exercises.current or self.homework.lesson:
                opening = lesson.opening(action.ranks)
            case _:
                raise GolfError("no lesson is open")
        return self.board.open(Work.of_opening(opening), f"the {action.source}")

    def _study(self, viewer: Viewer, action: StudyPosition) -> None:
        position = self.home.read_position(action.text)
        self.table.seat(Match.from_position(position), seat_position(position), dealt=False)
        self.inspector.study(viewer, edit=action.edit)

    def _review(self, viewer: Viewer, action: _ReviewingAction) -> None:
        match action:
            case StartReview():
                self.review.start(viewer)
            case LeaveReview():
                self.review.close()
                self.progress.refresh()
            case TakeUp(what="lesson"):
                # At a table the lesson counts for the learner. Any review stays open behind it.
                self.exercises.open(self.course.lesson(principle_named(action.principle).lesson))
            case _:
                self.review.act(action)

    def _learn(self, action: _LearningAction) -> None:
        match action:
            case Learn():
                self._open_exercise(self.course.lesson(action.name, resume=action.resume))
                self._show("course")
            case StartPuzzles():
                self._open_exercise(puzzle_run(self.learner, action.theme))
            case Practise():
                self.practise(action.theme, action.player, grade=False)
            case ExerciseStep():
                self.exercises.act(action)
            case LeaveExercise():
                self.exercises.close()
                self.progress.refresh()

    def _track(self, action: ProgressAction) -> None:
        match action:
            case Track(what="open"):
                self.progress.open_page()
                self.home.go("home")
            case Track(what="practise"):
                self._open_exercise(self._ten_minutes())
            case Track(what="export"):
                self.sharing.download = self.progress.export()
            case Import():
                self.progress.start_import(action.packed)
            case SwitchPlayer():
                self.progress.switch_player(action.name)
            case Browse():
                self.progress.browse(action)
            case Assess():
                self.progress.after_match.assess(self.saving.stored_as)

    def _do_homework(self, viewer: Viewer, action: HomeworkAction) -> None:
        finished = self.homework.act(action)
        if isinstance(action, Assigned):
            self.review.close()
        if self.homework.is_showing:
            self.home.go("home")
        elif "inspector" in self.homework.withheld:
            self.inspector.act(viewer, Inspect("close"))
        if finished:
            self.review.start(viewer, finished)

    # Several groups share these.

    def _show(self, place: Place) -> None:
        if place == "course":
            self.course.read_titles()
        self.home.go(place)
        self.progress.close_page()
        self.progress.refresh()

    def _open_exercise(self, exercise: CountedLesson) -> None:
        self.review.close()
        self.exercises.open(exercise)

    def _ten_minutes(self) -> CountedLesson:
        """Join the learner's due mistakes, a lesson and some puzzles into one exercise."""
        plan, mistakes = self.progress.plan_practice()
        lesson = [self.course.section(plan.lesson)] if plan.lesson else []
        puzzles = RatedPuzzles(self.learner, plan.puzzles, plan.principle)
        return CountedLesson(self.learner.titled("Practice"), mistakes, *lesson, puzzles)

    def _may_have_hints(self, viewer: Viewer) -> bool:
        return viewer.is_host or not self.guests.door or self.guests.hints

    def _help_in(self, action: TableAction) -> Help | None:
        """Return the kind of help that an action gives. An assignment may withhold it on its own deals."""
        match action:
            case Command(name="undo") if self.table.dealer and not self.table.dealer.can_put_back:
                return "undo"
            case Inspect(name="close"):
                return None
            case Analyse() | Inspect() | Recall() | StartReview() | Command(name="replay" | "save_lesson"):
                return "inspector"
        return None

    # The view is gathered from the features.

    def _view(self, viewer: Viewer) -> TableView:
        is_host = viewer.is_host
        return TableView(
            form=self.table.form(self.family.saved, [self.real.last_rules]) if is_host else self.table.form(),
            real_form=self.real.form(self.learner.name) if is_host else None,
            help=self.table.how_to_play(),
            settings=self.settings.view(),
            match=self.real.as_tapped(self.table.view(viewer)),
            real=self.real.view(viewer),
            aids=self._aids_view(viewer),
            map=self.map.view() if is_host else None,
            analysis=self.board.view() if is_host else None,
            review=self.review.view() if is_host else None,
            exercise=self.exercises.view() if is_host else None,
            store=self._store_view() if is_host else StoreView(),
            home=self.home.view(viewer, can_resume=self.saving.offer is not None),
            course=self.course.view() if is_host and self.home.place == "course" else None,
            progress=self.progress.view(viewer),
            homework=self._homework_view(viewer),
            room=self.guests.view(viewer, self.invited),
            position_text=self.home.position_text if is_host else "",
        )

    def _aids_view(self, viewer: Viewer) -> AidsView:
        if not self._may_have_hints(viewer):
            return AidsView(None, None, self.inspector.view(viewer))
        hint, warning = self.real.as_tapped(self.hints.view(viewer)), self.real.as_tapped(self.tutor.view(viewer))
        return AidsView(hint, warning, self.inspector.view(viewer))

    def _homework_view(self, viewer: Viewer) -> HomeworkView:
        """A guest's buttons are hidden in the same way as those of a student whose assignment withholds help."""
        view = self.homework.view(viewer)
        if viewer.is_host:
            return view
        hints: list[Help] = [] if self._may_have_hints(viewer) and viewer.seats else ["hints"]
        return replace(view, withheld=["undo", "inspector", *hints])

    def _store_view(self) -> StoreView:
        offer, dealer = self.saving.offer, self.table.dealer
        is_homework = bool(dealer and dealer.is_kept_apart and self.store.chosen)
        return StoreView(
            storing=self.store.chosen is not None,
            saved=not (self.homework.warning or self.store.unkept) if is_homework else self.saving.is_saved,
            offered=self.saving.will_be_offered,
            warning=self.homework.warning or self.saving.warning,
            unsaved=self.sharing.unsaved(),
            resume=past_match(offer) if offer else None,
            archive=self.progress.archive,
            download=self.sharing.download,
            code=self.sharing.code,
            comparison=self.sharing.comparison,
        )

"""The game's screen: a table, and the features round it. Only this file knows them all."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from ..bots import Player
from ..bots.seating import seat_players, seat_position
from ..classroom import Assignment
from ..classroom.parts import Help
from ..game import Match, Position, Rules
from ..lessons.principles import principle_named
from .actions import DecisionAction
from .analyses import Analyses
from .drawing.views import Download, SettingValue
from .family import FamilyRules, NameRules
from .golf_view import AidsView, StoreView, TableView
from .guests import Invite
from .hints.hints import Hints, HintStep
from .hints.tutor import Tutor
from .hints.views import Consult
from .home.home import Home
from .home.setup import recall_setup
from .home.views import Go, Learn, StudyPosition
from .homework.homework import Homework
from .homework.views import Assigned, HandIn, HomeworkAction, OpenPart, Sign, WorkOn
from .inspector.inspector import Inspector
from .inspector.views import Edit, Inspect, Recall, Wonder
from .progress.archive import past_match
from .progress.progress import Progress
from .progress.views import Assess, Become, Browse, Handle, Import, Practise, ProgressAction, Track
from .real.real_cards import RealCards
from .real.views import Correct, ListNamed, RealAction, StartReal, Tap
from .review.table_review import TableReview
from .review.views import Leave, Open, ReviewAction, TakeUp
from .saving.saving import Saving
from .scheduler import Scheduler, Soon, soon
from .screen import Screen
from .settings import Configure
from .sharing.sharing import Sharing
from .sharing.views import Fetch, Rescue
from .store import StoreChoice
from .table.actions import Command, Play, Shared, Start
from .table.seats import seated
from .table.table import Table
from .viewer import HOST, NotAllowedError, Viewer

TableAction = (
    (Play | Command | Start | Shared | Configure | NameRules | Invite)
    | (Go | Learn | StudyPosition)
    | (Consult | Inspect | Recall | Edit | Wonder)
    | (ReviewAction | Open)
    | RealAction
    | HomeworkAction
    | ProgressAction
    | (Browse | Handle | Practise | Fetch | Rescue)
)


class GolfScreen(Screen):
    """It opens at home, set up for `players`, or with None as the last match was. `soon` is how long work is run."""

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
        self.home = Home(table, preset=players is not None)
        self.family = FamilyRules(self.store)
        self.hints = Hints(table, analyses)
        self.tutor = Tutor(table, analyses)
        self.inspector = Inspector(table, analyses, scheduler)
        self.review = TableReview(table, analyses, scheduler)
        self.real = RealCards(table)
        self.saving = Saving(table, self.store)
        self.progress = Progress(table, self.store, analyses, scheduler)
        self.sharing = Sharing(table, self.store)
        self.homework = Homework(table, self.store, assignments or {})
        if players is None:
            recall_setup(table, self.store)
            self.progress.learner.recall()

    def open_position(self, position: Position, seed: int | None = None) -> None:
        with self.changing():
            if position.is_over:
                self.inspector.hold(position)
                self.home.go("table")
            else:
                self.table.seat(Match.from_position(position, seed), self.table.players)

    def open_assignment(self, name: str) -> None:
        """Where its student stopped."""
        self.act(HOST, Assigned(name))

    def hint(self, viewer: Viewer, step: int | None = None) -> HintStep:
        """A hint takes the place of the tutor's word, and brings the host back to the game."""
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
            self.review.drill(self.progress.mistakes(theme, player, grade=grade))

    def close(self) -> None:
        with self.lock:
            self._scheduler.close()
            super().close()

    @property
    def invited(self) -> list[str]:
        return [player.name for player in self.table.players if player.bot is None]

    def _seated(self, viewer: Viewer) -> Viewer:
        return seated(viewer, self.table.players, self.guests.joined)

    def _may_have_hints(self, viewer: Viewer) -> bool:
        return viewer.is_host or not self.guests.door or self.guests.hints

    def _before_change(self) -> None:
        self.table.catch_up()
        self.saving.retry()
        self.homework.catch_up()

    def _after_change(self) -> None:
        self.homework.save()
        self.saving.save()

    def _act(self, viewer: Viewer, action: TableAction) -> str | None:
        if isinstance(action, DecisionAction) and action.decision != self.table.decision:
            return None
        if viewer.is_host:
            self.sharing.download = None  # The browser saves it each time that it is sent.
            self.homework.forget_file()
        self.homework.check(self._help_in(action))
        draft = self.inspector.draft
        notice = self._route(viewer, action)
        if draft and not self.inspector.draft and not isinstance(action, StudyPosition):
            played_on = self.table.live.match.start == draft
            return notice if played_on else self.home.keep_edits(draft)
        return notice

    def _route(self, viewer: Viewer, action: TableAction) -> str | None:
        match action:
            case Play() if self._may_have_hints(viewer) and self.tutor.objects(
                viewer, action.move, self._tutor_setting
            ):
                pass
            case Play() | Command() | Start() | Shared():
                return self.table.act(viewer, action)
            case Go():
                self.homework.leave()
                if action.to == "play":
                    return self._play()
                self.home.go(action.to)
                self.progress.close_page()
                self.progress.refresh()
            case Learn():
                self._learn(action.name)
            case StudyPosition():
                self._study(viewer, action)
            case Configure():
                self.settings.change(action.name, action.value)
            case NameRules():
                return self.family.act(action)
            case Invite(what="hand_over"):
                self.table.hand_over(action.name)
            case Invite():
                self.guests.act(action)
            case Consult():
                self._consult(viewer, action)
            case Inspect() | Recall() | Edit() | Wonder():
                self.inspector.act(viewer, action)
            case StartReal() | Tap() | ListNamed() | Correct():
                self.real.act(action)
            case Assigned() | Sign() | OpenPart() | WorkOn() | HandIn():
                self._do_homework(viewer, action)
            case Track() | Become() | Import() | Assess():
                self._track(action)
            case Open(what="puzzles"):
                self.review.drill(self.progress.puzzles())
            case TakeUp(what="lesson"):
                self.review.drill(self.progress.lesson(principle_named(action.principle).lesson), over_report=True)
            case Leave():
                self.review.act(viewer, action)
                self.progress.refresh()
            case Browse():
                self.progress.browse(action)
            case Handle():
                return self._handle(viewer, action)
            case Practise():
                self.practise(action.theme, action.player, grade=False)
            case Fetch(what="nothing"):
                self.sharing.clear()
                self.progress.close_archive()
            case Fetch():
                self.sharing.fetch(action)
            case Rescue():
                self.sharing.rescue(action.number)
            case _:
                self.review.act(viewer, action)
        return None

    @property
    def _tutor_setting(self) -> SettingValue:
        return "tutor" not in self.homework.withheld and self.settings.values["tutor"]

    def _help_in(self, action: TableAction) -> Help | None:
        """The kind that an assignment must allow, for this action on one of its deals."""
        match action:
            case Command(name="undo") if self.table.dealer and not self.table.dealer.can_put_back:
                return "undo"
            case Inspect(name="close"):
                return None
            case Inspect() | Recall() | Open(what="review") | Command(name="replay" | "save_lesson"):
                return "inspector"
        return None

    def _do_homework(self, viewer: Viewer, action: HomeworkAction) -> None:
        finished = self.homework.act(action)
        if isinstance(action, Assigned):
            self.review.act(viewer, Leave("review"))
        if self.homework.is_showing:
            self.home.go("home")
        elif "inspector" in self.homework.withheld:
            self.inspector.act(viewer, Inspect("close"))
        if finished:
            self.review.start(viewer, finished)

    def _play(self) -> str | None:
        offer = self.saving.offer
        match self.home.way_to_play(can_resume=offer is not None):
            case "resume" if offer:
                return self.saving.resume(offer.id)
            case "deal":
                self.table.deal_again()
        self.home.go("table")
        return None

    def _learn(self, name: str) -> None:
        self.review.drill(self.progress.lesson(name))
        self.home.learn(name)
        self.progress.close_page()
        self.progress.refresh()

    def _track(self, action: ProgressAction) -> None:
        match action:
            case Track(what="open"):
                self.progress.open_page()
                self.home.go("home")
            case Track(what="practise"):
                self.review.drill(self.progress.ten_minutes())
            case Track(what="export"):
                self.sharing.download = Download(*self.progress.export())
            case Become():
                self.progress.choose(action.name)
            case Import():
                self.progress.start_import(action.packed)
            case Assess():
                self.progress.after_match.assess(self.saving.stored_as)

    def _study(self, viewer: Viewer, action: StudyPosition) -> None:
        position = self.home.read_position(action.text)
        self.table.seat(Match.from_position(position), seat_position(position), dealt=False)
        self.inspector.study(viewer, edit=action.edit)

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

    def _handle(self, viewer: Viewer, action: Handle) -> str | None:
        match action.verb:
            case "resume":
                return self.saving.resume(action.id)
            case "review":
                self.review.start(viewer, self.store.load(action.id))
            case "export":
                self.sharing.export(action.id)
            case "delete":
                self.saving.delete(action.id)
                self.progress.refresh()
        return None

    def _view(self, viewer: Viewer) -> TableView:
        hint, warning = self.real.as_tapped(self.hints.view(viewer)), self.real.as_tapped(self.tutor.view(viewer))
        homework = self.homework.view(viewer)
        if not viewer.is_host:
            hint, warning = (hint, warning) if self._may_have_hints(viewer) else (None, None)
            hints: list[Help] = [] if self._may_have_hints(viewer) and viewer.seats else ["hints"]
            homework = replace(homework, withheld=["undo", "inspector", *hints])
        return TableView(
            form=self.table.form(self.family.saved if viewer.is_host else None),
            help=self.table.how_to_play(),
            settings=self.settings.view(),
            match=self.real.as_tapped(self.table.view(viewer)),
            real=self.real.view(viewer),
            study=AidsView(hint, warning, self.inspector.view(viewer)),
            desk=self.review.view(viewer),
            kept=self._store_view() if viewer.is_host else StoreView(),
            home=self.home.view(viewer, can_resume=self.saving.offer is not None, done=self.progress.lessons_done),
            progress=self.progress.view(viewer),
            homework=homework,
            room=self.guests.view(viewer, self.invited),
            position_text=self.home.position_text if viewer.is_host else "",
        )

    def _store_view(self) -> StoreView:
        offer = self.saving.offer
        return StoreView(
            storing=self.store.chosen is not None,
            warning=self.homework.warning or self.saving.warning,
            unsaved=self.sharing.unsaved(),
            resume=past_match(offer) if offer else None,
            archive=self.progress.archive,
            download=self.sharing.download,
            code=self.sharing.code,
            comparison=self.sharing.comparison,
        )

"""The game's view has a field for each feature of its screen."""

from msgspec import Struct

from .board.views import AnalysisView
from .drawing.views import Download, SettingView
from .guests import RoomView
from .hints import HintView, WarningView
from .home import HomeView
from .homework.views import HomeworkView
from .inspector.map_page import MapPage
from .inspector.views import InspectorView
from .learn import CourseView
from .lesson.views import StudyView
from .progress.views import ArchiveView, PastMatch, ProgressView
from .real.views import RealFormView, RealView
from .review.views import ReviewPanel
from .sharing import CodeView, ComparisonView, UnsavedMatch
from .table.views import FormView, HelpView, MatchView


class AidsView(Struct):
    """The player is being shown this help."""

    hint: HintView | None
    warning: WarningView | None
    inspector: InspectorView | None


class StoreView(Struct):
    """Only the host gets this. The last four are null until asked for, because a code and a record hold the seed."""

    storing: bool = False
    saved: bool = False
    """The match in play is kept as it stands."""
    offered: bool = False
    """After a restart, the home screen would offer to resume it."""
    warning: str | None = None
    unsaved: list[UnsavedMatch] = []
    resume: PastMatch | None = None
    archive: ArchiveView | None = None
    download: Download | None = None
    code: CodeView | None = None
    comparison: ComparisonView | None = None


class TableView(Struct):
    """This is everything that the game draws. The analysis board covers an exercise, a review and the rest, in turn."""

    form: FormView
    real_form: RealFormView | None
    help: HelpView
    settings: list[SettingView]
    match: MatchView | None
    real: RealView | None
    aids: AidsView
    map: MapPage | None
    analysis: AnalysisView | None
    review: ReviewPanel | None
    exercise: StudyView | None
    store: StoreView
    home: HomeView | None
    course: CourseView | None
    homework: HomeworkView
    progress: ProgressView
    room: RoomView
    position_text: str
    """The form for studying a position opens with this text."""

"""The whole of what the game's screen draws, gathered from its features."""

from msgspec import Struct

from .drawing.views import Download, SettingView
from .guests import RoomView
from .hints.views import HintView, WarningView
from .home.views import HomeView
from .homework.views import HomeworkView
from .inspector.views import InspectorView
from .progress.views import ArchiveView, PastMatch, ProgressPanel
from .real.views import RealView
from .review.views import ReviewPanel
from .sharing.views import CodeView, ComparisonView, UnsavedMatch
from .table.views import FormView, HelpView, MatchView


class AidsView(Struct):
    """The help that is on show."""

    hint: HintView | None
    warning: WarningView | None
    inspector: InspectorView | None


class StoreView(Struct):
    """For the host alone. The last four are null until they are asked for: a code and a record hold the seed."""

    storing: bool = False
    warning: str | None = None
    unsaved: list[UnsavedMatch] = []
    resume: PastMatch | None = None
    archive: ArchiveView | None = None
    download: Download | None = None
    code: CodeView | None = None
    comparison: ComparisonView | None = None


class TableView(Struct):
    """Everything that the table draws."""

    form: FormView
    help: HelpView
    settings: list[SettingView]
    match: MatchView | None
    real: RealView | None
    study: AidsView
    desk: ReviewPanel | None
    kept: StoreView
    home: HomeView | None
    homework: HomeworkView
    progress: ProgressPanel
    room: RoomView
    position_text: str
    """What Study a position opens with."""

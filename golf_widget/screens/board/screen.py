"""The analysis board as a screen of its own."""

from collections.abc import Mapping

from ..actions import Viewer
from ..analyses import Analyses
from ..drawing.views import SettingValue
from ..scheduler import Scheduler, Soon, soon
from ..screen import Screen
from ..store import StoreChoice
from .board import AnalysisBoard
from .views import AnalysisScreenView, BoardAction
from .work import Work


class ScreenWithBoard(Screen):
    """This screen has a board, which it settles after each change."""

    def __init__(self, store: StoreChoice, settings: Mapping[str, SettingValue] | None, soon: Soon) -> None:
        super().__init__(store, settings)
        self._scheduler = Scheduler(soon, self.changing, self._failed)
        self.board = AnalysisBoard(self.store, Analyses(), self._scheduler, self.changing)

    def close(self) -> None:
        with self.lock:
            self._scheduler.close()
            self.board.let_go()
            super().close()

    def _after_change(self) -> None:
        self.board.settle()


class AnalysisScreen(ScreenWithBoard):
    """The screen opens on the work, with any unsaved edits of it. `notice` then says that they are back."""

    actions = BoardAction

    def __init__(
        self,
        work: Work,
        store: StoreChoice = True,
        settings: Mapping[str, SettingValue] | None = None,
        soon: Soon = soon,
    ) -> None:
        super().__init__(store, settings, soon)
        self.notice = self.board.open(work)

    def _act(self, viewer: Viewer, action: BoardAction) -> str | None:
        return self.board.act(action)

    def _view(self, viewer: Viewer) -> AnalysisScreenView:
        view = self.board.view()
        assert view, "a board with no way back cannot be closed"
        return AnalysisScreenView(view, self.settings.view())

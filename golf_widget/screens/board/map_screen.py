"""A map as a screen of its own, with an analysis board for its cells."""

from collections.abc import Mapping

from msgspec import Struct

from ...analysis import Sweep
from ..actions import Action, Viewer
from ..drawing.maps import MapView, OpenMap
from ..drawing.views import SettingValue, SettingView
from ..scheduler import Soon, soon
from ..store import StoreChoice
from .screen import ScreenWithBoard
from .views import AnalysisView, BoardAction
from .work import Work


class OpenCell(Action):
    """Open on the board the position that has these ranks on the map."""

    ranks: list[str]


class SweepView(Struct):
    """A map's widget draws this. The board covers the map while it is open."""

    map: MapView
    analysis: AnalysisView | None
    settings: list[SettingView]


class SweepScreen(ScreenWithBoard):
    """The map fills in once `start` is called."""

    actions = OpenCell | BoardAction

    def __init__(
        self,
        chart: Sweep,
        store: StoreChoice = True,
        settings: Mapping[str, SettingValue] | None = None,
        soon: Soon = soon,
    ) -> None:
        super().__init__(store, settings, soon)
        self.map = OpenMap(chart)

    def start(self) -> None:
        self._scheduler.start(self.map.slices(), lambda _: None)

    def fill_here(self) -> None:
        """Work the cells out in the caller's own thread, and show each slice as it comes."""
        while self.map.chart.fill_some():
            with self.changing():
                pass

    def _act(self, viewer: Viewer, action: OpenCell | BoardAction) -> str | None:
        if isinstance(action, OpenCell):
            return self.board.open(Work.of(self.map.choose(action.ranks)), "the map")
        return self.board.act(action)

    def _view(self, viewer: Viewer) -> SweepView:
        return SweepView(self.map.view(), self.board.view(), self.settings.view())

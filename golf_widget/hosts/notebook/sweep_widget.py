"""`SweepWidget` seats a map in a notebook."""

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from ...analysis import Sweep
from ...game import GolfError
from ...game.errors import brief
from ...screens.board.map_screen import SweepScreen
from ...screens.store import StoreChoice
from .bundles import read_bundle
from .host import ScreenWidget


class SweepWidget(ScreenWidget):
    """This widget shows a map, whose cells open on the analysis board. It takes `store`, the settings and `layout`."""

    _esm, _css = read_bundle("sweep")
    _screen: SweepScreen

    def __init__(self, chart: Sweep, *, store: StoreChoice = True, **keywords: Any) -> None:
        settings = self._settings_in(keywords)
        if not isinstance(chart, Sweep):
            raise GolfError(f'expected a map, such as sweep(position, "pile"), not {brief(chart)}')
        self.chart = chart
        super().__init__(SweepScreen(chart, store, settings), keywords)
        self._screen.start()

    def show_as_it_fills(self) -> None:
        """Show the widget at once. An output is frozen when it is made, so it is made again with the whole picture."""
        if len(self.chart.cells) == len(self.chart.cases) or not hasattr(get_ipython(), "kernel"):
            display(self)
            return
        reference = {"version_major": 2, "version_minor": 1, "model_id": self.model_id}
        first = {"application/vnd.jupyter.widget-view+json": reference, "text/plain": "The map is filling in."}
        output = display(first, raw=True, display_id=True)
        self._screen.fill_here()
        output.update(self)

    def __repr__(self) -> str:
        return repr(self.chart)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add the finished picture, for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["image/svg+xml"] = self.chart.to_svg()
        return bundle

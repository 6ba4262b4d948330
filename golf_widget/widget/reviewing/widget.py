"""`ReviewWidget`: a thin adapter between a `Desk` and the notebook."""

from typing import Any

import traitlets

from ...analysis.review import Report, review
from ...game import Match
from ..bundles import read_bundle
from ..keeping.keeper import Keeper, StoreChoice
from ..settings import check_settings, setting_views
from ..settled import SettledWidget
from ..views import SettingValue
from .desk import Desk
from .views import DeskAction, ReviewView


class ReviewWidget(SettledWidget):
    """A report, or a match to review, with its chart and a table. The keywords are `store` and table settings."""

    _esm, _css = read_bundle("review")
    _action_type = DeskAction

    decision = traitlets.Any(None, read_only=True, help="The graded decision on show, or None on the summary.")

    def __init__(self, report: Report | Match, *, store: StoreChoice = True, **settings: SettingValue) -> None:
        check_settings(settings, ("store",))
        self._keeper = Keeper(store)
        self.report = report if isinstance(report, Report) else review(report)
        self._desk = Desk(self.report)
        super().__init__()
        self._settle(settings)

    def go(self, index: int | None) -> None:
        """Show the decision with this index, or with None the summary."""
        with self._changing():
            self._desk.look(index)

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add the summary and the chart for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/html"] = self.report._repr_html_()
        return bundle

    def _content(self) -> ReviewView:
        return ReviewView(self._desk.view(), setting_views(self))

    def _apply(self, action: DeskAction) -> None:
        self._desk.apply(action)

    def _changed(self) -> None:
        self.set_trait("decision", None if self._desk.at is None else self.report.decisions[self._desk.at])

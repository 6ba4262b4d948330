"""`ReviewWidget`: a review's screen in a notebook."""

from typing import Any

import traitlets

from ..analysis.review import Report, review
from ..game import Match
from ..lessons import Lesson
from ..screens.drawing.views import SettingValue
from ..screens.review.screen import ReviewScreen
from ..screens.settings import check_keywords
from ..screens.store import StoreChoice
from .bundles import read_bundle
from .host import ScreenWidget


class ReviewWidget(ScreenWidget):
    """A report, or a match to review, with its chart and a table. The keywords are `store` and table settings."""

    _esm, _css = read_bundle("review")
    _screen: ReviewScreen

    decision = traitlets.Any(None, read_only=True, help="The graded decision on show, or None on the summary.")

    def __init__(self, report: Report | Match | Lesson, *, store: StoreChoice = True, **settings: SettingValue) -> None:
        check_keywords(settings, ("store",))
        self.report = report if isinstance(report, Report) else review(report)
        super().__init__(ReviewScreen(self.report, store, settings))

    def go(self, index: int | None) -> None:
        """Show the decision with this index, or with None the summary."""
        with self._screen.changing():
            self._screen.review.look(index)

    def __repr__(self) -> str:
        return repr(self.report)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]] | None:
        """Add the summary and the chart for readers with no kernel."""
        bundle = super()._repr_mimebundle_(**kwargs)
        if bundle:
            bundle[0]["text/html"] = self.report._repr_html_()
        return bundle

    def _mirror(self) -> None:
        super()._mirror()
        at = self._screen.review.at
        self.set_trait("decision", None if at is None else self.report.decisions[at])

"""`ReviewWidget` seats a review's screen in a notebook."""

from collections.abc import Mapping
from typing import Any

from ...analysis.review import Report, review
from ...analysis.review.decisions import GradedDecision
from ...game import Match
from ...screens.drawing.views import SettingValue
from ...screens.review_screen import ReviewScreen
from ...screens.store import StoreChoice
from ...teaching.lessons import Lesson
from .bundles import read_bundle
from .host import ScreenWidget
from .stills import Formats, Still
from .traits import ScreenTrait


class _Screen(ReviewScreen):
    def __init__(self, report: Report, store: StoreChoice, settings: Mapping[str, SettingValue]) -> None:
        super().__init__(report, store, settings)
        self._decisions = report.decisions

    @property
    def decision(self) -> GradedDecision | None:
        return None if self.review.at is None else self._decisions[self.review.at]


class ReviewWidget(ScreenWidget):
    """This widget shows a report, or reviews a match or a lesson. It takes `store`, the settings and `layout`."""

    _esm, _css = read_bundle("review")
    _screen: _Screen

    decision = ScreenTrait[GradedDecision | None](
        lambda screen: screen.decision, help="The graded decision on show, or None on the summary."
    )

    def __init__(self, report: Report | Match | Lesson, *, store: StoreChoice = True, **keywords: Any) -> None:
        settings = self._settings_in(keywords)
        self.report = report if isinstance(report, Report) else review(report)
        super().__init__(_Screen(self.report, store, settings), keywords)
        self._still = Still(self._draw_still)

    def go(self, index: int | None) -> None:
        """Show the decision with this index, or the summary if it is None."""
        self._screen.look(index)

    def __repr__(self) -> str:
        return repr(self.report)

    def _draw_still(self) -> Formats:
        return {"text/plain": repr(self), "text/html": self.report._repr_html_()}

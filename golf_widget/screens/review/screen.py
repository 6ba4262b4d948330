"""A report as a screen of its own."""

from collections.abc import Mapping

from ...analysis.review import Report
from ..drawing.views import SettingValue
from ..screen import Screen
from ..store import StoreChoice
from ..viewer import Viewer
from .review import Review
from .views import ReviewAction, ReviewView


class ReviewScreen(Screen):
    """The host leads, and any other viewer follows."""

    actions = ReviewAction

    def __init__(
        self, report: Report, store: StoreChoice = True, settings: Mapping[str, SettingValue] | None = None
    ) -> None:
        super().__init__(store, settings)
        self.review = Review(at_table=False)
        self.review.open(report)

    def _act(self, viewer: Viewer, action: ReviewAction) -> None:
        self.review.act(action)

    def _view(self, viewer: Viewer) -> ReviewView:
        return ReviewView(self.review.view(), self.settings.view())

"""The game's screen on the site. It runs in Pyodide, where js/src/site/workers/python.ts decides what is done when."""

import json
from collections import deque
from collections.abc import Callable

from ..classroom import Assignment
from ..game import GolfError
from ..lessons.authoring import annotate
from ..screens.channel import Channel
from ..screens.drawing.views import Download
from ..screens.golf import GolfScreen, TableAction
from ..screens.table.actions import Command
from ..screens.viewer import HOST, Viewer


class _SiteScreen(GolfScreen):
    """A visitor has no working folder, so a lesson is saved as a download."""

    def _route(self, viewer: Viewer, action: TableAction) -> str | None:
        if isinstance(action, Command) and action.name == "save_lesson":
            self.sharing.download = Download("lesson.md", annotate(self.table.live.match))
            return "The hole is in your downloads as lesson.md. Edit it as text, and list it in an assignment."
        return super()._route(viewer, action)


class Page:
    """Seats the visitor as the host. `store` is the folder that the browser keeps.

    `assignments` is JSON: the text of each, by its name.
    """

    def __init__(self, store: str, assignments: str = "{}") -> None:
        assigned = {name: Assignment.from_text(text) for name, text in json.loads(assignments).items()}
        self._slices: deque[Callable[[], None]] = deque()
        self._views: list[object] = []
        self.screen = _SiteScreen(store=store, soon=self._slices.append, assignments=assigned)
        self._channel = Channel(self.screen, HOST, self._views.append)
        self._channel.changed()

    def take_views(self) -> str:
        """Those made since the last call, oldest first, as JSON."""
        views = json.dumps(self._views)
        self._views.clear()
        return views

    def receive(self, outbox: str) -> None:
        self._channel.receive(json.loads(outbox))

    def has_work(self) -> bool:
        return bool(self._slices)

    def work(self) -> None:
        """One slice of the long work that was asked for."""
        self._slices.popleft()()

    def work_ahead(self) -> bool:
        """One slice of what may be asked for later, if there is any. It touches neither the store nor the view."""
        try:
            return self.screen.review.grade_ahead()
        except GolfError:  # A network cannot be fetched. Whoever asks for the review will be told.
            return False

    def note_storage(self, failure: str) -> None:
        """Why the browser did not keep the store's folder, or nothing if it did."""
        if (failure or None) != self.screen.store.unkept:
            with self.screen.changing():
                self.screen.store.unkept = failure or None

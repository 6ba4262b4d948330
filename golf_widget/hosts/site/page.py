"""The game's screen on the site. It runs in Pyodide, where js/src/site/workers/python.ts decides what is done when."""

import json
import os
import py_compile
import sys
from collections import deque
from collections.abc import Callable
from functools import cache

from ...evaluation import weights
from ...game import GolfError
from ...screens.actions import HOST, Viewer
from ...screens.channel import Channel
from ...screens.drawing.views import Download
from ...screens.golf import GolfScreen, TableAction
from ...screens.table.views import Command
from ...teaching.classroom import Assignment
from ...teaching.lessons.authoring import annotate


class _SiteScreen(GolfScreen):
    """A visitor has no working folder, so a lesson is saved as a download."""

    def _route(self, viewer: Viewer, action: TableAction) -> str | None:
        if isinstance(action, Command) and action.name == "save_lesson":
            self.sharing.download = Download("lesson.md", annotate(self.table.live.match))
            return "The hole is in your downloads as lesson.md. Edit it as text, and list it in an assignment."
        return super()._route(viewer, action)


class Page:
    """The page seats the visitor as the host. `store` is the folder that the browser keeps.

    `assignments` is JSON: the text of each, by its name.
    """

    def __init__(self, store: str, assignments: str = "{}") -> None:
        assigned = {name: Assignment.from_text(text) for name, text in json.loads(assignments).items()}
        self._slices: deque[Callable[[], None]] = deque()
        self._views: list[object] = []
        self.screen = _SiteScreen(store=store, soon=self._slices.append, assignments=assigned)
        self.screen.board.files.downloads = True
        self._channel = Channel(self.screen, HOST, self._views.append)
        self._channel.changed()

    def take_views(self) -> str:
        """Return the views made since the last call, oldest first, as JSON."""
        views = json.dumps(self._views)
        self._views.clear()
        return views

    def receive(self, outbox: str) -> None:
        self._channel.receive(json.loads(outbox))

    def has_work(self) -> bool:
        return bool(self._slices)

    def work(self) -> None:
        """Do one slice of the long work that was asked for."""
        self._slices.popleft()()

    def work_ahead(self) -> bool:
        """Do one slice of what may be asked for later, and say if there was any. It changes no store or view."""
        try:
            return self.screen.review.grade_ahead()
        except GolfError:  # A network cannot be fetched. Whoever asks for the review will be told.
            return False

    def note_storage(self, failure: str) -> None:
        """Note why the browser did not keep the store's folder. The text is empty if it did."""
        if (failure or None) != self.screen.store.unkept:
            with self.screen.changing():
                self.screen.store.unkept = failure or None


def fetch_when_needed(fetch: Callable[[str, str], bool]) -> None:
    """Fetch each network when it is first used: they are a third of the site, and most visits need one or none.

    `fetch` writes the site's file of some name to a path, and says whether it could.
    """

    @cache
    def bring(name: str) -> None:
        path = weights.SHIPPED / f"{name}.npz"
        path.parent.mkdir(exist_ok=True)
        if not fetch(f"{name}.bin", str(path)):
            raise GolfError("Expert's network for this table could not be fetched: go online, and try again")

    weights.before_use.append(bring)


def compile_one_more() -> bool:
    """Write the bytecode of one more loaded module, and say whether any lacked it.

    Compiling is most of Python's start in a browser, so a first visit leaves its bytecode for the later ones.
    """
    for module in list(sys.modules.values()):
        spec = vars(module).get("__spec__") if isinstance(module, type(sys)) else None
        if spec and spec.cached and os.path.exists(spec.origin) and not os.path.exists(spec.cached):
            py_compile.compile(spec.origin, spec.cached, doraise=True)
            return True
    return False

"""The board's Save and Export, which turn its work into a file or a download."""

import os
from pathlib import Path

from ...game import GolfError
from ...game.files import NameTakenError
from ...game.text import checked_whole
from ..actions import for_field
from ..drawing.views import Download
from ..drawing.wording import file_stem
from .views import FileView, SaveBoard
from .work import Work


class BoardFiles:
    """This remembers what came of the last Save or Export, until the board's next action."""

    def __init__(self) -> None:
        self.downloads = False
        """A host with no working folder sets this, and Save then gives a download."""
        self._saves = 0
        self._clash: str | None = None
        self._download: Download | None = None

    def clear(self) -> None:
        self._clash = self._download = None

    def export(self, work: Work) -> None:
        self._download = Download(f"{file_stem(work.title)}-interactive.html", work.lesson.to_html("interactive"))

    def save(self, work: Work, action: SaveBoard) -> str | None:
        """Return the notice that says where the lesson went, or None if another file is in its way."""
        name = action.name.strip()
        with for_field("file"):
            if not name:
                raise GolfError("Type a name for the file.")
            work.title = checked_whole(" ".join(action.title.split()), "the title") or work.title
            name += "" if Path(name).suffix else ".md"
            if self.downloads:
                self._download = Download(Path(name).name, work.lesson.to_text())
            else:
                try:
                    work.save(name, overwrite=action.overwrite)
                except NameTakenError as error:
                    self._clash = f"{error.cause}."
                    return None
        self._saves += 1
        return f"It is in your downloads as {Path(name).name}." if self.downloads else f"Saved as {work.origin.path}"

    def view(self, work: Work, draft_failure: str | None) -> FileView:
        return FileView(
            name=_as_typed(work.origin.path) if work.origin.path else f"{file_stem(work.title)}.md",
            is_saved=bool(work.origin.path) and not work.has_changes,
            has_changes=work.has_changes,
            downloads=self.downloads,
            saves=self._saves,
            clash=self._clash,
            download=self._download,
            warning=draft_failure and f"Your edits are not being kept, so save before you stop: {draft_failure}.",
        )


def _as_typed(path: str) -> str:
    """Write a path from the working folder, if it lies in that."""
    try:
        return str(Path(path).relative_to(os.getcwd()))
    except (OSError, ValueError):
        return path

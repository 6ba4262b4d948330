"""The board as a live class follows it."""

from msgspec.structs import replace

from .views import AnalysisView, FileView

_NO_FILE = FileView("", False, False, False, 0, None, None, None)


def followed(view: AnalysisView | None) -> AnalysisView | None:
    """A follower can press nothing, and gets none of the host's files, nor the answers to a question being written."""
    return view and replace(
        view,
        follows=True,
        back=None,
        choices=[],
        notes=replace(view.notes, question=None),
        setup=None,
        preview=None,
        file=_NO_FILE,
        drafts=None,
    )

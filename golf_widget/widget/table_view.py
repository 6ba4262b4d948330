"""The whole of what the table draws, gathered from its parts."""

from msgspec import Struct

from golf_widget.widget.inspecting.views import AidsView
from golf_widget.widget.keeping.views import KeptView
from golf_widget.widget.reviewing.views import DeskView
from golf_widget.widget.views import FormView, MatchView, SettingView


class TableView(Struct):
    """Everything that the table draws."""

    form: FormView
    settings: list[SettingView]
    match: MatchView | None
    study: AidsView
    desk: DeskView | None
    kept: KeptView

"""The whole of what the table draws, gathered from its parts."""

from msgspec import Struct

from .inspecting.views import AidsView
from .keeping.views import KeptView
from .reviewing.views import DeskView
from .views import FormView, MatchView, SettingView


class TableView(Struct):
    """Everything that the table draws."""

    form: FormView
    settings: list[SettingView]
    match: MatchView | None
    study: AidsView
    desk: DeskView | None
    kept: KeptView

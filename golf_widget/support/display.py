"""Lets a plain value, such as a lesson, show in a notebook as a widget, without knowing which widget that is."""

from collections.abc import Callable
from typing import Any, ClassVar


class ShownAsWidget:
    """A notebook shows a value of this class as a widget."""

    widget_for: ClassVar[Callable[[Any], Any]]
    """This makes the widget for a value. Importing `golf_widget` sets it."""
    page_for: ClassVar[Callable[[Any], str]]
    """This writes a lesson's widget as a page that needs no Python. Importing `golf_widget` sets it too."""

    def _repr_mimebundle_(self, **options: Any) -> Any:
        return ShownAsWidget.widget_for(self)._repr_mimebundle_(**options)

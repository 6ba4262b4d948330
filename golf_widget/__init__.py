"""Play, learn and study six-card Golf in a Jupyter notebook."""

from importlib import import_module as _import_module
from importlib.util import find_spec as _find_spec
from typing import TYPE_CHECKING as _TYPE_CHECKING

import lazy_loader as _lazy_loader

from . import magic as _magic
from .support.display import ShownAsWidget as _ShownAsWidget

if _TYPE_CHECKING:
    from .teaching.lessons import Lesson as _Lesson

_public_name, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    """A public name from `__init__.pyi`, or a part such as `golf_widget.analysis`, loaded on first use."""
    part = f"{__name__}.{name}"
    if name not in __all__ and name.isidentifier() and not name.startswith("_") and _find_spec(part):
        return _import_module(part)
    return _public_name(name)


def _widget_for(value: object) -> object:
    from .hosts.notebook import widget_for  # ipywidgets is slow to load, so this waits for the first display.

    return widget_for(value)


def _page_for(lesson: "_Lesson") -> str:
    from .hosts.export.page import whole_page

    return whole_page(lesson)


_ShownAsWidget.widget_for, _ShownAsWidget.page_for = _widget_for, _page_for
_magic.register_if_in_ipython()

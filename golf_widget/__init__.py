"""Play, learn and study six-card Golf in a Jupyter notebook."""

from importlib import import_module as _import_module
from importlib.util import find_spec as _find_spec

import lazy_loader as _lazy_loader

from . import magic as _magic

_public_name, __dir__, __all__ = _lazy_loader.attach_stub(__name__, __file__)


def __getattr__(name: str) -> object:
    """A public name from `__init__.pyi`, or a part such as `golf_widget.analysis`, loaded on first use."""
    part = f"{__name__}.{name}"
    if name not in __all__ and name.isidentifier() and not name.startswith("_") and _find_spec(part):
        return _import_module(part)
    return _public_name(name)


_magic.register_if_in_ipython()

"""The `%%golf` cell magic. Registering it loads neither IPython nor ipywidgets."""

import sys
from typing import Any

from .game import GolfError
from .game.errors import brief


def golf(line: str, cell: str) -> object:
    """Open the position typed under `%%golf` as a table. `%%golf NAME` also keeps the table in that variable."""
    from .widget import GolfWidget

    name = line.strip()
    if name and not name.isidentifier():
        raise GolfError(f"%%golf takes only a variable's name, not {brief(name)}: the position goes on the lines below")
    widget = GolfWidget(position=cell)
    if name:
        _running_shell().user_ns[name] = widget
    return widget


def load_ipython_extension(shell: Any) -> None:
    """What `%load_ext golf_widget` calls."""
    shell.register_magic_function(golf, "cell")


def register_if_in_ipython() -> None:
    if shell := _running_shell():
        load_ipython_extension(shell)


def _running_shell() -> Any:
    ipython = sys.modules.get("IPython")
    return ipython and ipython.get_ipython()

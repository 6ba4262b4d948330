"""The `%%golf` cell magic. Registering it loads nothing else."""

import sys
from typing import Any


def golf(line: str, cell: str) -> object:
    """Open the position or the lesson typed under `%%golf` as a table. `%%golf NAME` also keeps it in NAME."""
    from .game import GolfError

    try:
        return _open(line.strip(), cell)
    except GolfError as error:
        # IPython shows these lines in place of the traceback.
        shown = [f"{type(error).__name__}: {error}"]
        vars(error)["_render_traceback_"] = lambda: shown
        raise


def _open(name: str, cell: str) -> object:
    from .game.errors import GolfError, brief
    from .hosts.notebook import GolfWidget, LessonWidget
    from .teaching.classroom.assignment import Assignment
    from .teaching.classroom.reader import is_assignment
    from .teaching.lessons import Lesson
    from .teaching.lessons.source import is_lesson

    if name and not name.isidentifier():
        raise GolfError(f"%%golf takes only a variable's name, not {brief(name)}: the text goes on the lines below")
    widget: object
    if is_assignment(cell):
        widget = GolfWidget.from_assignment(Assignment.from_text(cell))
    else:
        widget = LessonWidget(Lesson.from_text(cell)) if is_lesson(cell) else GolfWidget(position=cell)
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

"""What a notebook says where a widget was, once the kernel that held it has gone and none of our code can run."""

from pathlib import Path

from IPython.core.getipython import get_ipython
from IPython.display import display_html

_NOTE = Path(__file__).with_name("lost.html").read_text("utf-8")


def leave_note() -> None:
    """Follow the running cell's outputs with one more, which is out of sight unless a widget before it has failed."""
    if (shell := get_ipython()) and hasattr(shell, "kernel"):
        shell.events.register("post_run_cell", _add_note)


def _add_note(_result: object) -> None:
    if shell := get_ipython():
        shell.events.unregister("post_run_cell", _add_note)
        display_html(_NOTE, raw=True)

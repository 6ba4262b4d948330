"""What a cell made is tidied away when that cell is run again, as its old output is."""

from collections.abc import Callable
from typing import Any, NamedTuple
from weakref import WeakMethod

from IPython.core.getipython import get_ipython


class _Chore(NamedTuple):
    method: WeakMethod[Callable[[], None]]
    needs_id: bool


class _Cells:
    """A cell is known by its id, or where the notebook sends none, by its text."""

    def __init__(self) -> None:
        self.latest_id: str | None = None
        """The cell that is running, or ran last, has this id."""
        self._new: list[_Chore] = []
        self._by_cell: dict[str, list[_Chore]] = {}

    def when_run_again(self, method: Callable[[], None], *, needs_id: bool = False) -> None:
        """Call a method just before the running cell is next run, unless its object has been freed.

        Two cells may have one text. With `needs_id`, the method is called only if the cell is surely the same.
        """
        if shell := get_ipython():
            self._new.append(_Chore(WeakMethod(method), needs_id))
            shell.events.register("pre_run_cell", self._before_cell)
            shell.events.register("post_run_cell", self._after_cell)

    def _before_cell(self, info: Any) -> None:
        self.latest_id = info.cell_id
        self._new.clear()  # These were made between cells, as by a button.
        for chore in self._by_cell.pop(info.cell_id or info.raw_cell, []):
            if method := chore.method():
                method()

    def _after_cell(self, result: Any) -> None:
        if result and (chores := [each for each in self._new if result.info.cell_id or not each.needs_id]):
            self._by_cell.setdefault(result.info.cell_id or result.info.raw_cell, []).extend(chores)
        self._new.clear()


CELLS = _Cells()

"""Holds NumPy to one thread while we compute. Our products are small, so more threads only fight over the cores."""

from __future__ import annotations

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .runtime import IN_BROWSER

_LOCK = threading.Lock()


@contextmanager
def one_thread(*, search_again: bool = False) -> Iterator[None]:
    """Use this in `with`, or as a decorator. It may nest, and overlap between threads. Never yield inside it.

    `search_again` also holds libraries loaded since the first call, such as those of somebody's own bot.
    """
    with _LOCK:
        settings = _LIBRARIES.settings(search_again)
        for setting in settings:
            setting.hold()
    try:
        yield
    finally:
        with _LOCK:
            for setting in settings:
                setting.let_go()


class _Setting:
    """This is one library's number of threads. The first to hold it lowers it, and the last to let go puts it back."""

    def __init__(self, library: Any) -> None:
        self._library = library
        self._holders = 0
        self._users_own = 1

    def hold(self) -> None:
        self._holders += 1
        if self._holders == 1:
            self._users_own = self._library.num_threads or 1
            self._set(1)

    def let_go(self) -> None:
        self._holders -= 1
        if self._holders == 0:
            self._set(self._users_own)

    def _set(self, threads: int) -> None:
        if self._users_own == 1:
            return
        self._library.set_num_threads(threads)
        # From threadpoolctl 3.8, only the thread that last set OpenBLAS may set it again, until it says otherwise.
        if hasattr(self._library, "clear_controlling_thread"):
            self._library.clear_controlling_thread()


class _SettingByThread(_Setting, threading.local):
    """In some libraries each Python thread has a number of its own."""


def _setting_of(library: Any) -> _Setting:
    by_thread = {library.internal_api, getattr(library, "threading_layer", None)} & {"mkl", "openmp"}
    return _SettingByThread(library) if by_thread else _Setting(library)


def _loaded_libraries() -> list[Any]:
    if IN_BROWSER:
        return []
    try:
        from threadpoolctl import ThreadpoolController
    except ImportError:
        return []
    return list(ThreadpoolController().lib_controllers)


class _Libraries:
    """This keeps the libraries found so far, as the search for them takes longer than some decisions."""

    def __init__(self) -> None:
        self._searched = False
        self._by_file: dict[str, _Setting] = {}

    def settings(self, search_again: bool) -> list[_Setting]:
        if search_again or not self._searched:
            for library in _loaded_libraries():
                self._by_file.setdefault(library.filepath, _setting_of(library))
            self._searched = True
        return list(self._by_file.values())


_LIBRARIES = _Libraries()

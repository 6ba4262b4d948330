"""Finds the groups and runs them."""

import importlib
import os
import pkgutil
import platform
from collections.abc import Iterator, Sequence
from importlib.metadata import version

from ...game import GolfError
from ...game.errors import brief
from ...support.threads import one_thread
from . import groups
from .figures import Figure


def group_names(chosen: Sequence[str] = ()) -> list[str]:
    """Check the names of the chosen groups. With none chosen, list them all."""
    known = sorted(module.name for module in pkgutil.iter_modules(groups.__path__))
    for name in chosen:
        if name not in known:
            raise GolfError(f"unknown group {brief(name)}: the groups are {', '.join(known)}")
    return list(dict.fromkeys(chosen)) or known


def measure(group: str, effort: float, **options: object) -> Iterator[Figure]:
    """Take a group's figures on one core."""
    module = importlib.import_module(f"{groups.__name__}.{group}")
    with one_thread():
        yield from module.measure(effort, **options)


def machine() -> str:
    software = f"Python {platform.python_version()}, NumPy {version('numpy')}, golf-widget {version('golf-widget')}"
    return f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores, {software}"

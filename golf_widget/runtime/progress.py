"""Progress bars, for a terminal or a notebook."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import IN_BROWSER

if TYPE_CHECKING:
    from tqdm import tqdm


def progress_bar(items: Iterable[object] | None = None, **options: Any) -> tqdm[Any]:
    """A tqdm bar that clears itself when it is done."""
    with warnings.catch_warnings(action="ignore"):
        from tqdm.auto import tqdm  # In a notebook this loads ipywidgets.

    if IN_BROWSER:
        tqdm.monitor_interval = 0  # The monitor is a thread.
    bar: tqdm[Any] = tqdm(items, leave=False, **options)
    return bar

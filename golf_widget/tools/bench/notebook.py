"""A notebook of one cell, open in a real JupyterLab, and the timing of what happens in its page."""

import json
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from .browsing import new_page

if TYPE_CHECKING:
    from playwright.sync_api import Page

# A change is timed inside the page, up to the frame that shows it.
TIMED = """async (begin, isDone) => {
    const start = performance.now();
    await new Promise((resolve, reject) => {
        const observer = new MutationObserver(() => isDone() && resolve(observer.disconnect()));
        observer.observe(document.body, {attributes: true, childList: true, subtree: true});
        setTimeout(() => reject(new Error("the table did not answer")), 60000);
        begin();
    });
    await new Promise(requestAnimationFrame);
    return performance.now() - start;
}"""
_KERNEL_IS_IDLE = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status === 'idle'"


@contextmanager
def open_notebook(source: str) -> Iterator["Page"]:
    """Give the page once its kernel is idle. The cell has not been run."""
    with ExitStack() as stack:
        page = stack.enter_context(new_page(1280, 900))
        from .lab import PATIENCE, Lab

        lab = stack.enter_context(Lab(stack.enter_context(tempfile.TemporaryDirectory())))
        (lab.notebooks / "bench.ipynb").write_text(_notebook(source))
        page.set_default_timeout(PATIENCE * 1000)
        page.goto(f"{lab.url}/lab/tree/bench.ipynb?token={lab.token}")
        page.wait_for_function(_KERNEL_IS_IDLE)
        page.locator("#jupyterlab-splash").wait_for(state="detached")
        page.wait_for_load_state("networkidle")
        yield page


def _notebook(source: str) -> str:
    cell: object = {"cell_type": "code", "source": source, "metadata": {}, "outputs": [], "execution_count": None}
    kernel = {"name": "python3", "display_name": "Python 3"}
    return json.dumps({"cells": [cell], "metadata": {"kernelspec": kernel}, "nbformat": 4, "nbformat_minor": 4})

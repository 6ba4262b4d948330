"""A page in Chromium, for the groups that need one."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from importlib.util import find_spec
from typing import TYPE_CHECKING

from .figures import NotMeasuredError

if TYPE_CHECKING:
    from playwright.sync_api import Page


@contextmanager
def new_page(width: int, height: int) -> Iterator["Page"]:
    if not find_spec("playwright"):
        raise NotMeasuredError("it needs Playwright: run `pip install playwright`, then `playwright install chromium`")
    from playwright.sync_api import Error

    from .lab import chromium

    with ExitStack() as stack:
        try:
            page = stack.enter_context(chromium()).new_page(viewport={"width": width, "height": height})
        except Error as error:
            raise NotMeasuredError("Chromium did not start: run `playwright install --with-deps chromium`") from error
        yield page

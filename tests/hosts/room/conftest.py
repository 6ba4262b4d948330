"""Every room here is the test's own, on loopback."""

from contextlib import ExitStack, closing

import pytest

from golf_widget.tools.bench.guest import Guest


@pytest.fixture
def kept():
    """Closes what it is given when the test ends."""
    with ExitStack() as stack:
        yield lambda thing: stack.enter_context(closing(thing))


@pytest.fixture
def join(kept):
    def joined(link, **options):
        guest = kept(Guest(link, **options))
        guest.until()
        return guest

    return joined

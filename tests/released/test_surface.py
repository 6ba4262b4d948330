"""A program written against a released commit keeps working."""

from pathlib import Path

import pytest

from tests.released.surface import surface

RELEASES = sorted(Path(__file__).parents[1].glob("fixtures/released-*.txt"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.stem)
def test_no_released_name_argument_trait_or_flag_is_gone(release):
    assert sorted(set(release.read_text("utf-8").splitlines()) - surface()) == []

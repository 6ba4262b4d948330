"""The styles that each widget sends to the browser."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from golf_widget.widget.bundles import STATIC

SOURCES = Path(__file__).parents[2] / "js" / "src"
COMPOSITED = {"transform", "translate", "rotate", "scale", "opacity"}


@pytest.mark.parametrize("sheet", sorted(STATIC.glob("*.css")), ids=lambda path: path.stem)
def test_styles_animate_only_transforms_and_opacity(sheet):
    """The script's own animations are watched in tests/browser/test_bare_host.py."""
    styles = sheet.read_text("utf-8")
    keyframes = "".join(re.findall(r"^@keyframes .*?^}", styles, re.DOTALL | re.MULTILINE))
    animated = set(re.findall(r"([\w-]+):", keyframes))
    for value in re.findall(r"\btransition(?:-property)?:([^;]*);", styles):
        # A transition that names no property starts with its time, and so fails too.
        animated |= {each.split()[0] for each in re.sub(r"\(.*?\)", "", value).split(",")}
    assert {"opacity"} <= animated <= COMPOSITED | {"none"}


def test_no_two_features_define_one_class():
    """They share the page, so one's rule would restyle the other's part."""
    owners = defaultdict(set)
    for sheet in SOURCES.rglob("*.css"):
        for name in re.findall(r"^\.(golf-[\w-]+) {", sheet.read_text("utf-8"), re.MULTILINE):
            owners[name].add(sheet.parent.name)
    assert owners
    assert {name: features for name, features in owners.items() if len(features) > 1} == {}


@pytest.mark.parametrize("sheet", sorted(STATIC.glob("*.css")), ids=lambda path: path.stem)
def test_a_long_press_on_ios_selects_no_card(sheet):
    styles = sheet.read_text("utf-8")
    assert styles.count(" -webkit-user-select: none") == styles.count(" user-select: none") > 0

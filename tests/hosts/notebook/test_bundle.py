"""These tests check the styles that each widget sends, and what its script needs from anywidget."""

import re
import tomllib
from collections import defaultdict
from pathlib import Path

import pytest
from jupyter_core.paths import jupyter_path
from packaging.requirements import Requirement

from golf_widget.hosts.notebook.bundles import STATIC

ROOT = Path(__file__).parents[3]
SOURCES = ROOT / "js" / "src"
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


def test_anywidget_is_held_to_the_series_whose_private_model_has_been_tried():
    """js/src/kernel/anywidget/jupyter.ts uses a model that anywidget hides, and that any new series may change.

    The table would still draw, but could hang after a slow load or a dropped socket. Before you raise the bound, run
    tests/browser/test_bad_line.py with the new version.
    """
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    [anywidget] = [each for each in map(Requirement, project["dependencies"]) if each.name == "anywidget"]
    assert list(anywidget.specifier.filter(["0.10.0", "0.11.0", "0.11.9", "0.12.0"])) == ["0.11.0", "0.11.9"]


@pytest.mark.parametrize(
    ("extension", "member"),
    [
        ("anywidget", "_handle_comm_msg"),
        ("@jupyter-widgets/jupyterlab-manager", "_handle_comm_msg"),
        ("@jupyter-widgets/jupyterlab-manager", "send_sync_message"),
    ],
)
def test_the_installed_front_end_has_the_private_members_that_the_script_calls(extension, member):
    folders = map(Path, jupyter_path("labextensions", extension))
    assert any(f"{member}(" in script.read_text("utf-8") for folder in folders for script in folder.rglob("*.js"))

"""What `import golf_widget` gives, and what it leaves unloaded."""

import ast
import importlib
import pkgutil
import subprocess
import sys
from pathlib import Path

import pytest

import golf_widget
from golf_widget import game


def printed_by(script):
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


def loaded_by(statement):
    return set(printed_by(f"import sys; {statement}; print(*sys.modules)"))


def test_importing_the_package_loads_none_of_its_parts():
    loaded = loaded_by("import golf_widget")
    assert {name for name in loaded if name.startswith("golf_widget.")} == {
        "golf_widget.magic",
        "golf_widget.support",
        "golf_widget.support.display",
    }
    assert not loaded & {"numpy", "IPython", "msgspec"}


@pytest.mark.parametrize(
    ("name", "needed", "not_needed"),
    [
        ("Match", "golf_widget.game", {"golf_widget.evaluation", "numpy", "jinja2"}),
        ("analyze", "numpy", {"golf_widget.teaching", "golf_widget.storage", "ipywidgets", "tqdm"}),
        ("arena", "numpy", {"loky", "cloudpickle", "ipywidgets"}),
        ("GolfWidget", "ipywidgets", {"jupyterlab", "matplotlib", "loky"}),
    ],
)
def test_a_name_loads_what_it_needs_and_no_more(name, needed, not_needed):
    loaded = loaded_by(f"from golf_widget import {name}")
    assert needed in loaded
    assert not loaded & not_needed


@pytest.mark.parametrize("first", ["golf_widget.ArenaResult", "golf_widget.arena"])
def test_arena_stays_the_function_once_its_package_is_loaded(first):
    script = (
        f"import golf_widget; {first}; import golf_widget.bots.arena.result; print(type(golf_widget.arena).__name__)"
    )
    assert printed_by(script) == ["function"]


def test_no_function_hides_a_module_of_the_same_name():
    """`import package.name as module` would give the function, and fail for anything below it."""
    hidden = []
    for found in pkgutil.walk_packages(golf_widget.__path__, "golf_widget."):
        package, _, name = found.name.rpartition(".")
        parent = importlib.import_module(package)
        if callable(vars(parent).get(name)) or (parent is golf_widget and name in golf_widget.__all__):
            hidden.append(found.name)
    assert hidden == []


def test_a_star_and_dir_give_the_public_names():
    script = "import golf_widget; print(*dir(golf_widget)); from golf_widget import *; print(Phase.OVER)"
    assert printed_by(script) == [*sorted(golf_widget.__all__), "Phase.OVER"]


def test_a_part_is_reached_through_the_package():
    assert printed_by("import golf_widget; print(golf_widget.game.RANKS[0])") == ["A"]


@pytest.mark.parametrize("name", ["analyse", "no.such", "__main__"])
def test_an_unknown_name_is_an_attribute_error(name):
    assert printed_by(f"import golf_widget; print(hasattr(golf_widget, {name!r}))") == ["False"]


def test_importing_the_package_in_ipython_registers_the_magic():
    script = """
from IPython import InteractiveShell
shell = InteractiveShell.instance()
print(shell.find_cell_magic("golf"))
import golf_widget
print(shell.find_cell_magic("golf").__module__)
"""
    assert printed_by(script) == ["None", "golf_widget.magic"]


def test_every_public_name_is_a_class_a_function_or_a_constant():
    """A sub-package must not hide the function that shares its name."""
    assert [name for name in golf_widget.__all__ if not (name.isupper() or callable(getattr(golf_widget, name)))] == []


def test_the_game_needs_only_the_standard_library_until_it_meets_a_file_that_is_not_utf_8():
    imported = set()
    for path in Path(game.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == {"chardet"}


@pytest.mark.parametrize(
    "name",
    ["analyze", "arena", "Match", "check_bot", "make_bot", "puzzles", "retry", "review", "review_bot", "statistics"],
)
def test_an_unknown_keyword_is_refused_by_name(name):
    with pytest.raises(TypeError, match=rf"{name}\S*\(\) got an unexpected keyword argument 'deepness'"):
        getattr(golf_widget, name)(deepness=3)

"""What `import golf_widget` gives, and what it leaves unloaded."""

import ast
import subprocess
import sys
from pathlib import Path

import pytest

import golf_widget
from golf_widget import game


def test_ipywidgets_is_loaded_only_when_a_widget_is_asked_for():
    script = """
import sys, golf_widget
print("ipywidgets" in sys.modules)
golf_widget.GolfWidget
print("ipywidgets" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["False", "True"]


def test_every_public_name_is_a_class_a_function_or_a_constant():
    """A sub-package must not hide the function that shares its name."""
    assert [name for name in golf_widget.__all__ if not (name.isupper() or callable(getattr(golf_widget, name)))] == []


def test_the_game_needs_only_the_standard_library():
    imported = set()
    for path in Path(game.__file__).parent.glob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                imported |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom) and not node.level:
                imported.add(node.module)
    assert {name.partition(".")[0] for name in imported} - sys.stdlib_module_names == set()


@pytest.mark.parametrize(
    "name", ["analyze", "check_bot", "make_bot", "puzzles", "retry", "review", "review_bot", "statistics"]
)
def test_an_unknown_keyword_is_refused_with_the_known_ones(name):
    with pytest.raises(golf_widget.GolfError, match=rf"unknown keyword 'depth': {name} takes \w+, \w+"):
        getattr(golf_widget, name)(depth=3)

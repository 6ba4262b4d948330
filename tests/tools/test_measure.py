"""The long measurements. They are too slow to run here, so only their commands are checked."""

import importlib
import pkgutil

import pytest
from click.testing import CliRunner

from golf_widget.tools import measure


@pytest.mark.parametrize("name", [module.name for module in pkgutil.iter_modules(measure.__path__)])
def test_each_module_imports_quietly_and_is_a_command(name, capsys):
    module = importlib.import_module(f"{measure.__name__}.{name}")
    assert capsys.readouterr().out == ""
    assert CliRunner().invoke(module.main, ["--help"]).exit_code == 0

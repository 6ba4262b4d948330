"""What every test shares."""

import os

import pytest
from hypothesis import HealthCheck, settings

from golf_widget.tools.bench.lab import chromium

SLOW_FOLDERS = {"browser", "site", "packaging", "training"}
"""These need a browser, the network, an install or JAX's compiler."""

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")

# Tests run side by side, and BLAS threads would only fight over the cores.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that need a browser are slow. Those that share the one JupyterLab stay in one process."""
    for item in items:
        if {"browser", "lab"} & {*item.fixturenames} or item.path.parent.name in SLOW_FOLDERS:
            item.add_marker(pytest.mark.slow)
        if "lab" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("lab"))


@pytest.fixture(autouse=True)
def golf_home(tmp_path_factory, monkeypatch):
    """No test touches the user's own stored data."""
    home = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("GOLF_WIDGET_HOME", str(home))
    return home


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser

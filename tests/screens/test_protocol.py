import runpy
from pathlib import Path


def test_the_typescript_types_are_those_of_the_python_types():
    script = runpy.run_path(str(Path(__file__).parents[2] / "js" / "scripts" / "protocol.py"))
    assert script["TARGET"].read_text(encoding="utf-8") == script["typescript"](), "run python js/scripts/protocol.py"

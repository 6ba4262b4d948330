"""The script and the styles of each widget, built from js/."""

from pathlib import Path

STATIC = Path(__file__).parent / "static"


def read_bundle(name: str) -> tuple[str, str]:
    """A widget's `_esm` and `_css`, as text: given paths, anywidget watches them and never frees a closed widget."""
    return (STATIC / f"{name}.js").read_text("utf-8"), (STATIC / f"{name}.css").read_text("utf-8")

"""The scripts and styles that widgets send to the browser."""

import sys
from pathlib import Path
from typing import ClassVar

import anywidget
import traitlets

STATIC = Path(__file__).parent / "static"


def read_bundle(name: str) -> tuple[str, str]:
    """Read a widget's `_esm` and `_css`. Given paths, anywidget would watch them and never free a closed widget."""
    return (STATIC / f"{name}.js").read_text("utf-8"), (STATIC / f"{name}.css").read_text("utf-8")


class Lender(anywidget.AnyWidget):
    """A lender is never shown. It sends a bundle once, for any number of small widgets to borrow."""

    _by_bundle: ClassVar[dict[str, "Lender"]] = {}
    _esm = "export default {};\n"
    script = traitlets.Unicode().tag(sync=True)

    def __init__(self, bundle: str) -> None:
        script, self._css = read_bundle(bundle)
        super().__init__(script=script)

    @classmethod
    def of(cls, bundle: str) -> "Lender":
        if bundle not in cls._by_bundle or cls._by_bundle[bundle].comm is None:
            cls._by_bundle[bundle] = cls(bundle)
        return cls._by_bundle[bundle]


def borrow_bundle(name: str) -> tuple[str, str, Lender | None]:
    """Return the `_esm`, `_css` and `_lender` of a widget that may be one of many.

    marimo ends a widget with the cell that made it, and draws each in a shadow root, so there each has its own copy.
    """
    if "marimo" in sys.modules:
        return *read_bundle(name), None
    return (STATIC / "borrower.js").read_text("utf-8"), "", Lender.of(name)

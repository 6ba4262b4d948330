"""A lesson as one HTML page that needs no kernel, script or network."""

from .document import Copy, handout

__all__ = ["Copy", "handout"]

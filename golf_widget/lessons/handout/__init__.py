"""A lesson as one HTML page that needs no kernel, script or network."""

from .document import handout

__all__ = ["handout"]

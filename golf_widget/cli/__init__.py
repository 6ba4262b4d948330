"""The `golf-widget` command: arguments in, text out."""

from .root import main

__all__ = ["main"]

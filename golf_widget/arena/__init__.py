"""Duels between bots on duplicate deals, and their statistics."""

from .contest import arena
from .result import ArenaResult, Standing

__all__ = ["ArenaResult", "Standing", "arena"]

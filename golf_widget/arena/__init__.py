"""Duels between bots on duplicate deals, and their statistics."""

from .contest import arena
from .result import ArenaResult, Standing
from .sampling import sample_positions
from .your_seat import Comparison, expert_in_your_seat

__all__ = ["ArenaResult", "Comparison", "Standing", "arena", "expert_in_your_seat", "sample_positions"]

"""Checkpoints of version 1. Their design is no longer trained, but their networks still play."""

from collections.abc import Iterator
from pathlib import Path

from ..evaluation import weights
from ..evaluation.version1.files import load_checkpoint
from .plan import TOGETHER


def take_up_checkpoints(folder: Path) -> Iterator[tuple[Path, Path]]:
    """Turns each into a network's file, and gives both paths."""
    for seats, house, _ in TOGETHER:
        finished = weights.file_for(seats, folder, house)
        checkpoint, unfinished = finished.with_suffix(".checkpoint.npz"), finished.with_suffix(".unfinished.npz")
        if checkpoint.exists():
            weights.save(load_checkpoint(seats, checkpoint, house), unfinished)
            checkpoint.unlink()
            yield checkpoint, unfinished

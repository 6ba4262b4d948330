"""Puzzles: positions from play with one clearly best move, which Standard misses."""

from .collection import DIFFICULTIES, Difficulty, Puzzle, load_puzzles, save_puzzles
from .serving import puzzles

__all__ = ["DIFFICULTIES", "Difficulty", "Puzzle", "load_puzzles", "puzzles", "save_puzzles"]

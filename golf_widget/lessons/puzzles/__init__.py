"""Puzzles: positions from play with one clearly best move, confirmed by play-outs."""

from .collection import DIFFICULTIES, Difficulty, Puzzle, load_puzzles, save_puzzles
from .serving import puzzle_page, puzzles

__all__ = ["DIFFICULTIES", "Difficulty", "Puzzle", "load_puzzles", "puzzle_page", "puzzles", "save_puzzles"]

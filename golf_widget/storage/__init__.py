"""What outlives a kernel: matches saved move by move, settings, statistics, mistakes and progress."""

from .autosave import Autosave, MovedOnError
from .database import StoreError, StoreWarning
from .matches import StoredMatch
from .mistakes import Mistake
from .progress import Progress
from .store import Store, statistics
from .summary import Statistics

__all__ = [
    "Autosave",
    "Mistake",
    "MovedOnError",
    "Progress",
    "Statistics",
    "Store",
    "StoreError",
    "StoreWarning",
    "StoredMatch",
    "statistics",
]

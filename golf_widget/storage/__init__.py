"""What outlives a kernel: matches saved move by move, settings, statistics and one's own mistakes."""

from .autosave import Autosave, MovedOnError
from .database import StoreError, StoreWarning
from .matches import StoredMatch
from .mistakes import Mistake
from .store import Store, statistics
from .summary import Statistics

__all__ = [
    "Autosave",
    "Mistake",
    "MovedOnError",
    "Statistics",
    "Store",
    "StoreError",
    "StoreWarning",
    "StoredMatch",
    "statistics",
]

"""The kinds of question. To add one, subclass `Question` in a new file here and list it in `KINDS`."""

from ..questions import Question
from .move import MoveQuestion
from .number import NumberQuestion
from .open import OpenQuestion
from .option import OptionQuestion

KINDS: tuple[type[Question], ...] = (OptionQuestion, NumberQuestion, MoveQuestion, OpenQuestion)
"""A `Right:` or `Wrong:` line belongs to the first kind that can read it.

`MoveQuestion` and `OpenQuestion` read or refuse every line between them, so a new kind goes before them.
"""

__all__ = ["KINDS", "MoveQuestion", "NumberQuestion", "OpenQuestion", "OptionQuestion"]

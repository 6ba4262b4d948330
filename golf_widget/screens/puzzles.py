"""A run of rated puzzles is on one theme, or on any."""

from ..analysis import Theme
from .actions import Action
from .exercise import CountedLesson
from .learner import Learner
from .rated_puzzles import RatedPuzzles

_IN_A_RUN = 10


class StartPuzzles(Action):
    """Start a run of rated puzzles. With no theme, they are mixed."""

    theme: Theme | None = None


def puzzle_run(learner: Learner, theme: Theme | None) -> CountedLesson:
    about = f": {theme.replace('-', ' ')}" if theme else ""
    return CountedLesson(learner.titled("Puzzles") + about, RatedPuzzles(learner, _IN_A_RUN, theme=theme))

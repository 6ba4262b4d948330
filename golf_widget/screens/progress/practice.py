"""A drill of one's own stored mistakes, whose answers decide when each comes back."""

from dataclasses import replace
from itertools import groupby

from ...game import GolfError
from ...lessons import Lesson, Page
from ...lessons.drills import drill
from ...storage import Mistake, Store
from ..analyses import Analyses
from ..lesson.open_lesson import OpenLesson


def theme_words(theme: str) -> str:
    return theme.replace("-", " ").capitalize()


class Practice:
    def __init__(self, store: Store, mistakes: list[Mistake], analyses: Analyses) -> None:
        if not mistakes:
            raise GolfError("there are no mistakes to practise yet: they are gathered from finished matches")
        self._store = store
        self._unanswered: dict[int, Mistake] = {}
        pages: list[Page] = []
        for theme, group in groupby(mistakes, lambda mistake: mistake.theme):
            for mistake in group:
                self._unanswered[len(pages)] = mistake
                heading = f"{theme_words(theme)}: {len(pages) + 1} of {len(mistakes)}"
                pages.append(replace(drill([mistake], heading, analyses.deep).pages[0], heading=heading))
        self.drill = OpenLesson(Lesson.from_pages("Your mistakes", pages))

    def note_answers(self) -> None:
        """Only the first try at each counts, and only without a hint."""
        for page, attempt in self.drill.study.attempts.items():
            if page in self._unanswered and (attempt.outcome or attempt.tried):
                self._store.answer(self._unanswered.pop(page), right=attempt.outcome == "right")

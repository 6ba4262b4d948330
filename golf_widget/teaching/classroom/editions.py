"""Finds each part, question and option of one edition of an assignment in another.

A teacher numbers nothing. A question is known by what it asks, wherever it stands and however it is spelt.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeVar

from ...game import Position
from ...game.errors import brief
from ..lessons import Question
from ..lessons.pages import Page
from ..lessons.prose import to_plain
from .parts import DealPart, LessonPart, Part
from .wording import change, words_of

Spot = tuple[int, int]
"""A question's spot is the index of its part, from 0, and its number there, from 1."""

_REWORDED = 0.6
"""A prompt that keeps this much of its wording, and its answer, asks the same."""
_MOST_COMPARED = 40_000
"""A wholesale change is not searched for corrections, as that would take minutes."""

_Key = TypeVar("_Key", int, str, Spot)


class _Asked(NamedTuple):
    question: Question
    page: Page
    lesson: str
    board: Hashable


class Changes:
    """The changes say where each part and question of the `old` edition stands in the `new`, if it still does."""

    def __init__(self, old: Sequence[Part], new: Sequence[Part]) -> None:
        self._old, self._new = old, new
        self._were, self._are = _questions(old), _questions(new)
        self._old_boards, self._new_boards = _boards(old), _boards(new)
        self.questions: dict[Spot, Spot] = self._pair_questions()
        self.parts: dict[int, int] = _pair(range(len(old)), range(len(new)), self._likeness_of_parts)

    def answer(self, spot: Spot, given: str) -> str:
        """An option comes back in its new spelling. Any other answer is as it was given."""
        old, new = self._were[spot].question, self._are[self.questions[spot]].question
        return _options(old.options, new.options).get(given, given)

    def page(self, part: int, page: int) -> int:
        """A student who was on this page of a lesson goes on at the page with the same words, or as near as may be."""
        old, new = self._old[part], self._new[self.parts[part]]
        if not isinstance(old, LessonPart) or not isinstance(new, LessonPart) or page >= len(old.lesson.pages):
            return 0
        there, number = self.questions.get((part, old.number(page)), (-1, 0)) if page in old.questions else (-1, 0)
        if there == self.parts[part]:
            return list(new.questions)[number - 1]
        was = old.lesson.pages[page]
        same = [at for at, each in enumerate(new.lesson.pages) if (each.heading, each.text) == (was.heading, was.text)]
        return min(same or range(len(new.lesson.pages)), key=lambda at: abs(at - page))

    @property
    def shares_lessons(self) -> bool | None:
        """Most of the shorter edition's lessons are in the other. This is None if either has none to compare."""
        counts = [sum(_size(part) for part in parts if part.kind == "lesson") for parts in (self._old, self._new)]
        kept = sum(self._old[part].kind == "lesson" for part, _ in self.questions)
        kept += sum(self._old[at].kind == "lesson" and (at, 1) not in self._were for at in self.parts)
        return 2 * kept >= min(counts) if all(counts) else None

    def set_aside(self) -> Iterator[str]:
        """Each question and deal that the new edition lacks is named, for a teacher."""
        for at, part in enumerate(self._old):
            lost = [spot for spot in self._were if spot[0] == at and spot not in self.questions]
            if at not in self.parts and len(lost) == sum(spot[0] == at for spot in self._were):
                yield f"part {at + 1}, {brief(part.title)}"
            else:
                prompts = ((number, to_plain(self._were[at, number].question.prompt)) for _, number in lost)
                yield from (f"question {at + 1}.{number}, {brief(prompt)}" for number, prompt in prompts)

    def _pair_questions(self) -> dict[Spot, Spot]:
        """Unchanged questions are paired first, and twins by the lesson and the page that they are on."""
        pairs: dict[Spot, Spot] = {}
        were, are = dict(self._were), dict(self._are)
        for detail in (5, 4, 3, 2):
            alike = defaultdict[Hashable, list[Spot]](list)
            for spot, asked in are.items():
                alike[_outline(asked)[:detail]].append(spot)
            for spot, asked in list(were.items()):
                if found := alike[_outline(asked)[:detail]]:
                    pairs[spot] = found.pop(0)
                    del were[spot], are[pairs[spot]]
        if len(were) * len(are) > _MOST_COMPARED:
            return pairs
        return pairs | _pair(were, are, lambda old, new: self._likeness(were[old], are[new]))

    def _likeness(self, was: _Asked, now: _Asked) -> float:
        """The likeness is 0 if the question now asks something else."""
        old, new = was.question, now.question
        # A question that is moved comes under another question's position, which is nothing to do with it.
        is_moved = not old.asks_for_move and (was.board in self._new_boards or now.board in self._old_boards)
        if type(old) is not type(new) or not (was.board == now.board or is_moved):
            return 0
        options = _options(old.options, new.options)
        right = {new.meaning(each.choice) for each in new.answers if each.right}
        if new.options and right.isdisjoint(options.values()):
            return 0  # Nobody could have chosen the right answer.
        was_right = {new.meaning(options.get(each.choice, each.choice)) for each in old.answers if each.right}
        keeps_key, prompt = bool(right & was_right) or right == was_right, change(old.prompt, new.prompt)
        if prompt.contradicts or (was.board != now.board and not keeps_key):
            return 0
        is_about_the_same = prompt.keeps_terms and prompt.terms > 0
        is_reworded = prompt.likeness >= _REWORDED or old.asks_for_move or (is_about_the_same and old.is_scored)
        if not prompt.is_respelling and not (is_reworded and (keeps_key or not (right and was_right))):
            return 0
        same = (was.board == now.board, was.lesson == now.lesson, was.page.text == now.page.text, keeps_key)
        return 1 + prompt.likeness + sum(same) / 20

    def _likeness_of_parts(self, was: int, now: int) -> float:
        old, new = self._old[was], self._new[now]
        if isinstance(old, DealPart) or isinstance(new, DealPart):
            return float(isinstance(old, DealPart) and isinstance(new, DealPart) and old.code == new.code)
        shared = sum(self.questions.get((was, number + 1), (-1, 0))[0] == now for number in range(len(old.questions)))
        if shared or old.kind == "puzzles" or new.kind == "puzzles":
            return shared
        texts = [{page.text for page in part.lesson.pages} - {""} for part in (old, new)]
        if old.questions and new.questions:
            return 0.5 * (old.title == new.title)
        return (change(old.title, new.title).is_respelling + (2 * len(texts[0] & texts[1]) >= len(texts[0]) > 0)) / 3


def _pair(old: Iterable[_Key], new: Iterable[_Key], likeness: Callable[[_Key, _Key], float]) -> dict[_Key, _Key]:
    """The likest are paired first, and equals in their order. Those with no likeness are left out."""
    others = list(new)
    scored = [(score, one, other) for one in old for other in others if (score := likeness(one, other))]
    pairs: dict[_Key, _Key] = {}
    for _, one, other in sorted(scored, key=lambda each: -each[0]):
        if one not in pairs and other not in pairs.values():
            pairs[one] = other
    return pairs


@lru_cache(maxsize=1024)
def _options(old: tuple[str, ...], new: tuple[str, ...]) -> dict[str, str]:
    """An option is the same if it is respelt, or if it names the same cards and numbers in other words."""

    def likeness(was: str, now: str) -> float:
        edit = change(was, now)
        shorter, longer = sorted((set(words_of(each)) - {"a", "an", "the"} for each in (was, now)), key=len)
        is_reworded = 0 < len(shorter) <= edit.terms or bool(shorter and shorter <= longer) or edit.likeness > 0.8
        return 1 + edit.likeness if edit.is_respelling or (edit.keeps_terms and is_reworded) else 0

    kept = {each: each for each in old if each in new}
    were, are = ([each for each in options if each not in kept] for options in (old, new))
    return kept | _pair(were, are, likeness)


def _questions(parts: Sequence[Part]) -> dict[Spot, _Asked]:
    return {
        (at, number): _Asked(question, part.lesson.pages[page], part.title, _board(question.position))
        for at, part in enumerate(parts)
        if isinstance(part, LessonPart)
        for number, (page, question) in enumerate(part.questions.items(), 1)
    }


def _outline(asked: _Asked) -> tuple[Hashable, ...]:
    """The first two things say what is asked, and the rest tell twins apart."""
    question, page = asked.question, asked.page
    what = (type(question), question.prompt, frozenset(question.options))
    return what, asked.board, asked.lesson, page.heading, page.text


def _boards(parts: Sequence[Part]) -> set[Hashable]:
    lessons = (part.lesson for part in parts if isinstance(part, LessonPart))
    return {None, *(_board(page.position) for lesson in lessons for page in lesson.pages)}


def _board(position: Position | None) -> Hashable:
    """A position is the same with other names and other suits."""
    if position is None:
        return None
    rows = (*position.layouts, position.pile, (position.drawn, position.taken))
    ranks = tuple(tuple(card and card.rank for card in row) for row in rows)
    return ranks, position.turn, position.out, position.hole, position.holes, position.totals, position.rules


def _size(part: Part) -> int:
    return max(len(part.questions), 1) if isinstance(part, LessonPart) else 1

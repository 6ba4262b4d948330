"""What goes into a handout, a student copy and an answer key. The templates beside this file lay it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, get_args

from ...formats.cards import SIGNS
from ...game import Decision, GolfError, column_points, columns, is_matched
from ...game.errors import brief
from ...markup import render
from ...markup.picture import points
from ..pages import Page
from ..prose import option_html, to_html, to_plain
from ..questions import Question
from .spoilers import Passage, for_students, passages

Copy = Literal["handout", "student", "key"]


@dataclass(frozen=True)
class _Reply:
    """What is said to one choice, or to several that get the same words."""

    right: bool
    choices: list[str]
    """Empty where the words themselves begin with the choice."""
    text: str


@dataclass(frozen=True)
class _Section:
    page: Page
    heading: str
    starts_side_line: bool
    shows_position: bool
    turns: list[tuple[str, list[Decision]]]
    """The page's moves, gathered under the name of who made them."""
    question_number: int
    sequel: list[_Section]


def handout(title: str, pages: Sequence[Page], copy: Copy = "handout") -> str:
    """A handout's answers, with the play that follows them, fold out on screen and come at the end on paper.

    A student copy holds none of that, and a key has it all in place.
    """
    if copy not in get_args(Copy):
        raise GolfError(f"the copy must be one of {', '.join(map(repr, get_args(Copy)))}, not {brief(copy)}")
    shown = [Passage(page) for page in for_students(pages)] if copy == "student" else passages(pages)
    helpers = {"columns": columns, "column_points": column_points, "is_matched": is_matched, "points": points}
    words = {"signs": SIGNS, "to_html": to_html, "option_html": option_html, "replies": _replies}
    values = {"title": title, "copy": copy, "sections": list(_sections(shown, Page()))}
    return render("lessons/handout/document.html.j2", **values, **words, **helpers) + "\n"


def _sections(shown: Sequence[Passage], before: Page) -> Iterator[_Section]:
    questions = 0
    for passage in shown:
        page = passage.page
        questions += page.question is not None
        # A question has a picture of its own, so that no page break comes between them.
        is_new = page.position != before.position or bool(page.marks or page.heading or page.question)
        turns = groupby(page.moves, lambda move: move.position.names[move.seat])
        yield _Section(
            page=page,
            heading=to_plain(page.heading),
            starts_side_line=page.depth > before.depth,
            shows_position=page.position is not None and is_new,
            turns=[(name, list(moves)) for name, moves in turns],
            question_number=questions,
            sequel=list(_sections([Passage(each) for each in passage.sequel], page)),
        )
        before = page


def _replies(question: Question) -> list[_Reply]:
    wrong = [answer for answer in question.answers if not answer.right]
    if question.asks_for_move:
        wrong = [question.judge(answer.choice) for answer in wrong]
    replies = []
    for (right, text), alike in groupby([*question.solution, *wrong], lambda answer: (answer.right, answer.reply)):
        choices = [answer.choice for answer in alike if answer.choice]
        names_itself = len(choices) == 1 and text.startswith((f"`{choices[0]}`", f"{choices[0]} "))
        replies.append(_Reply(right, [] if names_itself else choices, text))
    return replies

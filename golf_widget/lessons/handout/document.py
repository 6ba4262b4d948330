"""What goes into a handout. The templates beside this file lay it out."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from ...formats.cards import SIGNS
from ...game import Decision, column_score, columns, is_pair
from ...markup import render
from ...markup.picture import points
from ..pages import Page
from ..prose import to_html, to_plain
from ..questions import Question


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
    replies: list[_Reply]


def handout(title: str, pages: Sequence[Page]) -> str:
    """On screen each answer folds out under its question. On paper they all follow at the end."""
    sections, before, questions = [], Page(), 0
    for page in pages:
        if page.question:
            questions += 1
        sections.append(_section(page, before, questions))
        before = page
    helpers = {"columns": columns, "column_score": column_score, "is_pair": is_pair, "points": points, "signs": SIGNS}
    return render("lessons/handout/document.html.j2", title=title, sections=sections, to_html=to_html, **helpers) + "\n"


def _section(page: Page, before: Page, question_number: int) -> _Section:
    is_new = page.position != before.position or bool(page.marks or page.heading)
    turns = groupby(page.moves, lambda move: move.position.names[move.seat])
    return _Section(
        page=page,
        heading=to_plain(page.heading),
        starts_side_line=page.depth > before.depth,
        shows_position=page.position is not None and is_new,
        turns=[(name, list(moves)) for name, moves in turns],
        question_number=question_number,
        replies=_replies(page.question) if page.question else [],
    )


def _replies(question: Question) -> list[_Reply]:
    wrong = [question.judge(answer.choice) for answer in question.answers if not answer.right]
    replies = []
    for (right, text), alike in groupby([*question.solution, *wrong], lambda answer: (answer.right, answer.reply)):
        choices = [answer.choice for answer in alike]
        names_itself = len(choices) == 1 and text.startswith(f"`{choices[0]}`")
        replies.append(_Reply(right, [] if names_itself else choices, text))
    return replies

"""Chooses what goes into a handout, a student copy and an answer key. The templates beside this file lay it out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, get_args

from ....analysis import Sweep
from ....analysis.vocabulary import move_name
from ....game import Decision, GolfError, column_points, columns, is_matched
from ....game.cards import SIGNS
from ....game.errors import brief
from ....game.picture import draw, points
from ....game.places import GLYPHS, Marked, Place
from ....support.markup import render
from ..pages import Page
from ..prose import option_html, to_html, to_plain
from ..questions import Question
from .spoilers import Passage, for_students, passages

Copy = Literal["handout", "student", "key", "interactive"]

_FITS_A_CARD = 12
_PLAIN = "teaching/lessons/handout/document.html.j2"


@dataclass(frozen=True)
class _Reply:
    """One reply is printed for all the choices that get the same words."""

    right: bool
    choices: list[str]
    """The list is empty where the text itself begins with the choice."""
    text: str


@dataclass(frozen=True)
class _Section:
    """A section is one page of the lesson, as it is printed."""

    page: Page
    heading: str
    starts_side_line: bool
    shows_position: bool
    picture: str
    """Arrows need the SVG picture. Without them this is empty."""
    map: str
    """This is the SVG of any map."""
    turns: list[tuple[str, list[tuple[Decision, str]]]]
    """The page's moves, with their glyphs, are gathered under the name of whoever made them."""
    question_number: int
    gives_away: int
    sequel: list[_Section]


def handout(title: str, pages: Sequence[Page], copy: Copy = "handout", template: str = _PLAIN, **more: str) -> str:
    """A handout's answers, with the play that follows them, fold out on screen and come at the end on paper.

    A student copy holds none of that, and a key has it all in place. Another `template` may extend the plain one,
    and be given `more` values.
    """
    if copy not in get_args(Copy):
        raise GolfError(f"the copy must be one of {', '.join(map(repr, get_args(Copy)))}, not {brief(copy)}")
    shown = for_students(pages) if copy == "student" else passages(pages)
    helpers = {"columns": columns, "column_points": column_points, "is_matched": is_matched, "points": points}
    words = {
        "signs": SIGNS,
        "glyphs": GLYPHS,
        "move_name": move_name,
        "labels": _labels,
        "to_html": to_html,
        "option_html": option_html,
        "replies": _replies,
    }
    values = {"title": title, "copy": copy, "sections": list(_sections(shown, Page()))}
    return render(template, **values, **words, **helpers, **more) + "\n"


def _sections(shown: Sequence[Passage], before: Page) -> Iterator[_Section]:
    questions = 0
    for passage in shown:
        page = passage.page
        questions += page.question is not None
        # A question has a picture of its own, so that no page break comes between them.
        is_new = page.position != before.position or bool(
            page.marks or page.arrows or page.map or page.heading or page.question
        )
        turns = groupby(zip(page.moves, page.glyphs, strict=True), lambda each: each[0].position.names[each[0].seat])
        yield _Section(
            page=page,
            heading=to_plain(page.heading),
            starts_side_line=page.depth > before.depth,
            shows_position=page.position is not None and is_new,
            picture=draw(page.position, page.marks, page.arrows, ended=page.ended)
            if page.position and page.arrows
            else "",
            map=Sweep(page.position, page.map).to_svg() if page.position and page.map else "",
            turns=[(name, list(moves)) for name, moves in turns],
            question_number=questions,
            gives_away=passage.gives_away,
            sequel=list(_sections([Passage(each) for each in passage.sequel], page)),
        )
        before = page


def _labels(marks: Sequence[Marked]) -> tuple[dict[Place, str], str]:
    """A label that is too long for its card becomes a number there, and is spelt out in a legend."""
    long = [mark for mark in marks if len(mark.label) > _FITS_A_CARD]
    numbers = {mark.where: str(number) for number, mark in enumerate(long, 1)}
    return dict(marks) | numbers, "\n".join(f"{numbers[where]}: {label}" for where, label in long)


def _replies(question: Question) -> list[_Reply]:
    answers, replies = [*question.solution, *question.wrong_answers], []
    for (right, text), alike in groupby(answers, lambda answer: (answer.right, answer.reply)):
        choices = [answer.choice for answer in alike if answer.choice]
        names_itself = len(choices) == 1 and text.startswith((f"`{choices[0]}`", f"{choices[0]} "))
        replies.append(_Reply(right, [] if names_itself else choices, text))
    return replies

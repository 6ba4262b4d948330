"""What in a lesson would give the answer to a question away."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..numbers import NUMBER
from ..pages import Page
from ..questions import Question

_ANSWERS_HEADING = re.compile(r"\b(?:answers?|solutions?|explanation|hints?|why|result|key)\b", re.I)
_VERDICT = re.compile(
    r"`(?:(?:flip|swap) ?\d|stock|pile|discard|pass|knock)\b[^`]*` (?:is best|is right|loses|scores|wins)"
    r"|\b(?:answer|solution|best move|right move) (?:is|was)\b",
    re.I,
)


@dataclass
class Passage:
    """A page, and after a question the pages that go on from its answer: the move played, and what is said of it."""

    page: Page
    sequel: list[Page] = field(default_factory=list)


def passages(pages: Sequence[Page]) -> list[Passage]:
    """A sequel lasts until the next question, heading or position."""
    found: list[Passage] = []
    for before, page in zip([Page(), *pages], pages, strict=False):
        is_set_up = page.position not in (None, before.position) and not (page.moves or page.ended or before.depth)
        goes_on = not page.heading or page.moves or page.ended or _ANSWERS_HEADING.search(page.heading)
        if found and found[-1].page.question and goes_on and not page.question and not is_set_up:
            found[-1].sequel.append(page)
        else:
            found.append(Passage(page))
    return found


def for_students(pages: Sequence[Page]) -> list[Page]:
    """With no sequels, and after a question no moves, nor any paragraph that names its answer or gives a verdict."""
    kept: list[Page] = []
    asked: list[Question] = []
    for page in (passage.page for passage in passages(pages)):
        if asked and page.moves:
            continue
        asked += [page.question] if page.question else []
        paragraphs = [each for each in page.text.split("\n\n") if not (asked and _tells(each, asked[-2:]))]
        page = replace(page, text="\n\n".join(paragraphs))
        if page.text or page.position or page.question:
            kept.append(page)
    return kept


def _tells(paragraph: str, questions: Sequence[Question]) -> bool:
    words = " ".join(paragraph.split())
    return bool(_VERDICT.search(words)) or any(_names_answer(words, question) for question in questions)


def _names_answer(words: str, question: Question) -> bool:
    if question.asks_for_move:
        named = [choice for choice in question.choices if f"`{choice}" in words or (" " in choice and choice in words)]
        return bool(named) and any(answer.choice in named for answer in question.solution)
    # A whole number or a short option turns up in any sentence, and so proves nothing.
    choices = [answer.choice for answer in question.solution]
    figures = [found[0] for choice in choices if question.written and (found := re.search(NUMBER, choice))]
    telling = [each.strip() for each in figures or choices if len(each) > 2 and not each.strip().isdigit()]
    return any(re.search(rf"(?<![\w.]){re.escape(each)}(?!\w)", words) for each in telling)

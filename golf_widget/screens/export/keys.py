"""An answer key is made by trying every answer to a question beforehand, and noting what the lesson says back."""

from msgspec.structs import replace

from ...teaching.lessons import Page
from ...teaching.lessons.kinds.number import NumberQuestion
from ...teaching.lessons.prose import to_html
from ...teaching.lessons.targets import read_target
from ..lesson.open_lesson import OpenLesson
from ..lesson.views import PageView, ReplyView
from .views import AnswerKey, NumberSpan, TryView


def answer_key(lesson: OpenLesson) -> AnswerKey:
    """Work through the question on show."""
    study, question = lesson.study, lesson.study.page.question
    assert question
    while study.has_more_hints:
        study.hint()
    hinted = lesson.view().page.question
    assert hinted
    tries = []
    for choice in question.choices if question.is_scored else ["Any words"]:
        study.replies.clear()
        study.answer(choice)
        tries.append(_try(choice, lesson.view().page))
    solution = []
    for answer in question.solution[::-1] if question.is_scored else ():
        study.replies[:] = [answer]
        solution.append(_try(answer.choice, lesson.view().page))
    key = AnswerKey(hinted.hints, tries, solution, spans=[], is_chance=False)
    if isinstance(question, NumberQuestion):
        return replace(key, spans=_spans(question, study.page), is_chance=question.is_chance)
    return key


def _try(choice: str, page: PageView) -> TryView:
    assert page.question
    assert page.question.reply
    return TryView(choice, page.question.reply, [mark for mark in page.marks if mark.tone])


def _spans(question: NumberQuestion, page: Page) -> list[NumberSpan]:
    """The right answers come first, because a number that meets both kinds is right."""
    return [
        NumberSpan(float(low), float(high), places, ReplyView(answer.right, "", to_html(page.shown(answer.reply))))
        for answer in (*question.solution, *question.wrong_answers)
        for low, high, places in read_target(answer.choice).spans()
    ]

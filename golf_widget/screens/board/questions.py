"""A node's question as a form that an author fills in, and the first draft that the engine makes of one."""

import re

from ...analysis import Analysis
from ...game import GolfError, Move, Position
from ...teaching.lessons import spelling
from ...teaching.lessons.authoring import question_on
from ...teaching.lessons.kinds import MoveQuestion, NumberQuestion, OpenQuestion, OptionQuestion
from ...teaching.lessons.questions import Answer, Question
from ...teaching.lessons.targets import read_target
from .views import AnswerForm, QuestionForm, QuestionKind

_KINDS: dict[QuestionKind, type[Question]] = {
    "move": MoveQuestion,
    "options": OptionQuestion,
    "number": NumberQuestion,
    "open": OpenQuestion,
}


def form_of(question: Question) -> QuestionForm:
    kind = "move" if question.asks_for_move else question.written or "options"
    answers = [AnswerForm(str(each.choice), each.right, each.reply) for each in question.answers]
    return QuestionForm(kind, question.prompt, list(question.hints), answers)


def question_from(form: QuestionForm, position: Position) -> Question:
    answers = tuple(Answer(each.choice, each.right, each.reply) for each in form.answers)
    return _KINDS[form.kind](position, form.prompt, tuple(form.hints), answers)


def checked_question(form: QuestionForm, position: Position) -> Question:
    """Make the question that an author has filled in, unless it could not be asked or saved. Empty rows are dropped."""
    rows = [AnswerForm(each.choice.strip(), each.right, each.reply.strip()) for each in form.answers]
    answers = [each for each in rows if each.choice or each.reply]
    hints = [each.strip() for each in form.hints if each.strip()]
    _check_rows(tidied := QuestionForm(form.kind, form.prompt.strip(), hints, answers), position)
    try:
        question = question_from(tidied, position).at(position)
        spelling.question(question)
    except GolfError as error:  # A form has no lines to name.
        raise GolfError(re.sub(r"^line \d+: | on line \d+", "", str(error))) from None
    return question


def _check_rows(form: QuestionForm, position: Position) -> None:
    if not form.prompt:
        raise GolfError("Write what is asked.")
    if form.kind == "open":
        return
    if not all(each.choice for each in form.answers):
        raise GolfError("One reply has no answer beside it.")
    if form.kind == "options" and len(form.answers) < 2:
        raise GolfError("Give two options or more.")
    if form.kind != "move" and not any(each.right for each in form.answers):
        raise GolfError("Give a right answer.")
    for each in form.answers:
        if form.kind == "move":
            each.choice = str(position.legal(each.choice))
        elif form.kind == "number":
            read_target(each.choice)


def engine_question(analysis: Analysis, played: Move | None) -> Question:
    """Ask for the best move, with the coach's hint and reasons. Once play has stopped, the question is an open one."""
    return (
        question_on(analysis, played) if analysis.moves else OpenQuestion(analysis.position, "What decided this hole?")
    )

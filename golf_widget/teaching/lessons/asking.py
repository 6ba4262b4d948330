"""Reads a question from the lines that the teacher wrote, and finds which kind it is."""

from __future__ import annotations

from dataclasses import dataclass, field

from ...game import Position
from ...game.skipped import skip
from .kinds import KINDS, MoveQuestion, OpenQuestion
from .questions import Answer, Prompt, Question
from .source import Block, LessonError


class _ForNumber(Prompt):
    """The label says `Question (number):`, so the wording does not count."""

    asks_for_move = False
    asks_for_words = False


class _ForMove(_ForNumber):
    asks_for_move = True


_PROMPTS: dict[str, type[Prompt]] = {"move": _ForMove, "number": _ForNumber}


@dataclass
class Item:
    """An item is a question's prompt, one of its hints or one of its answers. It may run over several lines."""

    block: Block
    lines: list[str]
    choices: list[str] = field(default_factory=list)
    kind: type[Question] | None = None
    """Only an answer has choices and a kind."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def read_reply(block: Block, prompt: Item, playable: Position | None) -> Item:
    """A `Right:` or `Wrong:` line becomes an item. `playable` is the position, if a move can be made in it."""
    for kind in (OpenQuestion,) if _is_labelled_open(prompt) else KINDS:
        if found := kind.read_answer(block.text, _as_prompt(prompt, playable)):
            choices, reply = found
            return Item(block, [reply], choices, kind)
    raise AssertionError("an open question reads any answer")


def is_open(prompt: Item, playable: Position | None) -> bool:
    """A question with no answers under it asks for a move, unless its label or its wording makes it open."""
    worded = _as_prompt(prompt, playable)
    if _is_labelled_open(prompt) or worded.asks_for_words:
        return True
    if worded.asks_for_move or not worded.text:
        return False
    return playable is None or worded.asks_for_figure


def read_question(items: list[Item], position: Position | None, playable: Position | None) -> Question:
    """The first item is the prompt, and the first answer decides the kind."""
    first, *rest = items
    prompt, answers = _as_prompt(first, playable), [item for item in rest if item.kind]
    kind = answers[0].kind if answers else None
    if kind is None:
        kind = OpenQuestion if is_open(first, playable) else MoveQuestion
    hints = _hints([item for item in rest if not item.kind])
    if kind.written and not prompt.text:
        raise LessonError(f"line {prompt.line}: write what is asked after the label")
    question = kind(position, prompt.text or Question.prompt, hints, _answers(answers, kind))
    question.validate(prompt)
    return question


def _is_labelled_open(prompt: Item) -> bool:
    return prompt.block.kind == "open"


def _as_prompt(item: Item, playable: Position | None) -> Prompt:
    return _PROMPTS.get(item.block.remark, Prompt)(item.text, item.block.number, playable)


def _hints(items: list[Item]) -> tuple[str, ...]:
    for item in items:
        if not item.text:
            skip(item.block.number, "an empty hint is skipped")
    return tuple(item.text for item in items if item.text)


def _answers(items: list[Item], kind: type[Question]) -> tuple[Answer, ...]:
    answers: list[Answer] = []
    for item in items:
        line, is_right = item.block.number, item.block.kind == "right"
        if item.kind is not kind:
            raise LessonError(f"line {line}: a question's answers are all moves or all quoted options or all numbers")
        answers += [Answer(choice, is_right, item.text, line) for choice in item.choices]
    return tuple(answers)

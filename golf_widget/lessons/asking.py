"""A question as it was written, and which kind it is: a move, an option, a number, or open."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import Literal

from ..formats.skipped import skip
from ..game import GolfError, Position
from ..game.errors import brief
from . import phrases
from .numbers import split_targets
from .questions import Answer, Question
from .source import Block, LessonError

_Kind = Literal["move", "option", "number", "sample"]

_FOR_WORDS = re.compile(
    r"(?:^|[.?!:] )[\W_]*+(?:why|discuss|explain|describe|justify|compare|in your own words)\b"
    r"|\b(?:discuss|what do you (?:think|notice)|how would you explain)\b",
    re.I,
)
_FOR_A_FIGURE = re.compile(
    r"\bhow (?:many|much|likely|often)\b|\bwhat (?:is|are) the (?:chance|probability|odds|expected|average)\b", re.I
)
_FOR_A_MOVE = re.compile(
    r"\b(?:(?:your|best|right|which|what) move|to play|stock or (?:the )?pile|pile or (?:the )?stock|which card"
    r"|where (?:does|do|should|would)|what (?:do|does|should|would) \w+ (?:do|play))\b",
    re.I,
)


@dataclass
class Item:
    """A question's prompt, hint or reply, which may run over several lines."""

    block: Block
    lines: list[str]
    choices: list[str] = field(default_factory=list)
    kind: _Kind | None = None
    """Of a reply."""

    @property
    def text(self) -> str:
        return "\n".join(self.lines).strip()


def read_reply(block: Block, prompt: Item, playable: Position | None) -> Item:
    """A `Right:` or `Wrong:` line. `playable` is the position, if a move can be made in it."""
    sample = Item(block, [block.text], [block.kind], "sample")
    if prompt.block.kind == "open":
        return sample
    if options := phrases.read_options(block.text):
        return Item(block, [options[1]], options[0], "option")
    wants_words = _wants_words(prompt.text)
    numbers, rest = split_targets(block.text)
    if numbers and not wants_words:
        return Item(block, [phrases.comment(rest, numbers[-1])], numbers, "number")
    try:
        written, reply = phrases.read_moves(block.text)
    except GolfError as error:
        if wants_words:
            return sample
        if re.match(r"[-\u2212$`]*\d", block.text):
            raise LessonError(f"{brief(block.text)} is not one number, such as 5.9, 4/45 or 9% ± 1%") from error
        raise
    if any(each.card for each in written):
        raise LessonError("an answer is one move with no card, such as `stock` or `swap 3`")
    if playable is None:
        raise LessonError("there is no move to make here; set up a position in a ```golf fence first")
    return Item(block, [reply], [str(playable.legal(each.move)) for each in written], "move")


def is_open(prompt: Item, playable: Position | None) -> bool:
    """Whether a question with no answers under it asks for words, and not for a move."""
    if prompt.block.kind == "open" or _wants_words(prompt.text):
        return True
    if _FOR_A_MOVE.search(prompt.text) or not prompt.text:
        return False
    return playable is None or bool(_FOR_A_FIGURE.search(prompt.text))


def read_question(items: list[Item], position: Position | None, playable: Position | None) -> Question:
    prompt, *rest = items
    at, replies = f"line {prompt.block.number}", [item for item in rest if item.kind]
    kind = replies[0].kind if replies else "sample" if is_open(prompt, playable) else "move"
    for item in rest:
        if not item.kind and not item.text:
            skip(item.block.number, "an empty hint is skipped")
    hints = tuple(item.text for item in rest if not item.kind and item.text)
    if kind in ("sample", "number") and not prompt.text:
        raise LessonError(f"{at}: write what is asked after the label")
    answers = _answers(replies)
    written: Literal["number", "open"] | None = "open" if kind == "sample" else "number" if kind == "number" else None
    question = Question(position, prompt.text or Question.prompt, hints, answers, kind == "option", written=written)
    if kind == "move" and playable is None:
        raise LessonError(f'{at}: there is no move to make here; set up a position, or give options: `Right: "9"`')
    if kind == "number" and playable and _FOR_A_MOVE.search(prompt.text) and re.fullmatch("[1-9]", answers[0].choice):
        skip(answers[0].line, f"this is read as a number to type; for a move, write `swap {answers[0].choice}`")
    wrong = [answer.choice for answer in answers if not answer.right]
    if kind != "sample" and all(choice in wrong for choice in question.choices or [each.choice for each in answers]):
        raise LessonError(f"{at}: every answer to this question is wrong; mark one `Right:`")
    return question


def _wants_words(prompt: str) -> bool:
    """ "What is your move? Explain" still asks for a move, and "How many? Explain" for a number."""
    words = _FOR_WORDS.search(prompt)
    return words is not None and not any(cue.search(prompt[: words.end()]) for cue in (_FOR_A_MOVE, _FOR_A_FIGURE))


def _answers(replies: list[Item]) -> tuple[Answer, ...]:
    answers: dict[str, Answer] = {}
    for item in replies:
        line, right = item.block.number, item.block.kind == "right"
        if item.kind != replies[0].kind:
            raise LessonError(f"line {line}: a question's answers are all moves or all quoted options or all numbers")
        if item.kind == "sample":
            if not right or answers:
                raise LessonError(f"line {line}: an open question is not scored, and takes one `Answer:` as a sample")
            answers[""] = Answer("", True, item.text, line)
            continue
        for choice in item.choices:
            if choice in answers:
                raise LessonError(f"line {line}: {brief(choice)} is already answered on line {answers[choice].line}")
            answers[choice] = Answer(choice, right, item.text, line)
    return tuple(answers.values())

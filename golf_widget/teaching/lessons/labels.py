"""Decides which lines of a lesson are labels, and which only look like one and must be reported or withheld."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ...game.errors import brief
from ...game.labels import LIST_MARK, Label, split_at_labels
from ...game.skipped import skip
from .blocks import holds_position, markdown_blocks
from .phrases import MOVE_WORD, is_wrapped
from .source import KEYWORDS, STATED_KINDS, UNDER_A_QUESTION, Block, LessonError

_ALL_WORDS = tuple(KEYWORDS.meanings)
_WORDS_UNDER_A_QUESTION = tuple(word for word, keyword in KEYWORDS.meanings.items() if keyword in UNDER_A_QUESTION)
_LISTS = ("move", "instead", "mark", "arrow", "right", "wrong")
"""What follows these labels is not prose, so a line that is wrapped is joined again."""
_MAX_WRAPS = 5

_RULE = re.compile(r"[-*_]{3,}|[\u2013\u2014]+-*")
_TICKED = re.compile(rf" *+(?:{LIST_MARK})?(?:\[x\]|[\u2713\u2714\u2705])", re.I)
_LISTED_IN_BOLD = re.compile(r" *[-*+] +[*_]")
_BARE_ANSWER = re.compile(
    rf" *+(?:{LIST_MARK})?(?P<word>right|wrong|answer) ++(?=[-\u2212]?\d|[`\"\u201c]|{MOVE_WORD}\b)", re.I
)
_WORD_BEFORE_A_MOVE = re.compile(r" *+(?:[-*+] ++)?[*_]{0,2}(?P<word>[a-z]{3,12})[*_: ]{1,6}`" + MOVE_WORD, re.I)
_LIKE_AN_ANSWER = re.compile(rf"`{MOVE_WORD}|\b(?:swap|flip) ?\d|^[\"\u201c]|^\W*(?:{MOVE_WORD}|\d+)\W*$", re.I)


def read_blocks(text: str) -> Iterator[Block]:
    """Yields the blocks of a cleaned text. Each label is a block of its own, with its keyword as its kind."""
    held: Block | None = None
    for block in _with_no_stray_position(_labelled_blocks(text)):
        if held and block.kind == "prose" and held.length < _MAX_WRAPS and is_wrapped(held.text, block.text):
            whole = held.as_prose and f"{held.as_prose}\n{block.text}"
            length = block.number - held.number + 1
            held = held._replace(text=f"{held.text} {block.text.strip()}".strip(), length=length, as_prose=whole)
            continue
        if held:
            yield held
        held = block if block.kind in _LISTS else None
        if not held:
            yield block
    if held:
        yield held


def _with_no_stray_position(blocks: Iterator[Block]) -> Iterator[Block]:
    """Refuses a label that stands under a position in prose or in code, as it would be about the position before."""
    stray, above, has_position = 0, Block(0, "blank", ""), False
    for block in blocks:
        if block.kind == "position":
            stray, has_position = 0, True
        elif block.kind == "code" and holds_position(block.text.strip("`~ ")):
            stray = block.number
        elif block.kind in ("prose", "unknown") and has_position and ":" in block.text:
            if not stray and holds_position(f"{above.text}\n{block.text}"):
                stray = above.number
            above = block
        elif stray and has_position and block.kind in ("question", "move", "instead", "mark", "arrow", "map", "seat"):
            raise LessonError(
                f"line {stray}: this position is not in a ```golf fence, so line {block.number} would be about the "
                "position before it; put it in one"
            )
        if block.kind not in ("prose", "unknown", "blank"):
            above = Block(0, "blank", "")
        yield block


def _labelled_blocks(text: str) -> Iterator[Block]:
    above, under_question = Block(0, "blank", ""), False
    for whole in markdown_blocks(text):
        if whole.kind != "prose":
            under_question &= whole.kind in ("blank", "comment")
            yield (above := whole)
            continue
        for at, part in enumerate(split_at_labels(whole.text, _ALL_WORDS, _WORDS_UNDER_A_QUESTION)):
            prose = Block(whole.number, "prose", part, whole.depth, part=part)
            block = _classified(prose, above, under_question=under_question, starts_line=at == 0)
            if at == 0 and (block.kind == "prose" or (block.as_prose and ":" not in part)):
                _check_spelling(prose, above)
            if block.kind not in ("prose", "unknown"):
                under_question = block.kind in ("question", "open", *UNDER_A_QUESTION)
            yield (above := block)


def _classified(prose: Block, above: Block, *, under_question: bool, starts_line: bool) -> Block:
    line, in_paragraph = prose.text, above.kind == "prose" or bool(above.as_prose)
    if not in_paragraph and _RULE.fullmatch(line.strip()):
        return prose._replace(kind="rule", text="")
    exact = KEYWORDS.exact(line) if starts_line else None
    if exact and exact.keyword and (exact.is_marked or not in_paragraph):
        if exact.keyword == "question" and exact.remark.lower() == "open":
            return prose._replace(kind="open", text=exact.rest)
        return prose._replace(kind=exact.keyword, text=exact.rest, remark=exact.remark)
    if (label := _loose_label(line, under_question=under_question)) and label.keyword:
        # A wrapped sentence may happen to put "move:" first on a line.
        runs_on = in_paragraph and _may_be_mid_sentence(label) and above.text[-1:] not in ".?!:"
        if not runs_on or (under_question and label.keyword in UNDER_A_QUESTION):
            return prose._replace(kind=label.keyword, text=label.rest, as_prose=line, remark=label.remark)
    return prose._replace(kind="unknown") if exact and not exact.keyword else prose


def _loose_label(line: str, *, under_question: bool) -> Label | None:
    """Under a question, a tick marks an answer too, and a hint or an answer may lack its colon."""
    if (label := KEYWORDS.loose(line)) or not under_question:
        return label
    if _TICKED.match(line):
        return Label("", "", line, is_marked=True)
    label = KEYWORDS.without_colon(line)
    if not label and (bare := _BARE_ANSWER.match(line)) and not bare[0].islower():
        return Label(KEYWORDS.meanings[bare["word"].lower()], bare["word"], line[bare.end() :].strip(), is_marked=True)
    return label if label and label.keyword in UNDER_A_QUESTION else None


def _may_be_mid_sentence(label: Label) -> bool:
    return label.words.islower() and not label.is_marked


def _check_spelling(prose: Block, above: Block) -> None:
    """A word that is nearly a keyword, and has a move after it, must not pass as prose."""
    if above.kind == "prose" and not prose.text.lstrip().startswith(tuple("-*_+")):
        return
    found = _WORD_BEFORE_A_MOVE.match(prose.text)
    is_set_apart = found and (":" in found[0] or not found[0].lstrip()[0].isalpha())
    if found and is_set_apart and (nearest := KEYWORDS.nearest(found["word"])):
        raise LessonError(f"line {prose.number}: write `**{nearest.title()}:**` here, or reword it if it is prose")


def may_give_answer(block: Block, in_prompt: bool) -> bool:
    """Says whether a line under a question has an unknown label that may hold the answer.

    `in_prompt` means that the line would join the prompt or a hint, which a learner reads before answering.
    """
    label = _loose_label(block.text, under_question=True) if block.kind == "prose" else None
    if not label or _may_be_mid_sentence(label):
        return False
    if _LISTED_IN_BOLD.match(block.text):
        return True
    return in_prompt and bool(label.is_marked or _LIKE_AN_ANSWER.search(label.rest))


def report_if_like_a_label(block: Block, in_prompt: bool) -> None:
    """Reports a heading or a line of prose that is shown as it stands, but may have been meant as a label."""
    if block.kind == "heading":
        if (label := KEYWORDS.exact(block.text)) and label.keyword and label.rest:
            report_like_a_label(block.number, block.text, "a heading", "take out its # signs, or reword it")
    elif block.kind in ("prose", "unknown") and (label := KEYWORDS.loose(block.text)):
        nearest = label.keyword or (label.is_marked and KEYWORDS.nearest(label.words))
        if (nearest or (in_prompt and not label.words.islower())) and not may_give_answer(block, in_prompt):
            advice = f"write `**{nearest.title()}:**`" if nearest else "write `Hint:`, `Right:` or `Wrong:`"
            report_like_a_label(block.number, block.text, "prose", f"{advice}, or reword it")


def report_remark(block: Block) -> None:
    """A move's remark is only for whoever reads the file. Any other was probably meant for the learner."""
    states_kind = block.kind == "question" and block.remark in STATED_KINDS
    if block.remark and block.kind not in ("move", "instead") and not states_kind:
        skip(block.number, f"the remark {brief(block.remark)} is not shown: write it after the colon")


def report_like_a_label(number: int, line: str, read_as: str, advice: str) -> None:
    skip(number, f"{brief(line.strip())} looks like a label, but is read as {read_as}: {advice}")

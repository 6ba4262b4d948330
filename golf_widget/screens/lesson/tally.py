"""A class's answers to one question, as bars."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ...game import Move
from ...lessons import Question
from ...lessons.prose import escape, to_html, to_plain
from ..drawing.board import move_mark
from ..drawing.ranking import card_line, move_name
from ..drawing.views import Mark
from .views import AnswerBar

_MOST_WRITTEN = 8
"""Different numbers, or written answers, that get a bar."""


class Tally(NamedTuple):
    bars: dict[str, AnswerBar]
    """By the answer's text."""
    marks: list[Mark]
    html: str


def tally(question: Question, answers: Sequence[str], folder: str) -> Tally:
    counts, bars, marks = Counter(answers), {}, []
    best = question.solution[0] if question.solution else None
    reasons = [best.reply] if best else []
    if question.asks_for_move:
        analysis = question.analysis
        choices = [str(row.move) for row in analysis.moves]
        coach = escape(analysis.reason(best.choice if best else None).text)
        reasons += [f"**The coach:** {coach}"] * (coach not in reasons)
    else:
        commonest = [text for text, _ in counts.most_common(_MOST_WRITTEN if question.is_scored else None)]
        choices = list(question.choices or commonest)
        if question.written == "number" and best and not any(question.judge(text).right for text in choices):
            bars[best.choice] = AnswerBar(card_line(best.choice), 0, 0.0, True, "")
    for text in choices:
        right, share = question.judge(text).right if question.is_scored else None, counts[text] / max(len(answers), 1)
        bars[text] = AnswerBar(
            card_line(to_plain(text) if question.has_options else text), counts[text], share, right, ""
        )
        if question.asks_for_move:
            position, move = question.analysis.position, Move.from_text(text)
            bars[text].label, bars[text].score = move_name(position, move), question.analysis.verdict(move).figure
            if counts[text] or right:
                marks.append(move_mark(move, position.turn, str(counts[text]), "right" if right else "wrong"))
                marks[-1].share = share
    return Tally(bars, marks, to_html("\n\n".join(filter(None, reasons)), folder))

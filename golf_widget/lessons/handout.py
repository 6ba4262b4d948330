"""A lesson as one HTML page that needs no kernel, script or network."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from itertools import groupby

from ..game import Card, Decision, Position, column_score, columns, is_pair
from ..game.cards import SIGNS
from .pages import Page
from .prose import chip, to_html, to_plain
from .questions import Answer, Question

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:"

_Marks = dict[tuple[int, int] | str, str]


def handout(title: str, pages: Sequence[Page]) -> str:
    """On screen each answer folds out under its question. On paper they all follow at the end."""
    questions = [page.question for page in pages if page.question]
    sections, number, before = [], 0, None
    for page in pages:
        number += page.question is not None
        sections.append(_section(page, number, before))
        before = page
    key = "".join(f"<li>{_solution(question)}</li>" for question in questions)
    style = files(__package__).joinpath("handout.css").read_text("utf-8")
    return "\n".join(
        [
            '<!doctype html>\n<html lang="en">\n<head>\n<meta charset="utf-8">',
            f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">\n<link rel="icon" href="data:,">',
            f"<title>{escape(title)}</title>\n<style>\n{style}</style>\n</head>\n<body>\n<main>",
            f"<h1>{escape(title)}</h1>",
            *sections,
            f'<section class="key"><h2>Answers</h2><ol>{key}</ol></section>' if key else "",
            "</main>\n</body>\n</html>\n",
        ]
    )


def _section(page: Page, number: int, before: Page | None) -> str:
    heading = f"<h2>{escape(to_plain(page.heading))}</h2>" if page.heading else ""
    side = '<p class="label">Side line</p>' if page.depth > (before.depth if before else 0) else ""
    words = side + _moves(page.moves) + to_html(page.text) + (_question(page.question, number) if page.question else "")
    is_new = not before or before.position != page.position or page.marks or page.heading
    picture = _picture(page, page.position) if page.position and is_new else ""
    spread = f'<div class="spread">{picture}<div class="words">{words}</div></div>'
    return f'<section class="page{" side" if page.depth else ""}">{heading}{spread}</section>'


def _moves(moves: Sequence[Decision]) -> str:
    turns = [
        f"<bdi><b>{escape(name)}</b></bdi>: "
        + ", ".join(f"<code>{each.move}</code>" + (f" {chip(each.card)}" if each.card else "") for each in made)
        for name, made in groupby(moves, lambda each: each.position.names[each.seat])
    ]
    return f'<p class="moves">{"<br>".join(turns)}</p>' if turns else ""


def _question(question: Question, number: int) -> str:
    options = "".join(f"<li>{escape(choice)}</li>" for choice in question.choices) if question.has_options else ""
    hints = "".join(
        f"<details><summary>Hint {step}</summary>{to_html(hint)}</details>"
        for step, hint in enumerate(question.steps, 1)
    )
    return (
        f'<div class="question"><p class="label">Question {number}</p>{to_html(question.prompt)}'
        f"{f'<ul>{options}</ul>' if options else ''}{hints}"
        f"<details><summary>Answer</summary>{_solution(question)}</details></div>"
    )


def _solution(question: Question) -> str:
    wrong = [question.judge(answer.choice) for answer in question.answers if not answer.right]
    alike = groupby([*question.solution, *wrong], lambda answer: (answer.right, answer.reply))
    return "".join(_verdict(list(answers)) for _, answers in alike)


def _verdict(answers: list[Answer]) -> str:
    word = "right" if answers[0].right else "wrong"
    choices = " or ".join(escape(answer.choice) for answer in answers)
    named = "" if len(answers) == 1 and answers[0].reply.startswith(f"`{answers[0].choice}`") else f" {choices}."
    return f'<div class="{word}"><b>{word.title()}:{named}</b> {to_html(answers[0].reply)}</div>'


def _picture(page: Page, position: Position) -> str:
    """Drawn in HTML rather than as the green SVG picture, so that it takes marks, wraps, and spares a printer's ink."""
    marks: _Marks = dict(page.marks)
    seats = "".join(_seat(position, seat, marks, page.ended) for seat in range(len(position.names)))
    piles = [(f"Stock {position.stock_size}", _card(None, marks.get("stock")))]
    piles += [("Pile", _card(position.pile[-1], marks.get("pile")))] if position.pile else []
    piles += (
        [("Drawn" if position.drawn else "Taken", _card(position.held, marks.get("hand")))] if position.held else []
    )
    middle = "".join(f"<div><small>{label}</small>{card}</div>" for label, card in piles)
    notes = [f"Hole {position.hole} of {position.holes}."] if position.hole else []
    notes += [] if position.rules.is_standard else [f"House rules: {escape(position.rules.to_text())}."]
    notes += ["The hole is over."] if page.ended else ["<b>Last turn!</b>"] if position.is_last_turn else []
    if not page.ended and len(position.pile) > 1:
        notes.append(f"Pile, top last: {' '.join(map(chip, position.pile))}")
    if not page.ended and position.stock:
        notes.append(f"Stock, in no order: {' '.join(map(chip, sorted(position.stock)))}")
    caption = f"<figcaption>{' '.join(notes)}</figcaption>" if notes else ""
    return f'<figure><div class="seats">{seats}</div><div class="piles">{middle}</div>{caption}</figure>'


def _seat(position: Position, seat: int, marks: _Marks, ended: bool) -> str:
    layout, to_play = position.layouts[seat], seat == position.turn and not ended
    notes = [f"{'scores' if position.is_over else 'showing'} {position.showing[seat]}"]
    notes += [f"total {position.totals[seat]}"] if position.totals else []
    state = " to play" if to_play else " (out)" if seat == position.out else ""
    cards = "".join(_card(card, marks.get((seat, slot)), slot) for slot, card in enumerate(layout, 1))
    sums = "".join(
        f"<small>{'pair ' * is_pair(*pair)}{column_score(*pair, position.rules) if any(pair) else ''}</small>"
        for pair in columns(layout)
    )
    return (
        f'<div class="seat{" to-play" if to_play else ""}"><p><bdi><b>{escape(position.names[seat])}</b></bdi>{state}'
        f"<small>{' · '.join(notes)}</small></p>"
        f'<div class="layout">{cards}{sums}</div></div>'
    )


def _card(card: Card | None, mark: str | None, slot: int | None = None) -> str:
    face = f"{card.rank}<br>{SIGNS[card.suit]}\ufe0e" if card else ""
    badges = (f"<i>{slot}</i>" if slot else "") + (f"<mark>{escape(mark)}</mark>" if mark else "")
    kind = "card" + ("" if card else " down") + ("" if mark is None else " marked")
    return f'<span class="{kind}" data-suit="{card.suit if card else ""}">{face}{badges}</span>'

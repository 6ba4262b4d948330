"""A lesson at a table: turns a learner's way through it into views, and the browser's actions into steps along it."""

import re
from collections.abc import Sequence
from typing import Literal

from msgspec.structs import replace

from ...game import Card, Move, Position
from ...lessons import Lesson, Page
from ...lessons.prose import option_html, to_html, to_plain
from ...lessons.study import Attempt, Study
from ..actions import for_field
from ..drawing import flights, wording
from ..drawing.board import board_view, move_choices, move_place, slot_place
from ..drawing.views import Choice, Download, Flight, Line, Mark, Step, StepKind
from ..steps import LoggedStep, StepLog
from .views import (
    Choose,
    EntryView,
    Help,
    LessonAction,
    OptionView,
    PageView,
    Print,
    QuestionView,
    ReplyView,
    StudyView,
    Turn,
)

_LABEL_LENGTH = 70
_Kind = Literal["heading", "question", "other"]


class OpenLesson:
    """Serves any lesson or drill. The engine is asked about a question only once it is on show."""

    def __init__(self, lesson: Lesson, steps: StepLog | None = None) -> None:
        self.title = lesson.title
        self._folder = lesson.folder
        self.study = Study(lesson.pages)
        self._labels = [_label(page) for page in lesson.pages]
        self._lesson = lesson
        self._download: Download | None = None
        self._decision = 0
        self._steps = steps or StepLog()
        self._bring_on(None)

    def go(self, page: int) -> None:
        before = self.study.at
        self.study.go(page)
        if page != before:
            self._bring_on(self.study.pages[before] if page == before + 1 else None)

    def act(self, action: LessonAction) -> None:
        study = self.study
        self._decision += 1
        self._download = None
        match action:
            case Print():
                stem = re.sub(r"[\W_]+", "-", self.title).strip("-").lower()[:50] or "lesson"
                self._download = Download(f"{stem}-{action.copy}.html", self._lesson.to_html(action.copy))
            case Turn():
                self.go(min(max(action.page + study.at * action.relative, 0), len(study.pages) - 1))
            case _ if action.page != study.at:
                pass
            case Choose():
                with for_field("answer"):
                    study.answer(action.choice)
            case Help(kind="answer"):
                study.reveal()
            case Help() if study.more_hints:
                study.hint()

    def view(self, place: int = 0) -> StudyView:
        outcomes = self.study.outcomes
        contents = [
            EntryView(*self._labels[at], page.depth, outcomes.get(at)) for at, page in enumerate(self.study.pages)
        ]
        page = self._page_view(place, self.study.attempt)
        return StudyView(
            self.title, self.study.at, self._decision, page, contents, self._score(), download=self._download
        )

    def untried_page(self, place: int) -> PageView:
        """The page on show with the hints given so far, but no sign of any answer."""
        page = self._page_view(place, Attempt(hints=self.study.attempt.hints))
        return replace(page, status=self._asking() if page.question else Line(""), resume=None)

    def _page_view(self, place: int, attempt: Attempt) -> PageView:
        page, at, pages = self.study.page, self.study.at, self.study.pages
        position, question = page.position, page.question
        pointed = [(where if isinstance(where, str) else slot_place(*where), label) for where, label in page.marks]
        marks = {where: Mark(where, label or "Look") for where, label in pointed}
        choices: list[Choice] = []
        if position and question and question.asks_for_move:
            choices = move_choices(position)
            for answer in attempt.tried:
                tried = move_place(Move.from_text(answer.choice), position.turn)
                marks[tried] = Mark(tried, "Right", "right") if answer.right else Mark(tried, "No", "wrong")
        after = (later for later in range(at, len(pages)) if not pages[later].depth)
        return PageView(
            heading=to_plain(page.heading),
            played=[wording.decision_line(decision) for decision in page.moves],
            html=to_html(page.text, self._folder),
            steps=[self._drawn(*each) for each in self._steps.after(place)],
            hole=f"Hole {position.hole} of {position.holes}" if position and position.hole else None,
            totals=bool(position and position.totals),
            counted=_counted(position) if position and not page.ended else [],
            choices=choices,
            marks=list(marks.values()),
            question=self._question_view(attempt),
            status=self._status(),
            resume=next(after, None) if page.depth else None,
        )

    def _question_view(self, attempt: Attempt) -> QuestionView | None:
        question = self.study.page.question
        if question is None:
            return None
        verdicts = {answer.choice: answer.right for answer in attempt.tried}
        last = attempt.tried[-1] if attempt.tried else None
        options = question.choices if question.has_options else ()
        return QuestionView(
            html=to_html(question.prompt, self._folder),
            options=[OptionView(text, verdicts.get(text), option_html(text)) for text in options],
            hints=[to_html(hint, self._folder) for hint in question.steps[: attempt.hints]],
            more_hints=self.study.more_hints,
            reply=last and ReplyView(last.right, last.choice, to_html(last.reply, self._folder)),
            outcome=attempt.outcome,
            written=question.written,
        )

    def _asking(self) -> Line:
        question, position = self.study.page.question, self.study.page.position
        if question and question.written:
            return Line("Type a number." if question.is_scored else "Write your answer.")
        if not position or (question and question.has_options):
            return Line("Choose an answer.")
        return wording.status_line(position, named=position.names[position.turn] != "You")

    def _status(self) -> Line:
        study, page = self.study, self.study.page
        if page.question and not study.attempt.outcome:
            return self._asking()
        if study.at < len(study.pages) - 1:
            tries = page.question and not page.question.written
            return Line("Try another answer, or go on." if tries else "A side line." if page.depth else "")
        untried = sum(each.question.is_scored for each in study.pages if each.question) - study.score[1]
        tally = ", and ".join(filter(None, [self._score(), f"{untried} not tried" if untried else None]))
        return Line(f"The end: {tally}." if tally else "The end.")

    def _score(self) -> str | None:
        right, begun = self.study.score
        return f"{right} of {begun} right first time" if begun else None

    def _bring_on(self, before: Page | None) -> None:
        """The cards move when the learner steps forward from the page `before`, and not when they jump."""
        page = self.study.page
        self._steps.cut(skip=True)
        if page.position is None:
            return
        if before and page.moves:
            for decision in page.moves:
                self._step(decision.move.kind, decision.after, flights.move_flights(decision))
        elif before and before.position and before.ended and page.position.is_over:
            self._step("reveal", page.position, flights.reveal_flights(before.position))
        else:
            self._step("turn", page.position)

    def _step(self, kind: StepKind, position: Position, moving: Sequence[Flight] = ()) -> None:
        self._steps.append(LoggedStep(kind, position, Line(""), moving))

    def _drawn(self, number: int, step: LoggedStep) -> Step:
        page = self.study.page
        board = board_view(step.position, bottom=page.seat)
        if page.ended and step.position == page.position:
            board = replace(board, turn=None, last_turn=False)
        return Step(number, step.kind, board, list(step.flights), step.line, step.logged)


def _label(page: Page) -> tuple[str, _Kind]:
    if page.question:
        return _opening_words(page.heading or page.question.prompt), "question"
    if page.heading:
        return _opening_words(page.heading), "heading"
    if page.moves:
        mover = page.moves[0].position.names[page.moves[0].seat]
        return _shortened(f"{mover}: {', '.join(str(each.move) for each in page.moves)}"), "other"
    return _opening_words(page.text) or "A position", "other"


def _opening_words(text: str) -> str:
    return _shortened(to_plain(text.strip().split("\n\n")[0][: 2 * _LABEL_LENGTH]))


def _shortened(text: str) -> str:
    return text if len(text) <= _LABEL_LENGTH else text[: _LABEL_LENGTH - 1].rstrip() + "…"


def _counted(position: Position) -> list[Line]:
    """The cards that a player would have seen go by, which the board does not show."""
    lists: list[tuple[str, Sequence[Card]]] = [
        ("Under the pile's top", position.pile[:-1]),
        ("In the stock", sorted(position.stock or ())),
    ]
    return [Line(f"{label}: " + " ".join(f"{{{card}}}" for card in cards)) for label, cards in lists if cards]

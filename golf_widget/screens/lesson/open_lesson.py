"""An open lesson turns a learner's way through it into views, and the browser's actions into steps."""

from collections.abc import Callable, Container, Sequence
from functools import lru_cache

from msgspec.structs import replace

from ...analysis import Sweep
from ...game import Card, GameNode, GolfError, Move, Position
from ...game.places import Place
from ...game.skipped import gathering
from ...teaching.lessons import Answer, Lesson, Page
from ...teaching.lessons.prose import option_html, to_html, to_plain
from ...teaching.lessons.study import Outcome, Study
from ..actions import for_field
from ..cursor.cursor import Cursor
from ..cursor.opening import Opening
from ..drawing import board as flights
from ..drawing import wording
from ..drawing.board import arrow_views, board_view, move_choices, move_place, place_name
from ..drawing.maps import OpenMap
from ..drawing.views import Choice, Download, Flight, Line, Mark, Step, StepKind
from ..steps import LoggedStep, StepLog
from .contents import Contents
from .unanswered import opening_at
from .views import (
    Choose,
    FillMap,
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

_MAPS_KEPT = 8


class OpenLesson:
    """A lesson or a drill is open at a table. The engine is asked about a question only once it is on show."""

    def __init__(self, lesson: Lesson, steps: StepLog | None = None) -> None:
        self.title = lesson.title
        self._folder = lesson.folder
        self.study = Study(lesson.pages)
        self.contents = Contents(lesson.pages)
        self.answered: Callable[[], Container[int]] = lambda: self.study.outcomes
        """This gives the pages whose answers are no secret any more."""
        self._lesson = lesson
        self._download: Download | None = None
        self._copy_notes: list[str] = []
        self._decision = 0
        self._steps = steps or StepLog()
        self._maps = lru_cache(maxsize=_MAPS_KEPT)(_open_map)
        self._set_board(None)

    @property
    def unanswered(self) -> list[int]:
        answered = self.answered()
        return [at for at, page in enumerate(self.study.pages) if page.question and at not in answered]

    def opening(self, ranks: list[str] | None = None) -> Opening:
        """Return the page on show, or a cell of its map, for the analysis board, whose work changes nothing here."""
        opening = opening_at(self.study.pages, self.study.at, self.unanswered, self.title)
        if not ranks:
            return opening
        if not (shown := self._map(self.study.outcome)):
            raise GolfError("this page shows no map")
        if (position := shown.choose(ranks)) in opening.sealed:
            raise GolfError("A question is asked in that position, so answer it first.")
        return opening._replace(cursor=Cursor([GameNode(position)]))

    def go(self, page: int) -> None:
        before = self.study.at
        self.study.go(page)
        if page != before:
            self._set_board(self.study.pages[before] if page == before + 1 else None)

    def act(self, action: LessonAction) -> None:
        study = self.study
        self._decision += 1
        self._download, self._copy_notes = None, []
        match action:
            case Print():
                stem = wording.file_stem(self.title)
                with gathering() as notes:
                    self._download = Download(f"{stem}-{action.copy}.html", self._lesson.to_html(action.copy))
                self._copy_notes = [f"{each.message[0].upper()}{each.message[1:]}." for each in notes]
            case Turn():
                self.go(min(max(action.page + study.at * action.relative, 0), len(study.pages) - 1))
            case _ if action.page != study.at:
                pass  # The action was meant for a page that has since been turned.
            case Choose():
                with for_field("answer"):
                    study.answer(action.choice)
            case FillMap() if shown := self._map(study.outcome):
                shown.work()
            case Help(kind="answer"):
                study.reveal()
            case Help() if study.has_more_hints:
                study.hint()

    def view(self, place: int = 0) -> StudyView:
        study, unanswered = self.study, set(self.unanswered)
        return StudyView(
            self.title,
            study.at,
            self._decision,
            self._page_view(place, study.replies, study.outcome),
            self.contents.rows(study.outcomes, unanswered),
            self._score(),
            download=self._download,
            copy_notes=self._copy_notes,
            can_analyse=study.page.position is not None and study.at not in unanswered,
        )

    def untried_page(self, place: int) -> PageView:
        """A live class sees the page with the hints given so far, but with no sign of any answer."""
        page = self._page_view(place, replies=(), outcome=None)
        return replace(page, status=_instruction(self.study.page), resume=None)

    def _page_view(self, place: int, replies: Sequence[Answer], outcome: Outcome | None) -> PageView:
        page, at, pages = self.study.page, self.study.at, self.study.pages
        position, question = page.position, page.question
        pointed = [(place_name(where), label) for where, label in page.marks]
        marks = {where: Mark(where, label or "Look") for where, label in pointed}
        choices: list[Choice] = []
        if position and question and question.asks_for_move:
            choices = move_choices(position)
            for answer in replies:
                tried = move_place(Move.from_text(answer.choice), position.turn)
                marks[tried] = Mark(tried, "Right", "right") if answer.right else Mark(tried, "No", "wrong")
        main_line_ahead = (later for later in range(at, len(pages)) if not pages[later].depth)
        return PageView(
            heading=to_plain(page.heading),
            played=[wording.decision_line(decision) for decision in page.moves],
            glyphs=list(page.glyphs),
            html=to_html(page.shown_text, self._folder),
            steps=[self._step_view(*each) for each in self._steps.after(place)],
            hole=f"Hole {position.hole} of {position.holes}" if position and position.hole else None,
            totals=bool(position and position.totals),
            counted=_cards_to_count(position) if position and not page.ended else [],
            choices=choices,
            marks=list(marks.values()),
            arrows=arrow_views(page.arrows),
            question=self._question_view(replies, outcome),
            status=self._status(),
            resume=next(main_line_ahead, None) if page.depth else None,
            map=shown.view() if (shown := self._map(outcome)) else None,
        )

    def _map(self, outcome: Outcome | None) -> OpenMap | None:
        """A map would give the answer away, so it waits until any question on its page is settled."""
        page = self.study.page
        if page.position and page.map and (outcome or not page.question):
            return self._maps(page.position, page.map)
        return None

    def _question_view(self, replies: Sequence[Answer], outcome: Outcome | None) -> QuestionView | None:
        question, shown = self.study.page.question, self.study.page.shown
        if question is None:
            return None
        verdicts = {answer.choice: answer.right for answer in replies}
        last = replies[-1] if replies else None
        return QuestionView(
            html=to_html(shown(question.prompt), self._folder),
            options=[OptionView(text, verdicts.get(text), option_html(text)) for text in question.options],
            hints=[to_html(shown(hint), self._folder) for hint in question.hint_steps[: self.study.hints_taken]],
            more_hints=self.study.has_more_hints,
            reply=last
            and ReplyView(last.right, question.describe(last.choice), to_html(shown(last.reply), self._folder)),
            outcome=outcome,
            written=question.written,
        )

    def _status(self) -> Line:
        study, page = self.study, self.study.page
        if page.question and not study.outcome:
            return _instruction(page)
        if study.at < len(study.pages) - 1:
            if page.question and not page.question.written:
                return Line("Try another answer, or go on.")
            return Line("A side line." if page.depth else "")
        untried = sum(each.question.is_scored for each in study.pages if each.question) - study.score[1]
        result = ", and ".join(filter(None, [self._score(), f"{untried} not tried" if untried else None]))
        return Line(f"The end: {result}." if result else "The end.")

    def _score(self) -> str | None:
        right, begun = self.study.score
        return f"{right} of {begun} right first time" if begun else None

    def _set_board(self, before: Page | None) -> None:
        """The cards move when the learner steps forward from the page `before`, and not when they jump."""
        page = self.study.page
        self._steps.cut(skip=True)
        if page.position is None:
            return
        if before and page.moves:
            for decision in page.moves:
                self._log_step(decision.move.kind, decision.after, flights.move_flights(decision))
        elif before and before.position and before.ended and page.position.is_over:
            self._log_step("reveal", page.position, flights.reveal_flights(before.position))
        else:
            self._log_step("turn", page.position)

    def _log_step(self, kind: StepKind, position: Position, moving: Sequence[Flight] = ()) -> None:
        self._steps.append(LoggedStep(kind, position, Line(""), moving))

    def _step_view(self, number: int, step: LoggedStep) -> Step:
        page = self.study.page
        board = board_view(step.position, bottom=page.seat, ended=page.ended and step.position == page.position)
        return Step(number, step.kind, board, list(step.flights), step.line, step.logged)


def _open_map(position: Position, places: tuple[Place, ...]) -> OpenMap:
    return OpenMap(Sweep(position, places))


def _instruction(page: Page) -> Line:
    question, position = page.question, page.position
    if question and question.asks_for_move and position:
        return wording.mover_line(position)
    return Line(question.instruction if question else "")


def _cards_to_count(position: Position) -> list[Line]:
    """A player would have seen these cards go by, but the board does not show them."""
    lists: list[tuple[str, Sequence[Card]]] = [
        ("Under the pile's top", position.pile[:-1]),
        ("In the stock", sorted(position.stock or ())),
    ]
    return [Line(f"{label}: " + " ".join(f"{{{card}}}" for card in cards)) for label, cards in lists if cards]

"""A live class: students answer the teacher's page, and learn nothing of the answer until it is revealed."""

from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from ...analysis.vocabulary import badge
from ...game import GolfError, Move
from ...teaching.classroom import Assignment
from ...teaching.classroom.parts import LessonPart
from ...teaching.classroom.tally import Share, Tally, count_answers
from ...teaching.classroom.work import Work, student_name
from ...teaching.lessons import Lesson, Question
from ...teaching.lessons.move_names import with_move_names
from ...teaching.lessons.prose import to_html, to_plain
from ...teaching.lessons.study import Attempt
from ...teaching.results.names import folded
from ...teaching.results.report import ClassReport
from ..actions import NotAllowedError, Viewer, for_field
from ..drawing.board import move_mark
from ..drawing.ranking import card_line
from ..drawing.views import Download, Line, Mark
from ..drawing.wording import move_line
from ..guests import Guests
from .open_lesson import OpenLesson
from .views import AnswerBar, Choose, Join, Lead, LiveView, PageView, StudentEntry, StudyView, TallyView

MOST_STUDENTS = 200
_MOST_BARS = 8
"""This many typed answers get a bar before the rarer wrong ones share one."""


class _DrawnTally(NamedTuple):
    """A tally is drawn once, at the reveal. Each bar comes with the ids of the work that it counts."""

    bars: list[tuple[AnswerBar, tuple[str, ...]]]
    marks: list[Mark]
    html: str


class LiveClass:
    """The lesson is the class's assignment, so its work makes the same report as homework does."""

    def __init__(self, lesson: Lesson, shown: OpenLesson, guests: Guests) -> None:
        self._lesson, self._shown, self._guests = lesson, shown, guests
        self._part = LessonPart(lesson)
        self.assignment = Assignment(lesson.title, (self._part,))
        self.works: dict[str, Work] = {}
        """Each student's work is kept under the key of their browser, or its own id once another has that browser."""
        self._revealed: dict[int, _DrawnTally] = {}
        """Each revealed tally is kept under the index of its page."""
        self.download: Download | None = None
        # Students share one drawing of the page. The first two arguments only tell the cache when it has changed.
        self._untried = lru_cache(maxsize=4)(lambda _steps, _hints, place: shown.untried_page(place))
        shown.answered = lambda: self._revealed if self.is_on else shown.study.outcomes

    @property
    def is_on(self) -> bool:
        """While a class is on, a question is unanswered until the reveal, whatever the teacher has tried."""
        return bool(self._guests.door or self.works)

    def join(self, viewer: Viewer, action: Join) -> None:
        """A student is known by their name, so their work follows them to another browser."""
        if (browser := viewer.student) is None:
            raise NotAllowedError("this link is for watching: ask your teacher for the class's code")
        own = self.works.get(browser)
        with for_field("name"):
            name = student_name(action.name)
            holder = next((each for each, work in self.works.items() if folded(work.name) == folded(name)), None)
            if own and (holder == browser or (action.correct and holder is None)):
                own.name, own.revision = name, own.revision + 1
                return
            if holder is not None and self._guests.here[holder]:
                raise GolfError(
                    f"Someone is here as {name} already. Add an initial, or if that is you, close your other page."
                )
            if holder is not None and own and action.correct:
                raise GolfError(f"Someone has joined as {name} already. Add an initial.")
            if holder is None and len(self.works) >= MOST_STUDENTS:
                raise GolfError(f"The class is full: it takes {MOST_STUDENTS} students.")
        if own:
            self.works[own.id] = self.works.pop(browser)
        self.works[browser] = Work.begin(self.assignment, name) if holder is None else self.works.pop(holder)

    def answer(self, viewer: Viewer, action: Choose) -> None:
        """An answer can be changed until the reveal."""
        study = self._shown.study
        if viewer.student not in self.works:
            raise NotAllowedError("only a student who has joined the class can answer")
        if action.page != study.at or action.page in self._revealed:
            raise GolfError("That answer came too late: the question has closed.")
        if not (question := study.page.question):
            raise GolfError("this page asks no question")
        with for_field("answer"):
            choice = question.judge(action.choice).choice
        work, hints = self.works[viewer.student], study.hints_taken
        work.parts[0].attempts[self._part.number(study.at)] = Attempt([choice], helped=hints > 0, hints=hints)
        work.revision += 1

    def lead(self, action: Lead) -> None:
        study = self._shown.study
        if action.what == "report":
            self.download = Download("class-report.html", self.report().to_html())
        elif action.page == study.at and (question := study.page.question):
            answers = [(work.id, given) for each, work in self.works.items() if (given := self._answer_of(each))]
            self._revealed[study.at] = _draw(Tally(question, count_answers(question, answers)), self._lesson.folder)

    def report(self) -> ClassReport:
        if not self.works:
            raise GolfError("no student has joined this lesson, so there is nothing to report")
        return ClassReport.of(self.assignment, self.works.values())

    def view(self, viewer: Viewer) -> LiveView:
        study = self._shown.study
        students = [
            StudentEntry(work.name, self._guests.here[student] > 0, self._answer_of(student) is not None)
            for student, work in (self.works.items() if viewer.is_host else ())
        ]
        tally, work = None, self.works.get(viewer.student or "")
        if (revealed := self._revealed.get(study.at)) and study.page.question:
            # What students wrote in their own words is for the teacher alone.
            bars = revealed.bars if viewer.is_host or study.page.question.is_scored else []
            own = work.id if work else None
            tally = TallyView([replace(bar, own=own in givers) for bar, givers in bars], revealed.html)
        can_reveal = viewer.is_host and study.page.question is not None and not revealed
        download = self.download if viewer.is_host else None
        return LiveView(work.name if work else None, students, can_reveal, tally, download)

    def teachers_view(self, study: StudyView) -> StudyView:
        if not (revealed := self._revealed.get(study.at)) or not study.page.question:
            return study
        question = replace(study.page.question, offers_hints=False, offers_answer=False, written=None, outcome="shown")
        return replace(study, page=replace(study.page, marks=revealed.marks, question=question, status=Line("")))

    def students_view(self, viewer: Viewer, last_step: int) -> StudyView:
        """A student's view starts from the page as nobody has tried it, and holds no other page's words."""
        study = self._shown.study
        page = self._as_answered(self._untried(last_step, study.hints_taken, viewer.place), viewer)
        learner = work.id if (work := self.works.get(viewer.student or "")) else None
        rows = self._shown.contents.blank
        return StudyView(self._shown.title, study.at, last_step, page, rows, printable=False, learner=learner)

    def _as_answered(self, page: PageView, viewer: Viewer) -> PageView:
        study = self._shown.study
        if not page.question or not (asked := study.page.question):
            return replace(page, status=Line("Your teacher turns the pages."))
        given = self._answer_of(viewer.student)
        question = replace(page.question, offers_hints=False, offers_answer=False, more_hints=False, given=given or "")
        if revealed := self._revealed.get(study.at):
            question = replace(question, written=None, options=[], sent=given if asked.written else None)
            status = _verdict_line(asked, given)
            return replace(page, question=question, choices=[], marks=revealed.marks, status=status)
        if viewer.student not in self.works:
            question = replace(question, written=None)
            return replace(page, question=question, choices=[], status=Line("The class is answering."))
        if not given:
            return replace(page, question=question)
        said, marks = f"Your answer: {given}." if asked.written == "number" else "Your answer is in.", page.marks
        if asked.asks_for_move and asked.position:
            move = Move.from_text(given)
            said = f"Your answer: {move_line(asked.position, move).text}."
            marks = [move_mark(move, asked.position.turn, "Yours"), *marks]
        return replace(page, question=question, marks=marks, status=Line(f"{said} You can change it until the reveal."))

    def _answer_of(self, student: str | None) -> str | None:
        """This is a student's answer to the question on show, if they have given one."""
        study, work = self._shown.study, self.works.get(student or "")
        if not work or not study.page.question:
            return None
        attempt = work.parts[0].attempts.get(self._part.number(study.at))
        return attempt.answers[0] if attempt else None


def _verdict_line(question: Question, given: str | None) -> Line:
    if not given or not question.is_scored:
        return Line("The answer is in.")
    return Line(f"Your answer is marked. {'That was right.' if question.judge(given).right else 'That was not it.'}")


def _draw(tally: Tally, folder: str) -> _DrawnTally:
    question, bars, marks = tally.question, [], []
    for answer, right, students in _rows(tally):
        text, count = answer or "", len(students)
        label = card_line(to_plain(text) if text in question.options else text)
        bar = AnswerBar(label, count, count / max(tally.answered, 1), right, score="")
        if question.asks_for_move:
            position, move = question.analysis.position, Move.from_text(text)
            bar.label, bar.score = move_line(position, move, unique=True), badge(question.analysis.verdict(move))
            if count or right:
                mark = move_mark(move, position.turn, str(count), "right" if right else "wrong")
                marks.append(replace(mark, share=bar.share))
        bars.append((bar, students))
    asked_in = [question.position] if question.position else []
    return _DrawnTally(bars, marks, to_html(with_move_names(question.explanation, asked_in), folder))


def _rows(tally: Tally) -> list[Share]:
    """Every move or option has a row, even if nobody chose it. A right number that nobody typed comes first."""
    question = tally.question
    if not question.ranked_choices:
        return sorted(tally.condensed(_MOST_BARS), key=lambda share: bool(share.students))
    chosen = {share.answer: share for share in tally.shares}
    return [chosen.get(choice) or Share(choice, question.judge(choice).right, ()) for choice in question.ranked_choices]

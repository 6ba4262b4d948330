"""A live class: students answer the teacher's page, and learn nothing of the answer until it is revealed."""

from functools import lru_cache

from msgspec.structs import replace

from ...classroom import Assignment
from ...classroom.results import ClassReport
from ...classroom.work import Work, student_name
from ...game import GolfError, Move
from ...lessons import Lesson
from ..actions import for_field
from ..drawing.board import move_mark
from ..drawing.ranking import move_name
from ..drawing.views import Download, Line
from ..guests import Guests
from ..viewer import NotAllowedError, Viewer
from .open_lesson import OpenLesson
from .tally import Tally, tally
from .views import Choose, EntryView, Lead, LiveView, PageView, StudentEntry, StudyView, TallyView

MOST_STUDENTS = 200


class LiveClass:
    def __init__(self, lesson: Lesson, shown: OpenLesson, guests: Guests) -> None:
        self._lesson, self._shown, self._guests = lesson, shown, guests
        self.assignment = Assignment.of_lesson(lesson)
        self.works: dict[str, Work] = {}
        """By student."""
        self._answers: dict[int, dict[str, str]] = {}
        """By page, and then by student."""
        self._revealed: dict[int, Tally] = {}
        self.download: Download | None = None
        self._untried = lru_cache(maxsize=4)(lambda _steps, _hints, place: shown.untried_page(place))
        self._contents = [EntryView("", "other", page.depth, None) for page in lesson.pages]

    def join(self, viewer: Viewer, name: str) -> None:
        if viewer.student is None:
            raise NotAllowedError("this link is for watching: ask your teacher for the class's code")
        with for_field("name"):
            name = student_name(name)
            others = [each for each, work in self.works.items() if work.name.casefold() == name.casefold()]
            if any(self._guests.here[each] for each in others if each != viewer.student):
                raise GolfError(f"Someone has joined as {name} already. Add an initial.")
            if viewer.student not in self.works and len(self.works) >= MOST_STUDENTS:
                raise GolfError(f"The class is full: it takes {MOST_STUDENTS} students.")
        self.works.setdefault(viewer.student, Work.begin(self.assignment, name)).name = name

    def answer(self, viewer: Viewer, action: Choose) -> None:
        """It can be changed until the reveal."""
        study = self._shown.study
        if viewer.student not in self.works:
            raise NotAllowedError("only a student who has joined the class can answer")
        if action.page != study.at or action.page in self._revealed:
            raise GolfError("That answer came too late: the question has closed.")
        if not (question := study.page.question):
            raise GolfError("this page asks no question")
        with for_field("answer"):
            choice = question.judge(action.choice).choice
        work, hints = self.works[viewer.student], study.attempt.hints
        response = work.response(self.assignment, 0, study.at)
        response.answers, response.helped, response.hints = [choice], hints > 0, hints
        work.revision += 1
        self._answers.setdefault(study.at, {})[viewer.student] = choice

    def lead(self, action: Lead) -> None:
        study = self._shown.study
        if action.what == "report":
            self.download = Download("class-report.html", self.report().to_html())
        elif action.page == study.at and study.page.question:
            answers = list(self._answers.get(study.at, {}).values())
            self._revealed[study.at] = tally(study.page.question, answers, self._lesson.folder)

    def report(self) -> ClassReport:
        if not self.works:
            raise GolfError("no student has joined this lesson, so there is nothing to report")
        return ClassReport.of(self.assignment, self.works.values())

    def view(self, viewer: Viewer) -> LiveView:
        study = self._shown.study
        answers, found = self._answers.get(study.at, {}), self._revealed.get(study.at)
        students = [
            StudentEntry(work.name, self._guests.here[each] > 0, each in answers)
            for each, work in (self.works.items() if viewer.is_host else ())
        ]
        work, shown = self.works.get(viewer.student or ""), None
        if found and study.page.question:
            # What students wrote in their own words is for the teacher alone.
            bars = found.bars if viewer.is_host or study.page.question.is_scored else {}
            own = answers.get(viewer.student or "")
            shown = TallyView([replace(bar, own=text == own) for text, bar in bars.items()], found.html)
        can_reveal = viewer.is_host and study.page.question is not None and not found
        return LiveView(
            work.name if work else None, students, can_reveal, shown, self.download if viewer.is_host else None
        )

    def teachers_view(self, study: StudyView) -> StudyView:
        if not (found := self._revealed.get(study.at)) or not study.page.question:
            return study
        question = replace(study.page.question, offers_hints=False, offers_answer=False, written=None, outcome="shown")
        return replace(study, page=replace(study.page, marks=found.marks, question=question, status=Line("")))

    def students_view(self, viewer: Viewer, last_step: int) -> StudyView:
        """Built from the page as nobody has tried it, and with no other page's words."""
        study = self._shown.study
        page = self._as_answered(self._untried(last_step, study.attempt.hints, viewer.place), viewer)
        return StudyView(self._shown.title, study.at, last_step, page, self._contents, printable=False)

    def _as_answered(self, page: PageView, viewer: Viewer) -> PageView:
        study = self._shown.study
        if not page.question or not (asked := study.page.question):
            return replace(page, status=Line("Your teacher turns the pages."))
        given, found = self._answers.get(study.at, {}).get(viewer.student or ""), self._revealed.get(study.at)
        question = replace(page.question, offers_hints=False, offers_answer=False, more_hints=False, given=given or "")
        if found or viewer.student not in self.works:
            status = "The class is answering."
            if found:
                verdict = "That was right." if given and asked.judge(given).right else "That was not it."
                status = f"Your answer is marked. {verdict}" if given and asked.is_scored else "The answer is in."
            question = replace(question, written=None, options=[] if found else question.options)
            marks = found.marks if found else page.marks
            return replace(page, question=question, choices=[], marks=marks, status=Line(status))
        if not given:
            return replace(page, question=question)
        said, marks = "Your answer is in.", page.marks
        if asked.asks_for_move and asked.position:
            move = Move.from_text(given)
            said = f"Your answer: {move_name(asked.position, move).text}."
            marks = [move_mark(move, asked.position.turn, "Yours"), *marks]
        return replace(page, question=question, marks=marks, status=Line(f"{said} You can change it until the reveal."))

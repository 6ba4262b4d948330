"""Analyse opens the board at the very node, gives nothing away, and comes back to where the reader was."""

import msgspec
import pytest

from golf_widget import GolfError, Lesson, LessonWidget, ReviewWidget, review
from golf_widget.screens.actions import HOST, NotAllowedError, Viewer
from golf_widget.screens.board.views import Analyse
from golf_widget.screens.lesson_screen import LessonScreen
from golf_widget.screens.review_screen import ReviewScreen
from golf_widget.teaching.course import course_lesson, course_titles
from tests.games import random_match
from tests.screens.board.boards import Board
from tests.screens.seated import Seated
from tests.screens.test_contents import DRAWN, FIRST, NINES, PAIRED, SECOND, WASTED
from tests.teaching.classroom.samples import WEEK, Student, week

KIM = Viewer(student="kim")


class Behind(Board):
    """The board is driven in front of some other screen."""

    def __init__(self, screen):
        self.screen = screen

    def send(self, kind, viewer=HOST, /, **fields):
        return self.screen.act(viewer, msgspec.convert({"type": kind} | fields, self.screen.actions))

    def turn(self, page, answer=None):
        self.send("turn", page=page, relative=False)
        if answer:
            self.send("choose", page=page, choice=answer)

    def analyse(self, source="lesson"):
        self.send("analyse", source=source)
        assert self.view.back == f"the {source}"
        return self.node

    def there_and_back(self, source):
        """Open the board, change its hand, and close it. Return the position that it opened at."""
        before = self.screen.view(HOST)
        position = self.analyse(source).position
        self.act("setcomment", text="Mine.")
        if not self.node.ended:
            self.press("expert")
        self.command("revert")
        self.command("close")
        assert self.screen.view(HOST) == before
        return position


def studying(text=NINES):
    return Behind(LessonScreen(Lesson.from_text(text), store=False, soon=lambda _: None))


def test_from_the_inspector_at_the_live_position_a_past_one_and_an_edited_one():
    seated = Seated.dealt()
    board = Behind(seated.screen)
    seated.finish_hole()
    seated.press("open")
    assert board.analyse("inspector").result == seated.match.results[0].position
    board.command("close")
    seated.act("command", name="go_on")
    assert board.there_and_back("inspector") == seated.match.position
    seated.act("recall", index=7)
    assert board.there_and_back("inspector") == seated.match.history[7].position
    assert [each.move for each in board.analyse("inspector").root.main_line()] == [
        each.move for each in seated.match.history if each.hole == 1
    ]
    board.command("close")
    seated.act("edit", place="slot-0-6", card=str(seated.screen.inspector.position.unseen[0]))
    assert board.there_and_back("inspector") == seated.screen.inspector.draft


@pytest.mark.parametrize("source", ["inspector", "review"])
def test_on_a_hole_in_play_the_board_is_help_and_knows_no_hidden_card(source):
    seated = Seated.dealt()
    seated.play("flip 1", "flip 2", "stock", "discard")
    if source == "review":
        seated.act("startreview")
        seated.work()
        seated.act("look", at=0)
    else:
        seated.act("recall", index=0)
    assert seated.match.aids == ()
    end = Behind(seated.screen).analyse(source).end()
    assert (end.position, end.result, seated.match.aids) == (seated.match.position, None, ("hint",))


def test_from_a_reviews_decision_its_what_if_and_its_drill():
    report = review(random_match(seed=3, moves=12), progress=False)
    board = Behind(ReviewScreen(report, store=False, soon=lambda _: None))
    with pytest.raises(GolfError, match="choose a decision"):
        board.analyse("review")
    mistake = next(each for each in report.mistakes() if each.explanation.what_if)
    board.send("look", at=mistake.index)
    assert board.there_and_back("review") == mistake.position
    board.send("suppose", at=mistake.index, move=str(mistake.played), show=True)
    assert board.there_and_back("review") == mistake.explanation.what_if.position
    board.send("retry", seat=None)
    with pytest.raises(GolfError, match="answer to this question"):
        board.analyse()
    board.send("exercisestep", step={"type": "help", "page": 0, "kind": "answer"})
    assert board.analyse().position == report.mistakes()[0].position


def test_exploring_changes_neither_the_lesson_nor_its_score():
    lesson = Lesson.from_text(NINES)
    board = Behind(LessonScreen(lesson, store=False, soon=lambda _: None))
    board.turn(FIRST, "stock")
    board.turn(SECOND, "swap 4")
    for page in (FIRST, DRAWN, SECOND, PAIRED, WASTED):
        board.turn(page)
        assert board.there_and_back("lesson") == lesson.pages[page].position
    board.turn(WASTED)
    node = board.analyse()
    assert (node.comment, node.glyph, node.is_main_line) == ("A waste.", "?", False)
    assert node.root.arrows == (("stock", "Ann 4"),)
    board.walk("start")
    board.press("delete")
    assert (lesson.to_text(), board.screen.lesson.study.score) == (Lesson.from_text(NINES).to_text(), (2, 2))


@pytest.mark.parametrize(("page", "which"), [(FIRST, "this question"), (DRAWN, "page 3"), (SECOND, "this question")])
def test_the_board_does_not_open_on_the_position_of_an_unanswered_question(page, which):
    board = studying()
    board.turn(FIRST, "pile")
    board.turn(page)
    with pytest.raises(GolfError, match=which):
        board.analyse()
    assert board.view is None


def test_the_board_cannot_be_played_or_set_up_to_a_later_question():
    board = studying()
    board.turn(FIRST, "stock")
    root = board.analyse()
    assert (root.size, root.question) == (1, None)
    board.play("stock")
    assert [card.rank for card in board.view.fan.cards if not card.reply and not card.worth] == ["9"]
    with pytest.raises(GolfError, match="still unanswered"):
        board.act("pickcard", rank="9")
    board.command("set_up")
    board.arrange("text", "Ann: 9d Kh 4d / 5h ?? ??\nBen: 6d Qs Ah / 6c ?? ??\npile: 2c Jc\ndrawn: 9s")
    with pytest.raises(GolfError, match="still unanswered"):
        board.command("finish_setup")
    assert (board.work.hands, root.size) == ([root], 1)
    board.play("stock:8")
    assert board.view.ranking


def test_the_board_cannot_step_back_to_a_skipped_question():
    board = studying()
    board.turn(PAIRED)
    node = board.analyse()
    assert (node.parent, node.size) == (None, 1)


def test_the_reason_for_taking_a_card_is_held_back_while_its_place_is_asked():
    start = "```golf\nAnn: 9c Ks 4d / 5h ?? ??\nBen: 6d Qs Ah / 6c ?? ??\npile: 9h\n```\n\nLook.\n\n"
    rest = "**Move:** `pile`\n\n**Question:** Where?\n"
    with pytest.raises(GolfError, match="would give away"):
        studying(start + rest).analyse()
    board = studying(f"{start}**Question:** Stock or pile?\n\n{rest}")
    board.turn(0, "pile")
    board.analyse()
    with pytest.raises(GolfError, match="still unanswered"):
        board.press("expert")


@pytest.mark.slow
def test_every_page_of_the_course_with_cards_opens_once_its_questions_are_answered():
    for name in course_titles():
        shown = LessonScreen(course_lesson(name), store=False).lesson
        shown.answered = lambda pages=shown.study.pages: range(len(pages))
        for at, page in enumerate(shown.study.pages):
            shown.study.go(at)
            if page.position:
                node = shown.opening().cursor.node
                assert page.position in (node.position, node.result)


@pytest.mark.parametrize("help_", ["hints", "inspector"])
def test_an_assignment_decides_whether_its_lesson_has_a_board(tmp_path, help_):
    student = Student(week(tmp_path, WEEK.replace("hints", help_), NINES), "Ann")
    student.act("openpart", part=0)
    student.step("turn", page=FIRST, relative=False)
    student.step("choose", choice="stock")
    assert student.page.study.can_analyse == (help_ == "inspector")
    if help_ == "inspector":
        student.act("analyse", source="lesson")
        assert student.view.analysis.back == "the lesson"
        student.act("openpart", part=None)
    else:
        with pytest.raises(NotAllowedError, match="does not allow the inspector"):
            student.act("analyse", source="lesson")
    assert student.view.analysis is None


def test_a_class_follows_the_teachers_board_but_only_after_the_reveal():
    board = studying()
    board.turn(FIRST, "stock")
    board.analyse()
    board.send("join", KIM, name="Kim")
    assert (board.view, board.screen.view(KIM).analysis) == (None, None)
    with pytest.raises(GolfError, match="this question"):
        board.analyse()
    board.send("lead", page=FIRST, what="reveal")
    for kind, fields in [("analyse", {"source": "lesson"}), ("walk", {"way": "back"})]:
        with pytest.raises(NotAllowedError):
            board.send(kind, KIM, **fields)
    board.analyse()
    board.play("stock:8")
    board.press("ask")
    board.command("list_drafts")
    own, seen = board.view, board.screen.view(KIM).analysis
    assert (seen.board, seen.moves, seen.ranking, seen.follows) == (own.board, own.moves, own.ranking, True)
    assert own.notes.question
    assert (seen.notes.question, seen.drafts, seen.file.name, seen.choices) == (None, None, "", [])
    board.command("close")
    assert board.screen.view(KIM).analysis is None


def test_turning_a_widgets_page_from_python_uncovers_it():
    lesson, reviewed = LessonWidget(Lesson.from_text(NINES), page=PAIRED), ReviewWidget(random_match(seed=3, moves=6))
    reviewed.go(4)
    for widget in (lesson, reviewed):
        widget._screen.act(HOST, Analyse("lesson"))
        assert widget._screen.view(HOST).analysis
        widget.go(2)
        assert widget._screen.view(HOST).analysis is None
        widget.close()

"""A live class knows each student once, whichever browser they are at."""

import pytest

from golf_widget import GolfError, Lesson
from golf_widget.screens.actions import HOST, Viewer
from golf_widget.screens.lesson.views import Choose, Join, Lead, Turn
from golf_widget.screens.lesson_screen import LessonScreen

LESSON = "# Odds\n\n**Question:** What is the chance?\n\n- **Right:** 3/43\n\n**Discuss:** Why?\n"


class Class:
    """Each browser is known by a key."""

    def __init__(self):
        self.screen = LessonScreen(Lesson.from_text(LESSON), store=False)

    def join(self, key, name, answer=None, correct=False):
        self.screen.guests.here[key] = 1
        self.screen.act(Viewer(student=key), Join(name, correct))
        if answer:
            self.screen.act(Viewer(student=key), Choose(self.screen.lesson.study.at, answer))

    def leave(self, key):
        del self.screen.guests.here[key]

    def seen_at(self, key):
        view = self.screen.view(Viewer(student=key))
        return view.live.name, view.study.page.question.given

    @property
    def students(self):
        return sorted((each.name, each.here, each.answered) for each in self.screen.view(HOST).live.students)

    def reveal(self):
        self.screen.act(HOST, Lead(self.screen.lesson.study.at, "reveal"))


@pytest.fixture
def live():
    return Class()


def test_a_student_who_comes_back_in_another_browser_is_one_student(live):
    live.join("phone", "Ann", "3/43")
    live.join("other", "Bo", "1/4")
    with pytest.raises(GolfError, match="close your other page"):
        live.join("laptop", "Ann")
    live.reveal()
    live.leave("phone")
    live.join("laptop", " ann")
    assert live.students == [("Ann", True, True), ("Bo", True, True)]
    assert (live.seen_at("laptop"), live.seen_at("phone")) == (("Ann", "3/43"), (None, ""))
    assert [bar.own for bar in live.screen.view(Viewer(student="laptop")).live.tally.bars] == [True, False]
    assert [(row["name"], row["right"]) for row in live.screen.live.report().to_rows()] == [("Ann", 1), ("Bo", 0)]


def test_two_students_at_one_browser_each_keep_their_own_answers(live):
    live.join("tablet", "Ann", "3/43")
    anns = live.screen.view(Viewer(student="tablet")).study.learner
    live.join("tablet", "Bo")
    assert live.seen_at("tablet") == ("Bo", "")
    assert live.screen.view(Viewer(student="tablet")).study.learner not in (anns, None)
    live.join("tablet", "Bo", "1/4")
    live.join("tablet", "Ann")
    assert (live.seen_at("tablet"), live.students) == (("Ann", "3/43"), [("Ann", True, True), ("Bo", False, True)])


def test_a_corrected_name_keeps_its_answers_and_takes_nobody_elses(live):
    live.join("b", "Bo", "1/4")
    live.leave("b")
    live.join("a", "Anm", "3/43")
    live.join("a", "Ann", correct=True)
    with pytest.raises(GolfError, match="Add an initial"):
        live.join("a", "Bo", correct=True)
    assert (live.seen_at("a"), len(live.students)) == (("Ann", "3/43"), 2)


@pytest.mark.parametrize(("page", "typed"), [(0, "1/4"), (1, "Three are unseen.")])
def test_a_student_sees_what_they_sent_before_and_after_the_reveal(live, page, typed):
    live.screen.act(HOST, Turn(page, relative=False))
    live.join("a", "Ann", typed)
    live.join("b", "Bo")
    assert live.seen_at("a") == ("Ann", typed)
    live.reveal()
    assert [live.screen.view(Viewer(student=key)).study.page.question.sent for key in "ab"] == [typed, None]


def test_ten_spellings_are_all_counted_and_equal_numbers_share_a_row(live):
    for key, typed in enumerate(["4/52", "3/52", "1/13", "4/43", "0.5", "9/52", "1/4", "0.09", "7%", "0.07"]):
        live.join(f"key {key}", f"Student {key}", typed)
    live.reveal()
    bars = live.screen.view(HOST).live.tally.bars
    assert [sum(bar.count for bar in bars if bar.right is right) for right in (True, False)] == [2, 8]
    assert {bar.label.text: bar.count for bar in bars if bar.count > 1} == {"7%": 2, "4/52": 2}

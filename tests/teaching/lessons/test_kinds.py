"""A kind of question is one class, which the rest of the product serves without knowing it."""

from golf_widget import Assignment, Lesson, LessonWidget, collect, simulate_class
from golf_widget.teaching.lessons import Answer, Question, asking
from golf_widget.teaching.lessons.kinds import KINDS

TEXT = "# Faces\n\n**Question:** Which rank is worth nothing?\n\n- **Right:** rank K\n- **Wrong:** rank Q\n"


class RankQuestion(Question):
    options = tuple("JQK")

    @classmethod
    def read_answer(cls, text, prompt):
        return ([text.removeprefix("rank ")], "") if text.startswith("rank ") else None

    def judge(self, choice):
        return next((answer for answer in self.answers if answer.choice == choice), Answer(choice, False))


def test_a_new_kind_is_read_asked_printed_simulated_and_reported(monkeypatch, tmp_path):
    monkeypatch.setattr(asking, "KINDS", (RankQuestion, *KINDS))
    lesson = Lesson.from_text(TEXT)
    assert lesson.check() == []
    assert "Right: K." in lesson.to_html("key")

    widget = LessonWidget(lesson)
    assert [each["text"] for each in widget.view["content"]["study"]["page"]["question"]["options"]] == ["J", "Q", "K"]
    assert [widget.answer(rank).right for rank in "JK"] == [False, True]

    simulate_class(Assignment.of_lesson(lesson), tmp_path, students=6, seed=1)
    [result] = collect(tmp_path, progress=False).questions
    assert result.answered == 6
    assert [share.answer for share in result.shares if share.right] == ["K"]

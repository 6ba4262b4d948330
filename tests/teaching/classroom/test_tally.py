"""The tally of a class's answers, which a live class and a report share."""

import pytest

from golf_widget import Lesson
from golf_widget.teaching.classroom.tally import Tally, count_answers
from tests.teaching.classroom.samples import ODDS

MOVE, NUMBER, OPTION, OPEN = (page.question for page in Lesson.from_text(ODDS).pages if page.question)


def tally(question, *answers):
    return Tally(question, count_answers(question, [(str(student), each) for student, each in enumerate(answers)]))


@pytest.mark.parametrize(
    ("question", "answers", "rows"),
    [
        (NUMBER, ["4/52", "3/42", "1/13", "1 in 13", "1/14"], [("4/52", False, 3), ("3/42", True, 2)]),
        (NUMBER, ["lots", None], [("lots", False, 1), (None, False, 1), ("3/42", True, 0)]),
        (MOVE, ["swap4", "discard", "swap 4"], [("swap 4", True, 2), ("discard", False, 1)]),
        (OPTION, ["A king", "A queen", "A two"], [("A two", True, 1), ("A king", False, 1), ("A queen", False, 1)]),
        (OPEN, ["It is 0.", "No idea.", "No idea."], [("No idea.", None, 2), ("It is 0.", None, 1)]),
    ],
)
def test_answers_that_mean_the_same_share_a_row(question, answers, rows):
    assert [(answer, right, len(students)) for answer, right, students in tally(question, *answers).shares] == rows


def test_a_condensed_tally_still_counts_everybody_and_keeps_a_rare_right_answer():
    rows = tally(NUMBER, "1", "1", "2", "2", "3", "4", "5", "3/42").condensed(2)
    assert [(answer, len(students)) for answer, _, students in rows] == [
        ("1", 2),
        ("2", 2),
        ("3/42", 1),
        ("3 other answers", 3),
    ]


def test_words_are_never_condensed():
    assert len(tally(OPEN, *"abcdef").condensed(2)) == 6

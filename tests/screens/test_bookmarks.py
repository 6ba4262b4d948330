"""A lesson under Learn opens where its learner left it, in a new screen as after a reload."""

from pathlib import Path

import pytest

from golf_widget import Store
from golf_widget.teaching.course import course_lesson, course_names
from tests.screens.seated import Seated

NAME = "04-pairs"
PAGES = course_lesson(NAME).pages
ASKED = [at for at, page in enumerate(PAGES) if page.question]
FIXTURE = Path(__file__).parents[1] / "fixtures" / "bookmark-v1.json"


def opened(name=NAME, store=True, **fields):
    seated = Seated(None, store=store)
    seated.act("learn", name=name, **fields)
    return seated


def turn(seated, page):
    seated.act("exercisestep", step={"type": "turn", "page": page, "relative": False})


def answer(seated, page):
    turn(seated, page)
    seated.act("exercisestep", step={"type": "choose", "page": page, "choice": PAGES[page].question.solution[0].choice})


def test_the_page_and_the_answers_come_back_for_that_player_alone():
    answer(opened(), ASKED[0])
    again = opened()
    study = again.view().exercise
    assert (study.at, study.page.question.outcome, study.lesson, study.saves) == (ASKED[0], "right", NAME, True)
    assert Store().settings() == {}
    again.act("switchplayer", name="Ben")
    again.act("learn", name=NAME)
    assert (again.view().exercise.at, again.view().exercise.score) == (0, None)


def test_a_lesson_is_finished_over_many_visits_and_then_starts_again():
    turn(opened(), len(PAGES) - 1)
    for page in ASKED:
        assert Store().lessons_done("You") == ()
        answer(opened(), page)
    assert Store().lessons_done("You") == (NAME,)
    assert opened(resume=True).view().exercise.at == ASKED[-1]
    assert (opened().view().exercise.at, opened().view().exercise.score) == (0, None)


def test_nothing_is_called_saved_without_a_store_that_keeps_it():
    assert not opened(store=False).view().exercise.saves
    seated = opened()
    seated.screen.store.unkept = "this browser does not let this site store anything"
    assert not seated.view().exercise.saves


def test_version_1_is_read_and_an_answer_to_a_question_that_has_changed_is_not():
    Store().save_bookmark("You", NAME, FIXTURE.read_text("utf-8"))
    assert opened().view().exercise.at == 2
    Store().save_bookmark("You", NAME, f'{{"page":999,"attempts":[[{ASKED[0]},"Old?",{{"answers":["pile"]}}]]}}')
    study = opened().view().exercise
    assert (study.at, study.score) == (len(PAGES) - 1, None)
    Store().save_bookmark("You", NAME, "[")
    assert opened().view().exercise.at == 0


def test_answers_outlast_side_lines_that_are_added_to_a_lesson():
    # Before it had side lines, this lesson asked these three on pages 3, 10 and 19.
    attempts = ",".join(f'[{at},"Stock or pile?",{{"answers":["pile"]}}]' for at in (3, 10, 19))
    Store().save_bookmark("You", "expert-two-players", f'{{"page":19,"attempts":[{attempts}]}}')
    study = opened("expert-two-players").view().exercise
    assert (study.score, study.page.question.outcome) == ("3 of 3 right first time", "right")
    assert study.at == 20


@pytest.mark.parametrize("typed", ["4", "04", "pairs", "Lesson 4", course_lesson(NAME).title])
def test_a_link_names_a_lesson_as_an_assignment_does(typed):
    view = opened(typed, store=False).view()
    assert view.exercise.lesson == view.course.last == course_names()[3]

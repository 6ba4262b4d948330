"""These tests cover the Progress page, Practise, rated puzzles, finished lessons and a match's handicaps."""

import base64
import gzip

import pytest

from golf_widget import PRINCIPLES, GolfError, Store, review
from golf_widget.analysis import THEMES
from golf_widget.storage import database
from golf_widget.support.chart import interval_chart
from golf_widget.teaching.course import course_lesson, course_names
from golf_widget.teaching.puzzles import load_puzzles, rating_of
from tests.screens.seated import Seated
from tests.storage.disks import locked
from tests.storage.playing import saved_match
from tests.storage.test_progress import FILE


def at_home(store=True):
    return Seated(None, holes=1, store=store)


def page(seated):
    seated.act("track", what="open")
    seated.work()
    return seated.view().progress.page


def study(seated):
    return seated.screen.exercises.current.study


def turn_to(seated, at):
    seated.act("exercisestep", step={"type": "turn", "page": at, "relative": False})
    return study(seated).page


def answer(seated, *, right=True):
    question = study(seated).page.question
    choice = next(each for each in question.choices if question.judge(each).right == right)
    seated.act("exercisestep", step={"type": "choose", "page": study(seated).at, "choice": choice})


def work_through(seated, pages):
    for at in pages:
        if turn_to(seated, at).question:
            seated.act("exercisestep", step={"type": "help", "page": at, "kind": "answer"})


def status(seated):
    return seated.view().exercise.page.status.text


def packed(data):
    return base64.b64encode(gzip.compress(data)).decode()


def test_a_newcomer_is_led_to_the_first_lesson():
    found = page(at_home())
    assert (found.handicap, found.costs, found.ratings, any(found.lessons)) == (None, [], [], False)
    assert found.plan[0] == f"Lesson: {course_lesson(course_names()[0]).title}"
    assert [level.label for level in found.levels] == ["Easy", "Standard", "Hard", "Expert"]


def test_a_lesson_is_done_once_its_questions_are_and_stays_done_for_that_player():
    seated, name = at_home(), course_names()[1]
    seated.act("learn", name=name)
    count = len(study(seated).pages)
    work_through(seated, [count - 1])
    assert "To finish the lesson" in status(seated)
    assert Store().progress("You").lessons == ()
    work_through(seated, range(count))
    assert "Lesson done" in status(seated)
    again = at_home()
    again.act("go", to="course")
    assert [each.name for each in again.view().course.lessons if each.done] == [name]
    again.act("switchplayer", name="Ben")
    assert not any(page(again).lessons)


def test_a_lesson_from_a_reviews_advice_counts_and_leads_back_to_the_review():
    seated = Seated.dealt(store=True)
    seated.play("flip 1")
    seated.act("startreview")
    seated.work()
    seated.act("takeup", principle="take-the-pair", what="lesson")
    work_through(seated, range(len(study(seated).pages)))
    seated.act("leaveexercise")
    assert seated.view().review.report
    assert Store().progress("Ann").lessons == (PRINCIPLES["take-the-pair"].lesson,)


def test_the_puzzles_in_a_reviews_drill_keep_to_its_principle_and_are_rated():
    seated, principles = Seated.dealt(store=True), {each.position: each.principle for each in load_puzzles()}
    seated.play("flip 1")
    seated.act("startreview")
    seated.work()
    seated.act("takeup", principle="take-the-pair", what="drill", seat=0)
    answer(seated)
    assert [principles[turn_to(seated, at).position] for at in range(5)] == ["take-the-pair"] * 5
    assert (Store().progress("Ann").solved, Store().progress("Ann").rating > 1200) == (1, True)


def test_each_puzzle_is_picked_near_the_rating_and_only_a_first_try_moves_it():
    seated, ratings = at_home(), {each.position: rating_of(each) for each in load_puzzles()}
    seated.act("startpuzzles")
    met = []
    for at in range(5):
        met.append(turn_to(seated, at).position)
        assert abs(ratings[met[-1]] - (Store().progress("You").rating or 1200)) <= 200
        answer(seated)
    assert ratings[met[-1]] > ratings[met[0]]
    best = Store().progress("You").rating
    assert f"Your rating: {best:.0f} (+" in status(seated)
    turn_to(seated, 5)
    answer(seated, right=False)
    answer(seated)
    turn_to(seated, 6)
    seated.act("exercisestep", step={"type": "help", "page": 6, "kind": "hint"})
    answer(seated)
    turn_to(seated, 8)
    found = page(at_home())
    assert (found.puzzles, found.solved, found.ratings[-1] < found.ratings[-2] < best) == (7, 5, True)
    seated.act("startpuzzles")
    assert not {turn_to(seated, at).position for at in range(10)} & set(met)


def test_a_printed_run_holds_the_puzzles_that_are_still_to_come():
    seated = at_home()
    seated.act("startpuzzles")
    seated.act("exercisestep", step={"type": "print", "copy": "student"})
    assert seated.view().exercise.download.text.count(", rated 1") == 10


def test_puzzles_go_on_without_a_store_or_with_a_locked_one(golf_home, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    saved_match(Store(), moves=2)
    with locked(golf_home):
        for seated in (at_home(store=False), at_home()):
            seated.act("startpuzzles")
            answer(seated)
            assert "(+" in status(seated)
    assert "nothing is being saved" in seated.view().store.warning


def test_practise_gives_due_mistakes_then_the_weakest_principles_lesson_and_puzzles():
    saved_match(Store(), 1)
    seated = at_home()
    first = page(seated)
    weakest = PRINCIPLES[Store().progress("Ann").costs[0].principle]
    assert (first.costs[0].name, first.ungraded) == (weakest.name, 0)
    seated.act("track", what="practise")
    pages, lesson, due = study(seated).pages, course_lesson(weakest.lesson).pages, int(first.plan[0].split()[1])
    assert {each.position for each in pages[:due]} == {each.position for each in Store().mistakes(count=due)}
    assert tuple(pages[due + 1 : due + len(lesson)]) == lesson[1:]
    assert pages[due].heading == (lesson[0].heading or course_lesson(weakest.lesson).title)
    assert pages[-1].heading.startswith("Puzzle")
    assert 8 <= sum(2 if each.question else 1 for each in pages if not each.depth) / 3 <= 13
    was_due = sum(each.due for each in Store().themes())
    answer(seated)
    work_through(seated, range(due, due + len(lesson)))
    seated.act("leaveexercise")
    assert sum(each.due for each in Store().themes()) == was_due - 1
    assert [any(step.startswith("Lesson") for step in each.plan) for each in (first, seated.view().progress.page)] == [
        True,
        False,
    ]


@pytest.mark.parametrize("store", [True, False])
def test_the_last_scorecard_has_each_persons_handicap(store):
    seated = Seated.dealt(["Ann", "Ben"], [], holes=1, store=store)
    seated.act("assess")
    assert seated.view().progress.after_match is None
    seated.finish_hole()
    seated.act("assess")
    seated.work()
    players = review(seated.match, progress=False).players
    shown = {each.name: each.points for each in seated.view().progress.after_match.people}
    assert shown == pytest.approx({each.name: each.handicap for each in players}, abs=0.01)
    assert (Store().ungraded(), Store().progress("Ben", grade=False).handicap) == (0, shown["Ben"] if store else None)
    seated.act("command", name="replay")
    assert seated.view().progress.after_match is None


def test_the_chosen_player_is_seated_and_remembered_until_somebody_else_plays():
    saved_match(Store())
    seated = at_home()
    assert seated.view().progress.player == "Ann"
    seated.act("switchplayer", name="  Ben ")
    again = at_home()
    again.act("shared", code=None)
    assert (again.view().progress.player, again.match.names[0]) == ("Ben", "Ben")
    again.act("switchplayer", name="ANN")
    assert again.view().progress.player == "Ann"
    Seated.dealt(["Cy"], store=True)
    assert at_home().view().progress.player == "Cy"
    for name, message in ((" ", "Type a name"), ("x" * 500, "a name must be")):
        with pytest.raises(GolfError, match=message):
            again.act("switchplayer", name=name)


def test_statistics_open_on_the_players_own_matches_of_a_kind_that_has_some():
    saved_match(Store(), 1, names=("Ben", "Dale"))
    saved_match(Store(), 2, hint=True)
    seated = at_home()
    seated.act("browse", player=None, kind=None, page=0, themes=False, grade=False)
    archive = seated.view().store.archive
    assert (archive.player, archive.kind, archive.overall.matches) == ("Ann", "helped", "1")


def test_progress_goes_out_and_comes_in_through_the_browser(tmp_path):
    seated, other = at_home(), at_home(tmp_path)
    page(seated)
    seated.act("import", packed=packed(FILE.read_bytes()))
    seated.work(slices=4)
    assert seated.view().progress.note == "Imported for Ann, Ben: 3 matches, 1 lesson, 3 puzzles."
    assert (seated.view().progress.player, seated.view().progress.page.puzzles) == ("Ann", 3)
    seated.act("track", what="export")
    download = seated.view().store.download
    other.act("import", packed=packed(download.text.encode()))
    other.work()
    assert (download.name, len(Store(tmp_path).matches())) == ("golf-progress-Ann.json", 2)
    with pytest.raises(GolfError, match="did not arrive whole"):
        other.act("import", packed="not a file")


@pytest.mark.parametrize("theme", THEMES)
def test_a_run_keeps_to_its_theme_and_is_rated(theme):
    seated, themes = at_home(), {each.position: each.theme for each in load_puzzles()}
    seated.act("startpuzzles", theme=theme)
    answer(seated)
    assert seated.view().exercise.title == f"Puzzles: {theme.replace('-', ' ')}"
    assert Store().progress("You").rating > 1200
    seated.act("exercisestep", step={"type": "print", "copy": "student"})
    assert [themes[each.position] for each in study(seated).pages] == [theme] * 10


def test_a_theme_that_has_been_used_up_gives_unrated_repeats():
    for each in load_puzzles():
        if each.theme == "feeding":
            Store().answer_puzzle("You", each, solved=False)
    seated, before = at_home(), Store().progress("You").rating
    seated.act("startpuzzles", theme="feeding")
    answer(seated)
    assert "Theme: feeding" in study(seated).page.text
    assert status(seated).endswith(f"Your rating: {before:.0f} (a repeat is not rated).")


def test_an_earlier_puzzle_keeps_its_own_rating_and_a_skipped_hint_is_a_miss_everywhere():
    seated = at_home()
    seated.act("startpuzzles")
    answer(seated)
    first = round(Store().progress("You").rating)
    turn_to(seated, 1)
    seated.act("exercisestep", step={"type": "help", "page": 1, "kind": "hint"})
    turn_to(seated, 0)
    assert status(seated).endswith(f"Your rating after this puzzle: {first} (+{first - 1200}).")
    found = Store().progress("You")
    assert (found.solved, found.puzzles, seated.view().exercise.score) == (1, 2, "1 of 2 right first time")


@pytest.mark.parametrize(("handicap", "labelled"), [(40, ["Expert", "Hard", "Easy"]), (400, ["Expert", "Easy"])])
def test_a_level_has_a_label_on_the_chart_only_where_there_is_room(handicap, labelled):
    levels = {"Expert": 0, "Hard": 20, "Easy": 66}
    chart = interval_chart([handicap], [5], levels)
    assert [level for level in levels if level in chart] == labelled
